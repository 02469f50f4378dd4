"""/schedule and /timezone: a game every day, at the chat's local time."""

from dataclasses import replace

from bot.chat.context import ChatContext
from bot.chat.feature import Access, Feature, Route
from bot.chat.request import Request
from bot.chat.schedule import SCHEDULE_TIMER, set_timer
from bot.chat.tables import announce
from bot.chat.views.markup import time_of_day, zone_name
from bot.features.schedule.time_zone import ChooseZone, choose_zone, set_time_zone
from bot.features.schedule.times import read_minute_of_day
from bot.game import calendar
from bot.game.chat import Schedule
from bot.language import translatable
from bot.play import tables
from bot.storage.timers import Timer

_OFF = translatable("off")


async def set_schedule(request: Request, argument: str) -> None:
    context = request.context
    if context.services.languages.means(argument, _OFF):
        await context.change_chat(schedule=None)
        await request.tell("The daily match is off.")
    elif (minute_of_day := read_minute_of_day(argument)) is not None:
        await context.change_chat(schedule=Schedule(minute_of_day, context.topic))
        await request.tell(
            "⏰ A match starts every day at {time}, <code>{zone}</code> time.",
            time=time_of_day(minute_of_day),
            zone=zone_name(context.chat.time_zone),
        )
    else:
        await request.tell(
            "<code>/schedule 21:00</code> starts a match every day."
            " <code>/schedule off</code> ends that."
        )
        return
    await set_timer(context)


async def on_timer(context: ChatContext, timer: Timer) -> None:
    await set_timer(context)
    schedule, only_topic = context.chat.schedule, context.chat.only_topic
    if schedule is None or schedule.is_paused or calendar.is_missed(timer.due_at, context.now):
        return
    context = replace(context, topic=schedule.topic if only_topic is None else only_topic)
    if not (await context.table()).mode.is_contest:
        await announce(context, await tables.stop(context))
        await context.services.features.scheduled_games["match"](context)


FEATURE = Feature(
    commands={
        "schedule": Route(
            set_schedule, translatable("a match every day"), Access.GROUP_ADMIN, is_minor=True
        ),
        "timezone": Route(
            set_time_zone, translatable("set the time zone"), Access.ADMIN, is_minor=True
        ),
    },
    buttons={ChooseZone: Route(choose_zone, access=Access.ADMIN)},
    timers={SCHEDULE_TIMER: on_timer},
)
