"""Finding solutions, and telling them apart."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import chain, islice

from solver.arranging import plainest
from solver.effort import soft_minimum
from solver.expression import Expression
from solver.forms import Form, form
from solver.limits import MAX_CARDS_TO_LIST, Hand, checked_hand, checked_target
from solver.ratio import Ratio
from solver.sameness import Idea, group_by_idea, stands_alone
from solver.scope import ANY, WHOLE, scope_for, whole_numbers
from solver.search import some_trees, values
from solver.tree import Tree, has_fraction, without_negatives
from solver.ways import all_ways

# People try small numbers first, then those of the times tables. Narrow searches are quick, too.
_NARROW_SCOPES = {ceiling: whole_numbers(ceiling) for ceiling in (30, 144)}
_CANDIDATES = 4  # the first tree found is often a roundabout one


def solve(cards: Iterable[int], target: int = 24, *, whole: bool = False) -> tuple[Expression, ...]:
    """Every distinct solution once, easiest first, with no negative value on the way.

    Takes 2 to 5 cards from 0 to 999, in any order, and a target from 0 to 9,999. Anything else
    raises `ValueError`, or `TypeError` if it is not an int. With `whole`, no step makes a fraction.
    """
    ideas = _ideas(checked_hand(cards, MAX_CARDS_TO_LIST), checked_target(target), whole)
    if len(ideas) == 1:
        return (Expression(plainest(ideas[0])),)  # nothing to rank it against
    return tuple([Expression(tree) for _, _, tree in sorted(map(_rank, ideas))])


def _rank(idea: Idea) -> tuple[bool, float, Tree]:
    """What an idea is sorted by, and the tree that stands for it."""
    shown = plainest(idea)
    return has_fraction(shown), soft_minimum(chain(*idea.values())), shown


def solve_one(cards: Iterable[int], target: int = 24, *, whole: bool = False) -> Expression | None:
    """One solution, quickly, or `None`. Limits as for `solve`, but with up to 6 cards.

    It keeps to small whole numbers where it can, and has a fraction only if every solution does.
    """
    hand, goal = checked_hand(cards), (checked_target(target), 1)
    narrow = [scope for ceiling, scope in _NARROW_SCOPES.items() if ceiling >= max(hand)]
    for scope in (*narrow, WHOLE) if whole else (*narrow, WHOLE, ANY):
        if forms := set(map(form, islice(some_trees(hand, goal, scope), _CANDIDATES))):
            return Expression(plainest(forms))
    return None


def closest(cards: Iterable[int], target: int = 24, *, whole: bool = False) -> Expression:
    """An expression that uses every card, and whose value is nearest the target.

    Of two values that are equally near, it takes a whole one, and then the lower. Limits as for
    `solve`.
    """
    hand, goal = checked_hand(cards, MAX_CARDS_TO_LIST), checked_target(target)
    if exact := solve_one(hand, goal, whole=whole):
        return exact

    def distance(value: Ratio) -> tuple[Fraction, bool, Fraction]:
        return abs(Fraction(*value) - goal), value[1] > 1, Fraction(*value)

    made = values(hand, scope_for(whole))
    # Floats leave few values to compare exactly.
    gap = min(abs(top / bottom - goal) for top, bottom in made) * (1 + 1e-6) + 1e-9
    best = min((it for it in made if abs(it[0] / it[1] - goal) <= gap), key=distance)
    scope = WHOLE if best in values(hand, WHOLE) else ANY
    return Expression(plainest(set(map(form, islice(some_trees(hand, best, scope), _CANDIDATES)))))


def same_solution(a: Expression, b: Expression, *, whole: bool = False) -> bool:
    """Whether two expressions are one idea. Those with different cards or values never are.

    With `whole`, nor are they if either has a fractional step. The cards and the value must be
    within the limits of `solve`, or this raises `ValueError`.
    """
    cards, value = a.cards, a.value
    if cards != b.cards or value != b.value:
        return False
    if value.denominator > 1:
        raise ValueError(f"the target must be a whole number, got {value}")
    hand, target = checked_hand(cards, MAX_CARDS_TO_LIST), checked_target(int(value))
    trees = without_negatives(a._tree), without_negatives(b._tree)
    if whole and any(map(has_fraction, trees)):
        return False
    first, second = map(form, trees)
    if first == second:
        return True
    if stands_alone(first) or stands_alone(second):
        return False
    numbers = _idea_numbers(hand, target, whole)  # only a chain of links needs the whole search
    return numbers[first] == numbers[second]


@lru_cache(maxsize=64)
def _idea_numbers(hand: Hand, target: int, whole: bool) -> dict[Form, int]:
    return {each: n for n, idea in enumerate(_ideas(hand, target, whole)) for each in idea}


@lru_cache(maxsize=8)  # `solve` and `same_solution` tend to be asked about one hand in turn
def _ideas(hand: Hand, target: int, whole: bool) -> list[Idea]:
    return group_by_idea(all_ways(hand, target, scope_for(whole)))
