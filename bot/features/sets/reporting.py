"""A set's report at the card table: its live grid, its rows and its files."""

from collections.abc import Callable, Collection
from dataclasses import asdict
from functools import partial

from bot.features.classes.play import absent
from bot.features.sets import play
from bot.features.sets.printing import write_report, write_sheet
from bot.features.sets.report import Grade, Report, write_csv
from bot.features.sets.storage import COURSE, HandSet, Sets, peeks_at
from bot.game.run import Run
from bot.play.context import Context
from bot.play.refusals import Cause, Refused
from bot.play.reveals import reveal
from bot.storage.database import Store
from bot.storage.runs import parsed_runs
from bot.text import files
from bot.text.language import Language
from bot.text.teaching import technique_name
from bot.web import refusals
from bot.web.backend import Result, while_awaited
from bot.web.feature import COST_OF_DRAWING, COST_OF_READING, Endpoint, Feed, FeedState
from bot.web.sharing import Delivery, hand_over
from bot.web.visit import Body, Json, Visit, handle, run_with_handle

_LETTERS = dict(zip(Grade, "shmn", strict=True))


class SheetWanted(Delivery):
    key: bool = True


class Merge(Body):
    into: str


async def _merge_rows(visit: Visit) -> Json:
    ids = visit.part("id"), visit.body(Merge).into.lower()
    if ids[0] == ids[1]:
        raise refusals.malformed("into")

    async def merge(context: Context) -> None:
        hand_set = await play.own(context, visit.part("code"), visit.person.id)
        run, into = [await _run_of_row(context, hand_set, row_id) for row_id in ids]
        if run is None or into is None:
            raise Refused("That row is no longer in the report. Choose again.", Cause.MISSING)
        await play.merge(context, hand_set, run, into)

    await visit.write(merge)
    return {}


async def _remove_row(visit: Visit) -> Json:
    """A row that is gone already is no fault, so that the request can be sent again."""

    async def remove(context: Context) -> None:
        hand_set = await play.own(context, visit.part("code"), visit.person.id)
        if run := await _run_of_row(context, hand_set, visit.part("id")):
            await play.remove(context, run)

    await visit.write(remove)
    return {}


async def _run_of_row(context: Context, hand_set: HandSet, row_id: str) -> Run | None:
    return await run_with_handle(context, COURSE, hand_set.code, hand_set.created_at, row_id)


async def _report(visit: Visit) -> Json:
    """It has no answers in it, so watching it is no peek."""
    about, grid = await _from_report(visit, _grid)
    return about | grid


async def _printed_report(visit: Visit) -> Json:
    delivery = visit.body(Delivery)
    about, pdf = await _from_report(visit, write_report)
    return await hand_over(visit, delivery, files.named(about["title"], "report", "pdf"), pdf)


async def _spreadsheet(visit: Visit) -> Json:
    delivery = visit.body(Delivery)
    hand_set = await _reveal(visit)
    _, csv = await _from_report(visit, write_csv)
    return await hand_over(visit, delivery, files.named(hand_set.title, hand_set.code, "csv"), csv)


async def _sheet(visit: Visit) -> Json:
    asked = visit.body(SheetWanted)
    hand_set = await _reveal(visit, shows_answers=asked.key)
    given = visit.language, hand_set.hands, hand_set.title
    pdf = await visit.slowly(partial(write_sheet, has_key=asked.key), *given)
    return await hand_over(visit, asked, files.named(hand_set.title, "sheet", "pdf"), pdf)


async def _admit_owner(visit: Visit, code: str) -> str:
    return (await visit.read(lambda context: play.own(context, code, visit.person.id))).code


async def _read_changes(store: Store, codes: Collection[str]) -> dict[str, FeedState]:
    """It says only that something has changed: a page asks for the report at its own pace."""
    versions = await Sets(store).versions(codes)
    return {code: FeedState({"version": version}) for code, version in versions.items()}


async def _from_report(
    visit: Visit, make: Callable[[Language, Report], Result]
) -> tuple[Json, Result]:
    async def read(context: Context) -> tuple[Json, HandSet, list[tuple[str, str]]]:
        store, hand_set = (
            context.store,
            await play.own(context, visit.part("code"), visit.person.id),
        )
        waiting = await absent(
            store, hand_set.class_code, await store.runs.people_in(COURSE, hand_set.code)
        )
        about = await about_set(context, hand_set) | {"not_begun": [it.name for it in waiting]}
        return (
            about | {"class": hand_set.class_code},
            hand_set,
            await store.runs.unparsed(COURSE, hand_set.code),
        )

    async def in_turn() -> tuple[Json, Result]:
        async with visit.turn():
            about, hand_set, states = await visit.read(read)
            slow = visit.backend.services.slow
            return about, await slow.in_process(_made, make, visit.language, hand_set, states)

    return await while_awaited(visit.request, in_turn())


def _made(
    make: Callable[[Language, Report], Result],
    _: Language,
    hand_set: HandSet,
    states: list[tuple[str, str]],
) -> Result:
    return make(_, Report.of(hand_set, parsed_runs(states)))


async def _reveal(visit: Visit, *, shows_answers: bool = True) -> HandSet:
    async def note(context: Context) -> HandSet:
        hand_set = await play.own(context, visit.part("code"), visit.person.id)
        shown = hand_set.hands if shows_answers else ()
        await reveal(context, visit.person.id, visit.person.id, peeks_at(shown))
        return hand_set

    return await visit.write(note)


async def about_set(context: Context, hand_set: HandSet) -> Json:
    names = await context.store.people.names([hand_set.owner_id])
    return {
        "code": hand_set.code,
        "title": hand_set.title,
        "owner": names.get(hand_set.owner_id, ""),
        "count": len(hand_set.hands),
        "rules": asdict(hand_set.rules),
        "closes_at": hand_set.closes_at if hand_set.is_open(context.now) else None,
    }


def _grid(_: Language, report: Report) -> Json:
    """A pupil's cells are a letter each, which is a capital if they looked the hand up."""
    hand_set = report.hand_set
    return {
        "hands": [hand.cards for hand in report.hand_set.hands],
        "hardest": [
            asdict(it) | {"technique": technique_name(_, it.technique)} for it in report.hardest
        ],
        "ids": [handle(hand_set.code, hand_set.created_at, pupil.id) for pupil in report.pupils],
        "rows": [
            {
                "name": pupil.name,
                "solved": pupil.solved,
                "cells": "".join(
                    _LETTERS[it.grade].upper() if it.is_peeked else _LETTERS[it.grade]
                    for it in pupil.cells
                ),
            }
            for pupil in report.pupils
        ],
    }


ENDPOINTS = (
    Endpoint("POST", "sets/{code}/rows/{id}", _merge_rows, 2),
    Endpoint("DELETE", "sets/{code}/rows/{id}", _remove_row, 2),
    Endpoint("GET", "sets/{code}/report", _report, COST_OF_READING),
    Endpoint("POST", "sets/{code}/report", _printed_report, COST_OF_DRAWING),
    Endpoint("POST", "sets/{code}/csv", _spreadsheet, COST_OF_DRAWING),
    Endpoint("POST", "sets/{code}/pdf", _sheet, COST_OF_DRAWING),
)
FEED = Feed(_admit_owner, _read_changes)
