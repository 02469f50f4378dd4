"""How a teacher would explain a solution."""

from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from itertools import combinations

from solver.arranging import arrange, arranged_part
from solver.expression import Expression
from solver.forms import PRODUCT, SUM, Form, form
from solver.limits import MAX_CARDS
from solver.ratio import ONE, ZERO, Operator, calculate
from solver.tree import Operation, Tree, has_fraction, join, numbers, without_negatives

_Term = tuple[bool, Form]
"""A part of a sum or a product, and whether it is subtracted or divided by."""


class Technique(StrEnum):
    """The kinds of solution, about in the order in which people learn them."""

    SUM = "sum"
    """Only adding and subtracting: `6+6+6+6`."""
    FACTORS = "factors"
    """Two numbers that multiply to the target: `(1+2+3)*4`."""
    CANCEL = "cancel"
    """Some cards make the target, and the others make 0 or 1: `3*8+13-13`."""
    CORRECTION = "correction"
    """A product, and then a correction: `4*7-1-3`."""
    QUOTIENT = "quotient"
    """A quotient, and then a correction: `12/2+9+9`."""
    TWO_PAIRS = "two_pairs"
    """Products or quotients that are added or subtracted: `2*6+3*4`."""
    OVERSHOOT = "overshoot"
    """A multiple of the target, and then a division: `(7*7-1)/2`."""
    FRACTION = "fraction"
    """A fraction on the way, which no rearrangement avoids: `8/(3-8/3)`."""


@dataclass(frozen=True, slots=True)
class Approach:
    technique: Technique
    expression: Expression
    """The solution, rearranged so that its last step is the one that the technique is about."""
    parts: tuple[Expression, ...]
    """The two sides of that step. A lone number has none."""


def technique(expression: Expression) -> Technique:
    """The technique of a solution, which all its rearrangements share. Limits as for `approach`."""
    return approach(expression).technique


def approach(expression: Expression) -> Approach:
    """Take a solution apart for teaching. More than six cards raise `ValueError`.

    A lone 1 or 0 that changes nothing is no technique, so the other cards decide.
    """
    if (count := len(expression.cards)) > MAX_CARDS:
        raise ValueError(f"expected at most {MAX_CARDS} cards, got {count}")
    spares: list[Tree] = []
    core = _without_spares(form(without_negatives(expression._tree)), spares)
    kind, tree = _classify(core)
    if spares:
        spare = reduce(lambda left, right: join(left, "*", right), spares)
        if len(numbers(spare)) > 1 and kind is not Technique.FRACTION:
            kind, tree = Technique.CANCEL, _absorb(tree, spare)
        else:
            tree = _hide_in_a_part(tree, spare)
    parts = (Expression(tree.left), Expression(tree.right)) if isinstance(tree, Operation) else ()
    return Approach(kind, Expression(tree), parts)


def _without_spares(whole: Form, spares: list[Tree]) -> Form:
    """Move to `spares` each group of terms that comes to 0, or of factors that comes to 1."""
    kind, plain, inverted = whole
    if not plain:
        return whole
    terms = [(False, it) for it in plain] + [(True, it) for it in inverted]
    for size in range(1, len(terms)):
        for chosen in combinations(range(len(terms)), size):
            some = [terms[at] for at in chosen]
            rest = [term for at, term in enumerate(terms) if at not in chosen]
            if _is_neutral(kind, some) and not all(is_inverted for is_inverted, _ in rest):
                spares.append(arrange(_form_of(kind, _upright(some))))
                return _without_spares(_form_of(kind, rest), spares)
    count = len(spares)
    simpler = _form_of(kind, [(sign, _without_spares(it, spares)) for sign, it in terms])
    # A part that has lost its spares may merge into this one, and then cancel something here.
    return _without_spares(form(arrange(simpler)), spares) if len(spares) > count else whole


def _is_neutral(kind: int, terms: list[_Term]) -> bool:
    signs: tuple[Operator, Operator] = ("+", "-") if kind == SUM else ("*", "/")
    value = neutral = ZERO if kind == SUM else ONE
    for is_inverted, part in terms:
        value = calculate(value, signs[is_inverted], arranged_part(part).value)
    return value == neutral


def _upright(terms: list[_Term]) -> list[_Term]:
    """Terms that are all subtracted, or all divided by, are turned over so as to stand alone."""
    if all(is_inverted for is_inverted, _ in terms):
        return [(False, part) for _, part in terms]
    return terms


def _form_of(kind: int, terms: list[_Term]) -> Form:
    plain = tuple(sorted(part for is_inverted, part in terms if not is_inverted))
    inverted = tuple(sorted(part for is_inverted, part in terms if is_inverted))
    return plain[0] if len(terms) == 1 else (kind, plain, inverted)


def _classify(core: Form) -> tuple[Technique, Tree]:
    tree, (kind, plain, inverted) = arrange(core), core
    if has_fraction(tree):
        return Technique.FRACTION, tree
    if kind == PRODUCT:
        return (Technique.OVERSHOOT if _is_division(tree) else Technique.FACTORS), tree
    terms = [(False, it) for it in plain] + [(True, it) for it in inverted]
    worked = [term for term in terms if term[1][0] == PRODUCT]
    if len(worked) != 1:
        return (Technique.TWO_PAIRS if worked else Technique.SUM), tree
    terms.remove(worked[0])
    is_subtracted, main = worked[0][0], arrange(worked[0][1])
    rest, sign = _net(terms)
    tree = join(rest, "-", main) if is_subtracted else join(main, sign, rest)
    return (Technique.QUOTIENT if _is_division(main) else Technique.CORRECTION), tree


def _net(terms: list[_Term]) -> tuple[Tree, Operator]:
    """What these cards add or take away in all, and which of the two it is."""
    if sum(-card if is_inverted else card for is_inverted, (card, _, _) in terms) >= 0:
        return arrange(_form_of(SUM, _upright(terms))), "+"
    return arrange(_form_of(SUM, [(not sign, part) for sign, part in terms])), "-"


def _is_division(tree: Tree) -> bool:
    return isinstance(tree, Operation) and tree.operator == "/"


def _absorb(tree: Tree, spare: Tree) -> Tree:
    return join(tree, "+" if spare.value == ZERO else "*", spare)


def _hide_in_a_part(tree: Tree, spare: Tree) -> Tree:
    """The longer side takes it, which leaves the last step as it is."""
    if not isinstance(tree, Operation):
        return _absorb(tree, spare)
    if len(numbers(tree.left)) >= len(numbers(tree.right)):
        return join(_absorb(tree.left, spare), tree.operator, tree.right)
    return join(tree.left, tree.operator, _absorb(tree.right, spare))
