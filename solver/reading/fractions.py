"""Numbers that look like arithmetic: a result such as `4 4/5` or `⅓`, a card such as `-6`."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import islice, product

from solver.reading.parser import AS_A_CARD

_VULGAR = "[¼-¾⅐-⅞]"
_SPECIAL = (
    rf"(?<![\d.])(?:(?P<before>\d{{1,4}}) ?)?(?P<vulgar>{_VULGAR})"
    r"|(?<![\d./])(?P<whole>\d{1,4})[ 又](?P<top>\d{1,4})[/／⁄](?P<bottom>\d{1,4})(?!\d)"
)
_WRITTEN = re.compile(rf"(?P<equals>[=＝] ?)?(?:{_SPECIAL})")
_PLAIN_RESULT = re.compile(r"[=＝] ?(\d{1,4})[/／]([1-9]\d{0,3})")
_MOST_MARKINGS = 32


def with_plain_fractions(text: str) -> list[str]:
    """The text as it may be meant, likeliest first.

    Such a fraction is read only where a step has it as its result. Anywhere else it would be a
    way to join cards.
    """
    written = list(_WRITTEN.finditer(text))
    if not written:
        return [text]
    results = {_value(it) for it in written if it["equals"]} - {None}
    results |= {Fraction(int(top), int(bottom)) for top, bottom in _PLAIN_RESULT.findall(text)}

    def plainly(found: re.Match[str]) -> str:
        if (value := _value(found)) not in results:
            return found[0]
        return f"={value}" if found["equals"] else f"({value})"

    plain = _WRITTEN.sub(plainly, text)
    # `=4 4/5` may also be a result and then the next step.
    return list(dict.fromkeys([plain] if re.search(_VULGAR, text) else [text, plain]))


def without_vulgar_fractions(text: str) -> str:
    """`1½` becomes `(3/2)`, and `-½` becomes `-(1/2)`."""
    return re.sub(rf"(?P<before>\d{{1,4}})?(?P<vulgar>{_VULGAR})", lambda n: f"({_value(n)})", text)


def with_cards_marked(spelled: str, hand: Iterable[int | Fraction]) -> Iterator[str]:
    """The text with each `-6` or `1/2` read as that card of the hand, and then as arithmetic."""
    marked = {
        spelling: f"({number})".translate(AS_A_CARD)
        for card in hand
        if card < 0 or card.denominator > 1
        for number in (str(card), str(float(card)))
        for spelling in (number, number.replace("-", "- "), re.sub("-(.*)", r"-(\1)", number))
    }
    known = "|".join(map(re.escape, sorted(marked, key=len, reverse=True)))
    parts = re.split(rf"(?:(?=-)|(?<![\d.√]))({known})(?![\d.^!])", spelled) if known else [spelled]
    options = [[part] for part in parts]
    for index in range(1, len(parts), 2):  # `4-6` may be 4 plus the card
        is_added = parts[index][0] == "-" and re.search(r"[\d)!] ?$", "".join(parts[:index]))
        options[index].insert(0, "+" * bool(is_added) + marked[parts[index]])
    return map("".join, islice(product(*options), _MOST_MARKINGS))


def _value(found: re.Match[str]) -> Fraction | None:
    if found["vulgar"]:
        part = unicodedata.normalize("NFKC", found["vulgar"]).replace("⁄", "/")
        return int(found["before"] or 0) + Fraction(part)
    top, bottom = int(found["top"]), int(found["bottom"])
    return int(found["whole"]) + Fraction(top, bottom) if 0 < top < bottom else None
