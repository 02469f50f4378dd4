"""/timezone, and the buttons for a country that has several zones."""

from dataclasses import dataclass

from bot.chat.outgoing.buttons import ButtonData, Number, is_fresh
from bot.chat.outgoing.messages import Button, Message
from bot.chat.playing.request import Request
from bot.chat.playing.schedule import set_timer
from bot.chat.views import notices
from bot.features.schedule.views import when
from bot.features.schedule.zones import city_name, is_in_a_country, read_time_zones
from bot.game.calendar import local_time, next_game_at
from bot.game.periods import periods_around
from bot.play.refusals import Refused
from bot.text.language import ENGLISH
from bot.text.markup import lines, zone_name
from bot.text.periods import dates_of

_BUTTONS_IN_A_ROW = 2


@dataclass(frozen=True)
class ChooseZone(ButtonData):
    prefix = "zone"
    zone: str


@dataclass(frozen=True)
class ConfirmZone(ButtonData):
    prefix = "rezone"
    zone: str
    """It is as it could be typed, without the colon of an offset. With none, nothing changes."""
    asked_at: Number


async def set_time_zone(request: Request, argument: str) -> None:
    context, _ = request.context, request.language
    match read_time_zones(argument, _.code, context.now):
        case []:
            cause = _("I don't know that time zone. Try your country, or an offset like UTC+5:30.")
            usage = _(
                "Name a time zone, like <code>/timezone Asia/Shanghai</code> or"
                " <code>/timezone London</code>. Now: <code>{zone}</code>.",
                zone=zone_name(context.profile.time_zone),
            )
            await request.say(lines(cause if argument else None, usage))
        case [zone]:
            await _change_or_ask(request, zone)
        case zones:
            buttons = [_button(request, zone) for zone in zones]
            starts = range(0, len(buttons), _BUTTONS_IN_A_ROW)
            rows = tuple(tuple(buttons[start : start + _BUTTONS_IN_A_ROW]) for start in starts)
            question = _("That country has several time zones. Which one is yours?")
            await request.show(Message(question, keyboard=rows))


async def choose_zone(request: Request, pressed: ChooseZone) -> None:
    if not is_in_a_country(pressed.zone):
        raise Refused(notices.STALE_BUTTON)
    await _change_or_ask(request, pressed.zone)


async def confirm_zone(request: Request, pressed: ConfirmZone) -> None:
    """An old question may have named other weeks, so it is asked afresh."""
    now = request.context.now
    match read_time_zones(pressed.zone, ENGLISH, now):
        case [zone] if is_fresh(pressed.asked_at, now):
            await _change_zone(request, zone)
        case [zone]:
            await _change_or_ask(request, zone)
        case _:
            await request.show(Message(request.language("Nothing was changed.")))


def _button(request: Request, zone: str) -> Button:
    """The time there helps those who do not know the city."""
    city, time = city_name(zone, request.language.code), local_time(request.context.now, zone)
    return ChooseZone(zone).button(f"{city} {time:%H:%M}")


async def _change_or_ask(request: Request, zone: str) -> None:
    """A group is asked first if that would move its points to another board, or lose it a game."""
    context = request.context
    _ = request.language
    here, there = (
        periods_around(local_time(context.now, each).date())
        for each in (context.profile.time_zone, zone)
    )
    moves = [
        _(
            "New points would count for {new}, not {old}.",
            new=dates_of(_, new),
            old=dates_of(_, old),
        )
        for old, new in zip(here, there, strict=True)
        if new != old
    ]
    moves += [
        _("The game that is scheduled for {when} would have passed.", when=when(_, schedule))
        for schedule in context.chat.schedules
        if next_game_at(schedule, context.profile.time_zone, context.now)
        and not next_game_at(schedule, zone, context.now)
    ]
    if context.chat.is_private or not moves:
        await _change_zone(request, zone)
        return
    question = _("Change the time zone to <code>{zone}</code>?", zone=zone_name(zone))
    yes = ConfirmZone(zone.replace(":", ""), int(context.now)).button(_("Yes, change it"))
    no = ConfirmZone("", int(context.now)).button(_("Cancel"))
    await request.show(Message(lines(question, *moves), keyboard=((yes, no),)))


async def _change_zone(request: Request, zone: str) -> None:
    context, _ = request.context, request.language
    await context.change_profile(time_zone=zone)
    set_timer(context)
    changed = _(
        "The time zone is <code>{zone}</code>, where it is {time}.",
        zone=zone_name(zone),
        time=f"{local_time(context.now, zone):%H:%M}",
    )
    await request.show(Message(changed))
