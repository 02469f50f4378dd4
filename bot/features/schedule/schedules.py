"""A group's schedules and sign-ups as they are stored, and when each schedule is next due."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import timedelta

from babel.dates import format_skeleton
from babel.lists import format_list
from sqlalchemy import BigInteger

from bot.chat.playing.context import ChatContext
from bot.game.calendar import DAY, date_of, local_time, time_on
from bot.storage.columns import ChatId, Expiry, Lookup, PersonId, key, required, table
from bot.storage.documents import Document
from bot.storage.queries import Queries
from bot.text.language import Language
from bot.text.markup import time_of_day

_UNPLAYED_DAYS_BEFORE_PAUSE = 3


@dataclass(frozen=True, slots=True)
class Schedule:
    minute_of_day: int
    topic: int
    unplayed_days: int = 0
    is_paused: bool = False
    game: str = "match"
    """The game's command, which is `match`, `race` or `daily`."""
    weekdays: tuple[int, ...] = ()
    """Monday is 0. With none, it is every day."""
    started_at: float = 0
    """When it last started a game."""
    day: int | None = None
    """Its one date, as days since 1970, if it does not repeat."""
    words: str = ""
    """What would follow the game's command, such as `5 easy`."""

    @property
    def slot(self) -> str:
        """The days, time and game together, which identify a schedule within its chat."""
        days = f"d{self.day}" if self.day else "".join(map(str, self.weekdays))
        return f"{days}-{self.minute_of_day}-{self.game}"

    @property
    def days_a_week(self) -> int:
        return 0 if self.day else len(self.weekdays) or 7


def next_game_at(schedule: Schedule, zone: str, now: float) -> float | None:
    """Return when the schedule next starts a game, or `None` if its single date has passed."""
    today = local_time(now, zone).date()
    ahead = (today + timedelta(days=count) for count in range(9))
    repeats = (day for day in ahead if day.weekday() in (schedule.weekdays or range(7)))
    days = [date_of(schedule.day)] if schedule.day else repeats
    starts = (time_on(day, schedule.minute_of_day, zone) for day in days)
    return next((start for start in starts if start > now), None)


def when(_: Language, schedule: Schedule) -> str:
    """Write the schedule's days and time, as in "Mon, Wed 18:30"."""
    if schedule.day:
        days = format_skeleton("MMMEd", date_of(schedule.day), locale=_.locale)
    else:
        names = _.locale.days["format"]["abbreviated"]
        weekdays = [names[day] for day in schedule.weekdays]
        days = format_list(weekdays, "unit-short", _.locale) or _("Every day")
    return f"{days} {time_of_day(schedule.minute_of_day)}"


def after_game(schedule: Schedule, *, was_played: bool) -> Schedule:
    unplayed = 0 if was_played else schedule.unplayed_days + 1
    is_paused = unplayed >= _UNPLAYED_DAYS_BEFORE_PAUSE
    return replace(schedule, unplayed_days=unplayed, is_paused=is_paused)


stored = table(
    "schedules",
    key("chat_id", BigInteger, ChatId()),
    required("schedules", Document(tuple[Schedule, ...])),
)
signups = table(
    "signups",
    key("chat_id", BigInteger, ChatId()),
    key("starts_at", BigInteger, Expiry(DAY)),  # its game may wait for a long match to end
    key("person_id", BigInteger, PersonId()),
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


async def update(context: ChatContext, changed: Schedule) -> None:
    """Store a schedule in place of the one with the same slot."""
    schedules = await schedules_in(context)
    save_schedules(context, (changed if old.slot == changed.slot else old for old in schedules))
