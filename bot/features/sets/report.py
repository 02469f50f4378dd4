"""What pupils have done in one set, and its spreadsheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from operator import attrgetter
from typing import Self

from bot.features.sets.storage import COURSE, HandSet
from bot.game.run import Fate, Mark, Run
from bot.storage.database import Store
from bot.storage.games import parsed_runs
from bot.text.files import as_csv, as_text
from bot.text.language import Language, folded, translatable
from bot.text.markup import arithmetic, cards_text
from bot.text.teaching import technique_name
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
    def is_solved(self) -> bool:
        return self.mark is not None and self.mark.is_solved

    @property
    def is_unaided(self) -> bool:
        return self.grade is Grade.SOLVED and not self.is_peeked

    @property
    def rank(self) -> tuple[bool, bool, bool, int]:
        """Of two cells for one hand, the one with the lower rank is the better."""
        hints = self.mark.hints if self.mark else 0
        return not self.is_solved, self.mark is None, self.is_peeked, hints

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
    """So many pupils solved it with neither a hint nor a peek."""
    reached: int
    technique: Technique

    def remarks(self, _: Language) -> tuple[str, str]:
        share = _("{count} of {total} solved it unaided", count=self.unaided, total=self.reached)
        return share, technique_name(_, self.technique)


@dataclass(frozen=True)
class Report:
    """A set's runs, as they are stored. Using them parses them, which is slow work."""

    hand_set: HandSet
    named_states: Sequence[tuple[str, str]]

    @classmethod
    async def read(cls, store: Store, hand_set: HandSet) -> Self:
        return cls(hand_set, await store.runs.unparsed(COURSE, hand_set.code))

    @cached_property
    def pupils(self) -> list[Pupil]:
        """They are in order of name. A pupil's number is their place in this list, from 1."""
        rows: dict[str | int, list[tuple[str, Run]]] = {}
        for name, run in parsed_runs(self.named_states):
            rows.setdefault(run.shared_row or run.person_id, []).append((name, run))
        pupils = (_pupil(row, len(self.hand_set.hands)) for row in rows.values())
        return sorted(pupils, key=lambda pupil: (folded(pupil.name), pupil.id))

    @property
    def hardest(self) -> list[HardHand]:
        """These are the hands that the most pupils did not solve unaided."""
        hands = []
        for position, hand in enumerate(self.hand_set.hands):
            cells = [pupil.cells[position] for pupil in self.pupils if pupil.cells[position].mark]
            unaided = sum(cell.is_unaided for cell in cells)
            if unaided < len(cells) and hand.technique:
                hands.append(HardHand(position, unaided, len(cells), hand.technique))
        hands.sort(key=lambda hard: (hard.unaided - hard.reached, hard.unaided))
        return hands[:_HARDEST_SHOWN]


def _pupil(row: list[tuple[str, Run]], hands: int) -> Pupil:
    """Merged runs are one pupil, who has the best of their cells for each hand."""
    row = sorted(row, key=lambda named: (named[1].is_merged_away, named[1].person_id))
    by_hand = zip(*(_cells(run, hands) for _name, run in row), strict=True)
    cells = tuple(min(tries, key=attrgetter("rank")) for tries in by_hand)
    name, run = row[0]
    return Pupil(run.person_id, name, sum(cell.is_solved for cell in cells), cells)


def _cells(run: Run, hands: int) -> list[Cell]:
    """A live hand that the pupil has worked on counts as missed so far, and has no time yet."""
    if run.round and (run.round.wrong_tries or run.round.hints):
        run = run.marked(Mark(Fate.UNFINISHED), seconds=0)
    return [Cell(run.marks.get(position), position in run.peeked) for position in range(hands)]


def write_csv(_: Language, report: Report) -> bytes:
    """Write a row for each pupil and hand."""
    headings = _("pupil|name|number|hand|result|answer|seconds|wrong tries|hints").split("|")
    rows: list[list[object]] = [[*headings, _(PEEKED)]]
    hands = [cards_text(hand.cards) for hand in report.hand_set.hands]
    grades = {grade: _(name) for grade, name in GRADE_NAMES.items()}
    for number, pupil in enumerate(report.pupils, 1):
        name = as_text(pupil.name)
        for position, cell in enumerate(pupil.cells):
            work: list[object] = [""] * 4
            if mark := cell.mark:
                answer = arithmetic(mark.answer or "")  # `12/1/2` would become a date
                work = [answer, round(mark.seconds), mark.wrong_tries, mark.hints]
            row = [number, name, position + 1, hands[position], grades[cell.grade]]
            rows.append([*row, *work, int(cell.is_peeked)])
    return as_csv(_, rows)
