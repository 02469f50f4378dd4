"""What the pupils of a class have done over all its sets, as a page and as a spreadsheet.

A class may have 600,000 marks. So only the parts of a run that count here are parsed, and each set
is a short read of its own, between which the bot serves everyone else.
"""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from typing_extensions import TypedDict  # pydantic takes Python's own only from 3.12

from bot.features.classes.play import SchoolClass
from bot.features.classes.web import class_and_pupils
from bot.features.sets.storage import HandSet, Sets
from bot.game.people import Person
from bot.game.run import Fate
from bot.play.context import Context
from bot.storage.documents import adapter_for
from bot.text import files
from bot.text.teaching import technique_name
from bot.web.backend import while_awaited
from bot.web.feature import COST_OF_DRAWING, COST_OF_READING, Routes
from bot.web.sharing import Delivery, hand_over
from bot.web.visit import Json, Visit
from solver import Technique


class _BriefMark(TypedDict):
    fate: Fate
    hints: int


_WITHOUT_HINTS = _BriefMark(fate=Fate.SOLVED, hints=0)


class _BriefRound(TypedDict):
    wrong_tries: dict[int, int]
    hints: dict[int, int]


@dataclass(slots=True)
class _BriefRun:
    """These are the fields of a stored `Run` that say which hands were tried, and how they went."""

    person_id: int
    position: int
    solved: int
    marks: dict[int, _BriefMark]
    round: _BriefRound | None
    peeked: frozenset[int]


@dataclass(slots=True)
class _Work:
    """One pupil's work in their class's sets, which is all that they are told a teacher sees."""

    pupil: Person
    solved: dict[str, int] = field(default_factory=dict)
    """It has a count of hands for each set that they have begun, by the set's code."""
    tried: Counter[Technique | None] = field(default_factory=Counter)
    unaided: Counter[Technique | None] = field(default_factory=Counter)

    def add(self, code: str, run: _BriefRun, techniques: list[Technique | None]) -> None:
        """Count a run as the set's report does, where a live hand is tried once it is worked on."""
        marks = run.marks
        if run.round and any(run.round.values()):
            marks[run.position] = _BriefMark(fate=Fate.UNFINISHED, hints=0)
        clean = [at for at, mark in marks.items() if mark == _WITHOUT_HINTS]
        self.solved[code] = run.solved
        self.tried.update([techniques[at] for at in marks])
        self.unaided.update([techniques[at] for at in clean if at not in run.peeked])

    def solved_in(self, sets: list[HandSet]) -> list[int | None]:
        return [self.solved.get(hand_set.code) for hand_set in sets]


routes = Routes()


@routes.handles("GET", "classes/{code}", COST_OF_READING)
async def _show(visit: Visit) -> Json:
    own, sets, rows = await while_awaited(visit.request, _read_class(visit))
    tried = sum((row.tried for row in rows), Counter[Technique | None]())
    unaided = sum((row.unaided for row in rows), Counter[Technique | None]())
    # The extra try keeps a technique that was seldom met from coming out as the weakest.
    missed = {kind: (tried[kind] - unaided[kind]) / (tried[kind] + 1) for kind in Technique}
    return {
        "code": own.code,
        "title": own.title,
        "sets": [
            {
                "code": hand_set.code,
                "title": hand_set.title,
                "created_at": hand_set.created_at,
                "count": len(hand_set.hands),
            }
            for hand_set in sets
        ],
        "techniques": [
            {"id": kind, "name": technique_name(visit.language, kind)}
            | {"unaided": unaided[kind], "tried": tried[kind]}
            for kind in Technique
        ],
        "weakest": max(missed, key=missed.__getitem__) if any(missed.values()) else None,
        "pupils": [
            {
                "id": str(row.pupil.id),
                "name": row.pupil.name,
                "solved": row.solved_in(sets),
                "techniques": [
                    {"unaided": row.unaided[kind], "tried": row.tried[kind]} for kind in Technique
                ],
            }
            for row in rows
        ],
    }


@routes.handles("POST", "classes/{code}/csv", COST_OF_DRAWING)
async def _spreadsheet(visit: Visit) -> Json:
    """Write a row for each pupil: hands solved in each set, and a percentage for each technique."""
    _ = visit.language
    delivery = visit.body(Delivery)
    own, sets, rows = await while_awaited(visit.request, _read_class(visit))
    titles = [
        files.as_text(f"{hand_set.title or _('A set of hands')} ({len(hand_set.hands)})")
        for hand_set in sets
    ]
    techniques = [f"{technique_name(_, technique)} (%)" for technique in Technique]
    table: list[list[object]] = [[_("Name"), *titles, *techniques]]
    for row in rows:
        shares = {met: round(100 * row.unaided[met] / tried) for met, tried in row.tried.items()}
        name = files.as_text(row.pupil.name)
        table.append([name, *row.solved_in(sets), *map(shares.get, Technique)])
    csv = files.as_csv(_, table)
    return await hand_over(visit, delivery, files.named(own.title, "class", "csv"), csv)


async def _read_class(visit: Visit) -> tuple[SchoolClass, list[HandSet], list[_Work]]:
    own, pupils = await visit.read(class_and_pupils, visit.part("code"), visit.person)
    sets = await visit.read(lambda context: Sets(context.store).of_class(own.code))
    work = {pupil.id: _Work(pupil) for pupil in pupils.values()}
    for hand_set in sets:
        await visit.read(_add_set, hand_set, work)
    return own, sets, list(work.values())


async def _add_set(context: Context, hand_set: HandSet, work: dict[int, _Work]) -> None:
    """Add the set's runs to the pupils' work, leaving out any that cannot be read."""
    await asyncio.sleep(0)  # a short read of SQLite never lets other tasks run
    techniques = [hand.technique for hand in hand_set.hands]
    for state in await Sets(context.store).unparsed_runs(hand_set.code):
        with suppress(ValueError):
            run = adapter_for(_BriefRun).validate_json(state)
            if run.person_id in work:
                work[run.person_id].add(hand_set.code, run, techniques)
