"""Who did what in a set."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from bot.features.sets.handset import HandSet
from bot.game.run import Fate, Mark, Run
from bot.text.language import folded, translatable

_HARDEST_SHOWN = 3


class Outcome(StrEnum):
    SOLVED = auto()
    HINTED = auto()
    MISSED = auto()
    NOT_REACHED = auto()


OUTCOME_NAMES = {
    Outcome.SOLVED: translatable("solved"),
    Outcome.HINTED: translatable("with hints"),
    Outcome.MISSED: translatable("missed"),
    Outcome.NOT_REACHED: translatable("not reached"),
}
PEEKED = translatable("looked up")


@dataclass(frozen=True, slots=True)
class Cell:
    """One pupil on one hand."""

    mark: Mark | None
    is_peeked: bool

    @property
    def outcome(self) -> Outcome:
        if self.mark is None:
            return Outcome.NOT_REACHED
        if not self.mark.is_solved:
            return Outcome.MISSED
        return Outcome.HINTED if self.mark.hints else Outcome.SOLVED


@dataclass(frozen=True, slots=True)
class Pupil:
    name: str
    solved: int
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Hard:
    position: int
    unaided: int
    """How many solved it with neither a hint nor a peek."""
    reached: int


@dataclass(frozen=True, slots=True)
class Report:
    hand_set: HandSet
    pupils: tuple[Pupil, ...]
    """By name. A pupil's number is their place in this, from 1."""

    @classmethod
    def of(cls, hand_set: HandSet, runs: Iterable[Run]) -> "Report":
        ordered = sorted(runs, key=lambda run: (folded(run.player.name), run.player.id))
        return cls(hand_set, tuple(_pupil(run, len(hand_set.hands)) for run in ordered))

    @property
    def hardest(self) -> list[Hard]:
        """The hands that the most pupils did not solve unaided."""
        hands = []
        for position in range(len(self.hand_set.hands)):
            cells = [it.cells[position] for it in self.pupils if it.cells[position].mark]
            unaided = sum(it.outcome is Outcome.SOLVED and not it.is_peeked for it in cells)
            if unaided < len(cells):
                hands.append(Hard(position, unaided, len(cells)))
        hands.sort(key=lambda hard: (hard.unaided - hard.reached, hard.unaided))
        return hands[:_HARDEST_SHOWN]


def _pupil(run: Run, hands: int) -> Pupil:
    """A live hand that they have worked on is a miss so far. Its time is not yet known."""
    if run.round and (run.round.wrong_tries or run.round.hints):
        run = run.marked(Mark(Fate.UNFINISHED), run.round.dealt_at)
    cells = (Cell(run.marks.get(position), position in run.peeked) for position in range(hands))
    return Pupil(run.player.name, run.solved, tuple(cells))
