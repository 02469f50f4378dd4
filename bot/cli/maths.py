"""`make24 solve` and `make24 odds`, which start quickly because they import only the solver."""

import json
import sys
from collections.abc import Callable
from typing import ParamSpec

import solver
from solver import MAX_CARDS_TO_LIST, HandError, read_puzzle, read_target

NO_SOLUTION = 1
_BAD_INPUT = 2
_Options = ParamSpec("_Options")


class BadInput(Exception):
    """Its message says what is wrong with the command's arguments."""


def refusing(command: Callable[_Options, int]) -> Callable[_Options, int]:
    def run(*given: _Options.args, **options: _Options.kwargs) -> int:
        try:
            return command(*given, **options)
        except BadInput as error:
            print(f"make24: {error}", file=sys.stderr)
            return _BAD_INPUT

    return run


def read_hand(cards: list[str], target: str | None, command: str) -> tuple[tuple[int, ...], int]:
    """The cards, and the target that is written after them or given as an option."""
    try:
        hand, written_target = read_puzzle(" ".join(cards))
        targets = {written_target, None if target is None else read_target(target)} - {None}
    except HandError as error:
        raise BadInput(f"{error}. For example: make24 {command} 2 3 5 7 --target 36") from None
    if len(targets) > 1:
        raise BadInput("the target is given twice. Keep either = or --target.")
    return hand, next((number for number in targets if number is not None), 24)


@refusing
def solve(cards: list[str], target: str | None, as_json: bool, whole: bool) -> int:
    hand, goal = read_hand(cards, target, "solve")
    is_complete = len(hand) <= MAX_CARDS_TO_LIST
    found = (
        solver.solve(hand, goal, whole=whole)
        if is_complete
        else (solver.solve_one(hand, goal, whole=whole),)
    )
    solutions = [str(solution) for solution in found if solution]
    if as_json:
        level = solver.level(hand, goal, whole=whole) if is_complete else None
        puzzle = {"cards": hand, "target": goal}
        print(
            json.dumps(puzzle | {"solutions": solutions, "complete": is_complete, "level": level})
        )
    elif solutions:
        print(*solutions, sep="\n")
    else:
        print(*hand, f"has no solution for {_aim(goal, whole)}.", file=sys.stderr)
    return 0 if solutions else NO_SOLUTION


@refusing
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
