"""`make24 solve` and `make24 odds`. They start quickly, as they import little but the solver."""

import json
import sys
from fractions import Fraction
from typing import Any

import solver
from bot.cli import BadInput
from bot.features.solving.question import Question, every_way, look_up
from bot.game.hand import STANDARD
from solver import (
    MAX_CARDS,
    MAX_CARDS_TO_LIST,
    MAX_DIGITS,
    MAX_EXTRAS_OF_SIX,
    MAX_FACTORIAL,
    Extra,
    HandError,
    read_cards,
    read_target,
)

NO_SOLUTION = 1


def read_question(
    command: str, cards: list[str], target: str | None, extras: list[str], **switches: Any
) -> Question:
    """Read a command's arguments. The target is written after the cards, or given as an option."""
    try:
        hand, written_target = read_cards(" ".join(cards))
        targets = {written_target, None if target is None else read_target(target)} - {None}
    except HandError as error:
        raise BadInput(f"{error}. For example: make24 {command} 2 3 5 7 --target 36") from None
    if len(targets) > 1:
        raise BadInput("the target is given twice. Keep either = or --target.")
    goal = next((number for number in targets if number is not None), STANDARD.target)
    return Question(hand, goal, extras=read_extras(extras), **switches)


def read_extras(lists: list[str]) -> tuple[Extra, ...]:
    names = ",".join(lists).lower().replace(",", " ").split()
    if unknown := [name for name in names if name not in list(Extra)]:
        raise BadInput(f"--with takes any of {','.join(Extra)}, and not {unknown[0]}")
    return tuple(extra for extra in Extra if extra in names)


def solve(as_json: bool, **arguments: Any) -> int:
    question = read_question("solve", **arguments)
    hand, goal, whole = question.cards, question.target, question.whole
    listed = question.standard_cards if len(hand) <= MAX_CARDS_TO_LIST else None
    finding = every_way(listed, goal, whole) if listed else look_up(question)
    solutions, closest = finding.solutions, finding.closest
    if as_json:
        found = {"solutions": solutions, "complete": bool(listed), "level": finding.level}
        nearest = {"closest": {"expression": closest, "value": closest.value}} if closest else {}
        print(json.dumps({"cards": hand, "target": goal} | found | nearest, default=_in_json))
    elif solutions:
        print(*solutions, sep="\n")
    else:
        print(*hand, f"has no solution for {_aim(goal, whole)}{_under(question)}.", file=sys.stderr)
        if closest:
            print(closest, "=", closest.value)
    return 0 if solutions else NO_SOLUTION


def _in_json(value: object) -> int | str:
    """A fraction is a string, which keeps it exact."""
    return int(value) if isinstance(value, Fraction) and value.denominator == 1 else str(value)


def _under(question: Question) -> str:
    text = " in this order" if question.in_order else ""
    if not question.extras:
        return text
    bounds = f"exact steps, factorials up to {MAX_FACTORIAL}!, powers up to {MAX_DIGITS} digits"
    if len(question.cards) == MAX_CARDS and not question.in_order:
        bounds += f", and {MAX_EXTRAS_OF_SIX} extra operations for all six cards"
    return f"{text} with {', '.join(question.extras)}, within the search's bounds: {bounds}"


def odds(target: str, whole: bool) -> int:
    try:
        goal = read_target(target)
    except HandError as error:
        raise BadInput(f"{error}. For example: make24 odds 36") from None
    census = solver.census(goal, whole=whole)
    share = census.solvable_draws / census.draws
    print(f"{share:.2%} of four-card draws can make {_aim(goal, whole)}")
    print(f"{census.solvable_draws:,} of {census.draws:,} draws")
    print(f"{census.solvable_hands:,} of {census.hands:,} distinct hands")
    return 0


def _aim(target: int, whole: bool) -> str:
    return f"{target} in whole numbers" if whole else str(target)
