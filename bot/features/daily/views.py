"""The daily hands: the invitation, a player's result and a group's."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from bot.chat.outgoing.buttons import Again, ButtonData, YesOrNo
from bot.chat.outgoing.messages import Button, Keyboard, Message
from bot.chat.views.games import CourseView, Reader
from bot.chat.views.standings import table_of
from bot.features.daily import wording
from bot.features.daily.play import Daily
from bot.features.daily.storage import DailyQueries, Post, Try
from bot.game.boards import Line, placed
from bot.game.people import Names
from bot.game.run import Run
from bot.storage.store import Store
from bot.text.language import Language
from bot.text.links import Links
from bot.text.markup import dotted, lines, more, plain, zone_name

LINES_SHOWN = 30


@dataclass(frozen=True)
class Remind(ButtonData):
    prefix = "remind"
    choice: YesOrNo


class DailyView(CourseView[Daily]):
    def terms(self, reader: Reader, course: Daily, run: Run) -> list[str]:
        return [wording.hand_number(reader.language, run)]

    def advice(self, reader: Reader, run: Run) -> str | None:
        return None if run.played else f"<i>{' '.join(wording.stakes(reader.language))}</i>"

    async def without_hand(self, reader: Reader, course: Daily, run: Run, store: Store) -> Message:
        _, streak = reader.language, await store.people.streak(run.person_id)
        queries, link = DailyQueries(store.transaction), reader.links.to_chat("daily")
        place, count = await queries.place(course.day, run.person_id, run.points)
        shareable = wording.shareable(_, course.day, run, streak)
        query = urlencode({"url": link, "text": plain(shareable)}, quote_via=quote)
        share = Button(_("Share"), url=f"https://t.me/share/url?{query}")
        standing = _("Place {place} of {count} so far today", place=place, count=count)
        html = lines(shareable, standing if run.points else None, next_hands(reader))
        remind = (Remind("yes").button(_("🔔 Remind me")),) if streak.last_day >= course.day else ()
        return Message(html, keyboard=((share, *remind),))


def next_hands(reader: Reader) -> str:
    _, zone = reader.language, zone_name(reader.time_zone)
    return _("New hands come at midnight, <code>{zone}</code> time (/timezone).", zone=zone)


def post(_: Language, links: Links, made: Post, tries: Sequence[Try], names: Names) -> Message:
    invitation = _("Three hands, the same for everyone. You play them in private, with one try.")
    html = lines(
        wording.title(_, made.day), invitation, *([""] if tries else []), *_rows(_, tries, names)
    )
    return Message(html, keyboard=_play_button(_, links, made.chat_id, made.day))


def pointer(_: Language, links: Links, made: Post) -> Message:
    html = _("Today's hands are posted already. /top daily has the results.")
    return Message(html, keyboard=_play_button(_, links, made.chat_id, made.day))


def group_board(
    _: Language, links: Links, chat_id: int, day: int, tries: Sequence[Try], names: Names
) -> Message:
    rows = _rows(_, tries, names) or [_("Nobody here has played today's hands yet.")]
    return Message(
        lines(wording.title(_, day), *rows), keyboard=_play_button(_, links, chat_id, day)
    )


def reminder_promise(_: Language) -> Message:
    html = _(
        "🔔 I'll remind you at 20:00 on any day that you haven't played, until your streak ends."
    )
    return Message(html, keyboard=((Remind("no").button(_("No more reminders")),),))


def reminder(reader: Reader, streak: int) -> Message:
    _ = reader.language
    days = _.plural("🔥 Streak: {n} day", "🔥 Streak: {n} days", streak)
    html = lines(days, _("Solve one of today's hands before midnight to keep it."))
    buttons = (
        Again("daily").button(_("Play today's hands")),
        Remind("no").button(_("No more reminders")),
    )
    return Message(html, keyboard=tuple((button,) for button in buttons))


def _rows(_: Language, tries: Sequence[Try], names: Names) -> list[str]:
    """The tries come best first."""
    top = tries[:LINES_SHOWN]
    places = placed([Line(it.person_id, names.get(it.person_id), it.points or 0) for it in top])
    rows = zip(table_of(_, places), top, strict=True)
    shown = [dotted(row, wording.squares(it.times or ())) for row, it in rows]
    return [*shown, more(_, len(tries) - len(top))] if tries[len(top) :] else shown


def _play_button(_: Language, links: Links, chat_id: int, day: int) -> Keyboard:
    return ((Button(_("Play today's hands"), url=links.to_chat(f"daily-{day}_{-chat_id}")),),)
