"""The history of play: how each player fared with each hand, solved or not."""

from dataclasses import dataclass

from bot.game.chat import TIME_LIMITS
from bot.game.round import Round
from bot.game.rules import Cards, Rules
from solver import Level, Technique

CHOSEN = "chosen"
"""The occasion of a hand that a player named, which says nothing of anyone's skill."""

_LONGEST_SECONDS_BELIEVED = max(TIME_LIMITS)


@dataclass(frozen=True, slots=True)
class PlayedHand:
    """The fact that one person has finished with one hand, and a row of the history of play."""

    person_id: int
    round_id: int
    chat_id: int
    """The group that it was played in, or else the person's own id."""
    occasion: str
    cards: Cards
    rules: Rules
    level: Level | None
    difficulty: float | None
    is_solved: bool
    seconds: float
    """The time until they solved it, or else until the hand ended."""
    wrong_tries: int
    hints: int
    was_beaten: bool
    """Someone else solved it first, so that it may not have been too hard for them."""
    technique: Technique | None
    at: float

    @property
    def is_timed(self) -> bool:
        """A chat cannot tell when someone walks away, so a very long time is taken for that."""
        return self.seconds <= _LONGEST_SECONDS_BELIEVED


def played_hand(
    round_: Round, person_id: int, chat_id: int, occasion: str, now: float
) -> PlayedHand:
    """How this person fared in a round that ends now."""
    hand, is_solved = round_.hand, person_id in round_.solved_in
    return PlayedHand(
        person_id=person_id,
        round_id=round_.id,
        chat_id=chat_id,
        occasion=occasion,
        cards=hand.cards,
        rules=hand.rules,
        level=hand.level,
        difficulty=hand.difficulty,
        is_solved=is_solved,
        seconds=round_.solved_in.get(person_id, round_.seconds_at(now)),
        wrong_tries=round_.wrong_tries.get(person_id, 0),
        hints=round_.hints.get(person_id, 0),
        was_beaten=bool(round_.solved_in) and not is_solved,
        technique=hand.technique,
        at=now,
    )
