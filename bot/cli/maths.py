"""`make24 solve` and `make24 odds`. They start quickly, as they import little but the solver."""

import json
import sys
from contextlib import suppress
from fractions import Fraction
from typing import Any

import solver
from bot.cli import BadInput
from bot.game.hand import natural_cards
from solver import (
    MAX_CARDS,
    MAX_CARDS_TO_LIST,
    MAX_DIGITS,
    MAX_EXTRAS_OF_SIX,
    MAX_FACTORIAL,
    Card,
    Extra,
    HandError,
    read_cards,
    read_target,
)

NO_SOLUTION = 1


def read_hand(cards: list[str], target: str | None, command: str) -> tuple[tuple[Card, ...], int]:
    """The cards, and the target that is written after them or given as an option."""
    try:
        hand, written_target = read_cards(" ".join(cards))
        targets = {written_target, None if target is None else read_target(target)} - {None}
    except HandError as error:
        raise BadInput(f"{error}. For example: make24 {command} 2 3 5 7 --target 36") from None
    if len(targets) > 1:
        raise BadInput("the target is given twice. Keep either = or --target.")
    return hand, next((number for number in targets if number is not None), 24)


def read_extras(lists: list[str]) -> tuple[Extra, ...]:
    names = ",".join(lists).lower().replace(",", " ").split()
    if unknown := [name for name in names if name not in list(Extra)]:
        raise BadInput(f"--with takes any of {','.join(Extra)}, and not {unknown[0]}")
    return tuple(extra for extra in Extra if extra in names)


def solve(
    cards: list[str], target: str | None, as_json: bool, extras: list[str], **switches: bool
) -> int:
    hand, goal = read_hand(cards, target, "solve")
    hand = hand if switches["in_order"] else tuple(sorted(hand))
    rules: dict[str, Any] = switches | {"extras": read_extras(extras)}
    natural = natural_cards(hand) or ()
    is_standard = not any(value for name, value in rules.items() if name != "whole")
    is_complete = is_standard and len(natural) == len(hand) <= MAX_CARDS_TO_LIST
    if is_complete:
        solutions = list(solver.solve(natural, goal, whole=rules["whole"]))
    else:
        solutions = list(filter(None, [solver.solve_one(hand, goal, **rules)]))
    closest = None
    if rules["some_cards"] and not solutions:
        with suppress(ValueError):  # `closest` takes fewer cards under some rules
            closest = solver.closest(hand, goal, **rules)
    if as_json:
        level = solver.level(natural, goal, whole=rules["whole"]) if is_complete else None
        found = {"solutions": solutions, "complete": is_complete, "level": level}
        nearest = {"closest": {"expression": closest, "value": closest.value}} if closest else {}
        print(json.dumps({"cards": hand, "target": goal} | found | nearest, default=_in_json))
    elif solutions:
        print(*solutions, sep="\n")
    else:
        print(
            *hand,
            f"has no solution for {_aim(goal, rules['whole'])}{_under(rules, len(hand))}.",
            file=sys.stderr,
        )
        if closest:
            print(closest, "=", closest.value)
    return 0 if solutions else NO_SOLUTION


def _in_json(value: object) -> int | str:
    """A fraction is a string, which keeps it exact."""
    return int(value) if isinstance(value, Fraction) and value.denominator == 1 else str(value)


def _under(rules: dict[str, Any], count: int) -> str:
    text = " in this order" if rules["in_order"] else ""
    if not rules["extras"]:
        return text
    bounds = f"exact steps, factorials up to {MAX_FACTORIAL}!, powers up to {MAX_DIGITS} digits"
    if count == MAX_CARDS and not rules["in_order"]:
        bounds += f", and {MAX_EXTRAS_OF_SIX} extra operations for all six cards"
    return f"{text} with {', '.join(rules['extras'])}, within the search's bounds: {bounds}"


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
