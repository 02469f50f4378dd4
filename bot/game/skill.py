"""A player's skill, as Elo estimates it: the difficulty of hand that they solve half the time."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import exp, log

from bot.game.history import PlayedHand

SPREAD = 0.12
"""A hand this much easier has its odds of being solved multiplied by e."""
LEVEL_BANDS = (0.0, 0.35, 0.56, 0.76, 1.2)
"""About where each level begins on the scale of skill, and where the last one ends."""
_WANTED_ODDS = 3.6  # a little over three to one, since missed hands come back and are harder
_NEWCOMER = 0.3
_FIRST_STEP, _LEAST_STEP, _HANDS_TO_HALVE_THE_STEP = 0.45, 0.08, 6
_COST_OF_A_HINT = 0.2
_USUAL_SECONDS, _WEIGHT_OF_TIME = 30, 0.1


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
