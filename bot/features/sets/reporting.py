"""What an owner sees at the card table: a set's live report, and its files."""

from collections.abc import Callable, Collection
from dataclasses import asdict

from bot.features.classes.play import Classes, absent
from bot.features.sets import play
from bot.features.sets.printing import write_report, write_sheet
from bot.features.sets.report import Grade, Report, write_csv
from bot.features.sets.storage import COURSE, HandSet, Sets
from bot.game.run import Run
from bot.play.context import Context
from bot.play.refusals import Cause, Refused
from bot.storage.database import Store
from bot.text import files
from bot.text.language import Language
from bot.text.teaching import technique_name
from bot.web import refusals
from bot.web.backend import Result, while_awaited
from bot.web.feature import COST_OF_DRAWING, COST_OF_READING, Feed, FeedState, Routes
from bot.web.sharing import Delivery, hand_over
from bot.web.visit import Body, Json, Visit, handle, run_with_handle

_LETTERS = dict(zip(Grade, "shmn", strict=True))


class SheetWanted(Delivery):
    key: bool = True


class Merge(Body):
    into: str


routes = Routes()


@routes.handles("GET", "sets/{code}/report", COST_OF_READING)
async def _show_report(visit: Visit) -> Json:
    """The grid has no answers in it, so looking at it is no peek."""
    about, grid = await while_awaited(visit.request, _from_report(visit, _grid))
    return about | grid


@routes.handles("POST", "sets/{code}/report", COST_OF_DRAWING)
async def _print_report(visit: Visit) -> Json:
    delivery = visit.body(Delivery)
    about, pdf = await while_awaited(visit.request, _from_report(visit, write_report))
    return await hand_over(visit, delivery, files.named(about["title"], "report", "pdf"), pdf)


@routes.handles("POST", "sets/{code}/csv", COST_OF_DRAWING)
async def _spreadsheet(visit: Visit) -> Json:
    delivery = visit.body(Delivery)
    hand_set = await visit.write(_reveal, visit, True)
    _, csv = await while_awaited(visit.request, _from_report(visit, write_csv))
    return await hand_over(visit, delivery, files.named(hand_set.title, hand_set.code, "csv"), csv)


@routes.handles("POST", "sets/{code}/pdf", COST_OF_DRAWING)
async def _sheet(visit: Visit) -> Json:
    asked = visit.body(SheetWanted)
    hand_set = await visit.write(_reveal, visit, asked.key)
    pdf = await visit.slowly(write_sheet, visit.language, hand_set.hands, hand_set.title, asked.key)
    return await hand_over(visit, asked, files.named(hand_set.title, "sheet", "pdf"), pdf)


@routes.writes("POST", "sets/{code}/rows/{id}", 2)
async def _merge_rows(context: Context, visit: Visit) -> Json:
    ids = visit.part("id"), visit.body(Merge).into.lower()
    if ids[0] == ids[1]:
        raise refusals.malformed("into")
    hand_set = await own_set(context, visit)
    run, into = [await _run_of_row(context, hand_set, row_id) for row_id in ids]
    if run is None or into is None:
        raise Refused("That row is no longer in the report. Choose again.", Cause.MISSING)
    await play.merge(context, hand_set, run, into)
    return {}


@routes.writes("DELETE", "sets/{code}/rows/{id}", 2)
async def _remove_row(context: Context, visit: Visit) -> Json:
    """A row that is gone already is no fault, so that the request can be sent again."""
    if run := await _run_of_row(context, await own_set(context, visit), visit.part("id")):
        await play.remove(context, run)
    return {}


async def own_set(context: Context, visit: Visit) -> HandSet:
    return await play.own(context, visit.part("code"), visit.person.id)


async def about_set(context: Context, hand_set: HandSet) -> Json:
    names = await context.store.people.names([hand_set.owner_id])
    its_class = hand_set.class_code and await Classes(context.store).get(hand_set.class_code)
    return {
        "code": hand_set.code,
        "title": hand_set.title,
        "owner": names.get(hand_set.owner_id, ""),
        "class_title": its_class.title if its_class else None,
        "count": len(hand_set.hands),
        "rules": asdict(hand_set.rules),
        "closes_at": hand_set.closes_at if hand_set.is_open(context.now) else None,
    }


async def _run_of_row(context: Context, hand_set: HandSet, row_id: str) -> Run | None:
    return await run_with_handle(context, COURSE, hand_set.code, hand_set.created_at, row_id)


async def _reveal(context: Context, visit: Visit, shows_answers: bool) -> HandSet:
    """Count a file with answers as a peek at the set's hands."""
    hand_set = await own_set(context, visit)
    await play.reveal_answers(context, visit.person.id, hand_set.hands if shows_answers else ())
    return hand_set


async def _from_report(
    visit: Visit, make: Callable[[Language, Report], Result]
) -> tuple[Json, Result]:
    """Take a turn at slow work before reading, so that requests in the queue hold no reports."""
    async with visit.turn():
        about, report = await visit.read(_read_report, visit)
        return about, await visit.backend.services.slow.in_process(make, visit.language, report)


async def _read_report(context: Context, visit: Visit) -> tuple[Json, Report]:
    store = context.store
    hand_set = await own_set(context, visit)
    begun = await store.runs.people_in(COURSE, hand_set.code)
    about = await about_set(context, hand_set) | {
        "class": hand_set.class_code,
        "not_begun": [pupil.name for pupil in await absent(store, hand_set.class_code, begun)],
    }
    return about, await Report.read(store, hand_set)


def _grid(_: Language, report: Report) -> Json:
    """A pupil's cells are a letter each, which is a capital if they looked the hand up."""
    hand_set = report.hand_set
    return {
        "hands": [hand.cards for hand in hand_set.hands],
        "hardest": [
            asdict(hard) | {"technique": technique_name(_, hard.technique)}
            for hard in report.hardest
        ],
        "ids": [handle(hand_set.code, hand_set.created_at, pupil.id) for pupil in report.pupils],
        "rows": [
            {
                "name": pupil.name,
                "solved": pupil.solved,
                "cells": "".join(
                    _LETTERS[cell.grade].upper() if cell.is_peeked else _LETTERS[cell.grade]
                    for cell in pupil.cells
                ),
            }
            for pupil in report.pupils
        ],
    }


async def _admit_owner(visit: Visit, code: str) -> str:
    return (await visit.read(play.own, code, visit.person.id)).code


async def _read_changes(store: Store, codes: Collection[str]) -> dict[str, FeedState]:
    """Say only that something has changed, since a page asks for the report at its own pace."""
    versions = await Sets(store).versions(codes)
    return {code: FeedState({"version": version}) for code, version in versions.items()}


FEED = Feed(_admit_owner, _read_changes)
