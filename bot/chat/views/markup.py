"""The pieces that messages share, in Telegram's HTML."""

import html
import re
import unicodedata
from collections.abc import Iterable, Sequence

from bot.game.rules import Rules
from bot.language import Language, translatable
from solver import Level, Step

_LONGEST_NAME = 24
_SIGNS = {"+": " + ", "-": " − ", "*": " × ", "/": " ÷ "}
# Mentions, commands, tags, addresses and phone numbers become links unless they are in <code>.
_MAY_LINK = re.compile(r"[@/#$:]|\w[.。]\w|\d{4}")
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_EMOJI_JOINER = "\u200d"
LEVEL_NAMES = {
    Level.EASY: translatable("Easy"),
    Level.MEDIUM: translatable("Medium"),
    Level.HARD: translatable("Hard"),
    Level.EXPERT: translatable("Expert"),
}


def clean_name(raw: str) -> str:
    text = clean_line(raw)
    return text if len(text) <= _LONGEST_NAME else f"{text[: _LONGEST_NAME - 1]}…"


def clean_line(raw: str) -> str:
    """One line, with no control characters and nothing that redirects the text after it."""
    kept = (
        character
        for character in " ".join(raw.split())
        if unicodedata.category(character) not in ("Cc", "Cf", "Cs") or character == _EMOJI_JOINER
    )
    return "".join(kept).strip(f" {_EMOJI_JOINER}")


def name(_: Language, cleaned: str | None) -> str:
    if not cleaned:
        return f"<i>{_('A player')}</i>"
    tag = "code" if _MAY_LINK.search(cleaned) else "b"
    marked = f"<{tag}>{html.escape(cleaned, quote=False)}</{tag}>"
    if any(unicodedata.bidirectional(character) in _RIGHT_TO_LEFT for character in cleaned):
        return f"\u200e\u2068{marked}\u2069"  # so that the line keeps its order
    return marked


def cards_text(cards: Iterable[int]) -> str:
    return " ".join(map(str, cards))


def arithmetic(expression: object) -> str:
    """`8/(3-8/3)` as `8 ÷ (3 − 8 ÷ 3)`, in which nothing looks like a command."""
    spaced = str(expression).translate(str.maketrans(_SIGNS))
    return re.sub(r"(^|\() − ", r"\1−", spaced).strip()


def equation(expression: object, target: int) -> str:
    return f"<code>{arithmetic(expression)} = {target}</code>"


def step(worked: Step) -> str:
    """Fractions keep their slash: `8 ÷ (1/3) = 24`."""
    question = worked.question.replace(f" {worked.operator} ", _SIGNS[worked.operator])
    return f"{question} = {worked.result}"


def number(value: object) -> str:
    return str(value).replace("-", "−")


def signed(points: int) -> str:
    return number(f"{points:+}")


def time_of_day(minute_of_day: int) -> str:
    return "{:02}:{:02}".format(*divmod(minute_of_day, 60))


def zone_name(zone: str) -> str:
    """`Etc/GMT-8` is what everyone else calls UTC+8."""
    return zone.replace("Etc/GMT-", "UTC+").replace("Etc/GMT+", "UTC-")


def seconds(_: Language, count: float) -> str:
    return _("{count} s", count=count if isinstance(count, int) else f"{count:.1f}")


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


def more(_: Language, count: int) -> str:
    return _("… and {count} more", count=count)


def lines(*parts: str | None) -> str:
    """`None` leaves a line out, and "" is a blank one."""
    return "\n".join(part for part in parts if part is not None)


def dotted(*parts: str | None) -> str:
    return " · ".join(part for part in parts if part)


def plain(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", markup))
