"""A question for the solver, with the rules that it came with, and what the solver finds."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Self

import solver
from bot.game.hand import STANDARD, Cards, Rules, natural_cards
from solver import MAX_CARDS_TO_LIST, MAX_TARGET, Card, Expression, Extra, Level, Verdict

TARGETS = range(MAX_TARGET + 1)
Extras = tuple[Extra, ...]
FURTHER_OPERATIONS = (Extra.POWERS, Extra.ROOTS, Extra.FACTORIALS)


@dataclass(frozen=True, slots=True)
class Question:
    cards: tuple[Card, ...]
    """They are put in rising order, unless they must keep their own."""
    target: int = STANDARD.target
    whole: bool = False
    hints: int = 0
    """How many hints are wanted. With none, the solution is."""
    answer: str | None = None
    """Arithmetic to check, in place of either."""
    in_order: bool = False
    some_cards: bool = False
    extras: Extras = ()
    is_yes_or_no: bool = False
    """Whether the asker only wants to know if there is a solution."""
    faces: tuple[str, ...] = field(default=(), compare=False)
    """What the faces were counted as, where that is unusual: `J Q K = 10`."""
    left_out: tuple[str, ...] = field(default=(), compare=False)
    """The numbers in the text that had no part in it."""
    unknown_rules: tuple[str, ...] = field(default=(), compare=False)
    """The words in the text that ask for a rule which the solver does not have."""

    def __post_init__(self) -> None:
        if not self.in_order:
            object.__setattr__(self, "cards", tuple(sorted(self.cards)))
        object.__setattr__(self, "extras", tuple(each for each in Extra if each in self.extras))

    @property
    def rules(self) -> Rules:
        return Rules(self.target, len(self.cards), whole=self.whole)

    @property
    def keywords(self) -> dict[str, Any]:
        """The rules, as the solver's functions take them."""
        return {name: getattr(self, name) for name in ("whole", "in_order", "some_cards", "extras")}

    @property
    def standard_cards(self) -> Cards | None:
        """The cards, if they and the rules are such as a game has."""
        has_other_rules = self.in_order or self.some_cards or self.extras
        return None if has_other_rules else natural_cards(self.cards)

    @property
    def verdict(self) -> Verdict:
        return solver.check(self.answer or "", self.cards, self.target, **self.keywords)

    @property
    def reveals(self) -> bool:
        """Whether the reply gives the hand away. Being told that an answer is wrong does not."""
        return self.answer is None or self.verdict.correct

    def for_a_hint(self) -> Self:
        return replace(self, hints=1, answer=None, is_yes_or_no=False)

    def with_further_operations(self) -> Self:
        return replace(self, extras=(*self.extras, *FURTHER_OPERATIONS))


@dataclass(frozen=True, slots=True)
class Finding:
    solutions: tuple[Expression, ...]
    is_complete: bool = True
    """Whether these are all that there are. If not, there is one."""
    level: Level | None = None
    closest: Expression | None = None
    """What comes nearest, if there is no solution."""
    needs_further_operations: bool = False
    """Whether powers, roots or factorials would solve it. Only `look_further` finds that out."""


def is_quick(question: Question) -> bool:
    """Whether `look_up` may run on the event loop."""
    return len(question.cards) <= STANDARD.size and not question.extras


def is_light(question: Question) -> bool:
    """Whether `look_further` is over too soon to be worth starting a process for."""
    return len(question.cards) <= STANDARD.size and not (question.extras and question.some_cards)


def every_way(cards: Cards, target: int, whole: bool) -> Finding:
    solutions = solver.solve(cards, target, whole=whole)
    return Finding(solutions, level=solver.level(cards, target, whole=whole))


def look_up(question: Question) -> Finding:
    cards, target, whole = question.standard_cards, question.target, question.whole
    if cards and (is_quick(question) or (question.answer and len(cards) <= MAX_CARDS_TO_LIST)):
        if (finding := every_way(cards, target, whole)).solutions:
            return finding
    elif one := solver.solve_one(question.cards, target, **question.keywords):
        return Finding((one,), is_complete=False)
    if question.some_cards or (cards and len(cards) <= MAX_CARDS_TO_LIST):
        with suppress(ValueError):  # `closest` takes fewer cards under some rules
            return Finding((), closest=solver.closest(question.cards, target, **question.keywords))
    return Finding(())


def look_further(question: Question) -> Finding:
    finding, further = look_up(question), question.with_further_operations()
    if finding.solutions or further == question:
        return finding
    found = solver.solve_one(further.cards, further.target, **further.keywords)
    return replace(finding, needs_further_operations=bool(found))
