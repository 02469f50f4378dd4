"""The daily hands: the invitation, a player's result and a group's."""

from collections.abc import Sequence
from urllib.parse import quote, urlencode

from bot.chat.outgoing.messages import Button, Keyboard, Message
from bot.chat.views.games import CourseView, Reader
from bot.chat.views.standings import table_of
from bot.features.daily import wording
from bot.features.daily.play import Daily
from bot.features.daily.storage import DailyQueries, Try
from bot.game.boards import Line, placed
from bot.game.people import Names
from bot.game.run import Run
from bot.storage.store import Store
from bot.text.language import Language
from bot.text.links import Links
from bot.text.markup import dotted, lines, more, plain, zone_name

_LINES_SHOWN = 30


class DailyView(CourseView[Daily]):
    def terms(self, reader: Reader, course: Daily, run: Run) -> list[str]:
        return [wording.hand_number(reader.language, run)]

    def advice(self, reader: Reader, run: Run) -> str | None:
        return None if run.played else f"<i>{' '.join(wording.stakes(reader.language))}</i>"

    async def without_hand(self, reader: Reader, course: Daily, run: Run, store: Store) -> Message:
        _, streak = reader.language, await store.people.streak(run.person_id)
        queries, link = DailyQueries(store.transaction), reader.links.to_chat("daily")
        place, count = await queries.place(course.day, run.person_id, run.points)
        shareable = wording.shareable(_, course, run, streak)
        query = urlencode({"url": link, "text": plain(shareable)}, quote_via=quote)
        share = Button(_("Share"), url=f"https://t.me/share/url?{query}")
        standing = _("Place {place} of {count} so far today", place=place, count=count)
        html = lines(shareable, standing if run.points else None, next_hands(reader))
        return Message(html, keyboard=((share,),))


def next_hands(reader: Reader) -> str:
    _, zone = reader.language, zone_name(reader.time_zone)
    return _("New hands come at midnight, <code>{zone}</code> time (/timezone).", zone=zone)


def invitation(_: Language, links: Links) -> Message:
    html = _("📅 Three hands, the same for everyone today. Play them in private.")
    return Message(lines(html, " ".join(wording.stakes(_))), keyboard=_play_button(_, links))


def group_board(_: Language, day: int, tries: Sequence[Try], names: Names, links: Links) -> Message:
    places = placed([Line(it.person_id, names.get(it.person_id), it.points or 0) for it in tries])
    squares = {it.person_id: wording.squares(it.times or ()) for it in tries}
    top = places[:_LINES_SHOWN]
    rows = [
        dotted(row, squares[it.line.person_id])
        for row, it in zip(table_of(_, top), top, strict=True)
    ]
    rows += [more(_, len(places) - len(top))] if places[len(top) :] else []
    shown = rows or [_("Nobody here has played today's hands yet.")]
    return Message(lines(wording.title(_, day), *shown), keyboard=_play_button(_, links))


def _play_button(_: Language, links: Links) -> Keyboard:
    return ((Button(_("Play today's hands"), url=links.to_chat("daily")),),)
