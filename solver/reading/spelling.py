"""The many spellings of arithmetic, turned into one.

What comes out is written with digits, `+ - * / ( ) = .`, `,` between steps, and the refused
`^ ! √ //`. Any other character in it belongs to prose.
"""

import re
import unicodedata

FACE_VALUES = {"a": 1, "j": 11, "q": 12, "k": 13}

_DECORATION = "#"
_SIGNS = {
    "+": "+➕✚﬩ᐩ",
    "-": "-−➖ー⁃˗─",
    "*": "*xх×✕✖✗✘❌⨯⨉·⋅∙•・∗⁎✱✳⋆",
    "/": "/:÷∶⁄∕➗⧸╱\\",
    "(": "(<",
    ")": ")>",
    "=": "=🟰≈═",
    ",": ",;、。\n\r\u2028\u2029|→⇒⟶➡➔➜",
    "!": "!❗❕",
    "^": "^ˆ↑",
    "√": "√∛∜",
    ".": ".",
}
_BY_CHARACTER = {character: sign for sign, spellings in _SIGNS.items() for character in spellings}
_BY_CATEGORY = {"Ps": "(", "Pe": ")", "Pd": "-"}
_BLANK_LETTERS = "\u115f\u1160\u2800"

_WORDS = {
    "+": "plus|加上|加",
    "-": "minus|[减減][去掉]?",
    "*": "times|multiplied by|乘[以上]?",
    "/": "divided by|over|除以|除",
    "^": r"\*\*|squared|cubed|的?(?:平方|立方)(?!根)",
    "√": "sqrt|cbrt|根[号號]",
    "!": "的?[阶階]乘",
    "=": "={2,}|equals|等[于於]|得到|得",
    ",": "[-=]+>|and then|then|and|so|然[后後]|所以|再",
}
_WORD = re.compile("|".join(f"({pattern})" for pattern in _WORDS.values()))
_CHINESE_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")}
_CHINESE_NUMBER = re.compile("([一二三四五六七八九]?十)?[一二三四五六七八九]|[二三]?十|零")
_HANDWRITTEN_SIGN = re.compile(r"(?<=[\d)]) ?[十一] ?(?=[\d(])")  # which look like + and -
_EMOTICON = re.compile(r"(?:[:;]-?[)(dp]+|\^[_-]?\^|\s<3|\sxd)(?=\W*$)")


def plain_characters(text: str) -> str:
    """Lower case, with full-width, keycap and other digits in ASCII, and nothing invisible."""
    text = unicodedata.normalize("NFKC", "".join(map(_keep_position, text))).lower()
    text = "".join(
        str(unicodedata.decimal(character, character))
        for character in text
        if character.isspace() or not _is_invisible(character)
    )
    return text.replace("🔟", "10")


def respell(text: str) -> str:
    text = plain_characters(text)
    text = re.sub(r"\\(?=[-+*()\[\]=.!])", "", text)  # Markdown's escapes
    text = _EMOTICON.sub("", text)
    text = _WORD.sub(lambda word: list(_WORDS)[(word.lastindex or 1) - 1], text)
    text = _HANDWRITTEN_SIGN.sub(lambda sign: "+" if "十" in sign[0] else "-", text)
    text = _CHINESE_NUMBER.sub(_chinese_number, text)
    text = "".join(_sign(character) for character in text)
    # Faces become numbers only outside words, so that prose stays prose.
    text = re.sub(r"(?<![a-z])[ajqk](?![a-z])", lambda face: f" {FACE_VALUES[face[0]]} ", text)
    return _tidy(text)


def _tidy(text: str) -> str:
    text = re.sub(r"(?<=[-+*/(])\s*[😍😎]", "8)", text)  # what some clients make of "8)"
    text = re.sub(r"[😍😎]|(?<=\d)\s*[点點]", _DECORATION, text)
    text = re.sub(r"\.{2,}|\.(?!\d)", ",", text)
    text = re.sub(r"[ #]+", lambda run: "#" if "#" in run[0] else " ", text)
    text = re.sub(r"[ #]?,[ #,]*", ",", text)
    # One step may be wrapped over lines. A step may also begin with a minus.
    text = re.sub(r",(?=[+*/=)]|-(?!\d+[-+*/]|\())|(?<=[-+*/=(]),", "", text)
    # A final "!" stays: only the checker can tell a factorial from a cheer.
    text = text.lstrip(" #,=")
    bare = text.rstrip(" #,=!√")
    return bare + "!" * ("!" in text[len(bare) :])


def _keep_position(character: str) -> str:
    """Normalising would turn `2²` into 22, and `½` into two cards."""
    decomposition = unicodedata.decomposition(character)
    if decomposition.startswith("<super>") and not unicodedata.category(character).startswith("S"):
        return "^" + character
    return "z" if decomposition.startswith(("<fraction>", "<sub>")) else character


def _is_invisible(character: str) -> bool:
    category = unicodedata.category(character)
    return category in ("Cc", "Cf", "Mn", "Me") or character in _BLANK_LETTERS


def _chinese_number(number: re.Match[str]) -> str:
    tens, ten, units = number[0].rpartition("十")
    return f" {10 * _CHINESE_DIGITS.get(tens, len(ten)) + _CHINESE_DIGITS.get(units, 0)} "


def _sign(character: str) -> str:
    if character in _BY_CHARACTER:
        return _BY_CHARACTER[character]
    if character.isspace():
        return " "
    category = unicodedata.category(character)
    if category in _BY_CATEGORY:
        return _BY_CATEGORY[category]
    # Unassigned characters are emoji that are newer than Python's tables.
    is_decoration = category[0] in "PS" or category == "Cn"
    return _DECORATION if is_decoration and character not in "😍😎" else character
