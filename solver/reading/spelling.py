"""The many spellings of arithmetic, turned into one.

What comes out is written with digits, `+ - * / ( ) = .`, `,` between steps, and `^ ! √ //`,
which most games refuse. Any other character in it belongs to prose.
"""

import re

from solver.reading.marks import DECORATION, plain_characters, plain_marks

FACE_VALUES = {"a": 1, "j": 11, "q": 12, "k": 13}

THEN = ";"
WORDS = {
    "+": "plus|加上|加",
    "-": "minus|[减減][去掉]?",
    "*": "times|multiplied by|乘[以上]?",
    "/": "divided by|over|除以|除",
    "^": "squared|cubed|的?(?:平方|立方)(?!根)",
    "√": "sqrt|根[号號]",
    "!": "的?[阶階]乘",
    "=": "equals|等[于於]|得到|得",
    THEN: "and then|then|然[后後]|再",
    ",": "and|so|所以",
}
_WORD = re.compile("|".join(f"({pattern})" for pattern in WORDS.values()))
_LOOKALIKES = str.maketrans("xх:", "**/")
_CHINESE_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")}
_CHINESE_NUMBER = re.compile("([一二三四五六七八九]?十)?[一二三四五六七八九]|[二三]?十|零")
_HANDWRITTEN_SIGN = re.compile(r"(?<=[\d)]) ?[十一] ?(?=[\d(])")  # which look like + and -
# In these, `<` and `>` are the brackets around an equation.
_BARE_CLAIM = re.compile(r"< ?(=[^<>]*)>")
_AFTER_A_RESULT = re.compile(r"(= ?\d+) <")
_INSIDE_ARITHMETIC = re.compile(r"[-+*/^√][ #,;]*<|[\d)] ?<|>[ #,;]*[-+*/^]|>[\d(]")
_CLAIM_BEFORE_LAST_BRACKETS = re.compile(r"(= ?\d+)( ?\)[ )]*)(?=[#,! ]*$)")


def respell(text: str) -> str:
    return spell_out(plain_marks(plain_characters(text)))


def spell_out(marked: str) -> str:
    """After `plain_marks`: turns the words for signs and numbers into those."""
    text = _WORD.sub(lambda word: list(WORDS)[(word.lastindex or 1) - 1], marked)
    text = _HANDWRITTEN_SIGN.sub(lambda sign: "+" if "十" in sign[0] else "-", text)
    text = _CHINESE_NUMBER.sub(_chinese_number, text).translate(_LOOKALIKES)
    # Faces become numbers only outside words, so that prose stays prose.
    text = re.sub(r"(?<![a-z])[ajqk](?![a-z])", lambda face: f" {FACE_VALUES[face[0]]} ", text)
    return _tidy(text)


def with_brackets_replaced(text: str, *, around: str, by: tuple[str, str]) -> str:
    """Each pair of brackets that holds the character `around` is replaced by the pair `by`."""
    characters = list(text)
    opened = []
    for index, character in enumerate(text):
        if character == "(":
            opened.append(index)
        elif character == ")" and opened and around in text[(start := opened.pop()) : index]:
            characters[start], characters[index] = by
    return "".join(characters)


def _unframed(text: str) -> str:
    """Brackets around an equation only set it apart, unless more arithmetic is joined to them."""
    if "=" not in text or "(" not in text:
        return text
    framed = _BARE_CLAIM.sub(r"\1", with_brackets_replaced(text, around="=", by=("<", ">")))
    if _INSIDE_ARITHMETIC.search(_AFTER_A_RESULT.sub(r"\1,<", framed)):
        return _CLAIM_BEFORE_LAST_BRACKETS.sub(r"\2\1", text)
    return re.sub("[<>]", ",", framed)


def _tidy(text: str) -> str:
    text = re.sub(r"%|(?<=\d)\s*[点點]", DECORATION, text)
    text = re.sub(r"\.{2,}|\.(?!\d)", ",", text)
    text = re.sub(r"[ #]+", lambda run: "#" if "#" in run[0] else " ", text)
    text = _unframed(text)
    text = re.sub(r"[ #]*[,;][ #,;]*", lambda run: THEN if THEN in run[0] else ",", text)
    text = re.sub(r"(?<![\d)]);|;(?![*/])", ",", text)
    # One step may be wrapped over lines. A step may also begin with a minus.
    text = re.sub(r",(?=[+*/=)]|-(?!\d+[-+*/]|\())|(?<=[-+*/=(]),", "", text)
    # A final "!" stays: only the checker can tell a factorial from a cheer.
    text = _bracket_before_then(text.lstrip(" #,="))
    bare = text.rstrip(" #,=!√")
    return bare + "!" * ("!" in text[len(bare) :])


def _bracket_before_then(text: str) -> str:
    """`1+2 then times 3` is `(1+2)*3`."""
    done, starts = "", [0]
    for character in text:
        if character == THEN:
            done = f"{done[: starts[-1]]}({done[starts[-1] :]})"
            continue
        done += character
        if character == "(":
            starts.append(len(done))
        elif character == ")" and len(starts) > 1:
            starts.pop()
        elif character in ",=":
            starts = [len(done)]
    return done


def _chinese_number(number: re.Match[str]) -> str:
    tens, ten, units = number[0].rpartition("十")
    return f" {10 * _CHINESE_DIGITS.get(tens, len(ten)) + _CHINESE_DIGITS.get(units, 0)} "
