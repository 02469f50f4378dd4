"""The daily hands: the invitation, a player's result and a group's."""

from collections.abc import Sequence
from urllib.parse import quote, urlencode

from bot.chat.outgoing.messages import Button, Keyboard, Message
from bot.chat.views.games import CourseView, Reader
from bot.chat.views.standings import table_of
from bot.features.daily.play import LEVELS, Daily, times_in
from bot.features.daily.storage import DailyQueries, Try
from bot.game.boards import Line, placed
from bot.game.calendar import date_of
from bot.game.people import Names
from bot.game.run import Run
from bot.storage.store import Store
from bot.text.language import Language
from bot.text.links import Links
from bot.text.markup import at_most, dotted, lines, plain, zone_name

_QUICK_SECONDS = 30
_LINES_SHOWN = 30


class DailyView(CourseView[Daily]):
    def terms(self, reader: Reader, course: Daily, run: Run) -> list[str]:
        _ = reader.language
        return [_("Daily {number} of {count}", number=run.played + 1, count=len(course.hands))]

    async def without_hand(self, reader: Reader, course: Daily, run: Run, store: Store) -> Message:
        _, streak = reader.language, await store.people.streak(run.person_id)
        queries, link = DailyQueries(store.transaction), reader.links.to_chat("daily")
        place, count = await queries.place(course.day, run.person_id, run.points)
        shareable = lines(
            _title(_, course.day),
            dotted(_squares(times_in(run)), _.plural("{n} point", "{n} points", run.points)),
            _.plural("🔥 Streak: {n} day", "🔥 Streak: {n} days", streak.length)
            if streak.last_day >= course.day
            else None,
        )
        query = urlencode({"url": link, "text": plain(shareable)}, quote_via=quote)
        share = Button(_("Share"), url=f"https://t.me/share/url?{query}")
        standing = _("Place {place} of {count} so far today", place=place, count=count)
        return Message(lines(shareable, standing, next_hands(reader)), keyboard=((share,),))


def next_hands(reader: Reader) -> str:
    _, zone = reader.language, zone_name(reader.time_zone)
    return _("New hands come at midnight, <code>{zone}</code> time (/timezone).", zone=zone)


def invitation(_: Language, links: Links) -> Message:
    html = _("📅 Three hands, the same for everyone today. Play them in private.")
    return Message(html, keyboard=_play_button(_, links))


def group_board(_: Language, day: int, tries: Sequence[Try], names: Names, links: Links) -> Message:
    places = placed([Line(it.person_id, names.get(it.person_id), it.points or 0) for it in tries])
    squares = {it.person_id: _squares(it.times or ()) for it in tries}
    rows = [
        dotted(row, squares[place.line.person_id])
        for row, place in zip(table_of(_, places), places, strict=True)
    ]
    shown = at_most(_, rows, _LINES_SHOWN) or [_("Nobody here has played today's hands yet.")]
    return Message(lines(_title(_, day), *shown), keyboard=_play_button(_, links))


def _title(_: Language, day: int) -> str:
    return _("📅 <b>Daily 24</b> · {date}", date=date_of(day))


def _play_button(_: Language, links: Links) -> Keyboard:
    return ((Button(_("Play today's hands"), url=links.to_chat("daily")),),)


def _squares(times: Sequence[float | None]) -> str:
    played = ("⬛" if time is None else "🟩" if time <= _QUICK_SECONDS else "🟨" for time in times)
    return "".join(played).ljust(len(LEVELS), "⬜")
