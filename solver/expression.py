"""The public face of a tree."""

import re
from dataclasses import dataclass
from fractions import Fraction

from solver.tree import Tree, numbers, operations_in_order, write


@dataclass(frozen=True, slots=True)
class Step:
    """One operation on two values. `str()` gives `3 - 8/3 = 1/3`."""

    left: Fraction
    operator: str
    right: Fraction
    result: Fraction

    @property
    def question(self) -> str:
        """The step without its result: `8 / (1/3)`."""
        return f"{self._operand(self.left)} {self.operator} {self._operand(self.right)}"

    def __str__(self) -> str:
        if self.question.replace(" ", "") == str(self.result):
            return str(self.result)  # "8 / 3 = 8/3" would say nothing
        return f"{self.question} = {self.result}"

    def _operand(self, value: Fraction) -> str:
        is_unclear = value < 0 or (value.denominator > 1 and self.operator in "*/")
        return f"({value})" if is_unclear else str(value)


@dataclass(frozen=True, slots=True, repr=False)
class Expression:
    """Immutable arithmetic over whole numbers, made by `solve`, `solve_one`, `parse` or `check`.

    `str()` is ASCII with no needless brackets, and `parse` reads it back to the same value.
    """

    _tree: Tree

    @property
    def value(self) -> Fraction:
        return Fraction(*self._tree.value)

    @property
    def cards(self) -> tuple[int, ...]:
        """The numbers it uses, in rising order."""
        return tuple(sorted(numbers(self._tree)))

    @property
    def steps(self) -> tuple[Step, ...]:
        """Its operations, in the order in which they are worked out."""
        return tuple(
            Step(Fraction(*left.value), operator, Fraction(*right.value), Fraction(*value))
            for value, operator, left, right in operations_in_order(self._tree)
        )

    @property
    def outline(self) -> str:
        """Its text with `?` for the last operator that is written: `8/(3-8?3)`."""
        return re.sub(r"[-+*/](?=[\d()]+$)", "?", str(self))

    def __str__(self) -> str:
        return write(self._tree)

    def __repr__(self) -> str:
        return f"<Expression {self}>"
