"""Keeping a chat's scheduled games, whichever games those are."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from bot.chat.outgoing.buttons import ButtonData
from bot.chat.outgoing.messages import Kind, Message
from bot.chat.playing.context import ChatContext
from bot.game import calendar
from bot.game.chat import Room, Schedule
from bot.game.facts import GameOver, RaceOver
from bot.storage.timers import Timer

SCHEDULE_TIMER = "schedule"
SECONDS_OF_NOTICE = 300


@dataclass(frozen=True)
class Resume(ButtonData):
    prefix = "schedule:resume"
    slot: str


class Event(NamedTuple):
    """A schedule's notice, or the start of its game."""

    at: float
    starts_at: float
    schedule: Schedule


def events_after(context: ChatContext, time: float) -> Iterator[Event]:
    """The next event of each schedule that has one."""
    for schedule in context.chat.schedules:
        start = calendar.next_game_at(schedule, context.profile.time_zone, time)
        if start and not schedule.is_paused:
            has_notice = context.bot.features.scheduled_games[schedule.game].has_notice
            notice = start - SECONDS_OF_NOTICE
            yield Event(notice if has_notice and notice > time else start, start, schedule)


def next_timer(context: ChatContext) -> Timer:
    due_at = min((event.at for event in events_after(context, context.now)), default=None)
    return Timer.in_room(Room(context.chat.id), SCHEDULE_TIMER, due_at)


def set_timer(context: ChatContext) -> None:
    context.store.timers.set(next_timer(context))


async def change(context: ChatContext, old: Schedule, new: Schedule | None) -> None:
    schedules = (new if it.slot == old.slot else it for it in context.chat.schedules)
    await context.change_chat(schedules=tuple(filter(None, schedules)))


async def count_day(context: ChatContext, over: GameOver | RaceOver) -> None:
    if (contest := over.contest) and contest.is_scheduled:
        game = "race" if isinstance(over, RaceOver) else "match"
        await count_turnout(context, game, was_played=bool(contest.results))


async def count_turnout(context: ChatContext, game: str, *, was_played: bool) -> bool:
    """Times at which nobody plays pause the schedule that started the game. Says if they have."""
    _, of_game = context.language, (it for it in context.chat.schedules if it.game == game)
    if (schedule := max(of_game, key=lambda it: it.started_at, default=None)) is None:
        return False
    await change(context, schedule, counted := calendar.after_game(schedule, was_played=was_played))
    if counted.is_paused:
        html = _("💤 Nobody came to the last three, so the scheduled /{game} is paused.", game=game)
        resume = Resume(schedule.slot).button(_("Resume"))
        await context.send(Message(html, Kind.RESULT, ((resume,),)))
    return counted.is_paused
