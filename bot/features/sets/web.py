"""Sets at the card table: making and doing one, and its owner's live report and files."""

from collections.abc import Callable, Collection
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from bot.features.sets import files, play, rows
from bot.features.sets.classes import web as classes
from bot.features.sets.handset import MOST_HANDS, HandSet, SetTerms, peeks_at
from bot.features.sets.printout import write_report
from bot.features.sets.reading import read_chosen, read_deadline, read_title
from bot.features.sets.report import Grade, Report
from bot.features.sets.sheet import write_sheet
from bot.features.sets.spreadsheet import write_csv
from bot.features.sets.storage import COURSE, Sets
from bot.game.calendar import local_time
from bot.game.dealing import Order, rising_levels
from bot.game.run import Run
from bot.play.classes import absent
from bot.play.context import Context
from bot.play.refusals import Cause, Refused
from bot.play.reveals import reveal
from bot.storage.runs import parsed_runs
from bot.storage.store import Store
from bot.text.language import Language
from bot.text.reading.dates import Moment
from bot.text.teaching import technique_name
from bot.web import refusals, runs
from bot.web.backend import Result, while_awaited
from bot.web.downloads import Delivery, hand_over
from bot.web.feature import (
    COST_OF_DRAWING,
    COST_OF_READING,
    Endpoint,
    Feed,
    FeedState,
    UnderWay,
    WebFeature,
)
from bot.web.visit import Body, Json, Nonce, RulesBody, TimeZone, Visit, handle, run_with_handle
from solver import Level, Technique

_LETTERS = dict(zip(Grade, "shmn", strict=True))


class Deadline(Body):
    last_day: Annotated[str, Field(max_length=40)] = ""
    """A date, a time of day or both, as a chat would take them."""
    time_zone: TimeZone = None

    async def read(self, context: Context, owner_id: int) -> tuple[Moment | None, str]:
        zone = self.time_zone or (await context.store.profiles.get(owner_id)).time_zone
        now = local_time(context.now, zone)
        return read_deadline(self.last_day, now) if self.last_day.strip() else None, zone


class NewSet(Deadline):
    nonce: Nonce
    title: str = ""
    count: Annotated[int, Field(ge=1, le=MOST_HANDS)] = 10
    level: Level | None = None
    technique: Technique | None = None
    rules: RulesBody = RulesBody()
    hands: str = ""
    """A list of chosen hands, in place of a count and a level."""
    class_code: Annotated[str | None, Field(alias="class")] = None


class SetAction(Deadline):
    action: Literal["begin", "preview", "again", "close", "reopen"]


class SheetWanted(Delivery):
    key: bool = True


class Merge(Body):
    into: str


async def _create(visit: Visit) -> Json:
    asked, owner = visit.body(NewSet), visit.person
    code, rules, title = visit.code_for(asked.nonce), asked.rules.value, read_title(asked.title)
    drawn = Order(rules, rising_levels(asked.count, asked.level), technique=asked.technique)
    order = read_chosen(asked.hands, rules) if asked.hands.strip() else drawn

    async def create(context: Context) -> HandSet:
        deadline, zone = await asked.read(context, owner.id)
        terms = SetTerms(order, title, deadline, class_code=asked.class_code, time_zone=zone)
        return await play.create(context, owner.id, owner, terms, code)

    lacking = len(order.chosen or order.levels) - len((await visit.write(create)).hands)
    return {"code": code} | ({"lacking": lacking} if lacking else {})


async def _list(visit: Visit) -> Json:
    async def read(context: Context) -> Json:
        queries = Sets(context.store.transaction)
        sets = await queries.owned_by(visit.person.id)
        pupils = await queries.pupil_counts([each.code for each in sets])
        return {"sets": [await _about(context, it) | {"pupils": pupils[it.code]} for it in sets]}

    return await visit.read(read)


async def _show(visit: Visit) -> Json:
    """It is for anyone with the code, and so is without the hands."""

    async def read(context: Context) -> Json:
        hand_set, run = await play.find(context, visit.part("code"), visit.person.id)
        is_owner = hand_set.owner_id == visit.person.id
        own_class = await context.store.classes.code_of(visit.person.id)
        return await _about(context, hand_set) | {
            "solved": run.solved if run else None,
            "is_owner": is_owner,
            "needs_key": hand_set.class_code not in (None, own_class) and not is_owner,
        }

    return await visit.read(read)


