"""Giving notice of scheduled games, and starting them."""

from dataclasses import replace
from typing import Any

from bot.chat.outgoing.messages import Kind, Message
from bot.chat.playing.context import ChatContext
from bot.chat.playing.schedule import Event, change, events_after, set_timer
from bot.chat.routing.retries import fire_when_ready
from bot.engine.timers import sparing_the_rest
from bot.features.schedule import views
from bot.features.schedule.storage import Signups
from bot.game.calendar import MOST_SECONDS_LATE
from bot.game.chat import Room, Schedule
from bot.play.dealing import NotReady
from bot.play.refusals import Refused
from bot.storage.timers import Timer
from bot.text.refusals import explain, misread

START_TIMER = "scheduled start"
"""A game that cannot start at once has one of its own, so that nothing else is done twice."""
_SECONDS_BETWEEN_TRIES = 2


async def on_timer(context: ChatContext, timer: Timer) -> None:
    """What was missed while the bot was down is not made up for."""
    set_timer(context)
    since = max((timer.due_at or 0) - 1, context.now - MOST_SECONDS_LATE)
    for at, starts_at, schedule in _due(context, since):
        with sparing_the_rest(f"a scheduled game in chat {context.chat.id}"):
            there = await context.bot.enter(context, _room_of(context, schedule))
            if at < starts_at:
                await there.send(views.notice(there.language, schedule.game, int(starts_at)))
            elif await _try_to_start(there, schedule, int(starts_at)):
                await there.send(views.follows(there.language, schedule.game))


async def on_start_timer(context: ChatContext, timer: Timer) -> None:
    starts_at, slot = (timer.payload or "").split()
    is_missed = context.now - (timer.due_at or 0) > MOST_SECONDS_LATE
    for schedule in context.chat.schedules:
        if schedule.slot == slot and not is_missed:
            there = await context.bot.enter(context, _room_of(context, schedule))
            await _try_to_start(there, schedule, int(starts_at))


def terms_of(context: ChatContext, schedule: Schedule) -> tuple[Any, ...]:
    """What the schedule's game makes of its words, or a refusal."""
    if read := context.bot.features.scheduled_games[schedule.game].read:
        return read(context, schedule.words)
    if schedule.words:
        raise misread(schedule.words)
    return ()


def _due(context: ChatContext, since: float) -> list[Event]:
    """Where schedules name one game for one time and room, that with the fewest days has it."""
    due = [event for event in events_after(context, since) if event.at <= context.now]
    games: dict[tuple[float, str, Room], Event] = {}
    for event in sorted(due, key=lambda event: (event.at, _days_a_week(event.schedule))):
        schedule = event.schedule
        games.setdefault((event.starts_at, schedule.game, _room_of(context, schedule)), event)
    return list(games.values())


def _days_a_week(schedule: Schedule) -> int:
    return 0 if schedule.day else len(schedule.weekdays) or 7


def _room_of(context: ChatContext, schedule: Schedule) -> Room:
    only_topic = context.chat.only_topic
    return Room(context.chat.id, schedule.topic if only_topic is None else only_topic)


async def _try_to_start(context: ChatContext, schedule: Schedule, starts_at: int) -> bool:
    """It returns true if the game must first wait for another to end."""
    if schedule.started_at >= starts_at:
        return False
    game = context.bot.features.scheduled_games[schedule.game]
    again = replace(
        Timer.in_room(context.room, START_TIMER, context.now + _SECONDS_BETWEEN_TRIES),
        subject=f"{context.chat.id}:{schedule.slot}",
        payload=f"{starts_at} {schedule.slot}",
    )
    if game.must_wait and await game.must_wait(context):
        context.store.timers.set(again)
        return True
    try:
        async with context.all_or_nothing():
            await change(context, schedule, replace(schedule, started_at=starts_at))
            coming = await Signups(context.store.transaction).names(context.chat.id, starts_at)
            for call in views.calls(context.language, coming) if game.has_notice else ():
                await context.send(call)
            await game.start(context, *terms_of(context, schedule))
    except NotReady as wanted:
        fire_when_ready(context, again, wanted)
    except Refused as refused:
        await context.send(Message(explain(context.language, refused), Kind.RESULT))
    return False
