"""One hand in play, and what each player has done about it."""

from dataclasses import dataclass, field, replace
from typing import Self, TypeVar

from bot.game import keypad
from bot.game.hand import Hand
from bot.game.keypad import Draft
from bot.game.scoring import MAX_HINTS

ROUND_IDS = range(2**32, 2**48)
"""They are above every message id, because an outbox tag may be either."""

_Value = TypeVar("_Value")


@dataclass(frozen=True, slots=True)
class Round:
    """Its dictionaries are by person id."""

    id: int
    hand: Hand
    time_limit: int
    dealt_at: float
    shown_at: float | None = None
    """When Telegram accepted the deal. The clock runs from here."""
    message_id: int | None = None
    was_tried: bool = False
    hints: dict[int, int] = field(default_factory=dict)
    wrong_tries: dict[int, int] = field(default_factory=dict)
    solved_in: dict[int, float] = field(default_factory=dict)
    """Seconds to each player's first right answer."""
    explanations: dict[int, int] = field(default_factory=dict)
    drafts: dict[int, Draft] = field(default_factory=dict)
    benched: frozenset[int] = frozenset()
    """Those who sit the hand out, after falsely claiming that it has no solution."""
    closes_at: float | None = None
    """It takes the place of the time limit, once a hand that stays open has been won."""
    working: str = ""
    """In a private chat, the steps that have been sent so far."""

    @property
    def deadline(self) -> float | None:
        return self.closes_at or (
            None if self.shown_at is None else self.shown_at + self.time_limit
        )

    @property
    def participants(self) -> set[int]:
        """Those who have worked on the hand."""
        return {*self.hints, *self.wrong_tries, *self.solved_in, *self.drafts, *self.benched}

    @property
    def person_ids(self) -> set[int]:
        return self.participants | self.explanations.keys()

    def is_overdue(self, now: float) -> bool:
        return self.deadline is not None and now >= self.deadline

    def seconds_at(self, now: float) -> float:
        # An answer can be handled before Telegram's acceptance of the deal is.
        start = self.dealt_at if self.shown_at is None else self.shown_at
        return min(max(0.0, now - start), max(self.time_limit, (self.closes_at or 0) - start))

    def after_hint(self, person_id: int) -> Self:
        taken = min(self.hints.get(person_id, 0) + 1, MAX_HINTS)
        return replace(self, hints=self.hints | {person_id: taken})

    def after_wrong_try(self, person_id: int) -> Self:
        tries = self.wrong_tries | {person_id: self.wrong_tries.get(person_id, 0) + 1}
        return replace(self, was_tried=True, wrong_tries=tries)

    def after_solving(self, person_id: int, seconds: float) -> Self:
        return replace(self, was_tried=True, solved_in={person_id: seconds} | self.solved_in)

    def after_key(self, person_id: int, key: str) -> tuple[Self, keypad.Drafted]:
        """A draft that the key completes is cleared."""
        drafted = keypad.press(self.drafts.get(person_id, ()), key, self.hand.cards)
        own = {person_id: drafted.draft} if drafted.draft and not drafted.is_complete else {}
        return replace(self, drafts=omit(self.drafts, person_id) | own), drafted

    def without(self, person_id: int) -> Self:
        return replace(
            self,
            hints=omit(self.hints, person_id),
            wrong_tries=omit(self.wrong_tries, person_id),
            solved_in=omit(self.solved_in, person_id),
            explanations=omit(self.explanations, person_id),
            drafts=omit(self.drafts, person_id),
            benched=self.benched - {person_id},
        )


def omit(by_person: dict[int, _Value], person_id: int) -> dict[int, _Value]:
    return {key: value for key, value in by_person.items() if key != person_id}
