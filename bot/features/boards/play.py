"""Keeping boards as play goes on: scores are added, and weeks, months and seasons close."""

from dataclasses import dataclass, replace
from html import escape

from sqlalchemy import BigInteger, Boolean, Double, Text, select

from bot.features.boards.honours import Honour, Honours, WeekOfPlay
from bot.features.boards.periods import Period, Season, Unit, periods_around, week_of
from bot.features.boards.ratings import rate
from bot.features.boards.totals import Boards
from bot.game.calendar import DAY, HOUR, end_of_day
from bot.game.chat import GENERAL, Room
from bot.game.facts import Attempted, Chasing, Erasing, ExclusionChanged, GameOver
from bot.game.scoring import Line, Place
from bot.play.context import Context, Feature
from bot.play.refusals import Refused
from bot.storage.columns import ChatId, Expiry, Lookup, key, optional, required, table
from bot.storage.events import Timer
from bot.storage.locks import EVERYTHING
from bot.storage.queries import Queries, as_row
from bot.text.language import folded

_ENDINGS_TIMER = "endings"
_CLOSING_TIMER = "closing"
_RECAP_HOUR = 8
_EARLIEST_ZONE = "UTC+14:00"
_PODIUM = 3
_MOST_NAMED_ON_A_PODIUM = 5  # there may be ties
_TITLES_SINCE_A_MONTH = 40  # enough to reach back to it, with ties
# Groups take turns, a few at a time, so that a Monday takes little from live games.
_CLOSED_AT_ONCE = 8
_SECONDS_BETWEEN = 0.5

endings = table(
    "period_endings",
    key("chat_id", BigInteger, ChatId()),
    key("period", Text),
    optional("due_at", Double, index=True),
    required("is_told", Boolean),
    required("begun_at", Double, Expiry(400 * DAY), index=True),
)
_ENDING = Lookup(endings, "chat_id", "period")


@dataclass(frozen=True, slots=True)
class WeekOver:
    """A week in which two or more scored has ended, in a group that wants recaps."""

    room: Room
    week: Period
    podium: list[Place]
    honours: dict[Honour, WeekOfPlay]
    month: Period
    crowned: list[Line]
    """These are that month's champions, if this is the first recap since it ended."""
    league_place: tuple[int, int] | None = None
    """The league adds the group's place, and the number of its groups."""
    is_league_over: bool = False
    """Whether the week has ended for all of those, each in its own time zone."""


@dataclass(frozen=True, slots=True)
class PeriodEnding:
    chat_id: int
    period: str
    due_at: float | None
    """It is `None` once the period is closed."""
    begun_at: float
    is_told: bool = False
    """Whether a recap has come since this month ended."""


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


async def add_to_boards(context: Context, attempt: Attempted) -> None:
    if attempt.score and attempt.is_ranked:
        wins = int(attempt.score.is_win and attempt.can_win)
        points = attempt.score.points
        await _add(context, attempt.chat_id, attempt.person_id, points, attempt.at, wins)


async def credit(context: Context, chat_id: int, person_id: int, points: int) -> None:
    """Put points that were earned outside a group onto its boards."""
    record = await context.store.scores.record(chat_id, person_id)
    context.store.scores.save_record(
        chat_id, person_id, replace(record, points=record.points + points)
    )
    await _add(context, chat_id, person_id, points, context.now)


async def _add(
    context: Context, chat_id: int, person_id: int, points: int, at: float, wins: int = 0
) -> None:
    """A period's first score also arranges for it to be closed."""
    day = await context.date_for(chat_id, at)
    Boards(context.store).add(chat_id, person_id, day, points, wins)
    for period in periods_around(day):
        if await Endings(context.store).get(chat_id, period) is None:
            due_at = _due_at(period, _EARLIEST_ZONE)  # the group's own zone may yet change
            Endings(context.store).save(PeriodEnding(chat_id, period.name, due_at, at))
            await context.store.timers.set_unless_sooner(_timer(due_at))
        elif period.first.month == period.last.month:
            break  # the week's first score was in this same month, and so arranged for that too


async def measure_gap(context: Context, chasing: Chasing) -> Chasing:
    week = week_of(await context.date_for(chasing.group_id, chasing.at))
    behind = await Boards(context.store).points_behind(chasing.group_id, week, chasing.person_id)
    return replace(chasing, points_behind=behind)


async def pass_on_titles(context: Context, fact: ExclusionChanged | Erasing) -> None:
    if isinstance(fact, Erasing):
        await Honours(context.store).pass_on(fact.person_id)
    elif fact.is_excluded:
        await Honours(context.store).pass_on(fact.person_id, fact.chat_id)


