"""How a class has done over time: by set, and by technique."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.features.sets.handset import HandSet
from bot.features.sets.report import Report
from bot.features.sets.spreadsheet import as_csv, as_text
from bot.game.people import Person
from bot.storage.runs import parsed_runs
from bot.text.language import Language
from bot.text.teaching import technique_name
from solver import Technique


@dataclass(slots=True)
class PupilRow:
    person: Person
    solved: dict[str, int] = field(default_factory=dict)
    """By the code of each set that they have begun."""
    tried: Counter[Technique] = field(default_factory=Counter)
    unaided: Counter[Technique] = field(default_factory=Counter)


@dataclass(frozen=True, slots=True)
class Overview:
    """It holds only work in the class's sets, which is all that pupils are told a teacher sees."""

    sets: Sequence[HandSet]
    rows: Sequence[PupilRow]

    @classmethod
    def of(
        cls,
        roster: Sequence[Person],
        sets: Sequence[HandSet],
        states: Mapping[str, Sequence[tuple[str, str]]],
    ) -> "Overview":
        rows = {person.id: PupilRow(person) for person in roster}
        for hand_set in sets:
            for pupil in Report.of(hand_set, parsed_runs(states[hand_set.code])).pupils:
                row = rows.get(pupil.id) or PupilRow(Person(0, ""))
                row.solved[hand_set.code] = pupil.solved
                for hand, cell in zip(hand_set.hands, pupil.cells, strict=True):
                    if cell.mark and hand.technique:
                        row.tried[hand.technique] += 1
                        row.unaided[hand.technique] += cell.is_unaided
        return cls(sets, list(rows.values()))

    def of_class(self, technique: Technique) -> tuple[int, int]:
        """How many of its hands were solved without help, and how many were tried."""
        rows = self.rows
        return sum(it.unaided[technique] for it in rows), sum(it.tried[technique] for it in rows)

    @property
    def weakest(self) -> Technique | None:
        """The one with the largest share missed. One more try counts against a tiny sample."""
        counts = {technique: self.of_class(technique) for technique in Technique}
        missed = {it: (tried - unaided) / (tried + 1) for it, (unaided, tried) in counts.items()}
        return max(missed, key=missed.__getitem__) if any(missed.values()) else None


def write_overview(_: Language, overview: Overview) -> bytes:
    """A row for each pupil: hands solved in each set, and the percentage of each technique."""
    titles = [
        as_text(f"{it.title or _('A set of hands')} ({len(it.hands)})") for it in overview.sets
    ]
    techniques = [f"{technique_name(_, it)} (%)" for it in Technique]
    rows: list[list[object]] = [[_("Name"), *titles, *techniques]]
    for row in overview.rows:
        shares = (
            round(100 * row.unaided[it] / row.tried[it]) if row.tried[it] else ""
            for it in Technique
        )
        solved = (row.solved.get(it.code, "") for it in overview.sets)
        rows.append([as_text(row.person.name), *solved, *shares])
    return as_csv(_, rows)
