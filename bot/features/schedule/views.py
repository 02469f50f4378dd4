"""A group's schedules, the notice before a game, and the call to those who are in."""

import html
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from babel.dates import format_skeleton
from babel.lists import format_list

from bot.chat.outgoing.buttons import ButtonData, Number
from bot.chat.outgoing.messages import Kind, Message
from bot.chat.playing.schedule import Resume
from bot.game.calendar import date_of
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


def listing(
    _: Language, schedules: Sequence[Schedule], zone: str, replaced: Schedule | None = None
) -> Message:
    usage = _(
        "An admin adds one like this: <code>/schedule friday 19:00</code>,"
        " <code>/schedule today 18:30 race 5 easy</code> or <code>/schedule 09:00 daily</code>"
    )
    if not schedules:
        return Message(lines(_("⏰ No game is scheduled."), usage))
    rows = []
    keyboard = []
    for schedule in schedules:
        times = when(_, schedule)
        rows.append(dotted(times, _command(schedule), _("paused") if schedule.is_paused else None))
        resume = (Resume(schedule.slot).button(_("Resume")),) if schedule.is_paused else ()
        keyboard.append((Remove(schedule.slot).button(f"🗑 {times} {schedule.game}"), *resume))
    title = _(
        "⏰ <b>Scheduled games</b>, in the time zone <code>{zone}</code>", zone=zone_name(zone)
    )
    ending = _("It takes the place of {game}", game=_command(replaced)) if replaced else usage
    return Message(lines(title, *rows, "", ending), keyboard=tuple(keyboard))


def notice(_: Language, game: str, starts_at: int) -> Message:
    text = _("⏰ A /{game} starts in five minutes. Who's in?", game=game)
    return Message(text, keyboard=((SignUp(starts_at).button(_("I'm in")),),))


def follows(_: Language, game: str) -> Message:
    return Message(_("⏰ The scheduled /{game} starts when this one ends.", game=game))


def calls(_: Language, names: Mapping[int, str]) -> list[Message]:
    mentions = [
        f'<a href="tg://user?id={id_}">\u2068{html.escape(name or _("A player"))}\u2069</a>'
        for id_, name in names.items()
    ]
    starts = range(0, len(mentions), _MENTIONS_IN_A_MESSAGE)
    lists = (", ".join(mentions[at : at + _MENTIONS_IN_A_MESSAGE]) for at in starts)
    return [Message(_("🔔 It's time: {names}", names=it), Kind.RESULT) for it in lists]


def _command(schedule: Schedule) -> str:
    return html.escape(f"/{schedule.game} {schedule.words}".strip())


def when(_: Language, schedule: Schedule) -> str:
    if schedule.day:
        days = format_skeleton("MMMEd", date_of(schedule.day), locale=_.locale)
    else:
        names = _.locale.days["format"]["abbreviated"]
        weekdays = [names[day] for day in schedule.weekdays]
        days = format_list(weekdays, "unit-short", _.locale) or _("Every day")
    return f"{days} {time_of_day(schedule.minute_of_day)}"
