"""The daily hands: the invitation, a player's result and a group's."""

from collections.abc import Sequence
from urllib.parse import quote, urlencode

from bot.chat.outgoing.messages import Button, Keyboard, Message
from bot.chat.playing.context import ChatContext
from bot.chat.playing.courses import CourseView
from bot.chat.views.standings import table_of
from bot.features.daily.play import LEVELS, Daily
from bot.features.daily.storage import DailyQueries, Try
from bot.game.boards import Line, placed
from bot.game.calendar import date_of
from bot.game.run import Run
from bot.text.language import Language
from bot.text.markup import at_most, dotted, lines, plain, zone_name

_QUICK_SECONDS = 30
_LINES_SHOWN = 30


class DailyView(CourseView[Daily]):
    def terms(self, context: ChatContext, course: Daily, run: Run) -> list[str]:
        _ = context.language
        return [_("Daily {number} of {count}", number=run.played + 1, count=len(course.hands))]

    async def without_hand(self, context: ChatContext, course: Daily, run: Run) -> Message:
        _, store, link = context.language, context.store, context.services.link("daily")
        length, last_day = await store.players.daily_streak(run.player.id)
        place, count = await DailyQueries(store.transaction).place(
            course.day, run.player, run.points
        )
        times = [mark.seconds if mark.is_solved else None for mark in run.marks.values()]
        shareable = lines(
            _title(_, course.day),
            dotted(_squares(times), _.plural("{n} point", "{n} points", run.points)),
            _.plural("🔥 Streak: {n} day", "🔥 Streak: {n} days", length)
            if last_day >= course.day
            else None,
        )
        query = urlencode({"url": link, "text": plain(shareable)}, quote_via=quote)
        share = Button(_("Share"), url=f"https://t.me/share/url?{query}")
        standing = _("Place {place} of {count} so far today", place=place, count=count)
        return Message(lines(shareable, standing, next_hands(context)), keyboard=((share,),))


def next_hands(context: ChatContext) -> str:
    _, zone = context.language, zone_name(context.chat.time_zone)
    return _("New hands come at midnight, <code>{zone}</code> time (/timezone).", zone=zone)


def invitation(_: Language, link: str) -> Message:
    html = _("📅 Three hands, the same for everyone today. Play them in private.")
    return Message(html, keyboard=_play_button(_, link))


def group_board(_: Language, day: int, tries: Sequence[Try], link: str) -> Message:
    places = placed([Line(each.player.id, each.player.name, each.points) for each in tries])
    squares = {each.player.id: _squares(each.times) for each in tries}
    rows = [
        dotted(row, squares[place.line.user_id])
        for row, place in zip(table_of(_, places), places, strict=True)
    ]
    shown = at_most(_, rows, _LINES_SHOWN) or [_("Nobody here has played today's hands yet.")]
    return Message(lines(_title(_, day), *shown), keyboard=_play_button(_, link))


def _title(_: Language, day: int) -> str:
    return _("📅 <b>Daily 24</b> · {date}", date=date_of(day))


def _play_button(_: Language, link: str) -> Keyboard:
    return ((Button(_("Play today's hands"), url=link),),)


def _squares(times: Sequence[float | None]) -> str:
    played = ("⬛" if time is None else "🟩" if time <= _QUICK_SECONDS else "🟨" for time in times)
    return "".join(played).ljust(len(LEVELS), "⬜")
