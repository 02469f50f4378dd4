"""A group's schedules, the notice before a game, and the call to those who are in."""

import html
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from babel.lists import format_list

from bot.chat.outgoing.buttons import ButtonData, Number
from bot.chat.outgoing.messages import Kind, Message
from bot.chat.playing.schedule import Resume
from bot.game.chat import Schedule
from bot.text.language import Language
from bot.text.markup import dotted, lines, time_of_day, zone_name

_MENTIONS_IN_A_MESSAGE = 50  # Telegram drops the formatting past 100 entities


@dataclass(frozen=True)
class Remove(ButtonData):
    prefix = "schedule:remove"
    slot: str


@dataclass(frozen=True)
class SignUp(ButtonData):
    prefix = "in"
    starts_at: Number


def listing(_: Language, schedules: Sequence[Schedule], zone: str) -> Message:
    usage = _(
        "An admin adds one like this: <code>/schedule friday 19:00</code>,"
        " <code>/schedule mon wed 18:30 race</code> or <code>/schedule 09:00 daily</code>"
    )
    if not schedules:
        return Message(lines(_("⏰ No game is scheduled."), usage))
    rows, keyboard = [], []
    for it in schedules:
        rows.append(dotted(_when(_, it), f"/{it.game}", _("paused") if it.is_paused else None))
        resume = (Resume(it.slot).button(_("Resume")),) if it.is_paused else ()
        keyboard.append((Remove(it.slot).button(f"🗑 {_when(_, it)}"), *resume))
    title = _(
        "⏰ <b>Scheduled games</b>, in the time zone <code>{zone}</code>", zone=zone_name(zone)
    )
    return Message(lines(title, *rows, "", usage), keyboard=tuple(keyboard))


def notice(_: Language, game: str, starts_at: int) -> Message:
    text = _("⏰ A /{game} starts in five minutes. Who's in?", game=game)
    return Message(text, keyboard=((SignUp(starts_at).button(_("I'm in")),),))


def calls(_: Language, names: Mapping[int, str]) -> list[Message]:
    mentions = [
        f'<a href="tg://user?id={id_}">\u2068{html.escape(name or _("A player"))}\u2069</a>'
        for id_, name in names.items()
    ]
    starts = range(0, len(mentions), _MENTIONS_IN_A_MESSAGE)
    lists = (", ".join(mentions[at : at + _MENTIONS_IN_A_MESSAGE]) for at in starts)
    return [Message(_("🔔 It's time: {names}", names=it), Kind.RESULT) for it in lists]


def _when(_: Language, schedule: Schedule) -> str:
    every_day = _("Every day")
    names = _.locale.days["format"]["abbreviated"]
    days = format_list([names[day] for day in schedule.weekdays], "unit-short", _.locale)
    return f"{days or every_day} {time_of_day(schedule.minute_of_day)}"
