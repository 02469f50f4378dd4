"""A match in its chat."""

from bot.chat.outgoing.buttons import Again
from bot.chat.outgoing.messages import Message
from bot.chat.playing import schedule
from bot.chat.playing.context import ChatContext
from bot.chat.playing.modes import ModeView
from bot.chat.views import results, standings
from bot.features.match.play import Match
from bot.game.facts import HandOver
from bot.game.hand import Hand
from bot.game.people import Player
from bot.game.rating import RatingChanges
from bot.play.scores import rate
from bot.text.language import Language
from bot.text.markup import at_most, lines
from bot.text.rule_words import words_for

_STANDINGS_SHOWN = 5
_PODIUM_SHOWN = 10


class MatchView(ModeView[Match]):
    def terms(self, _: Language, mode: Match, hand: Hand) -> list[str]:
        progress = _("Hand {number} of {count}", number=mode.played + 1, count=mode.length)
        return [progress, *super().terms(_, mode, hand)]

    def result(self, _: Language, mode: Match, over: HandOver, *, is_private: bool) -> Message:
        html = results.outcome(_, over, is_practice=is_private)
        rows = at_most(_, standings.table_of(_, mode.standings), _STANDINGS_SHOWN)
        return results.result(lines(html, "", *rows) if rows else html)

    async def finish(self, context: ChatContext, mode: Match, *, was_stopped: bool) -> None:
        points = {Player(it.user_id, it.name or ""): it.result for it in mode.lines.values()}
        ratings = await rate(context, mode.rules, points)
        await context.send(_podium(context.language, mode, ratings, was_stopped=was_stopped))
        if mode.is_scheduled:
            await schedule.count_day(context, was_played=bool(mode.lines))


def _podium(_: Language, match: Match, ratings: RatingChanges, *, was_stopped: bool) -> Message:
    if match.is_abandoned and match.played < match.length:
        title = _("🏁 <b>Match over</b>: nobody tried the last two hands")
    else:
        title = _("🏁 <b>Match stopped</b>") if was_stopped else _("🏁 <b>Match over</b>")
    rows = at_most(_, standings.podium(_, match.standings, ratings), _PODIUM_SHOWN)
    words = words_for(match.rules if match.has_other_rules else None, match.asked_level)
    again = Again("match", f"{match.length} {words}".strip()).button(_("Another match"))
    return results.result(lines(title, *rows), again)
