"""One expression, from text to tree.

sum     = product {("+" | "-") product}
product = factor {["*" | "/"] factor}     no sign is needed beside a bracket
factor  = {"+" | "-"} (number | "(" sum ")")
"""

import re
from fractions import Fraction
from itertools import accumulate

from solver.expression import Expression
from solver.ratio import Operator
from solver.reading.spelling import respell
from solver.reading.verdict import MAX_LENGTH, MAX_NESTING, ParseError, Reason
from solver.tree import Number, Tree, join, negate

DECIMAL = re.compile(r"\d*\.\d+")
PROSE = re.compile(r"[^-+*/()=.,^!√ 0-9]")

_TOKEN = re.compile(rf"{DECIMAL.pattern}|\d+|\S")
_REFUSED = {"^": Reason.POWER, "!": Reason.FACTORIAL, "√": Reason.ROOT, "//": Reason.FLOOR_DIVISION}
_END = ""


def parse(text: str) -> Expression:
    """Read one expression, in any spelling that `check` accepts. Raises `ParseError`."""
    if len(text) > MAX_LENGTH:
        raise ParseError(Reason.TOO_LONG)
    spelled = respell(text)
    if DECIMAL.search(spelled):
        raise ParseError(Reason.DECIMAL)
    return Expression(read_tree(spelled))


def read_tree(spelled: str) -> Tree:
    """Read respelled text. Decimals pass, since a worked step may have one as its result."""
    if (number := spelled.strip()).isascii() and number.isdigit():
        return Number((int(number), 1))
    if PROSE.search(spelled) or not re.search(r"\d", spelled):
        raise ParseError(Reason.NOT_ARITHMETIC)
    for sign, reason in _REFUSED.items():
        if sign in spelled:
            raise ParseError(reason)
    depths = list(accumulate((sign == "(") - (sign == ")") for sign in spelled))
    if max(depths) > MAX_NESTING:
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
        token = self._take()
        if token == "(":
            tree = self.sum_until(")")
        elif token.isdigit():
            tree = Number((int(token), 1))
        elif token[-1:].isdigit():
            tree = Number(Fraction(token).as_integer_ratio())
        else:
            raise ParseError(Reason.MALFORMED)
        return negate(tree) if negative else tree

    def _implied_operator(self) -> Operator | None:
        upcoming = self._ahead[-1]
        return "*" if upcoming == "(" or (self._last == ")" and upcoming[-1:].isdigit()) else None

    def _take_operator(self, *operators: Operator) -> Operator | None:
        for operator in operators:
            if self._ahead[-1] == operator:
                self._take()
                return operator
        return None

    def _take(self) -> str:
        self._last = self._ahead.pop()
        return self._last
