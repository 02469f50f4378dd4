"""When two solutions are one idea.

Two links join solutions, and so does any chain of them:

1. They are rearrangements of each other: their `form` is the same.
2. They are rearrangements once the idle parts (`*1`, `/1`, `+0`, `-0`) are dropped.
"""

from collections.abc import Iterable
from functools import lru_cache

from solver.ratio import ONE, ZERO
from solver.tree import Operation, Tree

Form = tuple[int, tuple["Form", ...], tuple["Form", ...]]
"""A card's value, or a sum's terms added and subtracted, or a product's factors above and below."""

_SUM, _PRODUCT = -1, -2


def form(tree: Tree) -> Form:
    """The same for all rearrangements of a tree that holds no negative value.

    Each card stands once in the tree, so flattening and sorting its sums and products leaves one
    form for each rational function. Cards go by value, which lets equal ones swap.
    """
    if not isinstance(tree, Operation):
        return tree.value[0], (), ()
    kind = _SUM if tree.operator in "+-" else _PRODUCT
    left, right = _form_of_part(tree.left), _form_of_part(tree.right)
    _, plain, inverted = left if left[0] == kind else (kind, (left,), ())
    _, more_plain, more_inverted = right if right[0] == kind else (kind, (right,), ())
    if tree.operator in "-/":
        more_plain, more_inverted = more_inverted, more_plain
    plain = tuple(sorted(plain + more_plain))
    inverted = tuple(sorted(inverted + more_inverted))
    return kind, plain, inverted


def without_idle_parts(tree: Tree) -> Tree:
    if not isinstance(tree, Operation):
        return tree
    value, operator, left, right = tree
    idle = ZERO if operator in "+-" else ONE
    if right.value == idle:
        return _busy_part(left)
    if left.value == idle and operator in "+*":
        return _busy_part(right)
    parts = _busy_part(left), _busy_part(right)
    return tree if parts == (left, right) else Operation(value, operator, *parts)


# Parts recur from solution to solution, and whole trees do not.
_form_of_part = lru_cache(maxsize=8192)(form)
_busy_part = lru_cache(maxsize=8192)(without_idle_parts)


def group_by_idea(trees: Iterable[Tree]) -> list[list[Tree]]:
    """Union-find over all of a hand's solutions, which links need because they chain."""
    parent: dict[Form, Form] = {}

    def root(node: Form) -> Form:
        while node in parent:
            node = parent[node]
        return node

    rearrangements: dict[Form, list[Tree]] = {}
    for tree in trees:
        own, busy = form(tree), without_idle_parts(tree)
        rearrangements.setdefault(own, []).append(tree)
        if busy is not tree and (first := root(own)) != (second := root(_form_of_part(busy))):
            parent[first] = second
    groups: dict[Form, list[Tree]] = {}
    for own, alike in rearrangements.items():
        groups.setdefault(root(own), []).extend(alike)
    return list(groups.values())
