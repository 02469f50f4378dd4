"""Sets at the card table: making and doing one, and its owner's live report and files."""

from base64 import b64encode
from collections.abc import Callable, Collection
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from bot.engine.slow import Lane
from bot.features.sets import files, play
from bot.features.sets.dates import split_date
from bot.features.sets.handset import MOST_HANDS, HandSet, SetTerms, peeks_at
from bot.features.sets.reading import read_chosen, read_title
from bot.features.sets.report import Grade, Report
from bot.features.sets.spreadsheet import write_csv
from bot.features.sets.storage import COURSE, Sets
from bot.game.codes import read_code
from bot.game.dealing import Order, rising_levels
from bot.game.people import is_guest
from bot.play.context import Context
from bot.play.refusals import Cause, Refused
from bot.play.reveals import reveal
from bot.storage.runs import parsed_runs
from bot.storage.store import Store
from bot.text.language import Language
from bot.text.teaching import technique_name
from bot.web import runs
from bot.web.backend import Result
from bot.web.feature import (
    COST_OF_DRAWING,
    COST_OF_READING,
    Endpoint,
    Feed,
    FeedState,
    UnderWay,
    WebFeature,
)
from bot.web.visit import Body, Json, Nonce, RulesBody, Visit
from solver import Level

_LETTERS = dict(zip(Grade, "shmn", strict=True))


class NewSet(Body):
    nonce: Nonce
    title: str = ""
    count: Annotated[int, Field(ge=1, le=MOST_HANDS)] = 10
    level: Level | None = None
    rules: RulesBody = RulesBody()
    hands: str = ""
    """A list of chosen hands, in place of a count and a level."""
    last_day: Annotated[str, Field(max_length=40)] = ""


class SetAction(Body):
    action: Literal["begin", "again", "close"]


class Delivery(Body):
    to_chat: bool = False
    """A page inside Telegram cannot download, so the bot sends the file."""


async def _create(visit: Visit) -> Json:
    asked, owner = visit.body(NewSet), visit.person
    code, rules = visit.code_for(asked.nonce), asked.rules.value
    title, drawn = read_title(asked.title), Order(rules, rising_levels(asked.count, asked.level))
    order = read_chosen(asked.hands, rules) if asked.hands.strip() else drawn

    async def create(context: Context) -> None:
        if await Sets(context.store.transaction).get(code) is None:
            today = await context.date_for(owner.id, context.now)
            last_day = split_date(asked.last_day, today)[0] if asked.last_day else None
            await play.create(context, owner.id, owner, SetTerms(order, title, last_day), code)

    await visit.write(create)
    return {"code": code}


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
        hand_set, run = await play.admit(context, visit.part("code"), visit.person.id)
        return await _about(context, hand_set) | {"solved": run.solved if run else None}

    return await visit.read(read)


async def _act(visit: Visit) -> Json:
    action, code, person = visit.body(SetAction).action, visit.part("code"), visit.person

    async def act(context: Context) -> Json:
        if action == "close":
            play.close(context, await play.own(context, code, person.id))
            return {}
        begun = await play.begin(
            context, code, person, starts_over=action == "again", in_chat=False
        )
        return runs.taken_up(visit, begun)

    return await visit.write(act)


async def _delete(visit: Visit) -> Json:
    code = read_code(visit.part("code"))
    await visit.write(lambda context: Sets(context.store.transaction).delete(code, visit.person.id))
    return {}


async def _report(visit: Visit) -> Json:
    """It has no answers in it, so watching it is no peek."""
    about, grid = await _from_report(visit, partial(_grid, visit.language))
    return about | grid


async def _spreadsheet(visit: Visit) -> Json:
    if visit.body(Delivery).to_chat:
        return await _send_to_chat(visit, "csv")
    name = files.csv_name((await _reveal(visit)).code)
    _, csv = await _from_report(visit, lambda report: write_csv(visit.language, report))
    return {"name": name, "base64": b64encode(csv).decode()}


