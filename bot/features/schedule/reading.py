"""The words after /schedule: a time, a date or weekdays, a game, and that game's own words."""

import re
from collections.abc import Mapping
from datetime import datetime

from bot.chat.feature import ScheduledGame
from bot.game.calendar import day_number
from bot.game.chat import DEFAULT_GAME, GENERAL, Schedule
from bot.play.refusals import Refused
from bot.text.language import folded, translatable
from bot.text.reading.dates import PASSED, without_date
from bot.text.reading.times import END_OF_DAY, read_bare_time, refuse_either_half, without_time
from bot.text.reading.weekdays import WEEK, without_weekdays
from bot.text.reading.words import any_of
from bot.text.refusals import misread
from bot.text.typed import refuse_long

_NO_TIME = translatable("I need a time of day, and perhaps weekdays. I can't read {word}.")
_STRAY_NUMBER = translatable(
    "{word}: give a date with its month, and a number of hands after the game, as in"
    " <code>match 5</code>."
)
_PUNCTUATION = " /,"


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
