"""/schedule and /timezone: games at set times, in the chat's time zone."""

from contextlib import suppress
from dataclasses import replace
from operator import itemgetter

from bot.chat.feature import Access, ChatFeature, Route
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.playing.schedule import (
    SCHEDULE_TIMER,
    Resume,
    change,
    events_after,
    set_timer,
)
from bot.chat.routing.calls import require_admin
from bot.chat.routing.retries import fire_when_ready
from bot.chat.views import notices
from bot.features.schedule import views
from bot.features.schedule.storage import Signups
from bot.features.schedule.time_zone import ChooseZone, choose_zone, set_time_zone
from bot.features.schedule.times import read_minute_of_day
from bot.features.schedule.weekdays import without_weekdays
from bot.game.calendar import MOST_SECONDS_LATE
from bot.game.chat import DEFAULT_GAME, MOST_SCHEDULES, Schedule
from bot.play.dealing import NotReady
from bot.play.refusals import Refused
from bot.storage.timers import Timer
from bot.text.language import folded, load_languages, translatable
from bot.text.refusals import misread

_OFF = translatable("off")
_NO_TIME = translatable("I need a time of day, and perhaps weekdays. I can't read {word}.")


async def schedule(request: Request, argument: str) -> None:
    context = request.context
    if argument:
        require_admin(request)
        is_off = load_languages().means(argument, _OFF)
        await context.change_chat(schedules=() if is_off else _with_another(context, argument))
        set_timer(context)
    await _show(request)


async def remove(request: Request, pressed: views.Remove) -> None:
    await change(request.context, _named(request, pressed.slot), None)
    set_timer(request.context)
    await _show(request)


async def resume(request: Request, pressed: Resume) -> None:
    paused = _named(request, pressed.slot)
    await change(request.context, paused, replace(paused, is_paused=False, unplayed_days=0))
    set_timer(request.context)
    await _show(request)


async def sign_up(request: Request, pressed: views.SignUp) -> None:
    context, person = request.context, request.person
    if not person or all(
        start != pressed.starts_at for _, start, _ in events_after(context, context.now)
    ):
        raise Refused("That game has started already, or is off.")
    await context.store.people.add(person)
    Signups(context.store.transaction).add(context.chat.id, pressed.starts_at, person.id)
    await request.tell("You're in. I'll mention you when it starts.")


async def on_timer(context: ChatContext, timer: Timer) -> None:
    """What was missed while the bot was down is not made up for."""
    set_timer(context)
    events = _due(context, max((timer.due_at or 0) - 1, context.now - MOST_SECONDS_LATE))
    try:
        for at, starts_at, due in events:
            topic = due.topic if context.chat.only_topic is None else context.chat.only_topic
            there = await context.bot.enter(context, replace(context.room, topic=topic))
            if at < starts_at:
                await there.send(views.notice(there.language, due.game, int(starts_at)))
            elif due.started_at < starts_at:
                await _start(there, due, int(starts_at))
    except NotReady as wanted:
        fire_when_ready(context, timer, wanted)


def _due(context: ChatContext, since: float) -> list[tuple[float, float, Schedule]]:
    """A schedule has one event at most in so short a time."""
    return sorted(
        (it for it in events_after(context, since) if it[0] <= context.now), key=itemgetter(0)
    )


async def _start(context: ChatContext, due: Schedule, starts_at: int) -> None:
    game = context.bot.features.scheduled_games[due.game]
    with suppress(Refused):  # nobody asked, so there is nobody to tell
        async with context.all_or_nothing():
            await change(context, due, replace(due, started_at=starts_at))
            coming = await Signups(context.store.transaction).names(context.chat.id, starts_at)
            for call in views.calls(context.language, coming) if game.has_notice else ():
                await context.send(call)
            await game.start(context)


async def _show(request: Request) -> None:
    context = request.context
    listing = views.listing(request.language, context.chat.schedules, context.profile.time_zone)
    await request.show(listing)


def _named(request: Request, slot: str) -> Schedule:
    for each in request.context.chat.schedules:
        if each.slot == slot:
            return each
    raise Refused(notices.STALE_BUTTON)


def _with_another(context: ChatContext, argument: str) -> tuple[Schedule, ...]:
    """It takes the place of any that has the same days and time."""
    weekdays, rest = without_weekdays(argument, context.language.code)
    game, when = _game_in(context, rest)
    if (minute_of_day := read_minute_of_day(when)) is None:
        raise misread(when or argument, _NO_TIME)
    new = Schedule(minute_of_day, context.room.topic, game=game, weekdays=weekdays)
    others = [it for it in context.chat.schedules if it.slot != new.slot]
    if len(others) >= MOST_SCHEDULES:
        raise Refused(
            "A group can have {most} schedules. /schedule lets you remove one.", most=MOST_SCHEDULES
        )
    return (*others, new)


def _game_in(context: ChatContext, argument: str) -> tuple[str, str]:
    """The game that it names, and the rest of it. In "daily 21:00 race", that is the race."""
    text = folded(argument)
    named: list[tuple[bool, str]] = []
    for name, game in context.bot.features.scheduled_games.items():
        for word in sorted(load_languages().words(game.words), key=len, reverse=True):
            if word in text:
                text, named = text.replace(word, " "), [*named, (not game.has_notice, name)]
    return min(named, default=(False, DEFAULT_GAME))[1], text.strip(" /,")


FEATURE = ChatFeature(
    commands={
        "schedule": Route(
            schedule,
            translatable("games at set times"),
            Access.RIGHTS_MATTER,
            is_minor=True,
            is_for_groups=True,
            example="/schedule friday 19:00",
        ),
        "timezone": Route(
            set_time_zone, translatable("set the time zone"), Access.ADMIN, is_minor=True
        ),
    },
    buttons={
        ChooseZone: Route(choose_zone, access=Access.ADMIN),
        views.Remove: Route(remove, access=Access.GROUP_ADMIN),
        Resume: Route(resume, access=Access.GROUP_ADMIN),
        views.SignUp: Route(sign_up),
    },
    timers={SCHEDULE_TIMER: on_timer},
)
