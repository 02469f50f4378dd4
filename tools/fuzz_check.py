"""Fuzz the readers of typed text, which must neither fail nor be slow.

pip install atheris
python -m tools.fuzz_check -max_total_time=60
"""

import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

import atheris

with atheris.instrument_imports(include=["solver", "bot"]):
    import solver
    from bot.features.classes.roster import read_roster
    from bot.features.sets.reading import read_terms
    from bot.features.sets.storage import MOST_HANDS
    from bot.features.solving.questions import BadArithmetic, read_questions
    from bot.game.hand import SIZES, STANDARD, TARGETS
    from bot.play.refusals import Refused
    from bot.text.language import ENGLISH, load_languages
    from bot.text.reading.rules import read_rule_words, words_for
    from bot.text.reading.words import LONGEST_TITLE, as_move

NOW = datetime(2026, 3, 4, 12, tzinfo=UTC)
HANDS = ((3, 3, 8, 8), (1, 1, 11, 12), (1, 2, 3, 4), (2, 3, 4), (0, 1, 10, 24, 999))
# Random bytes would seldom spell these, so most bytes stand for one.
PIECES = (
    *"0123456789AJQKx+-*/:=()[]{}!^.,;\\ \n×÷−（）＝²√😍\u200b\u20e3加减乘除以等于",
    *"、・—ーㅡ،٫٭۳😔?%再一点n",
    *("24", "10", "11", "12", "**", "//", "->", "sqrt", "times", "1+2=3", "8/3", "3*8=24"),
    *(" is it ", " да ", "答案", " then ", "\n- ", "\\frac{", "(1+2+3)*4", "8/(3-8/3)", "2*3*4"),
    *(" easy ", " whole ", " cards", " to ", "1-9", " по ", " más ", "张", "简单", "3 3 8 8", "\t"),
    *("_", "○", "½", "0.5, ", "-6, ", " powers ", " no ", " in order ", " face cards ", " all "),
    *(" until ", "Friday", "2026-03-", "4/5", " days", " title ", '"', "#", "1. ", "1,5,5,5\n"),
    *(
        " and ",
        " a ",
        " king ",
        " two ",
        "s ",
        " make ",
        " from ",
        " hint ",
        "个",
        " т ",
        "⅓",
        "三十",
    ),
)


def read_answer(text: str) -> None:
    hand = HANDS[len(text) % len(HANDS)]
    verdict = solver.check(text := as_move(text), hand)
    if verdict.correct:
        assert verdict.expression is not None
        assert (verdict.expression.value, tuple(sorted(verdict.expression.cards))) == (24, hand)
    assert solver.might_be_answer(text) or not verdict.is_attempt


def read_puzzle(text: str) -> None:
    cards, target = solver.read_puzzle(text)
    assert solver.MIN_CARDS <= len(cards) <= solver.MAX_CARDS
    assert all(0 <= card <= solver.MAX_CARD for card in cards)
    assert target is None or 0 <= target <= solver.MAX_TARGET


def read_rules(text: str) -> None:
    asked = read_rule_words(text, STANDARD)
    assert (asked.rules.target in TARGETS, asked.rules.size in SIZES) == (True, True)
    assert read_rule_words(words_for(asked.rules), STANDARD).rules == asked.rules
    with suppress(Refused):
        asked.number(1)
    asked.cards()


def read_set(text: str) -> None:
    wish = read_terms(text, STANDARD, NOW)
    assert len(wish.order.chosen) <= MOST_HANDS
    assert len(wish.title) <= LONGEST_TITLE
    assert wish.deadline is None or wish.deadline.day >= NOW.date()


def read_question(text: str) -> None:
    for question in read_questions(text, STANDARD, load_languages()[ENGLISH], is_command=True):
        assert question.with_further_operations().verdict.reason  # the solver takes it


def split_arithmetic(text: str) -> None:
    assert "".join(solver.split_arithmetic(text)) == text


def read_steps(text: str) -> None:
    hand = HANDS[len(text) % len(HANDS)]
    assert len(solver.left_after(text, hand) or ()) < len(hand) + 1


# Each reader, with the exceptions by which it may refuse a text
READERS: dict[Callable[[str], object], tuple[type[Exception], ...]] = {
    read_answer: (),
    read_puzzle: (solver.HandError,),
    read_rules: (Refused,),
    read_set: (Refused,),
    read_question: (solver.HandError, BadArithmetic, Refused),
    read_steps: (),
    split_arithmetic: (),
    read_roster: (Refused,),
    solver.read_cards: (solver.HandError,),
    solver.read_target: (solver.HandError,),
    solver.parse: (solver.ParseError,),
}


def read_with_each(data: bytes) -> None:
    text = "".join(PIECES[byte] if byte < len(PIECES) else chr(byte * 97) for byte in data)
    for read, refusals in READERS.items():
        with suppress(*refusals):
            read(text)


if __name__ == "__main__":
    atheris.Setup([*sys.argv, "-max_len=520", "-len_control=20", "-timeout=1"], read_with_each)
    atheris.Fuzz()
