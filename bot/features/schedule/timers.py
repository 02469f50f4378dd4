"""Keeping a chat's scheduled games, whichever games those are."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bot.chat.feature import Handler
from bot.chat.outgoing.messages import Kind, Message
from bot.chat.playing.context import ChatContext
from bot.chat.routing.calls import fire_when_ready
from bot.engine.timers import sparing_the_rest
from bot.features.daily import chat as daily
from bot.features.daily import posts
from bot.features.daily.storage import DailyQueries
from bot.features.modes import chat as modes
from bot.features.race import chat as race
from bot.features.race.play import RaceOver
from bot.features.schedule import schedules
from bot.features.schedule.schedules import (
    MOST_SECONDS_LATE,
    Resume,
    Schedule,
    Signups,
    save_schedules,
    schedules_in,
)
from bot.game.calendar import day_in
from bot.game.chat import GENERAL, Room
from bot.game.facts import BotMoved, GameOver, TopicGone
from bot.play.context import NotReady
from bot.play.refusals import Refused
from bot.storage.events import Timer
from bot.text.language import translatable
from bot.text.refusals import explain, misread

SCHEDULE_TIMER = "schedule"
SECONDS_OF_NOTICE = 300

START_TIMER = "scheduled start"
"""A game that cannot start at once has one of its own, so that nothing else is done twice."""
_SECONDS_BETWEEN_TRIES = 2


@dataclass(frozen=True, slots=True)
class ScheduledGame:
    start: Handler
    """It takes the context, and then all that `read` gave."""
    words: str
    """The translatable synonyms that name it after /schedule."""
    read: Callable[..., tuple[Any, ...]] | None = None
    """It takes the context and the game's own words, if it has any, and may refuse them."""
    must_wait: Callable[..., Awaitable[object]] | None = None
    """It takes the context, and finds any game under way that this one must follow."""
    has_notice: bool = True
    """Whether people must be there when it starts, and so are told beforehand."""


class Event(NamedTuple):
    """A schedule's notice, or the start of its game."""

    at: float
    starts_at: float
    schedule: Schedule


async def events_after(context: ChatContext, time: float) -> list[Event]:
    """The next event of each schedule that has one."""
    events = []
    for schedule in await schedules_in(context):
        start = schedules.next_game_at(schedule, context.profile.time_zone, time)
        if start and not schedule.is_paused:
            has_notice = GAMES[schedule.game].has_notice
            notice = start - SECONDS_OF_NOTICE
            events.append(Event(notice if has_notice and notice > time else start, start, schedule))
    return events


async def next_timer(context: ChatContext) -> Timer:
    due_at = min((event.at for event in await events_after(context, context.now)), default=None)
    return Timer.in_room(Room(context.chat.id), SCHEDULE_TIMER, due_at)


async def set_timer(context: ChatContext) -> None:
    context.store.timers.set(await next_timer(context))


async def change(context: ChatContext, old: Schedule, new: Schedule | None) -> None:
    changed = (new if kept.slot == old.slot else kept for kept in await schedules_in(context))
    save_schedules(context, filter(None, changed))


async def count_day(game: str, context: ChatContext, over: GameOver | RaceOver) -> None:
    if (outcome := over.outcome) and outcome.is_scheduled:
        await count_turnout(context, game, was_played=bool(outcome.results))


async def count_turnout(context: ChatContext, game: str, *, was_played: bool) -> bool:
    """Times at which nobody plays pause the schedule that started the game. Says if they have."""
    _, of_game = context.language, [it for it in await schedules_in(context) if it.game == game]
    if (schedule := max(of_game, key=lambda it: it.started_at, default=None)) is None:
        return False
    await change(
        context, schedule, counted := schedules.after_game(schedule, was_played=was_played)
    )
    if counted.is_paused:
        html = _("💤 Nobody came to the last three, so the scheduled /{game} is paused.", game=game)
        resume = Resume(schedule.slot).button(_("Resume"))
        await context.send(Message(html, Kind.RESULT, ((resume,),)))
    return counted.is_paused


async def on_timer(context: ChatContext, timer: Timer) -> None:
    """What was missed while the bot was down is not made up for."""
    await set_timer(context)
    since = max((timer.due_at or 0) - 1, context.now - MOST_SECONDS_LATE)
    for at, starts_at, schedule in await _due(context, since):
        with sparing_the_rest(f"a scheduled game in chat {context.chat.id}"):
            there = await context.bot.enter(context, _room_of(context, schedule))
            if at < starts_at:
                await there.send(schedules.notice(there.language, schedule.game, int(starts_at)))
            elif await _try_to_start(there, schedule, int(starts_at)):
                await there.send(schedules.follows(there.language, schedule.game))


async def on_start_timer(context: ChatContext, timer: Timer) -> None:
    starts_at, slot = (timer.payload or "").split()
    is_missed = context.now - (timer.due_at or 0) > MOST_SECONDS_LATE
    for schedule in await schedules_in(context):
        if schedule.slot == slot and not is_missed:
            there = await context.bot.enter(context, _room_of(context, schedule))
            await _try_to_start(there, schedule, int(starts_at))


def terms_of(context: ChatContext, schedule: Schedule) -> tuple[Any, ...]:
    """What the schedule's game makes of its words, or a refusal."""
    if read := GAMES[schedule.game].read:
        return read(context, schedule.words)
    if schedule.words:
        raise misread(schedule.words)
    return ()


async def _due(context: ChatContext, since: float) -> list[Event]:
    """Where schedules name one game for one time and room, that with the fewest days has it."""
    due = [event for event in await events_after(context, since) if event.at <= context.now]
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
    game = GAMES[schedule.game]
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
            coming = await Signups(context.store).names(context.chat.id, starts_at)
            for call in schedules.calls(context.language, coming) if game.has_notice else ():
                await context.send(call)
            await game.start(context, *terms_of(context, schedule))
    except NotReady as wanted:
        fire_when_ready(context, again, wanted)
    except Refused as refused:
        await context.send(Message(explain(context.language, refused), Kind.RESULT))
    return False


async def restore(context: ChatContext, moved: BotMoved) -> None:
    """A chat loses its timers with the bot, so the schedule's is set again when the bot is back."""
    if moved.is_present or moved.may_be_mistaken:  # if it is gone, days that fail pause it
        timer = await next_timer(context)
        if not await context.store.timers.has_one_like(timer):
            context.store.timers.set(timer)


async def move_to_main_chat(context: ChatContext, gone: TopicGone) -> None:
    for schedule in await schedules_in(context):
        if schedule.topic == gone.topic:
            await change(context, schedule, replace(schedule, topic=GENERAL))


async def _post_daily(context: ChatContext) -> None:
    if await posts.todays_post(context):
        return
    day, queries = day_in(context.now, context.profile.time_zone), DailyQueries(context.store)
    was_played = any([await queries.in_group(it, context.chat.id) for it in (day - 1, day)])
    is_judged = was_played or await queries.post(context.chat.id, day - 1)
    if not (is_judged and await count_turnout(context, "daily", was_played=was_played)):
        await posts.make_post(context)


GAMES = {
    "race": ScheduledGame(
        race.start_scheduled, translatable("race"), race.read_race, race.race_here
    ),
    "daily": ScheduledGame(_post_daily, daily.WORDS, has_notice=False),
    "match": ScheduledGame(
        modes.start_scheduled, translatable("match"), modes.read_match, modes.has_standings
    ),
}
"""What /schedule can start, by its command."""
