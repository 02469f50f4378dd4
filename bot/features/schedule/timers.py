"""The timers that give notice of a group's scheduled games, and start them."""

import html
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from sqlalchemy import select

from bot.chat.outgoing.messages import ButtonData, Kind, Message, Number
from bot.chat.playing.context import ChatContext
from bot.chat.routing.calls import fire_when_ready
from bot.engine.timers import sparing_the_rest
from bot.features.daily import posts
from bot.features.daily.storage import DailyQueries
from bot.features.modes import chat as modes
from bot.features.race import chat as race
from bot.features.race.play import RaceOver
from bot.features.schedule.schedules import (
    Schedule,
    after_game,
    next_game_at,
    schedules_in,
    signups,
    update,
)
from bot.game.calendar import day_in
from bot.game.chat import GENERAL, Room
from bot.game.facts import BotMoved, GameOver, TopicGone
from bot.game.people import Person
from bot.play.context import NotReady
from bot.play.refusals import Refused
from bot.storage.events import Timer
from bot.storage.people import people
from bot.text.refusals import explain, misread

SCHEDULE_TIMER = "schedule"
START_TIMER = "scheduled start"
"""A game that cannot start at once is tried again by this timer, which does nothing else."""

_SECONDS_OF_NOTICE = 300
_SECONDS_BETWEEN_TRIES = 2
_MOST_SECONDS_LATE = 120
_MENTIONS_IN_A_MESSAGE = 50  # Telegram drops the formatting past 100 entities


@dataclass(frozen=True)
class Resume(ButtonData):
    prefix = "schedule:resume"
    slot: str


@dataclass(frozen=True)
class SignUp(ButtonData):
    prefix = "in"
    starts_at: Number


class Event(NamedTuple):
    """An event is a game's start, or its notice if `at` is before `starts_at`."""

    at: float
    starts_at: int
    schedule: Schedule


async def events_after(context: ChatContext, time: float) -> list[Event]:
    """Find each schedule's next event. The daily post has no notice, as nobody need be there."""
    events = []
    for schedule in await schedules_in(context):
        start = next_game_at(schedule, context.profile.time_zone, time)
        if start and not schedule.is_paused:
            notice = start - _SECONDS_OF_NOTICE
            has_notice = schedule.game != "daily" and notice > time
            events.append(Event(notice if has_notice else start, int(start), schedule))
    return events


async def _next_timer(context: ChatContext) -> Timer:
    due_at = min((event.at for event in await events_after(context, context.now)), default=None)
    return Timer.in_room(Room(context.chat.id), SCHEDULE_TIMER, due_at)


async def set_timer(context: ChatContext) -> None:
    context.store.timers.set(await _next_timer(context))


async def on_timer(context: ChatContext, timer: Timer) -> None:
    """Give the notices and start the games that are due, but none missed in a long downtime."""
    await set_timer(context)
    since = max((timer.due_at or 0) - 1, context.now - _MOST_SECONDS_LATE)
    for at, starts_at, schedule in await _due(context, since):
        with sparing_the_rest(f"a scheduled game in chat {context.chat.id}"):
            there = await context.bot.enter(context, _room_of(context, schedule))
            _ = there.language
            if at < starts_at:
                text = _("⏰ A /{game} starts in five minutes. Who's in?", game=schedule.game)
                sign_up = SignUp(starts_at).button(_("I'm in"))
                await there.send(Message(text, keyboard=((sign_up,),)))
            elif await _try_to_start(there, schedule, starts_at):
                text = _("⏰ The scheduled /{game} starts when this one ends.", game=schedule.game)
                await there.send(Message(text))


async def on_start_timer(context: ChatContext, timer: Timer) -> None:
    starts_at, slot = (timer.payload or "").split()
    is_missed = context.now - (timer.due_at or 0) > _MOST_SECONDS_LATE
    for schedule in await schedules_in(context):
        if schedule.slot == slot and not is_missed:
            there = await context.bot.enter(context, _room_of(context, schedule))
            await _try_to_start(there, schedule, int(starts_at))


async def _due(context: ChatContext, since: float) -> list[Event]:
    """Where schedules name one game for one time and room, the one with the fewest days wins."""
    due = [event for event in await events_after(context, since) if event.at <= context.now]
    games: dict[tuple[int, str, Room], Event] = {}
    for event in sorted(due, key=lambda event: (event.at, event.schedule.days_a_week)):
        schedule = event.schedule
        games.setdefault((event.starts_at, schedule.game, _room_of(context, schedule)), event)
    return list(games.values())


def _room_of(context: ChatContext, schedule: Schedule) -> Room:
    only_topic = context.chat.only_topic
    return Room(context.chat.id, schedule.topic if only_topic is None else only_topic)


