"""Writing a solution as a person would, in the order in which it is read and worked out."""

from collections.abc import Collection
from functools import lru_cache

from solver.forms import PRODUCT, SUM, Form
from solver.ratio import ONE, Ratio
from solver.tree import Number, Tree, has_fraction, join


def plainest(forms: Collection[Form]) -> Tree:
    """The simplest of these to write, such as `1*4*6` before `4*6/1`. Fractions come last."""
    if len(forms) == 1:
        return arrange(*forms)
    ranked = sorted(forms, key=_clutter)
    whole = (tree for tree in map(arrange, ranked) if not has_fraction(tree))
    return next(whole, None) or arrange(ranked[0])


def _clutter(form: Form) -> tuple[int, int, int, Form]:
    """How many divisions, sums and products, and brackets. The form itself breaks ties."""
    kind, plain, inverted = form
    divisions, chains, brackets = len(inverted) if kind == PRODUCT else 0, 1, 0
    for part in plain + inverted:
        if part[0] in (SUM, PRODUCT):
            more_divisions, more_chains, more_brackets, _ = _clutter(part)
            divisions += more_divisions
            chains += more_chains
            brackets += more_brackets + (part[0] == SUM)
    return divisions, chains, brackets, form


def arrange(form: Form) -> Tree:
    """The natural tree of a form: nothing negative, and whole if any of its trees is."""
    kind, plain, inverted = form
    if not plain:
        return Number((kind, 1))
    terms = sorted(map(arranged_part, plain), key=_place)
    inverses = sorted(map(arranged_part, inverted), key=_place) if inverted else []
    if kind == PRODUCT and inverses:
        return _quotient(terms, inverses)
    tree = terms[0]
    for term in terms[1:]:
        tree = join(tree, "+" if kind == SUM else "*", term)
    for term in inverses:  # last, so that the running total never falls below zero
        tree = join(tree, "-", term)
    return tree


arranged_part = lru_cache(maxsize=512)(arrange)


def _place(term: Tree) -> tuple[bool, bool, Ratio]:
    """Worked parts, then cards, each rising. Fractions wait, or they would spread to more steps."""
    return term.value[1] > 1, isinstance(term, Number), term.value


def _quotient(factors: list[Tree], divisors: list[Tree]) -> Tree:
    """Divides as soon as that is exact, which keeps numbers small: `12/6*13`, not `12*13/6`."""
    divisible = (each for each in factors if each.value != ONE and _divisor_of(each, divisors))
    tree = next(divisible, factors[0])
    factors.remove(tree)
    while factors or divisors:
        divisor = _divisor_of(tree, divisors)
        if factors and not divisor:
            tree = join(tree, "*", factors.pop(0))
        else:
            divisor = divisor or divisors[0]
            divisors.remove(divisor)
            tree = join(tree, "/", divisor)
    return tree


def _divisor_of(tree: Tree, divisors: list[Tree]) -> Tree | None:
    top, bottom = tree.value
    for divisor in divisors:
        if top * divisor.value[1] % (bottom * divisor.value[0]) == 0:
            return divisor
    return None
