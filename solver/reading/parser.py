"""One expression, from text to tree.

sum     = product {("+" | "-") product}
product = factor {["*" | "/"] factor}     no sign is needed beside a bracket
factor  = {"+" | "-"} atom ["!"] ["^" factor]
atom    = number | "(" sum ")" | "√" atom
"""

import re
from fractions import Fraction
from itertools import accumulate

from solver.expression import Expression
from solver.extras import FACTORIALS, HALF, power
from solver.limits import Extra
from solver.ratio import Operator, Ratio
from solver.reading.spelling import respell
from solver.reading.verdict import MAX_LENGTH, MAX_NESTING, ParseError, Reason
from solver.tree import Number, Operation, Tree, Unary, join

DECIMAL = re.compile(r"\d*\.\d+")
PROSE = re.compile(r"[^-+*/()=.,^!√¬∕ 0-9]")
AS_A_CARD = str.maketrans("-/", "¬∕")
"""The marks for a minus or a slash that is a part of a card. No respelled text has them."""

_AS_A_NUMBER = str.maketrans("¬∕", "-/")
_TOKEN = re.compile(rf"¬?(?:{DECIMAL.pattern}|\d+(?:∕\d+)?)|\S")
_REFUSED = {
    "^": (Extra.POWERS, Reason.POWER),
    "!": (Extra.FACTORIALS, Reason.FACTORIAL),
    "√": (Extra.ROOTS, Reason.ROOT),
    "//": (None, Reason.FLOOR_DIVISION),
}
_END = ""


def parse(text: str) -> Expression:
    """Read one expression, in any spelling that `check` accepts. Raises `ParseError`."""
    if len(text) > MAX_LENGTH:
        raise ParseError(Reason.TOO_LONG)
    spelled = respell(text)
    if DECIMAL.search(spelled):
        raise ParseError(Reason.DECIMAL)
    return Expression(read_tree(spelled))


def read_tree(spelled: str, extras: frozenset[Extra] = frozenset()) -> Tree:
    """Read respelled text. Decimals pass, since a worked step may have one as its result."""
    if (number := spelled.strip()).isascii() and number.isdigit():
        return Number((int(number), 1))
    if PROSE.search(spelled) or not re.search(r"\d", spelled):
        raise ParseError(Reason.NOT_ARITHMETIC)
    for sign, (extra, reason) in _REFUSED.items():
        if sign in spelled and extra not in extras:
            raise ParseError(reason)
    depths = list(accumulate((sign == "(") - (sign == ")") for sign in spelled))
    if max(*depths, spelled.count("√")) > MAX_NESTING:
        raise ParseError(Reason.TOO_DEEP)
    if min(depths) < 0 or depths[-1]:
        raise ParseError(Reason.UNBALANCED_BRACKETS)
    try:
        return _Parser(_TOKEN.findall(spelled)).sum_until(_END)
    except ZeroDivisionError:
        raise ParseError(Reason.DIVIDES_BY_ZERO) from None


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self._ahead = [_END, *reversed(tokens)]
        self._last = _END

    def sum_until(self, closer: str) -> Tree:
        tree = self._product()
        while operator := self._take_operator("+", "-"):
            tree = join(tree, operator, self._product())
        if self._take() != closer:
            raise ParseError(Reason.MALFORMED)
        return tree

    def _product(self) -> Tree:
        tree = self._factor()
        while operator := self._take_operator("*", "/") or self._implied_operator():
            tree = join(tree, operator, self._factor())
        return tree

    def _factor(self) -> Tree:
        negative = False
        while sign := self._take_operator("+", "-"):
            negative ^= sign == "-"
        tree = self._atom()
        if self._ahead[-1] == "!" and self._take():
            tree = Unary(_bounded(FACTORIALS.get(tree.value)), "!", tree)
        if self._take_operator("^"):
            exponent = self._factor()
            tree = Operation(_bounded(power(tree.value, exponent.value)), "^", tree, exponent)
        return Unary((-tree.value[0], tree.value[1]), "-", tree) if negative else tree

    def _atom(self) -> Tree:
        token = self._take()
        if token.isdigit():
            return Number((int(token), 1))
        if token == "(":
            return self.sum_until(")")
        if token == "√":
            operand = self._atom()
            return Unary(_bounded(power(operand.value, HALF)), "sqrt", operand)
        if not token[-1:].isdigit():
            raise ParseError(Reason.MALFORMED)
        number = token.translate(_AS_A_NUMBER)
        return Number(Fraction(number).as_integer_ratio(), number if "." in number else "")

    def _implied_operator(self) -> Operator | None:
        upcoming = self._ahead[-1]
        follows_a_bracket = self._last == ")" and upcoming[-1:].isdigit()
        return "*" if upcoming in ("(", "√") or follows_a_bracket else None

    def _take_operator(self, *operators: Operator) -> Operator | None:
        for operator in operators:
            if self._ahead[-1] == operator:
                self._take()
                return operator
        return None

    def _take(self) -> str:
        self._last = self._ahead.pop()
        return self._last


def _bounded(value: Ratio | None) -> Ratio:
    if value is None:
        raise ParseError(Reason.OUT_OF_BOUNDS)
    return value
