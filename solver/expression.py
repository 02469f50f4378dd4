"""The public face of a tree."""

import re
from dataclasses import dataclass
from fractions import Fraction

from solver.limits import Extra
from solver.tree import Operation, Tree, Unary, nodes, numbers, write

_EXTRAS = {"^": Extra.POWERS, "sqrt": Extra.ROOTS, "!": Extra.FACTORIALS, "": Extra.JOINING}


@dataclass(frozen=True, slots=True)
class Step:
    """One operation. `str()` gives `3 - 8/3 = 1/3`."""

    left: Fraction
    operator: str
    right: Fraction | None
    """The operators `sqrt` and `!` have none."""
    result: Fraction

    @property
    def question(self) -> str:
        """The step without its result: `8 / (1/3)`."""
        if self.right is None:
            return f"{self.left}!" if self.operator == "!" else f"sqrt({self.left})"
        return f"{self._operand(self.left)} {self.operator} {self._operand(self.right)}"

    def __str__(self) -> str:
        if self.question.replace(" ", "") == str(self.result):
            return str(self.result)  # "8 / 3 = 8/3" would say nothing
        return f"{self.question} = {self.result}"

    def _operand(self, value: Fraction) -> str:
        is_unclear = value < 0 or (value.denominator > 1 and self.operator in "*/^")
        return f"({value})" if is_unclear else str(value)


@dataclass(frozen=True, slots=True, repr=False)
class Expression:
    """Immutable arithmetic, made by `solve`, `solve_one`, `closest`, `parse` or `check`.

    `str()` is ASCII with no needless brackets, and `check` reads it back under the same rules.
    """

    _tree: Tree

    @property
    def value(self) -> Fraction:
        return Fraction(*self._tree.value)

    @property
    def cards(self) -> tuple[int | Fraction, ...]:
        """The numbers it uses, in rising order."""
        return tuple(sorted(numbers(self._tree)))

    @property
    def steps(self) -> tuple[Step, ...]:
        """Its operations, in the order in which they are worked out."""
        return tuple(filter(None, map(_step, nodes(self._tree))))

    @property
    def extras(self) -> tuple[Extra, ...]:
        """The operations that it uses besides the four signs."""
        used = {node[1] for node in nodes(self._tree) if isinstance(node, Operation | Unary)}
        return tuple(extra for sign, extra in _EXTRAS.items() if sign in used)

    @property
    def outline(self) -> str:
        """Its text with `?` for the last operator that is written: `8/(3-8?3)`."""
        return re.sub(r"[-+*/^](?=[\d.()!a-z]+$)", "?", str(self))

    def __str__(self) -> str:
        return write(self._tree)

    def __repr__(self) -> str:
        return f"<Expression {self}>"


def _step(node: Tree) -> Step | None:
    """A minus sign before a number is no step, and nor is joining cards."""
    if isinstance(node, Operation) and node.operator:
        left, right = Fraction(*node.left.value), Fraction(*node.right.value)
        return Step(left, node.operator, right, Fraction(*node.value))
    if isinstance(node, Unary) and node.function != "-":
        return Step(Fraction(*node.operand.value), node.function, None, Fraction(*node.value))
    return None
