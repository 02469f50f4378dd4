"""The history of play: how each player fared with each hand, solved or not."""

from dataclasses import dataclass

from bot.game.round import Round
from bot.game.rules import Cards, Rules
from solver import Level


@dataclass(frozen=True, slots=True)
class Effort:
    """One player's work on one hand."""

    user_id: int
    round_id: int
    chat_id: int
    occasion: str
    cards: Cards
    rules: Rules
    level: Level | None
    difficulty: float | None
    is_solved: bool
    seconds: float
    """Until they solved it, or else until the hand ended."""
    wrong_tries: int
    hints: int
    at: float


def effort_in(round_: Round, user_id: int, chat_id: int, occasion: str, now: float) -> Effort:
    """For a round that ends now."""
    return Effort(
        user_id=user_id,
        round_id=round_.id,
        chat_id=chat_id,
        occasion=occasion,
        cards=round_.hand.cards,
        rules=round_.hand.rules,
        level=round_.hand.level,
        difficulty=round_.hand.difficulty,
        is_solved=user_id in round_.solved_in,
        seconds=round_.solved_in.get(user_id, round_.seconds_at(now)),
        wrong_tries=round_.wrong_tries.get(user_id, 0),
        hints=round_.hints.get(user_id, 0),
        at=now,
    )
