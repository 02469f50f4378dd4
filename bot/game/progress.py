"""What the history of play says about a player."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from bot.game.history import Effort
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
    """After each hand by the standard rules, oldest first."""
    levels: dict[Level, AtLevel]
    most_missed_idea: str | None


def progress_from(efforts: Sequence[Effort]) -> Progress:
    """They come oldest first."""
    skills = skill_over(effort for effort in efforts if effort.rules == STANDARD)
    ideas = Counter(
        it.missed_idea for it in reversed(efforts) if it.missed_idea and not it.was_beaten
    )
    return Progress(
        tried=len(efforts),
        solved=sum(effort.is_solved for effort in efforts),
        skills=tuple(round(skill.value, 3) for skill in skills),
        levels={level: _at_level([it for it in efforts if it.level is level]) for level in Level},
        most_missed_idea=ideas.most_common(1)[0][0] if ideas else None,
    )


def _at_level(efforts: Sequence[Effort]) -> AtLevel:
    times = [effort.seconds for effort in efforts if effort.is_solved]
    return AtLevel(len(efforts), len(times), median(times) if times else None)
