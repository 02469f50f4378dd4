"""Finding one solution, or the nearest miss, by whatever rules a puzzle has."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import chain, combinations, islice
from typing import TypeVar

from solver.arranging import plainest
from solver.expression import Expression
from solver.forms import form
from solver.limits import Card, Hand, Leaves, Variant, check_count, checked_puzzle, checked_target
from solver.ratio import Ratio
from solver.scope import ANY, WHOLE, scope_for, whole_numbers
from solver.search import as_float, some_trees, values_near
from solver.tree import Number, Tree
from solver.wide import WideSearch

_Card = TypeVar("_Card")
# People try small numbers first, then those of the times tables. Narrow searches are quick, too.
_NARROW_SCOPES = {ceiling: whole_numbers(ceiling) for ceiling in (30, 144)}
_CANDIDATES = 4  # the first tree found is often a roundabout one
_BUDGETS = [0, 1, 2, 99]  # of extra operations: few puzzles need many, and those take longer
MAX_EXTRAS_OF_SIX = 2
"""A solution with six cards has at most so many extra operations, unless their order is fixed."""


def solve_one(
    cards: Iterable[Card],
    target: int = 24,
    *,
    whole: bool = False,
    in_order: bool = False,
    some_cards: bool = False,
    extras: Iterable[str] = (),
) -> Expression | None:
    """One solution, quickly, or `None`. It takes 2 to 6 cards, which may be negative or fractions.

    It has as few `extras` as it can, then as few cards, and a fraction only if it must.
    """
    hand, variant = checked_puzzle(cards, whole, in_order, some_cards, extras)
    tree = _simplest(hand, (checked_target(target), 1), variant)
    return Expression(tree) if tree else None


def closest(
    cards: Iterable[Card],
    target: int = 24,
    *,
    whole: bool = False,
    in_order: bool = False,
    some_cards: bool = False,
    extras: Iterable[str] = (),
) -> Expression:
    """What comes nearest the target. Of two values as near, it takes a whole one, then the lower.

    Limits as for `solve_one`, but 5 cards if one is negative or a fraction, and 4 with `extras`.
    """
    hand, variant = checked_puzzle(cards, whole, in_order, some_cards, extras)
    goal = checked_target(target), 1
    check_count(len(hand), 4 if variant.extras else 6 if _natural(hand) else 5)
    tree = _simplest(hand, goal, variant) or _simplest(hand, _nearest(hand, goal, variant), variant)
    assert tree
    return Expression(tree)


def _simplest(cards: Leaves, goal: Ratio, variant: Variant) -> Tree | None:
    budgets = _BUDGETS if variant.extras else _BUDGETS[:1]
    if (hand := _natural(cards)) and not variant.in_order:
        budgets = budgets[1:]
        for hands in _choices(hand, variant):
            if tree := _with_four_signs(hands, goal, variant.whole):
                return tree
    for budget in budgets:
        search = WideSearch(variant, budget, listed=max(len(cards) - 2, 3))
        for choice in _choices(cards, variant):
            is_allowed = variant.in_order or len(choice[0]) < 6 or budget <= MAX_EXTRAS_OF_SIX
            if is_allowed and (tree := search.simplest(choice, goal)):
                return tree
    return None


def _with_four_signs(hands: list[Hand], goal: Ratio, whole: bool) -> Tree | None:
    if len(hands[0]) == 1:
        return Number(goal) if goal in [(card, 1) for (card,) in hands] else None
    scopes = [*_NARROW_SCOPES.items(), (None, WHOLE)] if goal[1] == 1 else []
    for ceiling, scope in scopes if whole else [*scopes, (None, ANY)]:
        fitting = (hand for hand in hands if ceiling is None or hand[-1] <= ceiling)
        trees = chain.from_iterable(some_trees(hand, goal, scope) for hand in fitting)
        if forms := set(map(form, islice(trees, _CANDIDATES))):
            return plainest(forms)
    return None


def _nearest(cards: Leaves, goal: Ratio, variant: Variant) -> Ratio:
    """It tries two extras, and with whole steps only, or it would give the like of 24 + 1/20!."""
    made: set[Ratio] = set()
    searches = [WideSearch(variant._replace(whole=True), 2)] if variant.extras else []
    if (hand := _natural(cards)) and not variant.in_order:
        for some in chain(*_choices(hand, variant)):
            made |= values_near(some, goal, scope_for(variant.whole))
    else:
        searches.append(WideSearch(variant, 0))
    for search in searches:
        made.update(*map(search.table, chain(*_choices(cards, variant))))
    if not made:
        raise ValueError("these cards make no whole number")

    def distance(value: Ratio) -> tuple[Fraction, bool, bool, Fraction]:
        return abs(Fraction(*value) - goal[0]), value[1] > 1, value[0] < 0, Fraction(*value)

    # Floats leave few values to compare exactly.
    gap = min(abs(as_float(value) - goal[0]) for value in made) * (1 + 1e-6) + 1e-9
    return min((value for value in made if abs(as_float(value) - goal[0]) <= gap), key=distance)


def _choices(cards: tuple[_Card, ...], variant: Variant) -> Iterator[list[tuple[_Card, ...]]]:
    """The cards that a solution may use, in a list for each count, fewest first."""
    for count in range(1 if variant.some_cards else len(cards), len(cards) + 1):
        yield list(dict.fromkeys(combinations(cards, count)))


def _natural(cards: Leaves) -> Hand | None:
    """The cards, if they are all of the kind that the standard search takes."""
    return tuple(card.value[0] for card in cards) if all(c.is_natural for c in cards) else None
