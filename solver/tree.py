"""Expression trees. They are tuples, because the search builds and hashes very many."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from solver.ratio import Operator, Ratio, calculate

Function = Literal["-", "sqrt", "!"]


class Number(NamedTuple):
    value: Ratio
    decimal: str = ""
    """How it is written, if that is with a decimal point."""

    @property
    def is_natural(self) -> bool:
        return self.value[0] >= 0 and self.value[1] == 1


class Unary(NamedTuple):
    value: Ratio
    function: Function
    operand: "Tree"


class Operation(NamedTuple):
    value: Ratio
    operator: Operator
    left: "Tree"
    right: "Tree"


Tree = Number | Unary | Operation

_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_BINDING = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT, "^": _POWER, "": _ATOM}
_OPPOSITE: dict[Operator, Operator] = {"+": "-", "-": "+"}


def join(left: Tree, operator: Operator, right: Tree) -> Operation:
    """Raises `ZeroDivisionError`."""
    return Operation(calculate(left.value, operator, right.value), operator, left, right)


def side_by_side(cards: Sequence[Tree]) -> Tree:
    """Join whole cards into one number."""
    tree = cards[0]
    for card in cards[1:]:
        tree = Operation((int(f"{tree.value[0]}{card.value[0]}"), 1), "", tree, card)
    return tree


def as_number(value: Ratio) -> int | Fraction:
    return value[0] if value[1] == 1 else Fraction(*value)


def numbers(tree: Tree) -> list[int | Fraction]:
    """The leaves, from left to right."""
    return [as_number(node.value) for node in nodes(tree) if isinstance(node, Number)]


def nodes(tree: Tree) -> Iterator[Tree]:
    """Every part of the tree, in the order in which they are worked out."""
    found, waiting = [], [tree]
    while waiting:
        found.append(node := waiting.pop())
        if isinstance(node, Operation):
            waiting += node.left, node.right
        elif isinstance(node, Unary):
            waiting.append(node.operand)
    return reversed(found)


def has_fraction(tree: Tree) -> bool:
    if isinstance(tree, Operation):
        return tree.value[1] > 1 or has_fraction(tree.left) or has_fraction(tree.right)
    return tree.value[1] > 1 or (isinstance(tree, Unary) and has_fraction(tree.operand))


def write(tree: Tree, operand_of: int = _SUM) -> str:
    """ASCII, with only those brackets that the value depends on, or that set a card apart."""
    if isinstance(tree, Number):
        text = tree.decimal or str(as_number(tree.value))
        return f"({text})" if "-" in text or "/" in text else text
    if isinstance(tree, Operation):
        binding = _BINDING[tree.operator]
        # `3*((1/2)*4)` has only whole steps, which `3*(1/2)*4` has not.
        cards = numbers(tree) if isinstance(tree.right, Operation) else ()
        is_fixed = tree.operator in "-/^" or any(card.denominator > 1 for card in cards)
        left = write(tree.left, binding + (tree.operator == "^"))
        right = write(tree.right, binding + is_fixed)
        text = left + tree.operator + (f"({right})" if right.startswith("-") else right)
    else:
        binding, operand = _POWER, write(tree.operand, _ATOM)
        bracketed = operand if operand.startswith("(") else f"({operand})"
        text = {"-": f"-{operand}", "!": f"{operand}!", "sqrt": f"sqrt{bracketed}"}[tree.function]
    return f"({text})" if binding < operand_of else text


def without_negatives(tree: Tree) -> Tree:
    """The rearrangement that makes the absolute value, with no negative value on the way.

    Raises `ValueError` unless the tree has only the four signs, and whole cards from 0.
    """
    if isinstance(tree, Number) and tree.is_natural:
        return tree
    if isinstance(tree, Unary) and tree.function == "-":
        return without_negatives(tree.operand)
    if not isinstance(tree, Operation) or tree.operator in ("^", ""):
        raise ValueError("expected only the four signs, and whole cards from 0")
    operator: Operator = tree.operator
    if (tree.left.value[0] < 0) != (tree.right.value[0] < 0):
        operator = _OPPOSITE.get(operator, operator)
    left, right = without_negatives(tree.left), without_negatives(tree.right)
    joined = join(left, operator, right)
    return joined if joined.value[0] >= 0 else join(right, operator, left)