def read_game(
    context: ChatContext, schedule: Schedule, players: Sequence[Person] = ()
) -> Callable[[], Awaitable[None]]:
    """Return the call that starts the schedule's game, or refuse words that the game would."""
    if schedule.game == "match":
        return partial(
            modes.start_scheduled, context, modes.read_match(context, schedule.words), players
        )
    if schedule.game == "race":
        return partial(race.start_scheduled, context, *race.read_race(context, schedule.words))
    if schedule.words:
        raise misread(schedule.words)
    return partial(_post_daily, context)


async def _try_to_start(context: ChatContext, schedule: Schedule, starts_at: int) -> bool:
    """Start the game, unless another of its kind is under way. Return whether it waits for one."""
    if schedule.started_at >= starts_at:
        return False
    again = replace(
        Timer.in_room(context.room, START_TIMER, context.now + _SECONDS_BETWEEN_TRIES),
        subject=f"{context.chat.id}:{schedule.slot}",
        payload=f"{starts_at} {schedule.slot}",
    )
    under_way = {"match": modes.has_standings, "race": race.race_here}.get(schedule.game)
    if under_way and await under_way(context):
        context.store.timers.set(again)
        return True
    try:
        async with context.all_or_nothing():
            await update(context, replace(schedule, started_at=starts_at))
            players = [] if schedule.game == "daily" else await _signed_up(context, starts_at)
            await _mention(context, players)
            await read_game(context, schedule, players)()
    except NotReady as wanted:
        fire_when_ready(context, again, wanted)
    except Refused as refused:
        await context.send(Message(explain(context.language, refused), Kind.RESULT))
    return False


async def _signed_up(context: ChatContext, starts_at: int) -> list[Person]:
    coming = select(signups.c.person_id).filter_by(chat_id=context.chat.id, starts_at=starts_at)
    query = select(people).where(people.c.id.in_(coming)).order_by(people.c.id)
    return [Person(*row) for row in await context.store.execute(query)]


async def _mention(context: ChatContext, players: Sequence[Person]) -> None:
    _ = context.language
    mentions = [
        f'<a href="tg://user?id={who.id}">\u2068{html.escape(who.name or _("A player"))}\u2069</a>'
        for who in players
    ]
    for start in range(0, len(mentions), _MENTIONS_IN_A_MESSAGE):
        names = ", ".join(mentions[start : start + _MENTIONS_IN_A_MESSAGE])
        await context.send(Message(_("🔔 It's time: {names}", names=names), Kind.RESULT))


async def _post_daily(context: ChatContext) -> None:
    """Post the day's hands, unless nobody played yesterday's and that pauses the schedule."""
    if await posts.todays_post(context):
        return
    today = day_in(context.now, context.profile.time_zone)
    queries = DailyQueries(context.store)
    was_played = any([await queries.in_group(day, context.chat.id) for day in (today - 1, today)])
    is_judged = was_played or await queries.post(context.chat.id, today - 1)
    if not (is_judged and await _count_turnout(context, "daily", was_played=was_played)):
        await posts.make_post(context)


async def count_game(context: ChatContext, over: GameOver | RaceOver) -> None:
    if (outcome := over.outcome) and outcome.is_scheduled:
        game = "match" if isinstance(over, GameOver) else "race"
        await _count_turnout(context, game, was_played=bool(outcome.results))


async def _count_turnout(context: ChatContext, game: str, *, was_played: bool) -> bool:
    """Count a game for the schedule that started it. Return whether that is now paused."""
    _ = context.language
    schedules = [schedule for schedule in await schedules_in(context) if schedule.game == game]
    if not schedules:
        return False
    latest = max(schedules, key=lambda schedule: schedule.started_at)
    counted = after_game(latest, was_played=was_played)
    await update(context, counted)
    if counted.is_paused:
        text = _("💤 Nobody came to the last three, so the scheduled /{game} is paused.", game=game)
        resume = Resume(latest.slot).button(_("Resume"))
        await context.send(Message(text, Kind.RESULT, ((resume,),)))
    return counted.is_paused


async def restore_timer(context: ChatContext, moved: BotMoved) -> None:
    """Set the timer again when the bot is back, since a chat's timers go when the bot leaves."""
    if moved.is_present or moved.may_be_mistaken:  # if it is really gone, failed days pause it
        timer = await _next_timer(context)
        if not await context.store.timers.has_one_like(timer):
            context.store.timers.set(timer)


async def move_to_main_chat(context: ChatContext, gone: TopicGone) -> None:
    for schedule in await schedules_in(context):
        if schedule.topic == gone.topic:
            await update(context, replace(schedule, topic=GENERAL))