async def _act(visit: Visit) -> Json:
    asked, code, person = visit.body(SetAction), visit.part("code"), visit.person

    async def act(context: Context) -> Json:
        if asked.action == "close":
            play.close(context, await play.own(context, code, person.id))
        elif asked.action == "reopen":
            hand_set = await play.own(context, code, person.id)
            play.open_until(context, hand_set, *await asked.read(context, person.id))
        else:
            is_again = asked.action == "again"
            taken = await play.begin(context, code, person, starts_over=is_again, in_chat=False)
            return runs.taken_up(visit, taken)
        return {}

    return await visit.write(act)


async def _merge_rows(visit: Visit) -> Json:
    ids = visit.part("id"), visit.body(Merge).into.lower()
    if ids[0] == ids[1]:
        raise refusals.malformed("into")

    async def merge(context: Context) -> None:
        hand_set = await play.own(context, visit.part("code"), visit.person.id)
        run, into = [await _run_of_row(context, hand_set, row_id) for row_id in ids]
        if run is None or into is None:
            raise Refused("That row is no longer in the report. Choose again.", Cause.MISSING)
        await rows.merge(context, hand_set, run, into)

    await visit.write(merge)
    return {}


async def _remove_row(visit: Visit) -> Json:
    """A row that is gone already is no fault, so that the request can be sent again."""

    async def remove(context: Context) -> None:
        hand_set = await play.own(context, visit.part("code"), visit.person.id)
        if run := await _run_of_row(context, hand_set, visit.part("id")):
            await rows.remove(context, run)

    await visit.write(remove)
    return {}


async def _run_of_row(context: Context, hand_set: HandSet, row_id: str) -> Run | None:
    return await run_with_handle(context, COURSE, hand_set.code, hand_set.created_at, row_id)


async def _delete(visit: Visit) -> Json:
    await visit.write(lambda context: play.delete(context, visit.part("code"), visit.person.id))
    return {}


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


async def _under_way(visit: Visit, context: Context) -> list[UnderWay]:
    """A pupil who has been through every hand once is no longer in the middle of it."""
    _, person_id, sets, found = visit.language, visit.person.id, Sets(context.store.transaction), []
    own_class = await context.store.classes.code_of(person_id)
    for_class = await sets.of_class(own_class, context.now) if own_class else []
    for hand_set in {
        it.code: it for it in (*for_class, *await sets.open_to(person_id, context.now))
    }.values():
        run = await context.store.runs.get(COURSE, hand_set.code, person_id)
        count = len(hand_set.hands)
        if run is None or (run.round and not run.is_excluded):
            place = _(
                "Hand {number} of {count}", number=run.position + 1 if run else 1, count=count
            )
            found.append(
                UnderWay(f"set-{hand_set.code}", hand_set.title or _("A set of hands"), place)
            )
    return found


async def _owns_any(context: Context, person_id: int) -> bool:
    has_sets = await Sets(context.store.transaction).count_owned(person_id, None)
    return bool(has_sets or await context.store.classes.owned_by(person_id))


async def _has_handed_in(context: Context, person_id: int) -> bool:
    return bool(await context.store.runs.matching(person_id=person_id, course=COURSE))


async def _admit_owner(visit: Visit, code: str) -> str:
    return (await visit.read(lambda context: play.own(context, code, visit.person.id))).code


async def _read_changes(store: Store, codes: Collection[str]) -> dict[str, FeedState]:
    """It says only that something has changed: a page asks for the report at its own pace."""
    versions = await Sets(store.transaction).versions(codes)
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
        about = await _about(context, hand_set) | {"not_begun": [it.name for it in waiting]}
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


async def _about(context: Context, hand_set: HandSet) -> Json:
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


_ENDPOINTS = (
    Endpoint("GET", "sets", _list, COST_OF_READING),
    Endpoint("POST", "sets", _create, COST_OF_DRAWING),
    Endpoint("GET", "sets/{code}", _show, is_open=True),
    Endpoint("POST", "sets/{code}", _act),
    Endpoint("DELETE", "sets/{code}", _delete),
    Endpoint("POST", "sets/{code}/rows/{id}", _merge_rows, 2),
    Endpoint("DELETE", "sets/{code}/rows/{id}", _remove_row, 2),
    Endpoint("GET", "sets/{code}/report", _report, COST_OF_READING),
    Endpoint("POST", "sets/{code}/report", _printed_report, COST_OF_DRAWING),
    Endpoint("POST", "sets/{code}/csv", _spreadsheet, COST_OF_DRAWING),
    Endpoint("POST", "sets/{code}/pdf", _sheet, COST_OF_DRAWING),
)
FEATURE = WebFeature(
    Path(__file__).with_name("page"),
    (*_ENDPOINTS, *classes.ENDPOINTS),
    {"set": Feed(_admit_owner, _read_changes)},
    _under_way,
    _owns_any,
    has_handed_in=_has_handed_in,
)
