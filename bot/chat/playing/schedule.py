"""Keeping a chat's scheduled game, whichever game that is."""

from bot.chat.outgoing.messages import Kind, Message
from bot.chat.playing.context import ChatContext
from bot.game import calendar
from bot.game.chat import GENERAL
from bot.text.markup import time_of_day

SCHEDULE_TIMER = "schedule"


async def set_timer(context: ChatContext) -> None:
    schedule, due_at = context.chat.schedule, None
    if schedule and not schedule.is_paused:
        due_at = calendar.next_game_at(schedule, context.chat.time_zone, context.now)
    await context.store.timers.set(context.chat.id, GENERAL, SCHEDULE_TIMER, due_at)


async def count_day(context: ChatContext, *, was_played: bool) -> None:
    """After a scheduled game. Days that nobody plays pause the schedule."""
    if context.chat.schedule is None:
        return
    _, schedule = (
        context.language,
        calendar.after_game(context.chat.schedule, was_played=was_played),
    )
    await context.change_chat(schedule=schedule)
    if schedule.is_paused:
        html = _(
            "💤 The daily game is paused after three days with no players."
            " An admin can resume it: <code>/schedule {time} {game}</code>",
            game=schedule.game,
            time=time_of_day(schedule.minute_of_day),
        )
        await context.send(Message(html, Kind.RESULT))
