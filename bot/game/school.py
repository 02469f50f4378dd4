"""A class: a teacher's list of pupils, each of whom is one person on every device."""

from dataclasses import dataclass

MOST_CLASSES = 20
"""One teacher may have so many."""
MOST_IN_A_CLASS = 60
DAYS_AN_IDLE_CLASS_IS_KEPT = 400


@dataclass(frozen=True, slots=True)
class SchoolClass:
    code: str
    owner_id: int
    title: str
    active_at: float
    """When its teacher last changed it, or made a set or a race for it."""
