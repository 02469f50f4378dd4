"""A row of a set's report: one pupil's run, or the runs that its owner has merged.

Merging copies no answers and joins no accounts. Each person keeps their own run, so erasing one
of them takes only their own work out of the row.
"""

from collections.abc import Iterable
from dataclasses import replace

from bot.features.sets.handset import HandSet
from bot.features.sets.storage import COURSE
from bot.game.run import Run
from bot.play.context import Context
from bot.play.refusals import Refused
from bot.storage.store import Store


async def row_of(store: Store, run: Run) -> list[Run]:
    """The run as it is given, and then those that share its row."""
    if run.shared_row is None:
        return [run]
    stored = await store.runs.matching(course=COURSE, key=run.key, shared_row=run.shared_row)
    return [run, *(other for other in stored if other.person_id != run.person_id)]


def solved_in(row: Iterable[Run]) -> set[int]:
    """The positions of the hands that any of these runs has solved."""
    return {position for run in row for position, mark in run.marks.items() if mark.is_solved}


async def caught_up(store: Store, run: Run) -> Run:
    """The run with its row's count of solved hands, and with no live hand that is one of them."""
    solved = solved_in(await row_of(store, run))
    return replace(run, solved=len(solved), round=None if run.position in solved else run.round)


def mark_looked_up(store: Store, row: list[Run], positions: frozenset[int]) -> None:
    """A hand that is looked up on one device, and not yet solved, is marked on them all."""
    unsolved = positions - solved_in(row)
    for run in row:
        store.runs.save(replace(run, peeked=run.peeked | unsolved))


async def merge(context: Context, hand_set: HandSet, run: Run, into: Run) -> None:
    """Make the two runs' rows one, with the name of the second."""
    if hand_set.class_code:
        raise Refused("Each pupil of a class has one row, so there is nothing to merge.")
    store = context.store
    label = into.shared_row or context.new_code()
    row = [
        replace(member, shared_row=label, is_merged_away=member.person_id != into.person_id)
        for member in await row_of(store, into) + await row_of(store, run)
    ]
    mark_looked_up(store, row, frozenset().union(*(member.peeked for member in row)))


async def remove(context: Context, run: Run) -> None:
    for member in await row_of(context.store, run):
        await context.store.runs.delete(member)
