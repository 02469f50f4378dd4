"""Finding the arithmetic among words.

Words become gaps, and what lies between two gaps is a piece. A piece is cut only at a gap, and
loses only punctuation at its ends, so a part of longer arithmetic is never taken for the whole.
"""

import re
from collections.abc import Iterator

from solver.reading.spelling import THEN, WORDS, spell_out, with_brackets_replaced
from solver.reading.working import OPERATOR

_GAP = "~"
_SPOILED = "*^"
"""Stands for arithmetic that cannot be read. It binds to its neighbours, and no answer has it."""

# Chinese has no spaces, so each of its characters counts as a word.
_LETTER = r"[^\W\d\u2e80-\u9fff]"
_CHINESE_NUMERAL = "[零一二三四五六七八九十]"


def _whole(words: str) -> str:
    """Matches these words, but not inside longer ones."""
    inside = f"(?<={_LETTER})(?={_LETTER})"
    return f"(?:(?!{inside})(?:{words})(?!{inside}))"


def _words_for(signs: str) -> str:
    return _whole("|".join(WORDS[sign] for sign in signs))


# Faces with x between them, as in `kxq`
_ARITHMETIC_LETTERS = _whole(r"[xх]?(?:[ajqk][xх])*[ajqk]|[xх]?(?:[ajqk][xх])+|[xх]")
_WORD = re.compile(
    rf"(?P<arithmetic>{_words_for(''.join(WORDS))}|{_ARITHMETIC_LETTERS}|{_CHINESE_NUMERAL})"
    rf"|{_LETTER}+(?:\d+(?![xх])(?={_LETTER}| [\d(]|[,:] ))?-*"  # also `ann99`, `easy-`
    r"|[ぁ-ヿ]-*|[^ -@^√]"
)

_NUMBER_WORD = _whole(
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|twenty|pi"
    "|[两兩百千万萬半]"
)
_UNKNOWN = rf"(?<![a-z]#){_whole('[b-il-pr-wyzα-ω]')}"
_FUNCTION = _whole("twice|double|half(?: of)?|negative|root of|mod|sin|cos|tan|log|ln|exp|[负負]")
_OPERATION = _whole("modulo|power(?: of)?|add|subtract|(?:multiply|divide) by|point|[点點]")
_RESULT_OF = _whole("factorial|doubled|halved|percent|的.?[倍半]")
_UNREADABLE_ARITHMETIC = re.compile(
    rf"{_FUNCTION}(?= ?[\d(])"  # sin(1+2)
    rf"|{_OPERATION}(?= ?\d++(?! ?[-+*/x]))"  # 1+2, then add 3
    rf"|(?<=[\d)]) ?{_RESULT_OF}"  # 1+2 doubled
    rf"|(?:[-+*/:x] ?\d+|\))-?{_UNKNOWN}|{_UNKNOWN}(?=-?[\d(])"  # 1+2n
    rf"|(?<=[\d)] - )(?:(?![eiouy] ){_UNKNOWN}(?!#\w)|{_NUMBER_WORD}(?![ #]?\w))"  # 1+2 - n
    rf"|{_NUMBER_WORD} ?{_words_for('+-*/')}"  # three times 1+2
    rf"|{_words_for('+-*/')} ?{_NUMBER_WORD}"
)

_GAPS = [
    re.compile(pattern)
    for pattern in (
        # The cards, or a label such as `Step 1:`, before the arithmetic
        r"(?:^|(?<=[~,]))[ #]?(?:\d+ ){2,}\d+ ?(?:[:,]|- )",
        r"(?:^|(?<=~))[ #]?(?:\d+, ?){2,}\d+ ?:",
        r"(?:(?<=[~#]) ?\d+|^24|^a|^q\d+): (?![^~,]*[\d)]: )|(?<![^~ ])24!+ (?=[\d(])",
        r"(?:^|(?<=[~:,] ))x ?=",
        # An emoji or the end of a sentence, between two pieces
        r"(?<=[\d)!])(?!#\d) ?#[ #]*+(?=[\d(])",
        # After a word, a full stop, or a dash before a minus
        r"~(?:\.| ?-+ (?=-))",
        # Words with only punctuation between them
        r"~(?:[-+*/ ,.:#%!=()]*+~)+",
    )
]
# `1+2 + some`, `some + 1+2` and `1+2 apples + 3`
_GAP_INSIDE_ARITHMETIC = re.compile(
    r"(?<=[\d)]) ?[+*/^] ?~|~ ?\+(?= ?\w| ?\()"
    rf"|(?<=[\d)]) ?~[ ,]*(?:[+*/^]+|{_words_for('+-*')}|divided by|除以?|-(?=\d++(?! ?[-+*/])))"
    r"(?= ?[\d(])"
)

_PUNCTUATION = rf"[ ,:#%=!]|\.(?!\d)|{_words_for('+*/=,' + THEN)}"
_BEFORE = rf"(?:{_PUNCTUATION}|\)|[^\dajqk零一二三四五六七八九十,]*+,)*+"
_AFTER = rf"(?:{_PUNCTUATION}|{_words_for('-')}|[-(])*+"
_VALUE = rf"(?:{_whole('[ajqk]')}|{_CHINESE_NUMERAL}+)"
_SURE_START = re.compile(rf"^~?{_BEFORE}")
_SURE_END = re.compile(rf"^(~?(?:{_AFTER}[^~])*+){_AFTER}~$")
# What may or may not be arithmetic: a dash before it, the "a" of "a classic", the 5 of "5 seconds"
_DOUBTFUL_START = re.compile(rf"^~(?:--+|(?:[ ,.!#]*|:|:,)-+ | ?{_VALUE}(?:[,:]| (?=[\d(])))")
_DOUBTFUL_END = re.compile(rf"(?:(?<=[\d)])(?:(?![ajqk])[ !]*+{_VALUE}| - a)|(?<=[\d!]) \d+%?) ?~$")


def arithmetic_in(marked: str) -> Iterator[str]:
    """After `plain_marks`, respelled: the whole text, each piece, and the pieces as steps."""
    text = _UNREADABLE_ARITHMETIC.sub(_SPOILED, marked)
    yield spell_out(text)
    text = _with_gaps(text)
    if _GAP not in text:
        return
    runs = [run for run in re.findall(r"(?=((?:^|~)[^~]+~?))", text) if len(run.strip("~ ")) > 1]
    shorter = [_DOUBTFUL_END.sub(_GAP, run) for run in runs]
    cuts = [runs, shorter]
    cuts += [[_DOUBTFUL_START.sub(_GAP, run) for run in cut] for cut in cuts]
    for cut in dict.fromkeys(map(tuple, cuts)):
        pieces = list(filter(OPERATOR.search, map(_piece, cut)))
        yield from pieces
        yield ",".join(pieces)


def _with_gaps(text: str) -> str:
    text = _WORD.sub(lambda word: word["arithmetic"] or _GAP, text)
    text = with_brackets_replaced(text, around=_GAP, by=(_GAP, _GAP))  # they hold an aside
    for gap in _GAPS:
        text = gap.sub(_GAP, text)
    return _GAP_INSIDE_ARITHMETIC.sub(_SPOILED, text)


def _piece(run: str) -> str:
    piece = spell_out(_SURE_START.sub("", _SURE_END.sub(r"\1", run)))
    smile = ")" * (piece.count(")") - piece.count("("))  # as Russian chat ends a sentence
    return piece.removesuffix(smile).rstrip(" /")
