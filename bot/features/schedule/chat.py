"""/schedule and /timezone: a game every day, at the chat's local time."""

from contextlib import suppress

from bot.chat.feature import Access, ChatFeature, Route
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.playing.schedule import SCHEDULE_TIMER, set_timer
from bot.chat.routing.retries import fire_when_ready
from bot.features.schedule.time_zone import ChooseZone, choose_zone, set_time_zone
from bot.features.schedule.times import read_minute_of_day
from bot.game import calendar
from bot.game.chat import DEFAULT_GAME, Schedule
from bot.play.dealing import NotReady
from bot.play.refusals import Refused
from bot.storage.timers import Timer
from bot.text.language import folded, load_languages, translatable
from bot.text.markup import time_of_day, zone_name

_OFF = translatable("off")


async def set_schedule(request: Request, argument: str) -> None:
    context = request.context
    game, when = _game_in(context, argument)
    if load_languages().means(when, _OFF):
        await context.change_chat(schedule=None)
        await request.tell("The daily game is off.")
    elif (minute_of_day := read_minute_of_day(when)) is not None:
        await context.change_chat(schedule=Schedule(minute_of_day, context.room.topic, game=game))
        await request.tell(
            "⏰ A /{game} starts every day at {time}, <code>{zone}</code> time.",
            game=game,
            time=time_of_day(minute_of_day),
            zone=zone_name(context.profile.time_zone),
        )
    else:
        raise Refused(
            "<code>/schedule 21:00</code> starts a match every day, and"
            " <code>/schedule 21:00 race</code> a race. <code>/schedule off</code> ends that."
        )
    set_timer(context)


async def on_timer(context: ChatContext, timer: Timer) -> None:
    set_timer(context)
    schedule, only_topic = context.chat.schedule, context.chat.only_topic
    if schedule is None or schedule.is_paused or calendar.is_missed(timer.due_at or 0, context.now):
        return
    context = context.in_topic(schedule.topic if only_topic is None else only_topic)
    try:
        with suppress(Refused):  # nobody asked, so there is nobody to tell
            async with context.all_or_nothing():
                await context.bot.features.scheduled_games[schedule.game].start(context)
    except NotReady as wanted:
        fire_when_ready(context, timer, wanted)


def _game_in(context: ChatContext, argument: str) -> tuple[str, str]:
    """The game that it names, and the rest of it."""
    text = folded(argument)
    for name, game in context.bot.features.scheduled_games.items():
        for word in sorted(load_languages().words(game.words), key=len, reverse=True):
            if word in text:
                return name, text.replace(word, "").strip(" /,")
    return DEFAULT_GAME, argument


FEATURE = ChatFeature(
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
