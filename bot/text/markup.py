"""The pieces that messages share, in Telegram's HTML."""

import html
import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import accumulate

from bot.game.hand import Rules, natural_cards
from bot.text.language import Language, translatable
from solver import Card, Level, Step

LONGEST_TOAST = 200
LONGEST_CAPTION = 1024
LONGEST_MESSAGE = 4096
_LONGEST_NAME = 24
_LONGEST_QUOTE = 50
_SIGNS = {"+": " + ", "-": " − ", "*": " × ", "/": " ÷ "}
# Mentions, commands, tags, addresses and phone numbers become links unless they are in <code>.
_MAY_LINK = re.compile(r"[@/#$:]|\w[.。]\w|\d{4}")
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_ISOLATED = re.compile("[\u2066\u2068].*?\u2069")
_ARABIC_SCRIPT = re.compile("[\u0600-\u06ff]")
_BRACKETED = r"\((?:[-+−×÷/? 0-9]|\((?:[-+−×÷/? 0-9]|\([-+−×÷/? 0-9]+\))+\))+\)"
_OPERAND = rf"(?:[0-9]+|{_BRACKETED})"
_LEFT_TO_RIGHT_RUN = re.compile(
    rf"<code>.*?</code>|(?P<kept>{_ISOLATED.pattern}|<[^>]*>|&\w+;)"
    r"|[/@][a-z0-9_@]+"  # a command or a mention
    rf"|[+−=]?{_OPERAND}(?:[-+−×÷/=→–?:. ]*{_OPERAND})*",
    re.IGNORECASE | re.ASCII,
)
_JOINERS = "\u200c\u200d"  # the Persian half-space, and what joins emoji
_BLANK = re.compile("[\\s\u115f\u1160\u2800\u3164\uffa0\U0001d159]+")
# Tags are invisible letters. They spell the region of a flag such as Scotland's.
_FLAG_OR_CHARACTER = re.compile("🏴[\U000e0030-\U000e007a]{3,7}\U000e007f|.")
LEVEL_NAMES = {
    Level.EASY: translatable("Easy"),
    Level.MEDIUM: translatable("Medium"),
    Level.HARD: translatable("Hard"),
    Level.EXPERT: translatable("Expert"),
}


def clean_name(raw: str) -> str:
    symbols = _FLAG_OR_CHARACTER.findall(clean_line(raw))
    is_long = len(symbols) > _LONGEST_NAME
    return "".join(symbols[: _LONGEST_NAME - is_long]) + "…" * is_long


def clean_line(raw: str) -> str:
    """Make one line, with no control characters and nothing that redirects the text after it."""
    kept = "".join(filter(_is_kept, _FLAG_OR_CHARACTER.findall(_BLANK.sub(" ", raw))))
    text = " ".join(kept.split()).strip(f" {_JOINERS}")
    is_blank = all(unicodedata.category(character) in ("Mn", "Cf", "Zs") for character in text)
    return "" if is_blank else text


def _is_kept(symbol: str) -> bool:
    return symbol in _JOINERS or unicodedata.category(symbol[0]) not in ("Cc", "Cf", "Cs")


def name(_: Language, cleaned: str | None) -> str:
    if not cleaned:
        return f"<i>{_('A player')}</i>"
    tag = "code" if _MAY_LINK.search(cleaned) else "b"
    marked = f"<{tag}>{html.escape(cleaned, quote=False)}</{tag}>"
    if _.is_right_to_left:
        return f"\u200f\u2068{marked}\u2069"
    if _is_right_to_left(cleaned):
        return f"\u200e\u2068{marked}\u2069"  # so that the line keeps its order
    return marked


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(number, cards))


def hand_text(_: Language, cards: Sequence[Card]) -> str:
    """Commas part the cards if one has a sign or a slash, lest `4 −6` be read as a step."""
    if natural_cards(cards):
        return cards_text(cards)
    return isolated(_, ", ".join(map(number, cards)))


