"""Closing each group's weeks and months."""

from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import pairwise

from sqlalchemy import BigInteger, Boolean, Double, Text, case, exists, func, select, union

from bot.features.boards.honours import Honour, Honours, WeekOfPlay, award
from bot.features.boards.periods import Period, Unit, periods_around
from bot.features.boards.totals import Boards, period_totals
from bot.game.calendar import DAY, HOUR, end_of_day
from bot.game.chat import GENERAL, Room
from bot.game.facts import Attempted
from bot.game.hand import Rules
from bot.game.history import CHOSEN
from bot.game.scoring import Place
from bot.play.context import Context
from bot.storage.batching import Lookup
from bot.storage.chats import left_out
from bot.storage.columns import ChatId, Expiry, key, optional, required, table
from bot.storage.events import Timer
from bot.storage.locks import EVERYTHING
from bot.storage.queries import Queries, as_row
from bot.storage.scores import history, records
from solver import Level

endings = table(
    "period_endings",
    key("chat_id", BigInteger, ChatId()),
    key("period", Text),
    optional("due_at", Double, index=True),
    required("is_told", Boolean),
    required("begun_at", Double, Expiry(400 * DAY), index=True),
)
_ENDING = Lookup(endings, "chat_id", "period")
_WORTH_CRACKING = (Level.HARD, Level.EXPERT)

ENDINGS_TIMER = "endings"
CLOSING_TIMER = "closing"
_RECAP_HOUR = 8
_EARLIEST_ZONE = "UTC+14:00"
_PODIUM = 3
_MOST_NAMED_ON_A_PODIUM = 5  # there may be ties
# Groups take turns, a few at a time, so that a Monday takes little from live games.
_CLOSED_AT_ONCE = 4
_SECONDS_BETWEEN = 1


@dataclass(frozen=True, slots=True)
class LeaguePlace:
    number: int
    among: int
    is_final: bool
    """Whether the week has ended in every group's time zone."""


@dataclass(frozen=True, slots=True)
class WeekOver:
    """A week in which two or more scored has ended, in a group that wants recaps."""

    room: Room
    week: Period
    podium: list[Place]
    honours: dict[Honour, WeekOfPlay]
    month: Period
    crowned: list[Place]
    """That month's champions, if this is the first recap since it ended."""
    league_place: LeaguePlace | None = None


@dataclass(frozen=True, slots=True)
class PeriodEnding:
    chat_id: int
    period: str
    due_at: float | None
    begun_at: float
    is_told: bool = False
    """Whether a recap has come since this month ended."""

    @property
    def is_closed(self) -> bool:
        return self.due_at is None


class Endings(Queries):
    async def get(self, chat_id: int, period: Period) -> PeriodEnding | None:
        row = await self._find_one(_ENDING, chat_id, period.name)
        return PeriodEnding(**row) if row else None

    def save(self, ending: PeriodEnding) -> None:
        self._db.put(endings, as_row(ending))

    async def earliest(self, count: int) -> list[PeriodEnding]:
        self._db.claim(EVERYTHING)  # any group may be adding an earlier one
        query = select(endings).where(endings.c.due_at.is_not(None)).order_by(endings.c.due_at)
        return [PeriodEnding(**row) for row in await self._rows(endings, query.limit(count))]

    async def weeks_of_play(
        self, chat_id: int, week: Period, midnights: list[float], rules: Rules
    ) -> list[WeekOfPlay]:
        """The week of each player whom the group counts.

        The midnights begin and end its days. A hardest hand is one by the group's rules.
        """
        own = history.c
        is_counted = (
            own.chat_id == chat_id,
            own.at >= midnights[0],
            own.at < midnights[-1],
            own.occasion != CHOSEN,
            exists().where(records.c.chat_id == chat_id, records.c.person_id == own.person_id),
            own.person_id.not_in(left_out(chat_id)),
        )
        day = case(*((own.at < end, index) for index, (_, end) in enumerate(pairwise(midnights))))
        is_clean = own.is_solved & (own.hints == 0) & (own.wrong_tries == 0)
        counts = select(own.person_id, func.count(day.distinct()), func.count().filter(is_clean))
        rank = func.row_number().over(partition_by=own.person_id, order_by=own.difficulty.desc())
        solved = (
            select(own.person_id, own.cards, own.difficulty, rank.label("rank"))
            .where(*is_counted, own.is_solved, own.level.in_(_WORTH_CRACKING), own.rules == rules)
            .subquery()
        )
        hardest = {
            it.person_id: it for it in await self._db.execute(select(solved).filter_by(rank=1))
        }
        points, before = [await self._points(chat_id, it) for it in (week, week.previous)]
        known = await self._players_before(chat_id, week, midnights[0])
        query = counts.where(*is_counted).group_by(own.person_id).order_by(own.person_id)
        return [
            WeekOfPlay(
                who,
                days,
                clean,
                hardest=hardest[who].cards if who in hardest else None,
                difficulty=hardest[who].difficulty if who in hardest else 0,
                points=points.get(who, 0),
                points_before=before.get(who),
                is_new=bool(known) and who not in known,
            )
            for who, days, clean in await self._db.execute(query)
        ]

    async def _points(self, chat_id: int, week: Period) -> dict[int, int]:
        query = select(*period_totals.c["person_id", "points"])
        rows = await self._db.execute(query.filter_by(chat_id=chat_id, period=week.name))
        return {row.person_id: row.points for row in rows if row.points > 0}

    async def _players_before(self, chat_id: int, week: Period, began_at: float) -> set[int]:
        """The history outlasts a fresh board, and the totals go back further than it does."""
        period = period_totals.c.period
        scorers = select(period_totals.c.person_id).filter_by(chat_id=chat_id)
        players = select(history.c.person_id).filter_by(chat_id=chat_id)
        query = union(
            scorers.where(period.like("%W%"), period < week.name),
            players.where(history.c.at < began_at),
        )
        return set((await self._db.execute(query)).scalars())


