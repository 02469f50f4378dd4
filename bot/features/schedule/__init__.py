"""/schedule and /timezone: a game every day, at the chat's local time."""

from dataclasses import replace

from bot.chat.playing.context import ChatContext
from bot.chat.playing.feature import Access, Feature, Route
from bot.chat.playing.request import Request
from bot.chat.playing.schedule import SCHEDULE_TIMER, set_timer
from bot.features.schedule.time_zone import ChooseZone, choose_zone, set_time_zone
from bot.features.schedule.times import read_minute_of_day
from bot.game import calendar
from bot.game.chat import DEFAULT_GAME, Schedule
from bot.storage.timers import Timer
from bot.text.language import folded, translatable
from bot.text.markup import time_of_day, zone_name

_OFF = translatable("off")


async def set_schedule(request: Request, argument: str) -> None:
    context = request.context
    game, when = _game_in(context, argument)
    if context.services.languages.means(when, _OFF):
        await context.change_chat(schedule=None)
        await request.tell("The daily game is off.")
    elif (minute_of_day := read_minute_of_day(when)) is not None:
        await context.change_chat(schedule=Schedule(minute_of_day, context.topic, game=game))
        await request.tell(
            "⏰ A /{game} starts every day at {time}, <code>{zone}</code> time.",
            game=game,
            time=time_of_day(minute_of_day),
            zone=zone_name(context.chat.time_zone),
        )
    else:
        await request.tell(
            "<code>/schedule 21:00</code> starts a match every day, and"
            " <code>/schedule 21:00 race</code> a race. <code>/schedule off</code> ends that."
        )
        return
    await set_timer(context)


async def on_timer(context: ChatContext, timer: Timer) -> None:
    await set_timer(context)
    schedule, only_topic = context.chat.schedule, context.chat.only_topic
    if schedule is None or schedule.is_paused or calendar.is_missed(timer.due_at, context.now):
        return
    context = replace(context, topic=schedule.topic if only_topic is None else only_topic)
    await context.services.features.scheduled_games[schedule.game].start(context)


def _game_in(context: ChatContext, argument: str) -> tuple[str, str]:
    """The game that it names, and the rest of it."""
    text, services = folded(argument), context.services
    for name, game in services.features.scheduled_games.items():
        for word in sorted(services.languages.words(game.words), key=len, reverse=True):
            if word in text:
                return name, text.replace(word, "").strip(" /,")
    return DEFAULT_GAME, argument


FEATURE = Feature(
    commands={
        "schedule": Route(
            set_schedule,
            translatable("a match or a race every day"),
            Access.GROUP_ADMIN,
            is_minor=True,
        ),
        "timezone": Route(
            set_time_zone, translatable("set the time zone"), Access.ADMIN, is_minor=True
        ),
    },
    buttons={ChooseZone: Route(choose_zone, access=Access.ADMIN)},
    timers={SCHEDULE_TIMER: on_timer},
)
