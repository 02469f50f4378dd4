"""Results written as mixed numbers or with a fraction's own character: `4 4/5`, `⅓`."""

import re
import unicodedata
from fractions import Fraction

_VULGAR = "[¼-¾⅐-⅞]"
_SPECIAL = (
    rf"(?<![\d.])(?:(?P<before>\d{{1,4}}) ?)?(?P<vulgar>{_VULGAR})"
    r"|(?<![\d./])(?P<whole>\d{1,4})[ 又](?P<top>\d{1,4})[/／⁄](?P<bottom>\d{1,4})(?!\d)"
)
_WRITTEN = re.compile(rf"(?P<equals>[=＝] ?)?(?:{_SPECIAL})")
_PLAIN_RESULT = re.compile(r"[=＝] ?(\d{1,4})[/／]([1-9]\d{0,3})")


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


def _value(found: re.Match[str]) -> Fraction | None:
    if found["vulgar"]:
        part = unicodedata.normalize("NFKC", found["vulgar"]).replace("⁄", "/")
        return int(found["before"] or 0) + Fraction(part)
    top, bottom = int(found["top"]), int(found["bottom"])
    return int(found["whole"]) + Fraction(top, bottom) if 0 < top < bottom else None
