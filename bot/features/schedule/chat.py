"""/schedule: reading a time, a date or weekdays, and a game, and listing a group's schedules."""

import html
import re
from dataclasses import dataclass, replace
from datetime import datetime

from bot.chat.feature import Access, ChatFeature, Route
from bot.chat.outgoing.messages import ButtonData, Message
from bot.chat.playing import notices
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.routing.calls import require_admin
from bot.features.daily import chat as daily
from bot.features.race.play import RaceOver
from bot.features.schedule import schedules, timers, zones
from bot.features.schedule.schedules import Schedule, save_schedules, schedules_in
from bot.features.schedule.timers import set_timer
from bot.game.calendar import DAY, day_number, local_time
from bot.game.chat import GENERAL
from bot.game.facts import BotMoved, GameOver, TopicGone
from bot.play.refusals import Refused
from bot.text.language import folded, translatable
from bot.text.markup import dotted, lines, zone_name
from bot.text.reading.dates import PASSED, WEEK, without_date, without_weekdays
from bot.text.reading.times import END_OF_DAY, read_bare_time, refuse_either_half, without_time
from bot.text.reading.words import any_of, means, refuse_long
from bot.text.refusals import misread

_MOST_SCHEDULES = 5
_PUNCTUATION = " /,"
_GAMES = {"race": translatable("race"), "match": translatable("match"), "daily": daily.WORDS}
_OFF = translatable("off")
_NO_TIME = translatable("I need a time of day, and perhaps weekdays. I can't read {word}.")
_STRAY_NUMBER = translatable(
    "{word}: give a date with its month, and a number of hands after the game, as in"
    " <code>match 5</code>."
)


@dataclass(frozen=True)
class Remove(ButtonData):
    prefix = "schedule:remove"
    slot: str


def read_schedule(text: str, now: datetime, language: str) -> Schedule:
    """Read the words after /schedule. Any that give no time or game are kept for the game."""
    refuse_long(text)
    text = folded(text)
    minute, rest = without_time(text)
    day, rest = without_date(rest, now.date())
    weekdays, rest = ((), rest) if day else without_weekdays(rest, language)
    game, before, after = _split_at_game(rest)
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


def _split_at_game(text: str) -> tuple[str, str, str]:
    """Return the game that the text names, and what is before and after that name."""
    named = {game: f"/?{any_of(words)}" for game, words in _GAMES.items()}
    game = next((game for game, pattern in named.items() if re.search(pattern, text)), None)
    if game is None:
        return "match", text.strip(_PUNCTUATION), ""
    if game != "daily":  # in "daily 21:00 race", that word only says how often
        text = re.sub(named["daily"], " ", text)
    before, after = re.split(named[game], text, maxsplit=1)
    return game, before.strip(_PUNCTUATION), after


async def _schedule(request: Request, argument: str) -> None:
    replaced = None
    if argument:
        require_admin(request)
        if means(argument, _OFF):
            save_schedules(request.context, ())
        else:
            replaced = await _add(request.context, argument)
        await set_timer(request.context)
    await _list(request, replaced)


async def _add(context: ChatContext, argument: str) -> Schedule | None:
    """Store a new schedule. Return any for the same game and times whose words it replaces."""
    now = local_time(context.now, context.profile.time_zone)
    new = read_schedule(argument, now, context.language.code)
    timers.read_game(context, new)  # so that bad words are refused now, not when it is due
    ahead = await _with_games_after(context, context.now)
    if len(ahead.keys() - {new.slot}) >= _MOST_SCHEDULES:
        raise Refused(
            "A group can have {most} schedules. /schedule lets you remove one.",
            most=_MOST_SCHEDULES,
        )
    # One whose date has just passed stays, since its game may be waiting or under way.
    kept = await _with_games_after(context, context.now - DAY)
    old = kept.pop(new.slot, None)
    save_schedules(context, (*kept.values(), replace(new, topic=context.room.topic)))
    return old if old and old.words != new.words else None


