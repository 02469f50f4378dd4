"""/schedule and /timezone: games at set times, in the chat's time zone."""

from dataclasses import replace

from bot.chat.feature import Access, ChatFeature, Route
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.playing.schedule import SCHEDULE_TIMER, Resume, change, events_after, set_timer
from bot.chat.routing.calls import require_admin
from bot.chat.views import notices
from bot.features.schedule import timers, views
from bot.features.schedule.reading import read_schedule
from bot.features.schedule.storage import Signups
from bot.features.schedule.time_zone import (
    ChooseZone,
    ConfirmZone,
    choose_zone,
    confirm_zone,
    set_time_zone,
)
from bot.game.calendar import DAY, local_time, next_game_at
from bot.game.chat import MOST_SCHEDULES, Schedule
from bot.play.refusals import Refused
from bot.text.language import load_languages, translatable

_OFF = translatable("off")


async def schedule(request: Request, argument: str) -> None:
    context = request.context
    replaced = None
    if argument:
        require_admin(request)
        if load_languages().means(argument, _OFF):
            await context.change_chat(schedules=())
        else:
            replaced = await _add(context, argument)
        set_timer(context)
    await _show(request, replaced)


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
    starts = [event.starts_at for event in events_after(context, context.now)]
    if not person or pressed.starts_at not in starts:
        raise Refused("That game has started already, or is off.")
    await context.store.people.add(person)
    Signups(context.store.transaction).add(context.chat.id, pressed.starts_at, person.id)
    await request.tell("You're in. I'll mention you when it starts.")


async def _show(request: Request, replaced: Schedule | None = None) -> None:
    context = request.context
    ahead = _with_games_after(context, context.now)
    await request.show(views.listing(request.language, ahead, context.profile.time_zone, replaced))


def _named(request: Request, slot: str) -> Schedule:
    """Buttons under older messages name only the times."""
    for schedule in request.context.chat.schedules:
        if slot in (schedule.slot, schedule.times):
            return schedule
    raise Refused(notices.STALE_BUTTON)


async def _add(context: ChatContext, argument: str) -> Schedule | None:
    """It returns any schedule for the same game and times whose words it has replaced."""
    now = local_time(context.now, context.profile.time_zone)
    new = read_schedule(argument, context.bot.features.scheduled_games, now, context.language.code)
    timers.terms_of(context, new)
    ahead = _with_games_after(context, context.now)
    if sum(schedule.slot != new.slot for schedule in ahead) >= MOST_SCHEDULES:
        raise Refused(
            "A group can have {most} schedules. /schedule lets you remove one.", most=MOST_SCHEDULES
        )
    # One whose date has just passed stays, since its game may be waiting or under way.
    kept = {schedule.slot: schedule for schedule in _with_games_after(context, context.now - DAY)}
    old = kept.pop(new.slot, None)
    await context.change_chat(schedules=(*kept.values(), replace(new, topic=context.room.topic)))
    return old if old and old.words != new.words else None


def _with_games_after(context: ChatContext, time: float) -> list[Schedule]:
    zone = context.profile.time_zone
    return [schedule for schedule in context.chat.schedules if next_game_at(schedule, zone, time)]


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
        ConfirmZone: Route(confirm_zone, access=Access.ADMIN),
        views.Remove: Route(remove, access=Access.GROUP_ADMIN),
        Resume: Route(resume, access=Access.GROUP_ADMIN),
        views.SignUp: Route(sign_up),
    },
    timers={SCHEDULE_TIMER: timers.on_timer, timers.START_TIMER: timers.on_start_timer},
)
