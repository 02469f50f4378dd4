"""Expression trees. They are tuples, because the search builds and hashes very many."""

from typing import NamedTuple

from solver.ratio import Operator, Ratio, calculate


class Number(NamedTuple):
    value: Ratio


class Negation(NamedTuple):
    value: Ratio
    operand: "Tree"


class Operation(NamedTuple):
    value: Ratio
    operator: Operator
    left: "Tree"
    right: "Tree"


Tree = Number | Negation | Operation

_SUM, _PRODUCT, _ATOM = range(3)
_BINDING = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT}
_OPPOSITE: dict[Operator, Operator] = {"+": "-", "-": "+"}


def join(left: Tree, operator: Operator, right: Tree) -> Operation:
    """Raises `ZeroDivisionError`."""
    return Operation(calculate(left.value, operator, right.value), operator, left, right)


def negate(tree: Tree) -> Negation:
    top, bottom = tree.value
    return Negation((-top, bottom), tree)


def numbers(tree: Tree) -> list[int]:
    """The leaves, from left to right."""
    if isinstance(tree, Operation):
        return numbers(tree.left) + numbers(tree.right)
    return numbers(tree.operand) if isinstance(tree, Negation) else [tree.value[0]]


def operations_in_order(tree: Tree) -> list[Operation]:
    """The operations, in the order in which they are worked out."""
    if isinstance(tree, Operation):
        return [*operations_in_order(tree.left), *operations_in_order(tree.right), tree]
    return operations_in_order(tree.operand) if isinstance(tree, Negation) else []


def has_fraction(tree: Tree) -> bool:
    if isinstance(tree, Operation):
        return tree.value[1] > 1 or has_fraction(tree.left) or has_fraction(tree.right)
    return has_fraction(tree.operand) if isinstance(tree, Negation) else tree.value[1] > 1


def write(tree: Tree, operand_of: int = _SUM) -> str:
    """ASCII, with only those brackets that the value depends on."""
    if isinstance(tree, Number):
        return str(tree.value[0])
    if isinstance(tree, Negation):
        return "-" + write(tree.operand, _ATOM)
    binding = _BINDING[tree.operator]
    left = write(tree.left, binding)
    right = write(tree.right, binding + (tree.operator in "-/"))
    if right.startswith("-"):
        right = f"({right})"
    text = left + tree.operator + right
    return f"({text})" if binding < operand_of else text


def without_negatives(tree: Tree) -> Tree:
    """The rearrangement that makes the absolute value, with no negative value on the way."""
    if isinstance(tree, Number):
        return tree
    if isinstance(tree, Negation):
        return without_negatives(tree.operand)
    operator = tree.operator
    if (tree.left.value[0] < 0) != (tree.right.value[0] < 0):
        operator = _OPPOSITE.get(operator, operator)
    left, right = without_negatives(tree.left), without_negatives(tree.right)
    joined = join(left, operator, right)
    return joined if joined.value[0] >= 0 else join(right, operator, left)
