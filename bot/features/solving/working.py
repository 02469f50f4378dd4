"""Telling a question's arithmetic from the words and the cards around it."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise

import solver
from bot.features.solving.notation import with_signs_hidden
from bot.features.solving.question import FURTHER_OPERATIONS
from bot.game.hand import SIZES, STANDARD, Rules
from solver import Answer, ParseError

_NUMBERED_LINE = re.compile(r"^ *\d[.)] +", re.MULTILINE)
_NUMBER = r"(?:\d+|(?<![a-z])[ajqk]+(?![a-z])|[零一二三四五六七八九十])"
_NUMBERS = re.compile(rf"[^\w*]*{_NUMBER}(?:.*{_NUMBER})?[^\w*]*", re.IGNORECASE | re.DOTALL)
_GAP = "\nwords\n"
"""It stands in for cards that are taken out. The solver skips it, as it does any word."""
_CARDS_AND_TARGET = re.compile(r"(?:\d+ ?=)?[-−–—/÷():、,. \dajqk]*+=?[ \d.,/()]*+")
_RESULT = re.compile(
    r"(?: (?:[^\W\d]{2,12} ){0,3}|是|得|等于|等於)(?P<number>\d{1,3})"
    r"(?![\d/]|\W*(?:[^\W\d]{1,3}\W*)?\d)(?P<question>[吗嗎]?\s?[?？؟]$)?"
)


@dataclass(frozen=True, slots=True)
class Working:
    """A question's arithmetic is set apart from the words, which may name cards and a target."""

    parts: tuple[str, ...]
    """Words and arithmetic by turns, with words at both ends."""

    @property
    def arithmetic(self) -> tuple[str, ...]:
        return self.parts[1::2]

    @property
    def words(self) -> str:
        return " ? ".join(self.parts[::2])

    @property
    def without_cards(self) -> str:
        """The text with no numbers but the arithmetic's. Words stay, as they may alter it."""
        return "".join(
            part if index % 2 else _NUMBERS.sub(_GAP, part) for index, part in enumerate(self.parts)
        )

    @property
    def answer(self) -> Answer | None:
        """Powers and the like are read where that finds more cards, so a last "!" stays a cheer."""
        found = (
            solver.read_answer(self.without_cards, extras=extras)
            for extras in ((), FURTHER_OPERATIONS)
        )
        return max(filter(None, found), key=lambda answer: len(answer.cards), default=None)

    @property
    def results(self) -> list[Fraction | None]:
        return [_value(arithmetic) for arithmetic in self.arithmetic]


def working_in(text: str, own: Rules, *, is_check: bool) -> Working:
    """Split the text. With `is_check`, even `3-3-8-8` is arithmetic, if nothing else is."""
    first, *rest = _split(_NUMBERED_LINE.sub("", text))
    runs = rest[::2]
    has_sure_arithmetic = not all(map(_is_a_list, runs))
    parts = [first]
    for run, words in zip(runs, rest[1::2], strict=True):
        made, equals, _ = run.partition("=")
        is_short = len(re.findall(r"[\d.]+", made)) < STANDARD.size
        if not _is_a_list(run):
            is_arithmetic = True
        elif has_sure_arithmetic:  # then `8/3` is a step, and `3/3/8/8` the cards
            is_arithmetic = is_short
        else:  # `25-1` is an answer if the cards stand elsewhere, and a hand if they do not
            is_like_an_answer = (is_short and bool(equals)) or _value(made) == own.target
            digits_elsewhere = re.findall(r"\d", text.replace(run, "", 1))
            is_arithmetic = is_check or (is_like_an_answer and len(digits_elsewhere) >= SIZES[0])
        if not is_arithmetic:
            parts[-1] += run + words
            continue
        run, words = _with_its_claim(run, words)
        if not _is_only_marks(parts[-1]):
            parts += [run, words]
        elif len(parts) > 1:  # the marks, and the arithmetic before them, are one with it
            parts[-2:] = ["".join([*parts[-2:], run]), words]
        else:
            parts = ["", parts[0] + run, words]
    return Working(tuple(parts))


def _split(text: str) -> list[str]:
    ends = list(accumulate(map(len, solver.split_arithmetic(with_signs_hidden(text)))))
    return [text[start:end] for start, end in pairwise([0, *ends])]


def _is_a_list(text: str) -> bool:
    """Whether it is cards with one kind of mark between them, as in `3-3-8-8` or `3/3/8/8`."""
    plain = solver.plain_characters(text).strip("()! ")
    kinds = sum(bool(re.search(marks, plain)) for marks in ("[-−–—]", "[/÷]", "[()]", ":"))
    return kinds <= 1 and bool(_CARDS_AND_TARGET.fullmatch(plain))


def _is_only_marks(words: str) -> bool:
    """Whether it has no word and too few numbers for a hand, like the `0,` of `0,5*48`."""
    return not re.search(r"[^\W\d]|\d{4}|\d\D+\d+\D+\d", words)


def _with_its_claim(run: str, words: str) -> tuple[str, str]:
    """Turn "2*3*6 is 36", or the question "2*3*6 is 35?", into an equation."""
    found = None if "=" in run else _RESULT.match(words)
    if found and (found["question"] or int(found["number"]) == _value(run)):
        return f"{run}={found['number']}", words[found.end("number") :]
    return run, words


def _value(arithmetic: str) -> Fraction | None:
    try:
        return solver.parse(arithmetic).value
    except ParseError:
        return None
