"""Telling the arithmetic in a question from the cards and the target that it names.

A number belongs to arithmetic if a sign joins it to another. A colon, a dash or a bracket beside a
list of numbers is only punctuation.
"""

import re
from functools import cache

from solver.reading.marks import plain_characters, plain_sign
from solver.reading.spelling import THEN, WORDS
from solver.reading.verdict import MAX_LENGTH

_LETTER = r"[^\W\d\u2e80-\u9fff]"
_LATEX = re.compile(r"\\(?:times|cdot|ast|div|[dt]?frac|left|right|boxed|quad|[,;])|\\(?=\W)")
_LATEX_SIGNS = {r"\times": "*", r"\cdot": "*", r"\ast": "*", r"\div": "/"}
_PAUSES = re.compile(r"[-=]+>|(?<=\S):(?=\s)|[:;]-?[)(](?!\S)")


def _apart(words: str, *, but_for: str = "xх") -> str:
    """Matches these words where no letter touches them, but for the given ones."""
    letter = f"(?![{but_for}]){_LETTER}"
    return f"(?<!{letter})(?:{words})(?!{letter})"


# `z` is what `plain_characters` makes of a fraction such as ⅓.
_NUMBER = rf"(?:0,\d++|\d++(?:\.\d++)?+|{_apart('[ajqkz]')}|[零一二三四五六七八九十]++)"
_SIGN_WORDS = "|".join([*(WORDS[sign] for sign in "+-*/"), "add|subtract|(?:multiply|divide) by"])
_SURE_SIGN = (
    rf"(?:[+*/^]++|{_apart('[xх]', but_for='ajqk')}|{_apart(_SIGN_WORDS)}"
    r"|(?<=[\d)])[十一](?=[\d(]))"
)
_SIGN = rf"(?:{_SURE_SIGN}|[-:、])"
_EQUALS = rf"(?:=++|{_apart(WORDS['='])})"

_COMMA = "[ ,#、]"
_NEXT = rf"(?:{_COMMA}++{_NUMBER})"
_NEXT_OR_AND = rf"(?:{_NEXT}|{_COMMA}*+(?!{_SIGN}|{_EQUALS})[^\W\d]{{1,3}}{_COMMA}*+{_NUMBER})"
_FOUR_CARDS = rf"(?:{_NUMBER}{_NEXT}{{3}}|\d{{4}})(?!{_COMMA}*+\d| *+(?:{_SIGN}|\())"
_BRACKETED_CARDS = rf"\( *+(?:{_NUMBER}{_NEXT}{{2,5}}|\d{{4}}) *+\)"
# A fifth number that may start the arithmetic does so: `1 2 3 4 4(1+2+3)`. A fourth is a card.
_CARDS = (
    rf"{_BRACKETED_CARDS}"
    rf"|{_NUMBER}{_NEXT_OR_AND}{{4,5}}(?!\(| *+{_SIGN})"
    rf"|{_NUMBER}{_NEXT_OR_AND}{{2,3}}(?!(?! / ) *+{_SURE_SIGN}|-[\d(])"
    rf"|\d{{4,}}+(?! *+{_SURE_SIGN}|-\d)"
)

_OPERAND = (
    rf"(?:(?!{_BRACKETED_CARDS})[-(√😔 ]|{_apart(WORDS['√'])})*+"
    rf"{_NUMBER}(?: *+[)!]|{WORDS['^']}|{WORDS['!']}|[😍😎])*+"
)
_JOINT = (
    rf"[ ,#]*+(?:(?:{WORDS[THEN]}) *+)?"  # a step may run on: `4*7=28, -5=23`
    rf"(?:(?!/ {_FOUR_CARDS}){_SURE_SIGN}|(?:[-:、]|{_EQUALS})(?! *+{_FOUR_CARDS}))"
    # A bracket multiplies, but not in `is (1+2)*(3+5) 24?`, nor in `1+3=4 (2+4=6)`.
    rf"|(?<=\))(?! \d\d++ ?$| \d++#) *+(?!{_NUMBER}{_NEXT}{{2}}|\d{{4}})"
    r"|(?=\(| \((?![^()]*=))"
)
# `21 (4-1)*7` starts with its target, and `5 = 24` is no arithmetic.
_TARGET = rf"(?:\d\d\d|1[4-9]|[2-9]\d) \(|{_NUMBER} *+{_EQUALS} *+{_NUMBER}(?! *+{_SIGN})"
_START = rf"(?<![^ ,])-(?=[\d(])|(?![ -]|{_TARGET})"


def split_arithmetic(text: str) -> list[str]:
    """Split a text into words and arithmetic, by turns. It starts and ends with words.

    The parts join up to the text again. Text that is too long is all words.
    """
    if len(text) > MAX_LENGTH:
        return [text]
    plain = [": " if character == "：" else plain_characters(character) for character in text]
    origins = [index for index, characters in enumerate(plain) for _ in characters] + [len(text)]
    found = _pattern().finditer(_signs_in_place("".join(plain)))
    cuts = [origins[at] for run in found if run["arithmetic"] for at in run.span()]
    return [text[start:end] for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)]


def _signs_in_place(plain: str) -> str:
    """Each sign in its usual spelling, with nothing moved. `、` stays: it may be a comma or ÷."""
    plain = _LATEX.sub(lambda name: _LATEX_SIGNS.get(name[0], "").rjust(len(name[0])), plain)
    plain = _PAUSES.sub(lambda pause: "," * len(pause[0]), plain)
    return "".join(mark if mark == "、" else plain_sign(mark) for mark in plain)


@cache
def _pattern() -> re.Pattern[str]:
    """It takes too long to compile to do so at every import."""
    arithmetic = rf"(?:{_START}){_OPERAND}(?:(?:{_JOINT}){_OPERAND})++"
    return re.compile(rf"{_CARDS}|(?P<arithmetic>{arithmetic})|{_NUMBER}")
