"""The words after /set and /sheet: a title, a deadline, rules, and a count or chosen hands."""

import re
from datetime import datetime

from bot.features.sets.pasted import TOO_MANY, read_hands, size_of
from bot.features.sets.storage import MOST_HANDS, SetTerms
from bot.game.dealing import Order, rising_levels
from bot.game.hand import SIZES, Rules
from bot.play.refusals import Refused
from bot.text.language import translatable
from bot.text.reading.dates import BAD_TIME, Moment, split_moment
from bot.text.reading.rules import read_rule_words
from bot.text.reading.words import QUOTED, any_of, read_title, split_at
from bot.text.refusals import misread

LONGEST_TEXT = 4096  # what a Telegram message holds
_DEFAULT_HANDS = 10
_MOST_WORDS_OF_RULES = 12

_BEFORE_TITLE = translatable("title|called|named")
_BEFORE_DATE = translatable("until|till|due|by|closes")
_NO_KEY = translatable("no key|no answers|without answers")
_LONG_TEXT = translatable("{word}: that is more than 4,096 characters.")
_STRAY_MOMENT = translatable("{word}: if that is the deadline, put <code>until</code> before it.")
_NUMBERS = re.compile(r"[\s,，]*(\d+(?: \d+)*)")
_LONE_NUMBER = re.compile(r"[\s,，]*(\d{1,4})\b(?!\W+(?:\d|[ajqk]\b))", re.IGNORECASE)
"""It matches a number that no card follows."""


def read_terms(text: str, own: Rules, now: datetime) -> SetTerms:
    """Read all that follows the command. A title and a deadline must be in the first line."""
    first, *others = _checked(text).splitlines() or [""]
    title = ""
    quoted = list(QUOTED.finditer(first))
    if len(quoted) == 1 and not _is_cell(quoted[0][1]):
        title = quoted[0][1]
        first = first.replace(quoted[0][0], " ")
    first, omissions = re.subn(any_of(_NO_KEY), " ", first)
    before, named = split_at(first, _BEFORE_TITLE)
    before, deadline = _without_deadline(before, others, own, now)
    if not others:
        _require_no_stray_moment(before, own, now)
    if named is not None:
        title, deadline = _title_and_deadline(named, now, title, deadline)
    order = read_order("\n".join([before, *others]), own)
    return SetTerms(order, read_title(title), deadline, has_key=not omissions)


def read_deadline(text: str, now: datetime) -> Moment:
    """Read a text that is a deadline and nothing else."""
    deadline, rest = split_moment(text, now)
    _require_no_number(rest, _NUMBERS)
    if re.search(r"\w", rest):
        raise misread(rest.strip())
    return deadline


def read_order(text: str, own: Rules) -> Order:
    """Read a count of hands to draw, or a list of chosen hands."""
    if _has_hands(_checked(text)):
        return read_chosen(text, own)
    asked = read_rule_words(text.strip(), own)
    count = asked.number(_DEFAULT_HANDS)
    if not 1 <= count <= MOST_HANDS:
        raise misread(str(count), TOO_MANY)
    return Order(asked.rules, rising_levels(count, asked.level))


def read_chosen(text: str, own: Rules) -> Order:
    """Read chosen hands, with any rules before or after them."""
    text = _checked(text)
    starts = [0, *(gap.end() for gap in re.finditer(r"\s+", text)), len(text)]
    start = max(at for at in starts[:_MOST_WORDS_OF_RULES] if _is_rules(text[:at], own))
    ends = (at for at in starts[-_MOST_WORDS_OF_RULES:] if at >= start)
    end = min(at for at in ends if _is_rules(text[at:], own))
    rules = read_rule_words(f"{text[:start]} {text[end:]}", own).rules
    return read_hands(text[start:end], rules)


def _checked(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise misread(text, _LONG_TEXT)
    return text.strip()


def _has_hands(text: str) -> bool:
    """Tell whether there is more than a count, once the words for rules are taken out."""
    try:
        rest = read_rule_words(text, Rules()).rest
    except Refused:
        return len(re.findall(r"\d+", text)) > _MOST_WORDS_OF_RULES // 2
    cards = "".join(re.findall(r"\d+|\b[\dajqk]+\b", rest))
    return len(cards) > 1 and not re.fullmatch(r"\D*\d{1,3}\D*", rest)


def _is_cell(quoted: str) -> bool:
    """Tell whether a spreadsheet has put these quotes round a card or a hand."""
    return bool(re.fullmatch(r"\d\d?", quoted)) or size_of(quoted) >= SIZES[0]


def _is_rules(text: str, own: Rules) -> bool:
    try:
        return not read_rule_words(text, own).rest
    except Refused:
        return False


def _without_deadline(
    line: str, others: list[str], own: Rules, now: datetime
) -> tuple[str, Moment | None]:
    """Take the deadline out of the first line, and leave no part of it to pass for cards."""
    # Chinese may put the keyword last.
    line = re.sub(rf"([^\s,，]+?)({any_of(_BEFORE_DATE)})\s*$", r"\2 \1", line)
    before, dated = split_at(line, _BEFORE_DATE)
    if dated is None:
        return line, None
    try:
        deadline, rest = split_moment(dated, now)
    except Refused:
        if others and not _is_rules(before, own) and not re.search(r"\d", dated):
            return f"{before} {dated}", None  # a heading, such as "Sorted by level"
        raise
    if not _is_rules(rest, own):
        if not _is_rules(before, own):
            _require_no_number(rest, _NUMBERS)
        elif others:
            _require_no_number(rest, _LONE_NUMBER)
    return f"{before} {rest}", deadline


def _title_and_deadline(
    text: str, now: datetime, quoted: str, deadline: Moment | None
) -> tuple[str, Moment | None]:
    """A title runs to the end of its line, or to a deadline that ends the line."""
    before, dated = split_at(text, _BEFORE_DATE, last=True)
    if dated is not None and (quoted or re.search(r"\d", dated) or _is_moment(dated, now)):
        if deadline:
            raise misread(dated)
        deadline = read_deadline(dated, now)
        text = before
    if quoted and text.strip():
        raise misread(text.strip())
    return quoted or text.strip(" ,;，；"), deadline


def _is_moment(text: str, now: datetime) -> bool:
    try:
        return bool(read_deadline(text, now))
    except Refused:
        return False


def _require_no_number(after_date: str, number: re.Pattern[str]) -> None:
    """The 14 of `until Friday 14` is meant as a time, and must not become a card."""
    if found := number.match(after_date):
        raise misread(found[1], BAD_TIME)


def _require_no_stray_moment(line: str, own: Rules, now: datetime) -> None:
    """Refuse `10 14:00` or `10 3/13`, which would pass for a hand but is a count and a deadline."""
    after_count = re.sub(r"^\D*\d\d?\s+", "", line).strip()
    if not _is_rules(after_count, own) and _is_moment(after_count, now):
        raise misread(after_count, _STRAY_MOMENT)
    if time := re.search(r"\b\d\d?[:：]\d\d\b(?!(?:\W+\w+){2})", line):
        raise misread(time[0], _STRAY_MOMENT)
