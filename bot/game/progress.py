"""What the history of play says about a player."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from bot.game.history import PlayedHand
from bot.game.rules import STANDARD
from bot.game.skill import skill_over
from solver import Level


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
    most_missed_idea: str | None


def progress_from(history: Sequence[PlayedHand]) -> Progress:
    """The history comes oldest first."""
    skills = skill_over(played for played in history if played.rules == STANDARD)
    ideas = Counter(
        it.missed_idea for it in reversed(history) if it.missed_idea and not it.was_beaten
    )
    return Progress(
        tried=len(history),
        solved=sum(played.is_solved for played in history),
        skills=tuple(round(skill.value, 3) for skill in skills),
        levels={level: _at_level([it for it in history if it.level is level]) for level in Level},
        most_missed_idea=ideas.most_common(1)[0][0] if ideas else None,
    )


def _at_level(history: Sequence[PlayedHand]) -> AtLevel:
    solved = [played for played in history if played.is_solved]
    times = [played.seconds for played in solved if played.is_timed]
    return AtLevel(len(history), len(solved), median(times) if times else None)
