"""One hand in play, and what each player has done about it."""

from dataclasses import dataclass, field, replace
from typing import Self, TypeVar

from bot.game.hand import Cards

_Value = TypeVar("_Value")


@dataclass(frozen=True, slots=True)
class Round:
    id: int
    cards: Cards
    time_limit: int
    dealt_at: float
    shown_at: float | None = None
    """When Telegram accepted the deal. The clock runs from here."""
    message_id: int | None = None
    was_tried: bool = False
    hints: dict[int, int] = field(default_factory=dict)
    explanations: dict[int, int] = field(default_factory=dict)
    drafts: dict[int, tuple[str, ...]] = field(default_factory=dict)
    benched: frozenset[int] = frozenset()

    @property
    def deadline(self) -> float | None:
        return None if self.shown_at is None else self.shown_at + self.time_limit

    def is_overdue(self, now: float) -> bool:
        return self.deadline is not None and now >= self.deadline

    def seconds_at(self, now: float) -> float:
        # An answer can outrun the news that its deal was accepted.
        start = self.dealt_at if self.shown_at is None else self.shown_at
        return min(max(0.0, now - start), self.time_limit)

    def without(self, user_id: int) -> Self:
        return replace(
            self,
            hints=omit(self.hints, user_id),
            explanations=omit(self.explanations, user_id),
            drafts=omit(self.drafts, user_id),
            benched=self.benched - {user_id},
        )


def omit(by_user: dict[int, _Value], user_id: int) -> dict[int, _Value]:
    return {key: value for key, value in by_user.items() if key != user_id}