async def begin_season(context: Context, chat_id: int, title: str) -> tuple[Season, list[Place]]:
    """Crown whoever leads the season, and begin the next. Return the old one and its podium.

    A season in which nobody has played only takes the new name, which mends a slip.
    """
    boards = Boards(context.store)
    old = (await boards.seasons(chat_id))[-1]
    if title != old.title and not await boards.has_totals(chat_id, old):
        boards.save_season(chat_id, replace(old, title=title))
        return old, []
    if folded(title) == folded(old.title or ""):
        raise Refused("{word}: that season has begun already.", word=escape(title))
    today = await context.date_for(chat_id, context.now)
    ended = replace(old, ended_at=context.now)
    await boards.change_season(chat_id, ended, Season(old.number + 1, title, today, context.now))
    top = (await boards.of_chat(chat_id, ended, None)).top
    for champion in (place.line for place in top if place.number == 1):
        Honours(context.store).add(chat_id, ended, today, Honour.CHAMPION, champion)
    named = [place for place in top if place.number == 1 or place.line.points > 0]
    return ended, [place for place in named if place.number <= _PODIUM][:_MOST_NAMED_ON_A_PODIUM]


async def hand_out_turns(context: Context, timer: Timer) -> None:
    """Each period is closed by a timer of its own, so that a fault in one stops no other.

    One that is still open an hour later gets another turn. Hearing from the chats can take a poll
    of 3 s, so that is waited for only once for all the periods that had ended by then.
    """
    endings = Endings(context.store)
    heard_until = float(timer.payload or context.now)
    for ending in await endings.earliest(_CLOSED_AT_ONCE):
        if (ending.due_at or 0) <= heard_until:
            endings.save(replace(ending, due_at=context.now + HOUR))
            subject = f"{ending.chat_id}:{ending.period}"
            turn = Timer(_CLOSING_TIMER, subject, ending.due_at, False, ending.chat_id)
            context.store.timers.set(replace(turn, payload=ending.period))
    for ending in await endings.earliest(1):
        following = _timer(max(ending.due_at or 0, context.now + _SECONDS_BETWEEN))
        if (ending.due_at or 0) <= heard_until:
            following = replace(following, waits_for_chat=False, payload=str(heard_until))
        context.store.timers.set(following)


async def close_if_over(context: Context, timer: Timer) -> None:
    """A period that has yet to end in the group's own zone waits until it has."""
    endings = Endings(context.store)
    period = Period.named(timer.payload or "")
    assert period
    assert timer.chat_id
    ending = await endings.get(timer.chat_id, period)
    if ending is None or ending.due_at is None:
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
    return Timer(_ENDINGS_TIMER, "", due_at, waits_for_chat=True)


def _due_at(period: Period, zone: str) -> float:
    """A month closes at midnight, and so before any recap that crowns its champion."""
    return end_of_day(period.last, zone) + _RECAP_HOUR * HOUR * (period.unit is Unit.WEEK)


async def _close(context: Context, chat_id: int, period: Period) -> None:
    top = (await Boards(context.store).of_chat(chat_id, period, None)).top
    if len(top) < 2:
        return
    is_week = period.unit is Unit.WEEK
    podium = [place for place in top if place.number <= (_PODIUM if is_week else 1)]
    for place in podium:
        honour = Honour.CHAMPION if place.number == 1 else Honour.PODIUM
        Honours(context.store).add(chat_id, period, period.last, honour, place.line)
    if is_week and (await context.store.chats.get(chat_id)).recaps:
        await _recap(context, chat_id, period, podium[:_MOST_NAMED_ON_A_PODIUM])


async def _recap(context: Context, chat_id: int, week: Period, podium: list[Place]) -> None:
    """In a forum, it goes to the topic of the latest hand."""
    store = context.store
    month = Period.around(week.following.first, Unit.MONTH).previous
    crowned = await _to_crown(context, chat_id, month)
    named = {place.line.person_id for place in podium} | {line.person_id for line in crowned}
    awarded = await Honours(store).give(await store.profiles.get(chat_id), week, named)
    played = [table for table in await store.games.in_chat(chat_id) if table.past]
    latest = max(played, key=lambda table: table.past[-1].ended_at, default=None)
    only_topic = (await store.chats.get(chat_id)).only_topic
    room = Room(chat_id, only_topic or (latest and latest.room.forum_topic) or GENERAL)
    await context.publish(WeekOver(room, week, podium, awarded, month, crowned))


async def _to_crown(context: Context, chat_id: int, month: Period) -> list[Line]:
    """The month's champions, unless a recap has named them already."""
    ending = await Endings(context.store).get(chat_id, month)
    if ending is None or ending.is_told or ending.due_at is not None:
        return []
    Endings(context.store).save(replace(ending, is_told=True))
    titles = await Honours(context.store).champions(chat_id, _TITLES_SINCE_A_MONTH)
    absent = await context.store.members.left_out(chat_id)
    return [line for period, line in titles if period == month and line.person_id not in absent]


FEATURE = Feature(
    listeners={
        Attempted: add_to_boards,
        Chasing: measure_gap,
        GameOver: rate,
        ExclusionChanged: pass_on_titles,
        Erasing: pass_on_titles,
    },
    timers={_ENDINGS_TIMER: hand_out_turns, _CLOSING_TIMER: close_if_over},
)
