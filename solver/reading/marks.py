"""The many characters and notations for each sign, turned into one. Words are left as they are."""

import re
import unicodedata

DECORATION = "#"
UNKNOWN_SIGN = "%"

_SIGNS = {
    "+": "+➕✚﬩ᐩ",
    "-": "-−➖ー⁃˗─\u1173\u0640",  # the last two are Korean ㅡ, normalised, and Arabic ـ
    "*": "*×✕✖✗✘❌⨯⨉·⋅∙•・∗⁎✱✳⋆٭",
    "/": "/÷⁄∕➗⧸╱\\",
    ":": ":∶",
    "(": "(<",
    ")": ")>",
    "=": "=🟰≈═",
    ",": ",;、。،؛٬۔\n\r\u2028\u2029|→⇒⟶➡➔➜",
    "!": "!❗❕",
    "^": "^ˆ↑",
    "√": "√∛∜",
    ".": ".٫",
    DECORATION: "~",
    UNKNOWN_SIGN: "%٪&",
}
_BY_CHARACTER = {character: sign for sign, spellings in _SIGNS.items() for character in spellings}
_BY_CATEGORY = {"Ps": "(", "Pe": ")", "Pd": "-", "Sm": UNKNOWN_SIGN}
_BLANK_LETTERS = "\u115f\u1160\u2800"
_MOST_CHARACTERS_IN_ONE = 4  # as in ⑽

EMPHASIS = re.compile(r"(?<![a-z\d)*])(\*{1,3})(?=[^\s*])(.+?)(?<=[^\s*])\1(?![a-z\d(*])")
"""Markdown's stars around the second group."""

_EMOTICON = r"(?:[:;]-?[)(dp]+|\^[_-]?\^|(?<!\S)<3|(?<!\S)xd)"
_NOTATIONS = {
    r"\\(?:left|right|boxed|quad|displaystyle)(?![a-z])|\\[,;]": " ",  # LaTeX
    r"\\(?:times|cdot|ast)": "×",
    r"\\div": "÷",
    r"\\(?=[-+*()\[\]{}=.!]|[a-z]{3})": "",  # Markdown's escapes, and LaTeX's other commands
    rf"{_EMOTICON}(?=\W*$|\s+[^\W\d]{{2}})|(?:^|(?<=[^\W\d]{{2}}) ){_EMOTICON}(?= )": "",
    r"\*\*": "^",
    r"squared|的?平方(?!根)": "^2 ",
    r"cubed|的?立方(?!根)": "^3 ",
    r"[∛∜]|cbrt|sqrt ?(?=\[)": "√*",  # a root, but not one that is ever worked out
    r"[-=]+>": ",",
    r"={2,}": "=",
}
_FRACTION = re.compile(r"\\[dt]?frac ?(\{[^{}]*\}|\d) ?(\{[^{}]*\}|\d)")
# Telegram Desktop turns `8)` and `3(` into faces.
_EIGHT_AND_BRACKET = re.compile(r"((?:[-+*/(xх加减減乘除以上去]|[\d)] ?:|us|times|by) *)[😍😎]")
_THREE_AND_BRACKET = re.compile(r"😔(?= ?[-\d(ajqk])")
_FACES = "😍😎😔"


def plain_characters(text: str) -> str:
    """Lower case, with full-width, keycap and other digits in ASCII, and nothing invisible."""
    if text.isascii() and text.isprintable():
        return text.lower()
    text = unicodedata.normalize("NFKC", "".join(map(_keep_position, text))).lower()
    text = "".join(
        str(unicodedata.decimal(character, character))
        for character in text
        if character.isspace() or not _is_invisible(character)
    )
    return text.replace("🔟", "10")


def plain_marks(plain: str) -> str:
    """After `plain_characters`: leaves letters, digits, spaces and the keys of `_SIGNS`."""
    text, fractions = plain, 1
    while fractions:
        text, fractions = _FRACTION.subn(_divided, text)
    for notation, sign in _NOTATIONS.items():
        text = re.sub(notation, sign, text)
    text = _EIGHT_AND_BRACKET.sub(r"\g<1>8)", "".join(map(plain_sign, text)))
    if (unopened := text.count(")") - text.count("(")) > 0:
        text = _THREE_AND_BRACKET.sub("3(", text, count=unopened)
    return re.sub(" +", " ", re.sub(f"[{_FACES}]", DECORATION, text))


def _divided(fraction: re.Match[str]) -> str:
    """LaTeX needs no braces around a single digit."""
    return "(({})/({}))".format(*(part.strip("{}") for part in fraction.groups()))


def _keep_position(character: str) -> str:
    """Normalising would turn `2²` into 22, `½` into two cards, and `ﷺ` into 18 letters."""
    decomposition = unicodedata.decomposition(character)
    if decomposition.startswith("<super>") and not unicodedata.category(character).startswith("S"):
        return "^" + character
    is_phrase = decomposition.count(" ") > _MOST_CHARACTERS_IN_ONE
    return "z" if is_phrase or decomposition.startswith(("<fraction>", "<sub>")) else character


def _is_invisible(character: str) -> bool:
    category = unicodedata.category(character)
    return category in ("Cc", "Cf", "Mn", "Me") or character in _BLANK_LETTERS


def plain_sign(character: str) -> str:
    if character in _BY_CHARACTER:
        return _BY_CHARACTER[character]
    if character.isspace():
        return " "
    category = unicodedata.category(character)
    if category in _BY_CATEGORY:
        return _BY_CATEGORY[category]
    # Unassigned characters are emoji that are newer than Python's tables.
    is_decoration = category[0] in "PS" or category == "Cn"
    return DECORATION if is_decoration and character not in _FACES else character
