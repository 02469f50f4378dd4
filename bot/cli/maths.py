"""`make24 solve` and `make24 odds`, which start quickly because they import only the solver."""

import json
import sys

import solver
from bot.cli import BadInput
from solver import MAX_CARDS_TO_LIST, HandError, read_puzzle, read_target

NO_SOLUTION = 1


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


def solve(cards: list[str], target: str | None, as_json: bool, whole: bool) -> int:
    hand, goal = read_hand(cards, target, "solve")
    is_complete = len(hand) <= MAX_CARDS_TO_LIST
    if is_complete:
        solutions = [str(solution) for solution in solver.solve(hand, goal, whole=whole)]
    else:
        solutions = [str(one)] if (one := solver.solve_one(hand, goal, whole=whole)) else []
    if as_json:
        level = solver.level(hand, goal, whole=whole) if is_complete else None
        found = {"solutions": solutions, "complete": is_complete, "level": level}
        print(json.dumps({"cards": hand, "target": goal} | found))
    elif solutions:
        print(*solutions, sep="\n")
    else:
        print(*hand, f"has no solution for {_aim(goal, whole)}.", file=sys.stderr)
    return 0 if solutions else NO_SOLUTION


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
