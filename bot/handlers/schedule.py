"""The daily match and the chat's time zone: /schedule and /timezone."""

from dataclasses import replace

from bot.game import calendar
from bot.game import table as rules
from bot.game.chat import GENERAL, Schedule
from bot.game.modes.match import DEFAULT_LENGTH, Match
from bot.handlers.games import start_match
from bot.handlers.playing import apply
from bot.handlers.request import Request
from bot.handlers.room import SCHEDULE_TIMER, ChatContext
from bot.handlers.times import read_minute_of_day, read_time_zone
from bot.views import notices
from bot.views.markup import lines
from bot.views.settings import time_of_day, zone_name


async def set_schedule(request: Request, argument: str) -> None:
    context = request.context
    if context.services.languages.means(argument, notices.OFF):
        await context.change_chat(schedule=None)
        await request.tell(notices.SCHEDULE_OFF)
    elif (minute_of_day := read_minute_of_day(argument)) is not None:
        schedule = Schedule(minute_of_day, context.topic)
        await context.change_chat(schedule=schedule)
        await request.tell(
            notices.SCHEDULE_SET, time=time_of_day(schedule), zone=zone_name(context.chat.time_zone)
        )
    else:
        await request.tell(notices.SCHEDULE_USAGE)
        return
    await set_timer(context)


async def set_time_zone(request: Request, argument: str) -> None:
    context = request.context
    zone = read_time_zone(argument, context.language.code)
    if zone is None:
        cause = context.language(notices.TIME_ZONE_UNKNOWN) if argument else None
        usage = context.language(notices.TIME_ZONE_USAGE, zone=zone_name(context.chat.time_zone))
        await request.say(lines(cause, usage))
        return
    await context.change_chat(time_zone=zone)
    await set_timer(context)
    time = f"{calendar.local_time(context.now, zone):%H:%M}"
    await request.tell(notices.TIME_ZONE_SET, zone=zone_name(zone), time=time)


async def set_timer(context: ChatContext) -> None:
    schedule, due_at = context.chat.schedule, None
    if schedule and not schedule.is_paused:
        due_at = calendar.next_match_at(schedule, context.chat.time_zone, context.now)
    await context.store.timers.set(context.chat.id, GENERAL, SCHEDULE_TIMER, due_at)


async def on_timer(context: ChatContext, due_at: float) -> None:
    await set_timer(context)
    schedule, only_topic = context.chat.schedule, context.chat.only_topic
    if schedule is None or schedule.is_paused or calendar.is_missed(due_at, context.now):
        return
    context = replace(context, topic=schedule.topic if only_topic is None else only_topic)
    table = await context.table()
    if not isinstance(table.mode, Match):  # a match under way goes on; anything else gives way
        cleared = rules.stop(table, context.now)
        await apply(context, cleared)
        await start_match(context, cleared.table, Match(DEFAULT_LENGTH, is_scheduled=True), None)
