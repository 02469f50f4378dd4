"""The words that name a board."""

import re
from datetime import date
from functools import cache

from bot.game.periods import Period, Unit
from bot.text.language import Language, folded, load_languages, translatable
from bot.text.periods import ALL_TIME, LAST, THIS
from bot.text.refusals import misread

# Translators: these are all the words that a player may type for one thing, with | between them.
_ALL = translatable("all|alltime|all-time|ever|overall")
_CURRENT = {Unit.WEEK: translatable("week|weekly"), Unit.MONTH: translatable("month|monthly")}
_PREVIOUS = {
    Unit.WEEK: translatable("previous week|lastweek"),
    Unit.MONTH: translatable("previous month|lastmonth"),
}
_YEAR = re.compile(r"(?:\bde )?(2[0-9]{3})年?")


def read_period(text: str, today: date, _: Language) -> Period | None:
    """A month with no year is the latest of that name. Any other word is refused."""
    languages = load_languages()

    def is_one_of(*messages: str) -> bool:
        return any(languages.means(text, message) for message in messages)

    if is_one_of(_ALL, ALL_TIME):
        return None
    for unit in Unit:
        if is_one_of(_CURRENT[unit], THIS[unit]):
            return Period.around(today, unit)
        if is_one_of(_PREVIOUS[unit], LAST[unit]):
            return Period.around(today, unit).previous
    if period := Period.named(text.upper()) or _month_in(folded(text), today, _):
        return period
    raise misread(text)


def _month_in(text: str, today: date, _: Language) -> Period | None:
    year, name = _YEAR.search(text), _YEAR.sub("", text).strip(" .,")
    months = (_months(code).get(name) for code in (_.code, *load_languages()))
    if (month := next(filter(None, months), None)) is None:
        return None
    return Period(
        Unit.MONTH, date(int(year[1]) if year else today.year - (month > today.month), month, 1)
    )


@cache
def _months(code: str) -> dict[str, int]:
    return {
        folded(word).rstrip("."): month
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for month, word in load_languages()[code].locale.months[context][width].items()
    }