def arithmetic(expression: object) -> str:
    """Write `8/(3-8/3)` as `8 ÷ (3 − 8 ÷ 3)`, in which nothing looks like a command."""
    spaced = _with_root_signs(str(expression)).translate(str.maketrans(_SIGNS))
    return re.sub(r"(^|\() − ", r"\1−", spaced).strip()


def equation(expression: object, target: int) -> str:
    return f"<code>{arithmetic(expression)} = {target}</code>"


def step(worked: Step) -> str:
    """Write one step of a solution. Fractions keep their slash: `8 ÷ (1/3) = 24`."""
    sign = _SIGNS.get(worked.operator, worked.operator)
    question = _with_root_signs(worked.question.replace(f" {worked.operator} ", sign))
    return number(f"{question} = {worked.result}")


def _with_root_signs(text: str) -> str:
    return re.sub(r"sqrt(?:\(([\d.]+)\))?", r"√\1", text)


def isolated(_: Language, text: str) -> str:
    """Keep all of the text from left to right, whatever signs and brackets it has."""
    return f"\u2066{text}\u2069" if _.is_right_to_left else text


def quoted(typed: str) -> str:
    """Show what a player typed, shortened, and so that nothing in it is markup or a link."""
    cut = typed[:_LONGEST_QUOTE] + "…" * (len(typed) > _LONGEST_QUOTE)
    return f"<code>{html.escape(cut, quote=False)}</code>"


def number(value: object) -> str:
    return str(value).replace("-", "−")


def signed(points: int) -> str:
    return number(f"{points:+}")


def time_of_day(minute_of_day: int) -> str:
    return "{:02}:{:02}".format(*divmod(minute_of_day, 60))


def zone_name(zone: str) -> str:
    """Write a zone as people know it, so that `Etc/GMT-8` is UTC+8."""
    return zone.replace("Etc/GMT-", "UTC+").replace("Etc/GMT+", "UTC-")


def seconds(_: Language, count: float) -> str:
    return _("{count} s", count=count)


def level_name(_: Language, level: Level) -> str:
    return _(LEVEL_NAMES[level])


def rules_text(_: Language, rules: Rules) -> str:
    return dotted(
        _("Make {target}", target=rules.target),
        _.plural("{n} card", "{n} cards", rules.size),
        f"{rules.lowest}–{rules.highest}",
        steps_text(_, rules),
    )


def steps_text(_: Language, rules: Rules) -> str | None:
    return _("Whole numbers only") if rules.whole else None


def at_most(_: Language, items: Sequence[str], limit: int) -> list[str]:
    if len(items) <= limit:
        return list(items)
    return [*items[:limit], more(_, len(items) - limit)]


def count_that_fit(rows: Sequence[str], room: int) -> int:
    """Count the rows, one to a line, that fit in so many UTF-16 units, as Telegram counts."""
    lengths = accumulate(len(plain(row).encode("utf-16-le")) // 2 + 1 for row in rows)
    return sum(length <= room for length in lengths)


def more(_: Language, count: int) -> str:
    return _("… and {count} more", count=count)


def lines(*parts: str | None) -> str:
    """Join lines. `None` leaves a line out, and "" is a blank one."""
    return "\n".join(part for part in parts if part is not None)


def dotted(*parts: str | None) -> str:
    """Join the parts of a line. Persian gets its comma, since its zero is a dot."""
    present = [part for part in parts if part]
    is_persian = _ARABIC_SCRIPT.search(_ISOLATED.sub("", "".join(present)))
    return ("، " if is_persian else " · ").join(present)


def left_to_right(markup: str) -> str:
    """In a text that runs right to left, keep arithmetic, hands and commands in their order."""
    if markup.isascii() or not _is_right_to_left(_ISOLATED.sub("", markup)):
        return markup
    return _LEFT_TO_RIGHT_RUN.sub(lambda run: run["kept"] or f"\u2066{run[0]}\u2069", markup)


def _is_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(character) in _RIGHT_TO_LEFT for character in text)


def displayed(markup: str) -> str:
    """Return the text as a toast or the page shows it, with no markup."""
    return plain(left_to_right(markup))


def plain(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", markup))