async def _remove(request: Request, pressed: Remove) -> None:
    context = request.context
    unwanted = await _in_slot(context, pressed.slot)
    save_schedules(context, (kept for kept in await schedules_in(context) if kept != unwanted))
    await set_timer(context)
    await _list(request)


async def _resume(request: Request, pressed: timers.Resume) -> None:
    paused = await _in_slot(request.context, pressed.slot)
    await schedules.update(request.context, replace(paused, is_paused=False, unplayed_days=0))
    await set_timer(request.context)
    await _list(request)


async def _sign_up(request: Request, pressed: timers.SignUp) -> None:
    context = request.context
    starts = [event.starts_at for event in await timers.events_after(context, context.now)]
    if not request.person or pressed.starts_at not in starts:
        raise Refused("That game has started already, or is off.")
    await context.store.people.add(request.person)
    game = {"chat_id": context.chat.id, "starts_at": pressed.starts_at}
    context.store.put(schedules.signups, game | {"person_id": request.person.id})
    await request.tell("You're in. I'll mention you when it starts.")


async def _list(request: Request, replaced: Schedule | None = None) -> None:
    context = request.context
    _ = request.language
    rows = []
    keyboard = []
    for slot, schedule in (await _with_games_after(context, context.now)).items():
        times = schedules.when(_, schedule)
        rows.append(dotted(times, _command(schedule), _("paused") if schedule.is_paused else None))
        resume = (timers.Resume(slot).button(_("Resume")),) if schedule.is_paused else ()
        keyboard.append((Remove(slot).button(f"🗑 {times} {schedule.game}"), *resume))
    zone = zone_name(context.profile.time_zone)
    title = _("⏰ <b>Scheduled games</b>, in the time zone <code>{zone}</code>", zone=zone)
    usage = _(
        "An admin adds one like this: <code>/schedule friday 19:00</code>,"
        " <code>/schedule today 18:30 race 5 easy</code> or <code>/schedule 09:00 daily</code>"
    )
    ending = _("It takes the place of {game}", game=_command(replaced)) if replaced else usage
    text = lines(title, *rows, "", ending) if rows else lines(_("⏰ No game is scheduled."), usage)
    await request.show(Message(text, keyboard=tuple(keyboard)))


def _command(schedule: Schedule) -> str:
    return html.escape(f"/{schedule.game} {schedule.words}".strip())


async def _in_slot(context: ChatContext, slot: str) -> Schedule:
    for schedule in await schedules_in(context):
        if schedule.slot == slot:
            return schedule
    raise Refused(notices.STALE_BUTTON)


async def _with_games_after(context: ChatContext, time: float) -> dict[str, Schedule]:
    """Find the schedules whose dates had not passed at that time, by their slots."""
    return {
        schedule.slot: schedule
        for schedule in await schedules_in(context)
        if schedules.next_game_at(schedule, context.profile.time_zone, time)
    }


FEATURE = ChatFeature(
    listeners={
        GameOver: timers.count_game,
        RaceOver: timers.count_game,
        BotMoved: timers.restore_timer,
        TopicGone: timers.move_to_main_chat,
    },
    commands={
        "schedule": Route(
            _schedule,
            translatable("games at set times"),
            Access.RIGHTS_MATTER,
            is_for_groups=True,
            example="/schedule friday 19:00",
        ),
        "timezone": Route(zones.set_time_zone, translatable("set the time zone"), Access.ADMIN),
    },
    buttons={
        zones.ChooseZone: Route(zones.choose_zone, access=Access.ADMIN),
        zones.ConfirmZone: Route(zones.confirm_zone, access=Access.ADMIN),
        Remove: Route(_remove, access=Access.GROUP_ADMIN),
        timers.Resume: Route(_resume, access=Access.GROUP_ADMIN),
        timers.SignUp: Route(_sign_up),
    },
    timers={
        timers.SCHEDULE_TIMER: timers.on_timer,
        timers.START_TIMER: timers.on_start_timer,
    },
)
