"""/schedule, and reading its words: a time, a date or weekdays, and a game."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial

from bot.chat.feature import Access, ChatFeature, Route
from bot.chat.playing import notices
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.routing.calls import require_admin
from bot.features.race.play import RaceOver
from bot.features.schedule import schedules, timers
from bot.features.schedule.schedules import (
    DEFAULT_GAME,
    MOST_SCHEDULES,
    Resume,
    Schedule,
    Signups,
    next_game_at,
    save_schedules,
    schedules_in,
)
from bot.features.schedule.timers import (
    SCHEDULE_TIMER,
    ScheduledGame,
    change,
    events_after,
    set_timer,
)
from bot.features.schedule.zones import (
    ChooseZone,
    ConfirmZone,
    choose_zone,
    confirm_zone,
    set_time_zone,
)
from bot.game.calendar import DAY, day_number, local_time
from bot.game.chat import GENERAL
from bot.game.facts import BotMoved, GameOver, TopicGone
from bot.play.refusals import Refused
from bot.text.language import folded, load_languages, translatable
from bot.text.reading.dates import PASSED, WEEK, without_date, without_weekdays
from bot.text.reading.times import END_OF_DAY, read_bare_time, refuse_either_half, without_time
from bot.text.reading.words import any_of, refuse_long
from bot.text.refusals import misread

_NO_TIME = translatable("I need a time of day, and perhaps weekdays. I can't read {word}.")
_STRAY_NUMBER = translatable(
    "{word}: give a date with its month, and a number of hands after the game, as in"
    " <code>match 5</code>."
)
_PUNCTUATION = " /,"

_OFF = translatable("off")


def read_schedule(
    text: str, games: Mapping[str, ScheduledGame], now: datetime, language: str
) -> Schedule:
    """Whatever is not its time or its game's name is left to the game, as `words`."""
    refuse_long(text)
    text = folded(text)
    minute, rest = without_time(text)
    day, rest = without_date(rest, now.date())
    weekdays, rest = ((), rest) if day else without_weekdays(rest, language)
    game, before, after = _split_at_game(rest, games)
    refuse_either_half(text, bare=before)
    if minute is None:  # a number after the game's name is its length, and not an hour
        if (minute := read_bare_time(before, text)) is None:
            raise misread(before or text, _NO_TIME)
        before = ""
    elif re.search(r"\d[:.h]\d\d", rest):
        raise Refused("A schedule has one time of day. Send /schedule once for each.")
    elif number := re.search(r"(?<![^ ,])\d+(?![^ ,])", before):
        raise misread(number[0], _STRAY_NUMBER)
    if day == now.date() and minute <= now.hour * 60 + now.minute:
        raise misread(text, PASSED)
    days_later, minute = divmod(minute, END_OF_DAY)
    return Schedule(
        minute,
        GENERAL,
        game=game,
        weekdays=tuple(sorted((weekday + days_later) % WEEK for weekday in weekdays)),
        day=day_number(day) + days_later if day else None,
        words=" ".join(f"{before} {after}".replace(",", " ").split()),
    )


def _split_at_game(text: str, games: Mapping[str, ScheduledGame]) -> tuple[str, str, str]:
    """The game that it names, and what is before and after that name."""
    named = {name: f"/?{any_of(game.words)}" for name, game in games.items()}
    found = [name for name, pattern in named.items() if re.search(pattern, text)]
    if not found:
        return DEFAULT_GAME, text.strip(_PUNCTUATION), ""
    game = max(found, key=lambda name: games[name].has_notice)
    for name in found:
        if name != game and not games[name].has_notice:  # in "daily 21:00 race", it says how often
            text = re.sub(named[name], " ", text)
    before, after = re.split(named[game], text, maxsplit=1)
    return game, before.strip(_PUNCTUATION), after


async def schedule(request: Request, argument: str) -> None:
    context = request.context
    replaced = None
    if argument:
        require_admin(request)
        if load_languages().means(argument, _OFF):
            save_schedules(context, ())
        else:
            replaced = await _add(context, argument)
        await set_timer(context)
    await _show(request, replaced)


async def remove(request: Request, pressed: schedules.Remove) -> None:
    await change(request.context, await _named(request, pressed.slot), None)
    await set_timer(request.context)
    await _show(request)


async def resume(request: Request, pressed: Resume) -> None:
    paused = await _named(request, pressed.slot)
    await change(request.context, paused, replace(paused, is_paused=False, unplayed_days=0))
    await set_timer(request.context)
    await _show(request)


async def sign_up(request: Request, pressed: schedules.SignUp) -> None:
    context, person = request.context, request.person
    starts = [event.starts_at for event in await events_after(context, context.now)]
    if not person or pressed.starts_at not in starts:
        raise Refused("That game has started already, or is off.")
    await context.store.people.add(person)
    Signups(context.store).add(context.chat.id, pressed.starts_at, person.id)
    await request.tell("You're in. I'll mention you when it starts.")


async def _show(request: Request, replaced: Schedule | None = None) -> None:
    context = request.context
    ahead = await _with_games_after(context, context.now)
    await request.show(
        schedules.listing(request.language, ahead, context.profile.time_zone, replaced)
    )


async def _named(request: Request, slot: str) -> Schedule:
    """Buttons under older messages name only the times."""
    for schedule in await schedules_in(request.context):
        if slot in (schedule.slot, schedule.times):
            return schedule
    raise Refused(notices.STALE_BUTTON)


async def _add(context: ChatContext, argument: str) -> Schedule | None:
    """It returns any schedule for the same game and times whose words it has replaced."""
    now = local_time(context.now, context.profile.time_zone)
    new = read_schedule(argument, timers.GAMES, now, context.language.code)
    timers.terms_of(context, new)
    ahead = await _with_games_after(context, context.now)
    if sum(schedule.slot != new.slot for schedule in ahead) >= MOST_SCHEDULES:
        raise Refused(
            "A group can have {most} schedules. /schedule lets you remove one.", most=MOST_SCHEDULES
        )
    # One whose date has just passed stays, since its game may be waiting or under way.
    kept = {
        schedule.slot: schedule for schedule in await _with_games_after(context, context.now - DAY)
    }
    old = kept.pop(new.slot, None)
    save_schedules(context, (*kept.values(), replace(new, topic=context.room.topic)))
    return old if old and old.words != new.words else None


async def _with_games_after(context: ChatContext, time: float) -> list[Schedule]:
    zone = context.profile.time_zone
    return [
        schedule for schedule in await schedules_in(context) if next_game_at(schedule, zone, time)
    ]


FEATURE = ChatFeature(
    listeners={
        GameOver: partial(timers.count_day, "match"),
        RaceOver: partial(timers.count_day, "race"),
        BotMoved: timers.restore,
        TopicGone: timers.move_to_main_chat,
    },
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
        schedules.Remove: Route(remove, access=Access.GROUP_ADMIN),
        Resume: Route(resume, access=Access.GROUP_ADMIN),
        schedules.SignUp: Route(sign_up),
    },
    timers={SCHEDULE_TIMER: timers.on_timer, timers.START_TIMER: timers.on_start_timer},
)
