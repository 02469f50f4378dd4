"""How each player fared with each hand, and the skill that this shows."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import exp, log

from bot.game.chat import TIME_LIMITS
from bot.game.hand import Cards, Rules
from bot.game.round import Round
from solver import Level, Technique

CHOSEN = "chosen"
"""The occasion of a hand that a player named, which says nothing of anyone's skill."""

_LONGEST_SECONDS_BELIEVED = max(TIME_LIMITS)

SPREAD = 0.12
"""A hand this much easier has its odds of being solved multiplied by e."""
LEVEL_BANDS = (0.0, 0.35, 0.56, 0.76, 1.2)
"""About where each level begins on the scale of skill, and where the last one ends."""
_WANTED_ODDS = 3.6  # a little over three to one, since missed hands come back and are harder
_NEWCOMER = 0.3
_FIRST_STEP, _LEAST_STEP, _HANDS_TO_HALVE_THE_STEP = 0.45, 0.08, 6
_COST_OF_A_HINT = 0.2
_USUAL_SECONDS, _WEIGHT_OF_TIME = 30, 0.1

HANDS_FOR_MASTERY = 5
_UNAIDED_FOR_MASTERY = 4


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


@dataclass(frozen=True, slots=True)
class Skill:
    """A skill is a value on the scale of `solver.difficulty`, and the hands that it rests on."""

    value: float = _NEWCOMER
    hands: int = 0

    @property
    def fitting_difficulty(self) -> float:
        """The difficulty of a hand that they solve three times in four."""
        return self.value - SPREAD * log(_WANTED_ODDS)

    def after(self, played: PlayedHand) -> "Skill":
        """Early hands move it most, so that a newcomer soon finds their level."""
        if played.difficulty is None or played.was_beaten:
            return self
        step = max(_LEAST_STEP, _FIRST_STEP / (1 + self.hands / _HANDS_TO_HALVE_THE_STEP))
        surprise = _success(played) - chance(self.value, played.difficulty)
        return Skill(self.value + step * surprise, self.hands + 1)


def chance(skill: float, difficulty: float) -> float:
    return 1 / (1 + exp((difficulty - skill) / SPREAD))


def skill_over(history: Iterable[PlayedHand], first: Skill | None = None) -> list[Skill]:
    """The skill at first, and after each hand that tells anything, of a history oldest first."""
    skills = [first or Skill()]
    for played in history:
        if (skill := skills[-1].after(played)) is not skills[-1]:
            skills.append(skill)
    return skills


def _success(played: PlayedHand) -> float:
    """A miss is 0, and a solve about 1: more if it was quick, and less with hints."""
    if not played.is_solved:
        return 0
    seconds = played.seconds if played.is_timed else _USUAL_SECONDS
    speed = (_USUAL_SECONDS - seconds) / (_USUAL_SECONDS + seconds)
    return 1 + _WEIGHT_OF_TIME * speed - _COST_OF_A_HINT * played.hints


@dataclass(frozen=True, slots=True)
class Mastery:
    """How someone has fared with their latest few hands of one technique."""

    tried: int = 0
    unaided: int = 0
    """Those that they solved without a hint."""

    @property
    def is_mastered(self) -> bool:
        return self.unaided >= _UNAIDED_FOR_MASTERY
