"""The search for what `search` leaves out: any kind of card, a fixed order, more operations.

It keeps signs and sides apart, which makes it several times slower. Each step has a cost, and the
tree with the least cost is the simplest.
"""

from collections.abc import Iterable, Iterator
from itertools import permutations, product
from operator import itemgetter

from solver.extras import FACTORIALS, HALF, bases, exponents, power
from solver.limits import Extra, Leaves, Variant
from solver.ratio import ONE, ZERO, Operator, Ratio, calculate
from solver.search import splits
from solver.tree import Function, Operation, Tree, Unary, side_by_side

_Priced = tuple[int, Tree]
_Move = tuple[Operator, bool]
"""An operator, and whether the smaller part of the hand stands on its left."""

# Each cost outweighs any likely sum of those after it. The least are a sign's and a size's.
_EXTRA, _FRACTION, _NEGATIVE, _TRICK = 256**4, 256**3, 256**2, 256
_SIGNS = {"+": 0, "*": 0, "-": 1, "/": 4}
_UNDOING: dict[Operator, Operator] = {"+": "-", "*": "/", "-": "+", "/": "*"}
_FUNCTIONS: dict[Extra, Function] = {Extra.ROOTS: "sqrt", Extra.FACTORIALS: "!"}
_BY_FACTORIAL = {made: n for n, made in FACTORIALS.items() if made != n}


