"""Keeping a chat's scheduled game, whichever game that is."""

from bot.chat.outgoing.messages import Kind, Message
from bot.chat.playing.context import ChatContext
from bot.game import calendar
from bot.game.chat import Room
from bot.game.facts import GameOver, RaceOver
from bot.storage.timers import Timer
from bot.text.markup import time_of_day

SCHEDULE_TIMER = "schedule"


def next_timer(context: ChatContext) -> Timer:
    schedule, due_at = context.chat.schedule, None
    if schedule and not schedule.is_paused:
        due_at = calendar.next_game_at(schedule, context.profile.time_zone, context.now)
    return Timer.in_room(Room(context.chat.id), SCHEDULE_TIMER, due_at)


def set_timer(context: ChatContext) -> None:
    context.store.timers.set(next_timer(context))


async def count_day(context: ChatContext, over: GameOver | RaceOver) -> None:
    """Days on which nobody plays the scheduled game pause the schedule."""
    _, contest = context.language, over.contest
    if not (context.chat.schedule and contest and contest.is_scheduled):
        return
    schedule = calendar.after_game(context.chat.schedule, was_played=bool(contest.results))
    await context.change_chat(schedule=schedule)
    if schedule.is_paused:
        html = _(
            "💤 The daily game is paused after three days with no players."
            " An admin can resume it: <code>/schedule {time} {game}</code>",
            game=schedule.game,
            time=time_of_day(schedule.minute_of_day),
        )
        await context.send(Message(html, Kind.RESULT))
