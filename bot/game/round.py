"""One hand in play, and what each player has done about it by keys, steps and answers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Self, TypeVar

from bot.game.hand import Cards, Hand
from bot.game.scoring import MAX_HINTS
from solver import Reason, Verdict, check, left_after, read_answer

Draft = tuple[str, ...]

OPERATORS = ("+", "-", "*", "/")
BRACKETS = ("(", ")")
BACKSPACE = "<"
_MAX_OPEN_BRACKETS = 6

ROUND_IDS = range(2**32, 2**48)
"""These are above every message id, because a queued message may be tagged with either."""

_Value = TypeVar("_Value")


@dataclass(frozen=True, slots=True)
class Drafted:
    """This is a player's draft after they have pressed a key."""

    draft: Draft
    key_fitted: bool = True
    is_complete: bool = False


def press(draft: Draft, key: str, cards: Cards) -> Drafted:
    after = _with_key(draft, key, cards)
    if after is None:
        return Drafted(draft, key_fitted=False)
    return Drafted(after, is_complete=not _unused(after, cards) and not _open_brackets(after))


def is_key(key: str, cards: Iterable[int]) -> bool:
    return key in (*map(str, cards), *OPERATORS, *BRACKETS, BACKSPACE)


def _with_key(draft: Draft, key: str, cards: Cards) -> Draft | None:
    """Return the draft after a key, or `None` if that key cannot come next."""
    if key == BACKSPACE:
        return draft[:-1]
    last = draft[-1] if draft else "("
    if key in OPERATORS and last in OPERATORS:
        return _with_key(draft[:-1], key, cards)  # a change of mind
    follows_value = last.isdigit() or last == ")"
    unused = _unused(draft, cards)
    if key == ")":
        fits = follows_value and _open_brackets(draft) > 0
    elif key == "(":
        fits = bool(unused) and _open_brackets(draft) < _MAX_OPEN_BRACKETS
    elif key in OPERATORS:
        fits = bool(unused) and (follows_value or key == "-")
    else:
        fits = int(key) in unused and not last.isdigit()
    return (*draft, key) if fits else None


def _unused(draft: Draft, cards: Cards) -> set[int]:
    return {card for card in cards if draft.count(str(card)) < cards.count(card)}


def _open_brackets(draft: Draft) -> int:
    return draft.count("(") - draft.count(")")


@dataclass(frozen=True, slots=True)
class OwnHand:
    hand: Hand
    late_by: float = 0
    """Its player was dealt in so many seconds into the round."""


@dataclass(frozen=True, slots=True)
class Round:
    """A round is one hand in play, or one for each player. Its dictionaries are by person id."""

    id: int
    hand: Hand
    """Where each player has their own, this has the rules and no cards."""
    time_limit: int
    dealt_at: float
    shown_at: float | None = None
    """Telegram accepted the deal at this time, and the clock runs from it."""
    message_id: int | None = None
    is_photo: bool = False
    """The deal went as a photo, so that an edit must change its caption."""
    was_tried: bool = False
    hints: dict[int, int] = field(default_factory=dict)
    wrong_tries: dict[int, int] = field(default_factory=dict)
    solved_in: dict[int, float] = field(default_factory=dict)
    """Each player's first right answer took so many seconds."""
    explanations: dict[int, int] = field(default_factory=dict)
    drafts: dict[int, Draft] = field(default_factory=dict)
    benched: frozenset[int] = frozenset()
    """These players passed or forfeited their hand, or falsely claimed that it has no solution."""
    working: str = ""
    """In a private chat, these are the steps that have been sent so far."""
    own_hands: dict[int, OwnHand] = field(default_factory=dict)

    @property
    def is_shared(self) -> bool:
        """All of its players have the same cards."""
        return bool(self.hand.cards)

    @property
    def hands(self) -> list[Hand]:
        return [self.hand] if self.is_shared else [own.hand for own in self.own_hands.values()]

    @property
    def deadline(self) -> float | None:
        return None if self.shown_at is None else self.shown_at + self.time_limit

    @property
    def participants(self) -> set[int]:
        """These players have worked on the hand."""
        return {*self.hints, *self.wrong_tries, *self.solved_in, *self.drafts, *self.benched}

    @property
    def finished(self) -> set[int]:
        return self.solved_in.keys() | self.benched

    @property
    def person_ids(self) -> set[int]:
        return self.participants | self.explanations.keys() | self.own_hands.keys()

    def seen_by(self, person_id: int) -> Self:
        """Give the round this player's cards and clock. The result is to read, not to store."""
        if (own := self.own_hands.get(person_id)) is None:
            return self
        shown_at = None if self.shown_at is None else self.shown_at + own.late_by
        return replace(self, hand=own.hand, shown_at=shown_at)

    def hand_of(self, person_id: int) -> Hand | None:
        """Someone who has not been dealt in has none."""
        hand = self.seen_by(person_id).hand
        return hand if hand.cards else None

    def is_overdue(self, now: float) -> bool:
        return self.deadline is not None and now >= self.deadline

    def seconds_at(self, now: float) -> float:
        # An answer can be handled before Telegram's acceptance of the deal is.
        start = self.dealt_at if self.shown_at is None else self.shown_at
        return min(max(0.0, now - start), self.time_limit)

    def after_hint(self, person_id: int) -> Self:
        taken = min(self.hints.get(person_id, 0) + 1, MAX_HINTS)
        return replace(self, hints=self.hints | {person_id: taken})

    def after_wrong_try(self, person_id: int) -> Self:
        tries = self.wrong_tries | {person_id: self.wrong_tries.get(person_id, 0) + 1}
        return replace(self, was_tried=True, wrong_tries=tries)

    def after_solving(self, person_id: int, seconds: float) -> Self:
        return replace(self, was_tried=True, solved_in={person_id: seconds} | self.solved_in)

    def after_key(self, person_id: int, key: str) -> tuple[Self, Drafted]:
        """A draft that the key completes is cleared."""
        drafted = press(self.drafts.get(person_id, ()), key, self.seen_by(person_id).hand.cards)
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
            own_hands=omit(self.own_hands, person_id),
        )


def omit(by_person: dict[int, _Value], person_id: int) -> dict[int, _Value]:
    return {key: value for key, value in by_person.items() if key != person_id}


@dataclass(frozen=True, slots=True)
class Stepped:
    """The player's steps are true, but leave the hand unfinished."""

    working: str
    left: tuple[Fraction, ...]


def judge(round_: Round, text: str) -> Verdict | Stepped:
    """The text may be a whole answer, the next step, or a new first step."""
    hand = round_.hand
    if alone := hand.check(text):
        return alone
    onward = f"{round_.working}\n{text}" if round_.working else None
    for working in filter(None, (onward, text if re.search("[=＝]", text) else None)):
        verdict = hand.check(working)
        if verdict or verdict.reason is Reason.FRACTION:
            return verdict
        if left := left_after(working, hand.cards, whole=hand.rules.whole):
            return Stepped(working, left) if len(left) > 1 else verdict
    # A false step is named before the cards that it leaves unused.
    step = read_answer(text) if alone.reason is Reason.WRONG_CARDS else None
    if step and step.claimed is not None:
        value = check(text, step.cards).value
        if value not in (None, step.claimed):
            return Verdict(reason=Reason.FALSE_STEP, value=value, claimed=step.claimed)
    return replace(alone, is_step=False)