class WideSearch:
    """It uses at most `budget` extra operations, and lists the values of up to `listed` cards."""

    def __init__(self, variant: Variant, budget: int, listed: int = 0) -> None:
        self._variant, self._listed, self._too_much = variant, listed, (budget + 1) * _EXTRA
        allowed = variant.extras if budget else frozenset()
        self._operators: list[Operator] = (
            [*_UNDOING, "^"] if Extra.POWERS in allowed else [*_UNDOING]
        )
        self._functions = [name for extra, name in _FUNCTIONS.items() if extra in allowed]
        self._tables: dict[Leaves, dict[Ratio, _Priced]] = {}
        self._found: dict[tuple[Leaves, Ratio, int], _Priced | None] = {}

    def simplest(self, hands: Iterable[Leaves], value: Ratio) -> Tree | None:
        """The simplest tree that makes the value from all the cards of one of these hands."""
        found = [best for hand in hands if (best := self._best(hand, value, self._too_much))]
        return min(found, key=itemgetter(0))[1] if found else None

    def table(self, hand: Leaves) -> dict[Ratio, _Priced]:
        """Every value that the hand can make, with its simplest tree."""
        if hand in self._tables:
            return self._tables[hand]
        made = self._tables[hand] = {}
        for priced in self._as_they_stand(hand):
            self._add(made, *priced)
        for few, rest, moves in self._splits(hand):
            for x, y in product(self.table(few).values(), self.table(rest).values()):
                for move in moves if x[0] + y[0] < self._too_much else ():
                    if joined := self._join(x, move, y):
                        self._add(made, *joined)
        return made

    def _add(self, made: dict[Ratio, _Priced], cost: int, tree: Tree) -> None:
        if cost < (made[tree.value][0] if tree.value in made else self._too_much):
            made[tree.value] = cost, tree
            for name in self._functions:
                if value := FACTORIALS.get(tree.value) if name == "!" else power(tree.value, HALF):
                    self._add(made, cost + self._step(name, value), Unary(value, name, tree))

    def _best(self, hand: Leaves, value: Ratio, room: int) -> _Priced | None:
        """The simplest tree for the value. It need not be found if it costs `room` or more."""
        if len(hand) <= self._listed:
            return self.table(hand).get(value)
        room += -room % _EXTRA
        if (key := (hand, value, room)) not in self._found:
            ways = self._ways(hand, value, room)
            fitting = (way for way in ways if way and way[0] < room and way[1].value == value)
            self._found[key] = min(fitting, key=itemgetter(0), default=None)
        return self._found[key]

    def _ways(self, hand: Leaves, value: Ratio, room: int) -> Iterator[_Priced | None]:
        """Trees that may make the value. Of a last step, only the smaller part is enumerated."""
        yield from self._as_they_stand(hand)
        for few, rest, moves in self._splits(hand):
            for move in moves:
                for_parts = room - self._step(move[0], value)
                for x in (x for x in self.table(few).values() if x[0] < for_parts):
                    partners = _partners(x[1].value, *move, value)
                    for partner in self.table(rest) if partners is None else partners:
                        if y := self._best(rest, partner, for_parts - x[0]):
                            yield self._join(x, move, y)
        for name in self._functions if value[0] > 0 else ():
            cost = self._step(name, value)
            operand = _BY_FACTORIAL.get(value) if name == "!" else power(value, (2, 1))
            is_worth_trying = cost < room and operand != value
            if operand and is_worth_trying and (best := self._best(hand, operand, room - cost)):
                yield cost + best[0], Unary(value, name, best[1])

    def _join(self, x: _Priced, move: _Move, y: _Priced) -> _Priced | None:
        sign, is_left = move
        left, right = (x[1], y[1]) if is_left else (y[1], x[1])
        value = _apply(left.value, sign, right.value)
        return value and (
            x[0] + y[0] + self._step(sign, value),
            Operation(value, sign, left, right),
        )

    def _step(self, sign: Operator | Function, result: Ratio) -> int:
        """The cost of one step. A power that makes 1 only throws a card away, which is a trick."""
        top, bottom = result
        cost = _SIGNS.get(sign, _EXTRA) + _FRACTION * (bottom > 1) + _NEGATIVE * (top < 0)
        cost += _TRICK * (sign == "^" and result == ONE) + top.bit_length()
        return self._too_much if bottom > 1 and self._variant.whole else cost

    def _as_they_stand(self, hand: Leaves) -> Iterator[_Priced]:
        """One card, or several that are joined into a number."""
        cost = (len(hand) - 1) * _EXTRA
        may_join = Extra.JOINING in self._variant.extras and cost < self._too_much
        if len(hand) == 1:
            yield cost, hand[0]
        elif may_join and all(card.is_natural for card in hand):
            orders = [hand] if self._variant.in_order else permutations(hand)
            yield from ((cost, side_by_side(each)) for each in orders if each[0].value != ZERO)

    def _splits(self, hand: Leaves) -> Iterator[tuple[Leaves, Leaves, list[_Move]]]:
        """Ties go to the first, so a longer left side comes first: `1+2+3`, not `1+(2+3)`."""
        on_right = [(sign, False) for sign in self._operators]
        on_left = [(sign, True) for sign in self._operators]
        if not self._variant.in_order:
            moves = on_right + [move for move in on_left if move[0] not in "+*"]
            yield from ((few, rest, moves) for few, rest in splits(hand))
            return
        for cut in range(len(hand) - 1, 0, -1):
            left, right = hand[:cut], hand[cut:]
            yield (left, right, on_left) if len(left) < len(right) else (right, left, on_right)


def _apply(left: Ratio, sign: Operator, right: Ratio) -> Ratio | None:
    if sign == "^":
        return power(left, right)
    return None if sign == "/" and right == ZERO else calculate(left, sign, right)


def _partners(x: Ratio, sign: Operator, is_left: bool, result: Ratio) -> Iterable[Ratio] | None:
    """Candidates for the other side of the operation, or `None` if any value may do."""
    if sign == "^" and is_left and x not in (ZERO, ONE, (-1, 1)):
        return exponents(x, result)
    if sign == "^" and not is_left and x != ZERO:
        return bases(x, result)
    if sign == "^" or (sign in "*/" and x == ZERO):
        return None if result in (x, ONE if sign == "^" else ZERO) else ()
    if is_left and sign in "-/":
        return filter(None, [_apply(x, sign, result)])
    return [calculate(result, _UNDOING[sign], x)]
