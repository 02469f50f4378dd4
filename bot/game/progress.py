"""What the history of play says about a player."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from bot.game.history import PlayedHand
from bot.game.rules import STANDARD
from bot.game.skill import skill_over
from solver import Level, Technique

HANDS_FOR_MASTERY = 5
_UNAIDED_FOR_MASTERY = 4


@dataclass(frozen=True, slots=True)
class Mastery:
    """How someone has fared with their latest few hands of one technique."""

    tried: int = 0
    unaided: int = 0
    """Those that they solved without a hint."""

    @property
    def is_mastered(self) -> bool:
        return self.unaided >= _UNAIDED_FOR_MASTERY


@dataclass(frozen=True, slots=True)
class AtLevel:
    tried: int = 0
    solved: int = 0
    usual_seconds: float | None = None
    """The median, of the hands solved."""


@dataclass(frozen=True, slots=True)
class Progress:
    tried: int
    solved: int
    skills: tuple[float, ...]
    """Their skill after each hand by the standard rules, oldest first."""
    levels: dict[Level, AtLevel]
    most_missed: Technique | None


def progress_from(history: Sequence[PlayedHand]) -> Progress:
    """The history comes oldest first."""
    skills = skill_over(played for played in history if played.rules == STANDARD)
    missed = (it for it in reversed(history) if not (it.is_solved or it.was_beaten))
    techniques = Counter(it.technique for it in missed if it.technique)
    return Progress(
        tried=len(history),
        solved=sum(played.is_solved for played in history),
        skills=tuple(round(skill.value, 3) for skill in skills),
        levels={level: _at_level([it for it in history if it.level is level]) for level in Level},
        most_missed=techniques.most_common(1)[0][0] if techniques else None,
    )


def _at_level(history: Sequence[PlayedHand]) -> AtLevel:
    solved = [played for played in history if played.is_solved]
    times = [played.seconds for played in solved if played.is_timed]
    return AtLevel(len(history), len(solved), median(times) if times else None)