async def note_periods(context: Context, attempt: Attempted) -> None:
    """A period in which a group scores will have to be closed."""
    chat_id, endings = attempt.chat_id, Endings(context.store)
    for period in periods_around(await context.date_for(chat_id, attempt.at)):
        if await endings.get(chat_id, period) is None:
            due_at = _due_at(period, _EARLIEST_ZONE)  # the group's own may yet change
            endings.save(PeriodEnding(chat_id, period.name, due_at, attempt.at))
            await context.store.timers.set_unless_sooner(_timer(due_at))


async def hand_out_turns(context: Context, timer: Timer) -> None:
    """Each period is closed by a timer of its own, so that a fault in one stops no other.

    One that is still open an hour later gets another turn.
    """
    endings = Endings(context.store)
    for ending in await endings.earliest(_CLOSED_AT_ONCE):
        if (ending.due_at or 0) <= context.now:
            endings.save(replace(ending, due_at=context.now + HOUR))
            subject = f"{ending.chat_id}:{ending.period}"
            turn = Timer(CLOSING_TIMER, subject, ending.due_at, False, ending.chat_id)
            context.store.timers.set(replace(turn, payload=ending.period))
    for ending in await endings.earliest(1):
        context.store.timers.set(_timer(max(ending.due_at or 0, context.now + _SECONDS_BETWEEN)))


async def close_if_over(context: Context, timer: Timer) -> None:
    """A period that has yet to end in the group's own zone waits until it has."""
    endings = Endings(context.store)
    period = Period.named(timer.payload or "")
    assert period
    assert timer.chat_id
    ending = await endings.get(timer.chat_id, period)
    if ending is None or ending.is_closed:
        return
    due_at = _due_at(period, (await context.store.profiles.get(ending.chat_id)).time_zone)
    if due_at > context.now:
        endings.save(replace(ending, due_at=due_at))
        await context.store.timers.set_unless_sooner(_timer(due_at))
    else:
        endings.save(replace(ending, due_at=None))
        await _close(context, ending.chat_id, period)


def _timer(due_at: float) -> Timer:
    """It waits for the chats, since an answer from Sunday night may still be on its way."""
    return Timer(ENDINGS_TIMER, "", due_at, waits_for_chat=True)


def _due_at(period: Period, zone: str) -> float:
    """A month closes at midnight, and so before any recap that crowns its champion."""
    return end_of_day(period.last, zone) + _RECAP_HOUR * HOUR * (period.unit is Unit.WEEK)


async def _close(context: Context, chat_id: int, period: Period) -> None:
    top = (await Boards(context.store).of_chat(chat_id, period, None)).top
    if len(top) < 2:
        return
    places = _PODIUM if period.unit is Unit.WEEK else 1
    podium = [place for place in top if place.number <= places]
    for place in podium:
        honour, line = Honour.CHAMPION if place.number == 1 else Honour.PODIUM, place.line
        Honours(context.store).add(chat_id, period, line.person_id, honour, line.points)
    if period.unit is Unit.WEEK and (await context.store.chats.get(chat_id)).recaps:
        await _recap(context, chat_id, period, podium[:_MOST_NAMED_ON_A_PODIUM])


async def _recap(context: Context, chat_id: int, week: Period, podium: list[Place]) -> None:
    store = context.store
    profile = await store.profiles.get(chat_id)
    eves = (week.first + timedelta(days=count) for count in range(-1, 7))
    midnights = [end_of_day(eve, profile.time_zone) for eve in eves]
    weeks = await Endings(store).weeks_of_play(chat_id, week, midnights, profile.rules)
    month = Period.around(week.following.first, Unit.MONTH).previous
    crowned = await _to_crown(context, chat_id, month)
    named = {place.line.person_id for place in (*podium, *crowned)}
    honours = award(weeks, named, await Honours(store).last_named(chat_id))
    for honour, own in honours.items():
        Honours(store).add(chat_id, week, own.person_id, honour, own.points)
    room = await _where_it_plays(context, chat_id)
    await context.publish(WeekOver(room, week, podium, honours, month, crowned))


async def _where_it_plays(context: Context, chat_id: int) -> Room:
    """In a forum, that is the topic of its latest hand."""
    tables = [it for it in await context.store.games.in_chat(chat_id) if it.past]
    latest = max(tables, key=lambda table: table.past[-1].ended_at, default=None)
    only_topic = (await context.store.chats.get(chat_id)).only_topic
    return Room(chat_id, only_topic or (latest and latest.room.forum_topic) or GENERAL)


async def _to_crown(context: Context, chat_id: int, month: Period) -> list[Place]:
    """The month's champions, unless a recap has named them already."""
    endings = Endings(context.store)
    ending = await endings.get(chat_id, month)
    if ending is None or ending.is_told or not ending.is_closed:
        return []
    endings.save(replace(ending, is_told=True))
    titles = await Honours(context.store).champions(chat_id, 8 * _MOST_NAMED_ON_A_PODIUM)
    absent = await context.store.members.left_out(chat_id)
    champions = (title.line for title in titles if title.period == month)
    return [Place(1, line) for line in champions if line.person_id not in absent]
