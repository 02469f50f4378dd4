"""`make24 solve` and `make24 odds`, which start quickly because they import only the solver."""

import json
import sys

import solver
from solver import MAX_CARDS_TO_LIST, HandError, read_puzzle, read_target

_NO_SOLUTION = 1
_BAD_INPUT = 2


def solve(cards: list[str], target: str | None, as_json: bool, whole: bool) -> int:
    try:
        hand, written_target = read_puzzle(" ".join(cards))
        targets = {written_target, None if target is None else read_target(target)} - {None}
    except HandError as error:
        return _refuse(f"{error}. For example: make24 solve 2 3 5 7 --target 36")
    if len(targets) > 1:
        return _refuse("the target is given twice. Keep either = or --target.")
    goal = next((number for number in targets if number is not None), 24)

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
    return 0 if solutions else _NO_SOLUTION


def odds(target: str, whole: bool) -> int:
    try:
        goal = read_target(target)
    except HandError as error:
        return _refuse(f"{error}. For example: make24 odds 36")
    census = solver.census(goal, whole=whole)
    share = census.solvable_draws / census.draws
    print(f"{share:.2%} of four-card draws can make {_aim(goal, whole)}")
    print(f"{census.solvable_draws:,} of {census.draws:,} draws")
    print(f"{census.solvable_hands:,} of {census.hands:,} distinct hands")
    return 0


def _aim(target: int, whole: bool) -> str:
    return f"{target} in whole numbers" if whole else str(target)


def _refuse(reason: str) -> int:
    print(f"make24: {reason}", file=sys.stderr)
    return _BAD_INPUT
