"""A group's schedules: when their games are, and who has signed up."""

import html
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from babel.dates import format_skeleton
from babel.lists import format_list
from sqlalchemy import BigInteger, select

from bot.chat.outgoing.messages import ButtonData, Kind, Message, Number
from bot.chat.playing.context import ChatContext
from bot.game.calendar import DAY, date_of, local_time, time_on
from bot.storage.batching import Lookup
from bot.storage.columns import ChatId, Expiry, PersonId, key, required, table
from bot.storage.documents import Document
from bot.storage.people import people
from bot.storage.queries import Queries
from bot.text.language import Language
from bot.text.markup import dotted, lines, time_of_day, zone_name

DEFAULT_GAME = "match"
MOST_SCHEDULES = 5
UNPLAYED_DAYS_BEFORE_PAUSE = 3
MOST_SECONDS_LATE = 120

signups = table(
    "signups",
    key("chat_id", BigInteger, ChatId()),
    key("starts_at", BigInteger, Expiry(DAY)),  # its game may wait for a long match to end
    key("person_id", BigInteger, PersonId()),
)

_MENTIONS_IN_A_MESSAGE = 50  # Telegram drops the formatting past 100 entities


@dataclass(frozen=True, slots=True)
class Schedule:
    minute_of_day: int
    topic: int
    unplayed_days: int = 0
    is_paused: bool = False
    game: str = DEFAULT_GAME
    weekdays: tuple[int, ...] = ()
    """Monday is 0. With none, it is every day."""
    started_at: float = 0
    """When it last started a game."""
    day: int | None = None
    """Its one date, as days since 1970, if it does not repeat."""
    words: str = ""
    """What would follow the game's command, such as `5 easy`."""

    @property
    def times(self) -> str:
        days = f"d{self.day}" if self.day else "".join(map(str, self.weekdays))
        return f"{days}-{self.minute_of_day}"

    @property
    def slot(self) -> str:
        """Its days, time and game, which no other of the chat's schedules has."""
        return f"{self.times}-{self.game}"


def next_game_at(schedule: Schedule, zone: str, now: float) -> float | None:
    """There is none once a schedule's single date has passed."""
    today = local_time(now, zone).date()
    ahead = (today + timedelta(days=count) for count in range(9))
    repeats = (day for day in ahead if day.weekday() in (schedule.weekdays or range(7)))
    days = [date_of(schedule.day)] if schedule.day else repeats
    starts = (time_on(day, schedule.minute_of_day, zone) for day in days)
    return next((start for start in starts if start > now), None)


def after_game(schedule: Schedule, *, was_played: bool) -> Schedule:
    unplayed = 0 if was_played else schedule.unplayed_days + 1
    return replace(
        schedule, unplayed_days=unplayed, is_paused=unplayed >= UNPLAYED_DAYS_BEFORE_PAUSE
    )


class Signups(Queries):
    def add(self, chat_id: int, starts_at: int, person_id: int) -> None:
        self._db.put(signups, {"chat_id": chat_id, "starts_at": starts_at, "person_id": person_id})

    async def names(self, chat_id: int, starts_at: int) -> dict[int, str]:
        coming = select(signups.c.person_id).filter_by(chat_id=chat_id, starts_at=starts_at)
        query = select(people.c.id, people.c.name).where(people.c.id.in_(coming))
        return {row.id: row.name for row in await self._db.execute(query.order_by(people.c.id))}


@dataclass(frozen=True)
class Remove(ButtonData):
    prefix = "schedule:remove"
    slot: str


@dataclass(frozen=True)
class Resume(ButtonData):
    prefix = "schedule:resume"
    slot: str


@dataclass(frozen=True)
class SignUp(ButtonData):
    prefix = "in"
    starts_at: Number


def listing(
    _: Language, schedules: Sequence[Schedule], zone: str, replaced: Schedule | None = None
) -> Message:
    usage = _(
        "An admin adds one like this: <code>/schedule friday 19:00</code>,"
        " <code>/schedule today 18:30 race 5 easy</code> or <code>/schedule 09:00 daily</code>"
    )
    if not schedules:
        return Message(lines(_("⏰ No game is scheduled."), usage))
    rows = []
    keyboard = []
    for schedule in schedules:
        times = when(_, schedule)
        rows.append(dotted(times, _command(schedule), _("paused") if schedule.is_paused else None))
        resume = (Resume(schedule.slot).button(_("Resume")),) if schedule.is_paused else ()
        keyboard.append((Remove(schedule.slot).button(f"🗑 {times} {schedule.game}"), *resume))
    title = _(
        "⏰ <b>Scheduled games</b>, in the time zone <code>{zone}</code>", zone=zone_name(zone)
    )
    ending = _("It takes the place of {game}", game=_command(replaced)) if replaced else usage
    return Message(lines(title, *rows, "", ending), keyboard=tuple(keyboard))


def notice(_: Language, game: str, starts_at: int) -> Message:
    text = _("⏰ A /{game} starts in five minutes. Who's in?", game=game)
    return Message(text, keyboard=((SignUp(starts_at).button(_("I'm in")),),))


def follows(_: Language, game: str) -> Message:
    return Message(_("⏰ The scheduled /{game} starts when this one ends.", game=game))


def calls(_: Language, names: Mapping[int, str]) -> list[Message]:
    mentions = [
        f'<a href="tg://user?id={id_}">\u2068{html.escape(name or _("A player"))}\u2069</a>'
        for id_, name in names.items()
    ]
    starts = range(0, len(mentions), _MENTIONS_IN_A_MESSAGE)
    lists = (", ".join(mentions[at : at + _MENTIONS_IN_A_MESSAGE]) for at in starts)
    return [Message(_("🔔 It's time: {names}", names=it), Kind.RESULT) for it in lists]


def _command(schedule: Schedule) -> str:
    return html.escape(f"/{schedule.game} {schedule.words}".strip())


def when(_: Language, schedule: Schedule) -> str:
    if schedule.day:
        days = format_skeleton("MMMEd", date_of(schedule.day), locale=_.locale)
    else:
        names = _.locale.days["format"]["abbreviated"]
        weekdays = [names[day] for day in schedule.weekdays]
        days = format_list(weekdays, "unit-short", _.locale) or _("Every day")
    return f"{days} {time_of_day(schedule.minute_of_day)}"


stored = table(
    "schedules",
    key("chat_id", BigInteger, ChatId()),
    required("schedules", Document(tuple[Schedule, ...])),
)
_STORED = Lookup(stored, "chat_id")


class _Schedules(Queries):
    async def of(self, chat_id: int) -> tuple[Schedule, ...]:
        row = await self._find_one(_STORED, chat_id)
        return row["schedules"] if row else ()


async def schedules_in(context: ChatContext) -> tuple[Schedule, ...]:
    return await _Schedules(context.store).of(context.chat.id)


def save_schedules(context: ChatContext, schedules: Iterable[Schedule]) -> None:
    context.store.put(stored, {"chat_id": context.chat.id, "schedules": tuple(schedules)})
