"""How many labelled questions are read rightly, harmlessly or wrongly.

python -m tools.grade_questions [FILE]

A harmless reply asks, refuses, or gives less than it could. A wrong one answers another puzzle.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from bot.features.solving.notation import UnknownCard
from bot.features.solving.question import Question
from bot.features.solving.questions import BadArithmetic, read_questions
from bot.game.hand import STANDARD
from bot.play.refusals import Refused
from bot.text.language import load_languages
from bot.text.reading.words import as_move
from solver import HandError

QUESTIONS = Path(__file__).parents[1] / "tests/features/solving/questions.tsv"


class Labelled(NamedTuple):
    language: str
    text: str
    cards: str
    target: str
    rules: str = ""
    known: str = "right"
    """The grade that it is known to get."""


def labelled(path: Path = QUESTIONS) -> Iterator[Labelled]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            yield Labelled(*line.replace(r"\n", "\n").split("\t"))


def rules_of(question: Question) -> set[str]:
    switches = {
        "whole": question.whole,
        "in-order": question.in_order,
        "some-cards": question.some_cards,
        "solvable": question.is_yes_or_no,
        "hint": question.hints,
        "unknown": question.unknown_rules,
        "check": question.answer,
    }
    return {name for name, is_on in switches.items() if is_on} | {*map(str, question.extras)}


def grade(row: Labelled) -> tuple[str, object]:
    """Return the grade, and what was read."""
    wanted = set(row.rules.split())
    try:
        _ = load_languages()[row.language]
        question, *others = read_questions(as_move(row.text), STANDARD, _, is_command=False)
    except UnknownCard as unknown:
        return "right" if "unknown" in wanted else "harmless", unknown.values
    except (HandError, Refused, BadArithmetic) as error:
        return "harmless", error
    if others:
        return "harmless", [question, *others]
    cards = [Fraction(card) for card in row.cards.split() if card != "-"]
    cards = cards if "in-order" in wanted else sorted(cards)
    is_the_hand = cards == list(question.cards) and int(row.target) == question.target
    read = rules_of(question)
    if is_the_hand and read == wanted:
        return "right", question
    is_named = row.cards == "-" and "unknown" in read
    is_cautious = (
        is_the_hand and read >= wanted and read - wanted <= {"unknown", "solvable", "hint"}
    )
    return "harmless" if is_named or is_cautious else "wrong", question


def main() -> None:
    grades: Counter[str] = Counter()
    for row in labelled(*map(Path, sys.argv[1:])):
        mark, read = grade(row)
        grades[mark] += 1
        if mark != "right":
            print(f"{mark}: {row.text!r} means {row.cards} → {row.target} {row.rules}\n  {read!r}")
    print(*(f"{grades[mark]} {mark}" for mark in ("right", "harmless", "wrong")), sep=", ")


if __name__ == "__main__":
    main()
