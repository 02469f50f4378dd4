"""The words after /set and /sheet: a title, a closing date, rules, and a count or chosen hands."""

import re
from datetime import date
from functools import cache

from bot.features.sets.columns import size_of
from bot.features.sets.dates import split_date
from bot.features.sets.handset import LONGEST_TITLE, MOST_HANDS, SetTerms
from bot.features.sets.pasted import TOO_MANY, read_hands
from bot.game.dealing import Order, rising_levels
from bot.game.rules import SIZES, Rules
from bot.play.refusals import Refused
from bot.text.language import folded, load_languages, translatable
from bot.text.markup import clean_line
from bot.text.refusals import misread
from bot.text.rule_words import read_rule_words

LONGEST_TEXT = 4096
"""What a Telegram message holds."""
_DEFAULT_HANDS = 10
_MOST_WORDS_OF_RULES = 12

_BEFORE_TITLE = translatable("title|called|named")
_BEFORE_DATE = translatable("until|till|due|by|closes")
_NO_KEY = translatable("no key|no answers|without answers")
_LONG_TITLE = translatable("{word}: a title has at most 60 characters.")
_LONG_TEXT = translatable("{word}: that is more than 4,096 characters.")
_QUOTED = re.compile(r"""["“”„«「『《]([^"“”«»「」『』《》]+)["“”»」』》]""")
_WORD = re.compile(r"[^\W\d_]+")
_IDEOGRAPH = re.compile(r"[\u3400-\u9fff]")


def read_terms(text: str, own: Rules, today: date) -> SetTerms:
    """A title and a date are looked for in the first line."""
    first, *others = _checked(text).splitlines() or [""]
    title, last_day = "", None
    quoted = list(_QUOTED.finditer(first))
    if len(quoted) == 1 and not _is_cell(quoted[0][1]):
        title, first = quoted[0][1], first.replace(quoted[0][0], " ")
    first, omissions = _without_key().subn(" ", first)
    before, named = _split_at(first, _BEFORE_TITLE)
    before, dated = _split_at(before, _BEFORE_DATE)
    if dated is not None:
        try:
            last_day, rest = split_date(dated, today)
        except Refused:
            if not others or _is_rules(before, own):
                raise
            rest = dated  # a heading, such as "Sorted by level"
        before = f"{before} {rest}"
    if named is not None:
        title, last_day = _title_and_date(named, today, title, last_day)
    order = read_order("\n".join([before, *others]), own)
    return SetTerms(order, read_title(title), last_day, has_key=not omissions)


def read_title(text: str) -> str:
    title = clean_line(text)
    if len(title) > LONGEST_TITLE:
        raise misread(title, _LONG_TITLE)
    return title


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


@cache
def _without_key() -> re.Pattern[str]:
    words = {word for _ in load_languages().values() for word in _(_NO_KEY).split("|")}
    return re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))), re.IGNORECASE)


def _checked(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise misread(text, _LONG_TEXT)
    return text.strip()


def _has_hands(text: str) -> bool:
    """Whether there is more than a count, once the words for rules are taken out."""
    try:
        rest = read_rule_words(text, Rules()).rest
    except Refused:
        return len(re.findall(r"\d+", text)) > _MOST_WORDS_OF_RULES // 2
    cards = "".join(re.findall(r"\d+|\b[\dajqk]+\b", rest))
    return len(cards) > 1 and not re.fullmatch(r"\D*\d{1,3}\D*", rest)


def _is_cell(quoted: str) -> bool:
    """Whether a spreadsheet has put these quotes round a card or a hand."""
    return bool(re.fullmatch(r"\d\d?", quoted)) or size_of(quoted) >= SIZES[0]


def _is_rules(text: str, own: Rules) -> bool:
    try:
        return not read_rule_words(text, own).rest
    except Refused:
        return False


def _title_and_date(
    text: str, today: date, quoted: str, last_day: date | None
) -> tuple[str, date | None]:
    """A title runs to the end of its line, or to a closing date that ends the line."""
    before, dated = _split_at(text, _BEFORE_DATE, last=True)
    if dated is not None and (quoted or re.search(r"\d", dated) or _is_date(dated, today)):
        last_day, rest = split_date(dated, today)
        text = f"{before} {rest}"
    if quoted and text.strip():
        raise misread(text.strip())
    return quoted or text.strip(" ,;，；"), last_day


def _is_date(text: str, today: date) -> bool:
    try:
        return not split_date(text, today)[1].strip()
    except Refused:
        return False


def _split_at(line: str, keywords: str, *, last: bool = False) -> tuple[str, str | None]:
    """What is before and after a keyword, as it was typed. Chinese has no spaces to go by."""
    known = load_languages().words(keywords)
    for start in sorted((word.start() for word in _WORD.finditer(line)), reverse=last):
        for length in sorted({len(word) for word in known}, reverse=True):
            typed, after = line[start : start + length], line[start + length :]
            if folded(typed) in known and (_IDEOGRAPH.match(typed) or not _WORD.match(after)):
                return line[:start], after.lstrip(" :：")
    return line, None