async def _sheet(visit: Visit) -> Json:
    if visit.body(Delivery).to_chat:
        return await _send_to_chat(visit, "pdf")
    hand_set, slow = await _reveal(visit), visit.backend.services.slow
    async with slow.turn(Lane.PAGES, visit.person.id):
        pdf = await slow.in_thread(
            files.write_sheet, visit.language, hand_set.hands, hand_set.title
        )
    return {"name": files.SHEET_NAME, "base64": b64encode(pdf).decode()}


async def _send_to_chat(visit: Visit, kind: Literal["csv", "pdf"]) -> Json:
    if is_guest(visit.person.id):
        raise Refused("Open this game in Telegram.", Cause.FORBIDDEN)

    async def ask(context: Context) -> None:
        hand_set = await play.own(context, visit.part("code"), visit.person.id)
        await context.publish(play.FileWanted(visit.person, hand_set, kind, visit.language.code))

    await visit.write(ask)
    return {}


async def _under_way(visit: Visit, context: Context) -> list[UnderWay]:
    """A pupil who has been through every hand once is no longer in the middle of it."""
    _, person_id, found = visit.language, visit.person.id, []
    for hand_set in await Sets(context.store.transaction).open_to(person_id, context.now):
        run, count = (
            await context.store.runs.get(COURSE, hand_set.code, person_id),
            len(hand_set.hands),
        )
        if run and run.round:
            place = _("Hand {number} of {count}", number=run.position + 1, count=count)
            title = hand_set.title or _("A set of hands")
            found.append(UnderWay(f"set-{hand_set.code}", title, place))
    return found


async def _admit_owner(visit: Visit, code: str) -> str:
    return (await visit.read(lambda context: play.own(context, code, visit.person.id))).code


async def _read_changes(store: Store, codes: Collection[str]) -> dict[str, FeedState]:
    """It says only that something has changed: a page asks for the report at its own pace."""
    versions = await Sets(store.transaction).versions(codes)
    return {code: FeedState({"version": version}) for code, version in versions.items()}


async def _from_report(visit: Visit, make: Callable[[Report], Result]) -> tuple[Json, Result]:
    async def read(context: Context) -> tuple[Json, HandSet, list[tuple[str, str]]]:
        hand_set = await play.own(context, visit.part("code"), visit.person.id)
        states = await context.store.runs.unparsed(COURSE, hand_set.code)
        return await _about(context, hand_set), hand_set, states

    slow = visit.backend.services.slow
    async with slow.turn(Lane.PAGES, visit.person.id):
        about, hand_set, states = await visit.read(read)
        return about, await slow.in_thread(lambda: make(Report.of(hand_set, parsed_runs(states))))


async def _reveal(visit: Visit) -> HandSet:
    async def note(context: Context) -> HandSet:
        hand_set = await play.own(context, visit.part("code"), visit.person.id)
        await reveal(context, visit.person.id, visit.person.id, peeks_at(hand_set.hands))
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
    return {
        "hands": [hand.cards for hand in report.hand_set.hands],
        "hardest": [
            asdict(it) | {"technique": technique_name(_, it.technique)} for it in report.hardest
        ],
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
    Endpoint("GET", "sets/{code}", _show),
    Endpoint("POST", "sets/{code}", _act),
    Endpoint("DELETE", "sets/{code}", _delete),
    Endpoint("GET", "sets/{code}/report", _report, COST_OF_READING),
    Endpoint("POST", "sets/{code}/csv", _spreadsheet, COST_OF_DRAWING),
    Endpoint("POST", "sets/{code}/pdf", _sheet, COST_OF_DRAWING),
)
FEATURE = WebFeature(
    Path(__file__).with_name("page"),
    _ENDPOINTS,
    {"set": Feed(_admit_owner, _read_changes)},
    _under_way,
)
