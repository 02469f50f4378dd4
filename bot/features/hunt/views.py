"""A hunt in its chat."""

from collections.abc import Sequence

from bot.chat.outgoing.buttons import Again
from bot.chat.outgoing.messages import Message
from bot.chat.views import results
from bot.chat.views.games import ModeView
from bot.features.hunt.play import Hunt
from bot.game.facts import HandOver, ScoresGathered
from bot.game.hand import Hand
from bot.game.people import Names
from bot.game.scoring import Score
from bot.text.language import Language
from bot.text.markup import arithmetic, cards_text, equation, lines, name, signed
from bot.text.rule_words import words_for
from bot.text.verdicts import cap_note


class HuntView(ModeView[Hunt]):
    def terms(self, _: Language, mode: Hunt, hand: Hand) -> list[str]:
        return [_("Hunt: find all {count} solutions", count=hand.solution_count)]

    def scores(self, _: Language, mode: Hunt, gathered: ScoresGathered, names: Names) -> Message:
        """It may wait or expire like a reply, since the result lists every find again."""
        left = len(mode.missing(gathered.round.hand))
        still = _.plural("🔎 {n} solution left", "🔎 {n} solutions left", left)
        return Message(lines(*_finds(_, mode, gathered.scores, names), still))

    def result(self, _: Language, mode: Hunt, over: HandOver, names: Names) -> Message:
        hand, finds = over.round.hand, _finds(_, mode, mode.finds, names)
        if missed := mode.missing(hand):
            ways = (equation(way, hand.rules.target) for way in missed)
            html = lines(results.unsolved(_, over), *finds, _("Missed:"), *ways)
        else:
            title = _("🎯 Every solution of <b>{hand}</b> is found!", hand=cards_text(hand.cards))
            html = lines(title, *finds)
        words = words_for(hand.rules if mode.has_other_rules else None, mode.asked_level)
        return results.result(html, Again("hunt", words).button(_("Another hunt")))


def _finds(_: Language, hunt: Hunt, scores: Sequence[Score], names: Names) -> list[str | None]:
    rows = (
        f"✅ <code>{arithmetic(s.expression)}</code> {name(_, names.get(s.person_id))}"
        + (f" {signed(s.points)}" if hunt.gives_points else "")
        for s in scores
    )
    return [*rows, cap_note(_, scores)]
