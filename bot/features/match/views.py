"""A match in its chat."""

from bot.chat import schedule
from bot.chat.asking import words_for
from bot.chat.buttons import Again
from bot.chat.context import ChatContext
from bot.chat.messages import Message
from bot.chat.modes import ModeView
from bot.chat.views import results, standings
from bot.chat.views.markup import at_most, lines
from bot.features.match.mode import Match
from bot.game.hand import Hand
from bot.game.outcomes import HandOver
from bot.game.players import Player
from bot.game.rating import RatingChanges
from bot.language import Language
from bot.play.scores import rate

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
