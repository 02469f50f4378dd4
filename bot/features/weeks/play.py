"""Closing each group's weeks and months."""

from dataclasses import replace
from datetime import timedelta

from bot.features.weeks.storage import Endings, PeriodEnding
from bot.game.boards import Place
from bot.game.calendar import HOUR, end_of_day
from bot.game.chat import GENERAL, Room
from bot.game.facts import Attempted, ExclusionChanged, WeekOver
from bot.game.honours import Honour, award
from bot.game.periods import Period, Unit, periods_around
from bot.play.context import Context
from bot.storage.timers import Timer

ENDINGS_TIMER = "endings"
CLOSING_TIMER = "closing"
_RECAP_HOUR = 8
_EARLIEST_ZONE = "UTC+14:00"
_PODIUM = 3
_MOST_NAMED_ON_A_PODIUM = 5  # there may be ties
# Groups take turns, a few at a time, so that a Monday takes little from live games.
_CLOSED_AT_ONCE = 4
_SECONDS_BETWEEN = 1


async def note_periods(context: Context, attempt: Attempted) -> None:
    """A period in which a group scores will have to be closed."""
    chat_id, endings = attempt.chat_id, Endings(context.store.transaction)
    if not (attempt.score and attempt.is_ranked):
        return
    for period in periods_around(await context.date_for(chat_id, attempt.at)):
        if await endings.get(chat_id, period) is None:
            due_at = _due_at(period, _EARLIEST_ZONE)  # the group's own may yet change
            endings.save(PeriodEnding(chat_id, period.name, due_at, attempt.at))
            await context.store.timers.set_unless_sooner(_timer(due_at))


async def hand_out_turns(context: Context, timer: Timer) -> None:
    """Each period is closed by a timer of its own, so that a fault in one stops no other.

    One that is still open an hour later gets another turn.
    """
    endings = Endings(context.store.transaction)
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
    endings = Endings(context.store.transaction)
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


async def pass_on_titles(context: Context, changed: ExclusionChanged) -> None:
    if changed.is_excluded:
        await context.store.honours.pass_on(changed.person_id, changed.chat_id)


def _timer(due_at: float) -> Timer:
    """It waits for the chats, since an answer from Sunday night may still be on its way."""
    return Timer(ENDINGS_TIMER, "", due_at, waits_for_chat=True)


def _due_at(period: Period, zone: str) -> float:
    """A month closes at midnight, and so before any recap that crowns its champion."""
    return end_of_day(period.last, zone) + _RECAP_HOUR * HOUR * (period.unit is Unit.WEEK)


async def _close(context: Context, chat_id: int, period: Period) -> None:
    top = (await context.store.boards.of_chat(chat_id, period, None)).top
    if len(top) < 2:
        return
    places = _PODIUM if period.unit is Unit.WEEK else 1
    podium = [place for place in top if place.number <= places]
    for place in podium:
        honour, line = Honour.CHAMPION if place.number == 1 else Honour.PODIUM, place.line
        context.store.honours.add(chat_id, period, line.person_id, honour, line.points)
    if period.unit is Unit.WEEK and (await context.store.chats.get(chat_id)).recaps:
        await _recap(context, chat_id, period, podium[:_MOST_NAMED_ON_A_PODIUM])


async def _recap(context: Context, chat_id: int, week: Period, podium: list[Place]) -> None:
    store = context.store
    profile = await store.profiles.get(chat_id)
    eves = (week.first + timedelta(days=count) for count in range(-1, 7))
    midnights = [end_of_day(eve, profile.time_zone) for eve in eves]
    weeks = await Endings(store.transaction).weeks_of_play(chat_id, week, midnights, profile.rules)
    month = Period.around(week.following.first, Unit.MONTH).previous
    crowned = await _to_crown(context, chat_id, month)
    named = {place.line.person_id for place in (*podium, *crowned)}
    honours = award(weeks, named, await store.honours.last_named(chat_id))
    for honour, own in honours.items():
        store.honours.add(chat_id, week, own.person_id, honour, own.points)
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
    endings = Endings(context.store.transaction)
    ending = await endings.get(chat_id, month)
    if ending is None or ending.is_told or not ending.is_closed:
        return []
    endings.save(replace(ending, is_told=True))
    titles = await context.store.honours.champions(chat_id, 8 * _MOST_NAMED_ON_A_PODIUM)
    absent = await context.store.members.left_out(chat_id)
    champions = (title.line for title in titles if title.period == month)
    return [Place(1, line) for line in champions if line.person_id not in absent]
