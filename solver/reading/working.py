"""Worked steps, in which a later step uses earlier results. One expression is a single step."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from solver.expression import Expression
from solver.limits import MAX_CARD, MAX_TARGET, Extra, Variant
from solver.ratio import Ratio
from solver.reading.parser import DECIMAL, read_tree
from solver.reading.verdict import ParseError, Reason, Verdict
from solver.tree import Number, Operation, Tree, Unary, as_number, nodes, numbers, side_by_side

Cards = tuple[int | Fraction, ...]
Derivations = dict[Cards, Tree]
"""Ways to write one value with the dealt cards alone, by the cards that they use."""

OPERATOR = re.compile(r"[\d)!] ?[-+*/(^!]|\) ?\d|√")
_RESULT_THEN_STEP = re.compile(r"(= ?-?[\d.]+(?:/\d+)?) (?=[\d(])")


def judge_working(spelled: str, hand: Cards, target: int, variant: Variant) -> Verdict:
    """Right as soon as a step makes the target from the cards. Raises `ParseError`."""
    working = _Working(hand, variant)
    may_be_one_number = variant.some_cards or Extra.JOINING in variant.extras
    false_step = before = None
    for part, tree, before in sides_of(spelled, variant.extras):
        if before and tree.value != before.value and not starts_with(tree, before.value):
            made, claimed = (tree, before) if isinstance(before, Number) else (before, tree)
            false_step = false_step or Verdict(
                reason=Reason.DECIMAL if DECIMAL.search(part) else Reason.FALSE_STEP,
                value=Fraction(*made.value),
                claimed=Fraction(*claimed.value),
            )
        if not OPERATOR.search(part) and not (may_be_one_number and part == spelled):
            continue
        if false_step is not None:
            return false_step
        working.refuse_new_decimals(part)
        restates = before is not None and _restates(tree, before)
        whole = working.complete(working.add(tree, restates=restates))
        if whole and tree.value == (target, 1):
            return Verdict(
                reason=Reason.CORRECT, expression=Expression(whole), value=Fraction(target)
            )
    is_true_equation = before is not None and false_step is None
    fault = working.fault()
    return replace(fault, is_step=is_true_equation and working.is_part_of_an_answer(fault, target))


def could_be_right(spelled: str) -> bool:
    """False only if `judge_working` accepts this for no target and no three or more cards."""
    results: set[Ratio] = set()
    with suppress(ParseError):
        for part, tree, _ in sides_of(spelled) if OPERATOR.search(spelled) else ():
            if not OPERATOR.search(part):
                continue
            named = numbers(tree)
            builds_on_a_step = any(node.value in results for node in nodes(tree))
            has_cards = builds_on_a_step or (len(named) > 2 and max(named) <= MAX_CARD)
            if has_cards and tree.value[1] == 1 and 0 <= tree.value[0] <= MAX_TARGET:
                return True
            results |= {step.value for step in nodes(tree) if not isinstance(step, Number)}
    return False


def sides_of(
    spelled: str, extras: frozenset[Extra] = frozenset()
) -> Iterator[tuple[str, Tree, Tree | None]]:
    """Each side of each equation, as text and as a tree, with the side before it."""
    steps = re.sub(r"^ ?\d+ ?=", "", spelled)  # the target may come first
    for line in _RESULT_THEN_STEP.sub(r"\1,", steps).split(","):
        before = None
        for part in filter(str.strip, line.split("=")):
            if before and (next_step := _glued_step(part.strip(), before.value, extras)):
                part, before = next_step, None
            tree = read_tree(part, extras)
            yield part, tree, before
            before = tree


def _glued_step(part: str, result: Ratio, extras: frozenset[Extra]) -> str | None:
    """In `1+3=42+4=6`, the `2+4` that is stuck to the result 4."""
    rest = part.removeprefix(str(Fraction(*result)))
    is_step = rest != part and rest[:1].isdigit() and OPERATOR.search(rest)
    return rest if is_step and read_tree(part, extras).value != result else None


def starts_with(tree: Tree, value: Ratio) -> bool:
    """Whether the step runs on from a result, as the second does in `1+2=3+3=6`."""
    while isinstance(tree, Operation):
        tree = tree.left
        if tree.value == value:
            return True
    return False


def _restates(tree: Tree, before: Tree) -> bool:
    is_same = tree.value == before.value and not starts_with(tree, before.value)
    return is_same and not isinstance(before, Number)


class _Working:
    """What the steps so far have made."""

    def __init__(self, hand: Cards, variant: Variant) -> None:
        self._hand = hand if variant.in_order else tuple(sorted(hand))
        self._variant = variant
        self._dealt = Counter(hand)
        self._results: defaultdict[Ratio, Derivations] = defaultdict(dict)
        self._cards_named: Counter[int | Fraction] = Counter()
        self._operations: list[int] = []
        """How many each step has."""
        self._last: tuple[Tree, Derivations] | None = None

    def refuse_new_decimals(self, part: str) -> None:
        for decimal in map(Fraction, DECIMAL.findall(part)):
            is_a_card = decimal.denominator > 1 and decimal in map(abs, self._hand)
            if not is_a_card and decimal.as_integer_ratio() not in self._results:
                raise ParseError(Reason.DECIMAL)

    def add(self, tree: Tree, *, restates: bool) -> Derivations:
        made: list[tuple[Ratio, Derivations]] = []
        derivations = self._derive(tree, made)
        if not restates:
            self._last = tree, derivations
            self._operations.append(len(numbers(tree)) - 1)
            named = (n for n in numbers(tree) if n.as_integer_ratio() not in self._results)
            self._cards_named.update(named)
        for value, ways in made:
            self._results[value].update(ways)
        return derivations

    def complete(self, derivations: Derivations) -> Tree | None:
        """One that uses as many cards as the rules ask for."""
        if self._variant.some_cards:
            return next(iter(derivations.values()), None)
        return derivations.get(self._hand)

    def fault(self) -> Verdict:
        if self._last is None:
            raise ParseError(Reason.NOT_ARITHMETIC)
        tree, derivations = self._last
        value = Fraction(*tree.value)
        if self.complete(derivations):
            return Verdict(reason=Reason.WRONG_VALUE, value=value)
        fullest: Cards = max(derivations, key=len, default=())
        used = Counter(fullest) if derivations else self._cards_named
        unused = tuple(sorted((self._dealt - used).elements()))
        extra = tuple(sorted((used - self._dealt).elements()))
        is_joined = Extra.JOINING not in self._variant.extras and any(
            any(_joinings(str(number), unused)) for number in extra
        )
        reason = Reason.JOINED_CARDS if is_joined else Reason.WRONG_CARDS
        unused = () if self._variant.some_cards else unused
        return Verdict(reason=reason, value=value, unused=unused, extra=extra)

    def is_part_of_an_answer(self, fault: Verdict, target: int) -> bool:
        """Judged by its looks alone: whether it really leads to a solution would be a hint."""
        if fault.reason is not Reason.WRONG_CARDS or sum(self._operations) >= len(self._hand) - 1:
            return False
        if fault.value == target:  # made from cards alone, it is an answer that leaves some out
            return len(self._operations) == 1 and bool(fault.extra)
        return len(fault.unused) < len(self._hand)

    def _derive(self, tree: Tree, made: list[tuple[Ratio, Derivations]]) -> Derivations:
        """A number may be a card or an earlier result, so every reading is followed."""
        ways = dict(self._results.get(tree.value, {}))
        if isinstance(tree, Number):
            card = as_number(tree.value)
            if Extra.JOINING in self._variant.extras and tree.is_natural:
                for cards in _joinings(str(card), self._hand):
                    self._keep(ways, cards, side_by_side([Number((int(n), 1)) for n in cards]))
            return ways | {(card,): tree} if card in self._dealt else ways
        if isinstance(tree, Unary):
            operands = self._derive(tree.operand, made)
            ways |= {used: tree._replace(operand=way) for used, way in operands.items()}
        else:
            lefts, rights = self._derive(tree.left, made), self._derive(tree.right, made)
            for left_cards, left in lefts.items():
                for right_cards, right in rights.items():
                    way = Operation(tree.value, tree.operator, left, right)
                    self._keep(ways, left_cards + right_cards, way)
        made.append((tree.value, ways))
        return ways

    def _keep(self, ways: Derivations, used: Cards, way: Tree) -> None:
        """Keep a way if the hand has the cards that it uses, in their order where that counts."""
        used = used if self._variant.in_order else tuple(sorted(used))
        remaining = iter(self._hand)
        if all(card in remaining for card in used):
            ways[used] = way


def _joinings(digits: str, cards: Cards) -> Iterator[Cards]:
    """Each way in which the digits are some of these cards, written side by side."""
    if not digits:
        yield ()
    for card in set(cards):
        if digits.startswith(str(card)) and str(card).isdigit():
            index = cards.index(card)
            others = cards[:index] + cards[index + 1 :]
            yield from ((card, *rest) for rest in _joinings(digits[len(str(card)) :], others))
