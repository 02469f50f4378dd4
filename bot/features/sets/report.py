"""Who did what in a set."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from bot.features.sets.handset import HandSet
from bot.game.run import Fate, Mark, Run
from bot.text.language import folded, translatable
from solver import Technique

_HARDEST_SHOWN = 3


class Grade(StrEnum):
    SOLVED = auto()
    HINTED = auto()
    MISSED = auto()
    NOT_REACHED = auto()


GRADE_NAMES = {
    Grade.SOLVED: translatable("solved"),
    Grade.HINTED: translatable("with hints"),
    Grade.MISSED: translatable("missed"),
    Grade.NOT_REACHED: translatable("not reached"),
}
PEEKED = translatable("looked up")


@dataclass(frozen=True, slots=True)
class Cell:
    """A cell is what one pupil did with one hand."""

    mark: Mark | None
    is_peeked: bool

    @property
    def is_unaided(self) -> bool:
        return self.grade is Grade.SOLVED and not self.is_peeked

    @property
    def grade(self) -> Grade:
        if self.mark is None:
            return Grade.NOT_REACHED
        if not self.mark.is_solved:
            return Grade.MISSED
        return Grade.HINTED if self.mark.hints else Grade.SOLVED


@dataclass(frozen=True, slots=True)
class Pupil:
    id: int
    name: str
    solved: int
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class HardHand:
    position: int
    unaided: int
    """How many solved it with neither a hint nor a peek."""
    reached: int
    technique: Technique


@dataclass(frozen=True, slots=True)
class Report:
    hand_set: HandSet
    pupils: tuple[Pupil, ...]
    """They are in order of name. A pupil's number is their place in this, from 1."""

    @classmethod
    def of(cls, hand_set: HandSet, named_runs: Iterable[tuple[str, Run]]) -> "Report":
        ordered = sorted(named_runs, key=lambda it: (folded(it[0]), it[1].person_id))
        return cls(hand_set, tuple(_pupil(*it, len(hand_set.hands)) for it in ordered))

    @property
    def hardest(self) -> list[HardHand]:
        """The hands that the most pupils did not solve unaided."""
        hands = []
        for position, hand in enumerate(self.hand_set.hands):
            cells = [it.cells[position] for it in self.pupils if it.cells[position].mark]
            unaided = sum(it.is_unaided for it in cells)
            if unaided < len(cells) and hand.technique:
                hands.append(HardHand(position, unaided, len(cells), hand.technique))
        hands.sort(key=lambda hard: (hard.unaided - hard.reached, hard.unaided))
        return hands[:_HARDEST_SHOWN]


def _pupil(name: str, run: Run, hands: int) -> Pupil:
    """A live hand that they have worked on is a miss so far. Its time is not yet known."""
    if run.round and (run.round.wrong_tries or run.round.hints):
        run = run.marked(Mark(Fate.UNFINISHED), seconds=0)
    cells = (Cell(run.marks.get(position), position in run.peeked) for position in range(hands))
    return Pupil(run.person_id, name, run.solved, tuple(cells))
