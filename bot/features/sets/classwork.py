"""How a class has done over time: by set, and by technique."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.features.classes.play import Classes, SchoolClass
from bot.features.classes.web import own_class_in
from bot.features.sets.report import Report
from bot.features.sets.storage import COURSE, HandSet, Sets
from bot.game.people import Person
from bot.play.context import Context
from bot.storage.runs import parsed_runs
from bot.text import files
from bot.text.files import as_csv, as_text
from bot.text.language import Language
from bot.text.teaching import technique_name
from bot.web.backend import Result
from bot.web.feature import COST_OF_DRAWING, COST_OF_READING, Endpoint
from bot.web.sharing import Delivery, hand_over
from bot.web.visit import Json, Visit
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


async def show_class(visit: Visit) -> Json:
    school_class, page = await _from_overview(visit, _page)
    return {"code": school_class.code, "title": school_class.title} | page


async def class_spreadsheet(visit: Visit) -> Json:
    delivery, (school_class, csv) = (
        visit.body(Delivery),
        await _from_overview(visit, write_overview),
    )
    return await hand_over(visit, delivery, files.named(school_class.title, "class", "csv"), csv)


async def _from_overview(
    visit: Visit, make: Callable[[Language, Overview], Result]
) -> tuple[SchoolClass, Result]:
    async def read(context: Context) -> tuple[SchoolClass, list[Person], list[HandSet]]:
        own = await own_class_in(context, visit)
        sets = await Sets(context.store).of_class(own.code)
        return own, await Classes(context.store).pupils_of(own.code), sets

    async def states_in(code: str) -> list[tuple[str, str]]:
        return await visit.read(lambda context: context.store.runs.unparsed(COURSE, code))

    school_class, roster, sets = await visit.read(read)
    states = {it.code: await states_in(it.code) for it in sets}
    return school_class, await visit.slowly(_made, make, visit.language, roster, sets, states)


def _made(
    make: Callable[[Language, Overview], Result],
    _: Language,
    roster: list[Person],
    sets: list[HandSet],
    states: dict[str, list[tuple[str, str]]],
) -> Result:
    return make(_, Overview.of(roster, sets, states))


def _page(_: Language, overview: Overview) -> Json:
    def counts(unaided: int, tried: int) -> Json:
        return {"unaided": unaided, "tried": tried}

    return {
        "sets": [
            {"code": it.code, "title": it.title, "count": len(it.hands)} for it in overview.sets
        ],
        "techniques": [
            {"id": it, "name": technique_name(_, it)} | counts(*overview.of_class(it))
            for it in Technique
        ],
        "weakest": overview.weakest,
        "pupils": [
            {
                "id": str(row.person.id),
                "name": row.person.name,
                "solved": [row.solved.get(it.code) for it in overview.sets],
                "techniques": [counts(row.unaided[it], row.tried[it]) for it in Technique],
            }
            for row in overview.rows
        ],
    }


ENDPOINTS = (
    Endpoint("GET", "classes/{code}", show_class, COST_OF_READING),
    Endpoint("POST", "classes/{code}/csv", class_spreadsheet, COST_OF_DRAWING),
)
