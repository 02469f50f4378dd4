"""A match in its chat."""

from bot.chat.outgoing.buttons import Again
from bot.chat.outgoing.messages import Message
from bot.chat.views import results, standings
from bot.chat.views.games import ModeView
from bot.features.match.play import Match, OpenMatch
from bot.game.facts import GameOver, HandOver, ScoresGathered
from bot.game.hand import Hand
from bot.game.people import Names
from bot.text.language import Language
from bot.text.markup import arithmetic, at_most, dotted, lines, name, signed
from bot.text.rule_words import words_for
from bot.text.verdicts import cap_note

_PODIUM_SHOWN = 10
_RUNNERS_UP_SHOWN = 10  # a caption holds 1,024 characters
_WAYS_SHOWN = 2


class MatchView(ModeView[Match]):
    def terms(self, _: Language, mode: Match, hand: Hand) -> list[str]:
        progress = _("Hand {number} of {count}", number=mode.played + 1, count=mode.length)
        return [progress, *super().terms(_, mode, hand)]

    def result(self, _: Language, mode: Match, over: HandOver, names: Names) -> Message:
        return results.result(lines(results.outcome(_, over, names), _leader(_, mode, names)))

    def ending(self, _: Language, mode: Match, over: GameOver, names: Names) -> Message:
        if mode.is_abandoned and mode.played < mode.length:
            title = _("🏁 <b>Match over</b>: nobody tried the last two hands")
        else:
            title = _("🏁 <b>Match stopped</b>") if over.was_stopped else _("🏁 <b>Match over</b>")
        rows = at_most(_, standings.podium(_, mode.standings(names), over.ratings), _PODIUM_SHOWN)
        words = words_for(mode.rules if mode.has_other_rules else None, mode.asked_level)
        kind = "" if isinstance(mode, OpenMatch) or over.room.is_private else "first"
        again = Again("match", " ".join(f"{mode.length} {kind} {words}".split()))
        return results.result(lines(title, *rows), again.button(_("Another match")))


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
        headline = results.headline(_, mode, first, names)
        return results.result(lines(headline, results.milestone(_, first), rest))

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
            results.headline(_, mode, first, names) if first else results.unsolved(_, over),
            results.milestone(_, first) if first and over.round.closes_at is None else None,
            f"✅ {dotted(*at_most(_, also, _RUNNERS_UP_SHOWN))}" if also else None,
            *(f"{arithmetic(way)} = {hand.rules.target}" for way in ways[:_WAYS_SHOWN]),
            cap_note(_, mode.scores),
            _leader(_, mode, names),
        )
        return results.result(html)


def _leader(_: Language, mode: Match, names: Names) -> str | None:
    places = mode.standings(names)
    if len(places) < 2 or mode.played == mode.length or places[1].number == 1:
        return None
    line = places[0].line
    points = _.plural("{n} point", "{n} points", line.points)
    return dotted(_("In the lead: {name}", name=name(_, line.name)), points)
