"""What all the rearrangements of a tree have in common."""

from solver.ratio import Operator
from solver.tree import Operation, Tree

Form = tuple[int, tuple["Form", ...], tuple["Form", ...]]
"""A card's value, or a sum's terms added and subtracted, or a product's factors above and below."""

SUM, PRODUCT = -2, -3  # not -1, which has the same hash as -2


def form(tree: Tree) -> Form:
    """The same for all rearrangements of a tree that holds no negative value.

    Each card stands once in the tree, so flattening and sorting its sums and products leaves one
    form for each rational function. Cards go by value, which lets equal ones swap.
    """
    if not isinstance(tree, Operation):
        return tree.value[0], (), ()
    return joined(form(tree.left), tree.operator, form(tree.right))


def joined(left: Form, operator: Operator, right: Form) -> Form:
    """The form of one operation on two others. A part of its own kind merges into it."""
    kind = SUM if operator in "+-" else PRODUCT
    if operator in "+*" and left[0] != kind != right[0]:  # the commonest case needs no sorting
        return kind, (left, right) if left < right else (right, left), ()
    _, plain, inverted = left if left[0] == kind else (kind, (left,), ())
    if right[0] == kind:
        _, more_plain, more_inverted = right
        if operator in "-/":
            more_plain, more_inverted = more_inverted, more_plain
        return kind, tuple(sorted(plain + more_plain)), tuple(sorted(inverted + more_inverted))
    if operator in "+*":
        return kind, tuple(sorted((*plain, right))), inverted
    return kind, plain, tuple(sorted((*inverted, right))) if inverted else (right,)
