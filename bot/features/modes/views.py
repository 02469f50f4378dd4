"""How a single hand, a match and a hunt look in their chat."""

from collections.abc import Sequence

from bot.chat import views
from bot.chat.outgoing.messages import Again, Message
from bot.chat.views import ModeView
from bot.features.modes.play import Hunt, Match, OpenMatch, Single
from bot.game.facts import GameOver, HandOver, ScoresGathered
from bot.game.hand import Hand
from bot.game.people import Names
from bot.game.scoring import Score
from bot.text.feedback import cap_note
from bot.text.language import Language
from bot.text.markup import arithmetic, at_most, cards_text, dotted, equation, lines, name, signed
from bot.text.reading.rules import words_for

_PODIUM_SHOWN = 10
_RUNNERS_UP_SHOWN = 10  # a caption holds 1,024 characters
_WAYS_SHOWN = 2


class SingleView(ModeView[Single]):
    def terms(self, _: Language, mode: Single, hand: Hand) -> list[str]:
        if mode.is_real_deck:
            return [_("Real deck: there may be no solution")]
        return super().terms(_, mode, hand)

    def result(self, _: Language, mode: Single, over: HandOver, names: Names) -> Message:
        words = words_for(over.round.hand.rules if mode.has_other_rules else None, mode.asked_level)
        again = Again("24", words).button(_("Next"))
        return views.result(views.outcome(_, over, names), again)


class MatchView(ModeView[Match]):
    def terms(self, _: Language, mode: Match, hand: Hand) -> list[str]:
        progress = _("Hand {number} of {count}", number=mode.played + 1, count=mode.length)
        return [progress, *super().terms(_, mode, hand)]

    def result(self, _: Language, mode: Match, over: HandOver, names: Names) -> Message:
        return views.result(lines(views.outcome(_, over, names), _leader(_, mode, names)))

    def ending(self, _: Language, mode: Match, over: GameOver, names: Names) -> Message:
        if mode.is_abandoned and mode.played < mode.length:
            title = _("🏁 <b>Match over</b>: nobody tried the last two hands")
        else:
            title = _("🏁 <b>Match stopped</b>") if over.was_stopped else _("🏁 <b>Match over</b>")
        rows = at_most(_, views.podium(_, mode.standings(names), over.ratings), _PODIUM_SHOWN)
        words = words_for(mode.rules if mode.has_other_rules else None, mode.asked_level)
        kind = "" if isinstance(mode, OpenMatch) or over.room.is_private else "first"
        again = Again("match", " ".join(f"{mode.length} {kind} {words}".split()))
        return views.result(lines(title, *rows), again.button(_("Another match")))


class OpenMatchView(MatchView):
    def advice(self, _: Language, mode: Match) -> str:
        return _("<i>Tap your answer on the keys. It stays hidden, so everyone can score.</i>")

    def scores(self, _: Language, mode: Match, gathered: ScoresGathered, names: Names) -> Message:
        assert isinstance(mode, OpenMatch)
        (first,), count = gathered.scores, mode.seconds_open
        if mode.shown:
            rest = _("For {count} s more, a different solution scores half.", count=count)
        else:
            rest = _("For {count} s more, any right answer scores half.", count=count)
        headline = views.headline(_, mode, first, names)
        return views.result(lines(headline, views.milestone(_, first), rest))

    def result(self, _: Language, mode: Match, over: HandOver, names: Names) -> Message:
        """It goes above the next deal, so nothing in it is in <code>, which marks the hand."""
        assert isinstance(mode, OpenMatch)
        hand, (first, *others) = over.round.hand, mode.scores or (None,)
        ways = [it.expression for it in mode.scores[:1]] + list(hand.solutions)
        ways = [
            it
            for at, it in enumerate(ways)
            if not at or not hand.is_same_idea(ways[0] or "", it or "")
        ]
        also = [f"{name(_, names.get(it.person_id))} {signed(it.points)}" for it in others if it]
        html = lines(
            views.headline(_, mode, first, names) if first else views.unsolved(_, over),
            views.milestone(_, first) if first and over.round.closes_at is None else None,
            f"✅ {dotted(*at_most(_, also, _RUNNERS_UP_SHOWN))}" if also else None,
            *(f"{arithmetic(way)} = {hand.rules.target}" for way in ways[:_WAYS_SHOWN]),
            cap_note(_, mode.scores),
            _leader(_, mode, names),
        )
        return views.result(html)


def _leader(_: Language, mode: Match, names: Names) -> str | None:
    places = mode.standings(names)
    if len(places) < 2 or mode.played == mode.length or places[1].number == 1:
        return None
    line = places[0].line
    points = _.plural("{n} point", "{n} points", line.points)
    return dotted(_("In the lead: {name}", name=name(_, line.name)), points)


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
            html = lines(views.unsolved(_, over), *finds, _("Missed:"), *ways)
        else:
            title = _("🎯 Every solution of <b>{hand}</b> is found!", hand=cards_text(hand.cards))
            html = lines(title, *finds)
        words = words_for(hand.rules if mode.has_other_rules else None, mode.asked_level)
        return views.result(html, Again("hunt", words).button(_("Another hunt")))


def _finds(_: Language, hunt: Hunt, scores: Sequence[Score], names: Names) -> list[str | None]:
    rows = (
        f"✅ <code>{arithmetic(s.expression)}</code> {name(_, names.get(s.person_id))}"
        + (f" {signed(s.points)}" if hunt.gives_points else "")
        for s in scores
    )
    return [*rows, cap_note(_, scores)]
