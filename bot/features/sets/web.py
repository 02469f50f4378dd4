"""Sets at the card table: making and doing one, and its owner's live report and files."""

from base64 import b64encode
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from http import HTTPStatus
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from bot.chat.outgoing.messages import File
from bot.chat.playing.context import ChatContext
from bot.features.sets import files, making, views
from bot.features.sets.dates import split_date
from bot.features.sets.handset import MOST_HANDS, MOST_PUPILS, HandSet, peeks_at
from bot.features.sets.play import Barred, SetCourse
from bot.features.sets.reading import Wish, read_chosen, read_title
from bot.features.sets.report import Outcome, Report
from bot.features.sets.storage import COURSE, Sets
from bot.game.codes import new_code, read_code
from bot.game.dealing import Order, rising_levels
from bot.storage.runs import parsed_runs
from bot.storage.store import Store
from bot.text.language import Language
from bot.text.markup import displayed
from bot.text.rule_words import Misread
from bot.web import runs
from bot.web.feature import COST_OF_DRAWING, Endpoint, Feed, News
from bot.web.refusals import Refusal
from bot.web.visit import AskedRules, Body, Json, Visit
from solver import Level

_COST_OF_READING = 5  # an open report reads every two seconds, perhaps on several screens
_LETTERS = dict(zip(Outcome, "shmn", strict=True))


class NewSet(Body):
    nonce: Annotated[str, Field(min_length=16, max_length=64)]
    """Random. Sending the same one again gives the same set."""
    title: str = ""
    count: Annotated[int, Field(ge=1, le=MOST_HANDS)] = 10
    level: Level | None = None
    rules: AskedRules = AskedRules()
    hands: str = ""
    """Chosen ones, in place of a count and a level."""
    last_day: Annotated[str, Field(max_length=40)] = ""


class Action(Body):
    action: Literal["begin", "again", "close"]


async def _create(visit: Visit) -> Json:
    asked, _ = await visit.body(NewSet), visit.language
    code, rules = new_code(Random(f"{visit.player.id} {asked.nonce}")), asked.rules.value
    with _refusing(_):
        title, drawn = (
            read_title(asked.title),
            Order(rules, rising_levels(asked.count, asked.level)),
        )
        order = read_chosen(asked.hands, rules) if asked.hands.strip() else drawn

    async def create(context: ChatContext) -> Json:
        if await Sets(context.store.transaction).get(code) is None:
            with _refusing(_):
                today = context.day_at(context.now)
                last_day = split_date(asked.last_day, today)[0] if asked.last_day else None
                await making.create(context, _, visit.player, Wish(order, title, last_day), code)
        return {"code": code}

    return await visit.write(create)


async def _list(visit: Visit) -> Json:
    async def read(context: ChatContext) -> Json:
        queries = Sets(context.store.transaction)
        sets = await queries.owned_by(visit.player.id)
        pupils = await queries.pupil_counts([each.code for each in sets])
        return {"sets": [_about(it, context.now) | {"pupils": pupils[it.code]} for it in sets]}

    return await visit.read(read)


async def _show(visit: Visit) -> Json:
    """For anyone with the code, and so without the hands."""

    async def read(context: ChatContext) -> Json:
        course = await _course(visit, context)
        run = await context.store.runs.get(COURSE, course.key, visit.player.id)
        if run is None:
            await _admit_pupil(context, course)
        return _about(course.hand_set, context.now) | {"solved": run.solved if run else None}

    return await visit.read(read)


async def _act(visit: Visit) -> Json:
    action = (await visit.body(Action)).action

    async def take_up(context: ChatContext) -> Json:
        course = replace(await _course(visit, context), starts_over=action == "again")
        if await context.store.runs.get(COURSE, course.key, visit.player.id) is None:
            await _admit_pupil(context, course)
            await course.enrol(context, visit.player)
        return await runs.take_up(visit, context, course)

    async def close(context: ChatContext) -> Json:
        await making.close(context, await _own(visit, context, visit.part("code")))
        return {}

    return await visit.write(close if action == "close" else take_up)


async def _delete(visit: Visit) -> Json:
    async def delete(context: ChatContext) -> Json:
        sets = Sets(context.store.transaction)
        if hand_set := await sets.of_owner(read_code(visit.part("code")), visit.player.id):
            await sets.delete(hand_set.code)
        return {}

    return await visit.write(delete)


async def _report(visit: Visit) -> Json:
    """It has no answers in it, so watching it is no peek."""
    report, now = await _read_report(visit), visit.backend.services.clock.now()
    return _about(report.hand_set, now) | await visit.backend.workshop.draw(_grid, report)


async def _spreadsheet(visit: Visit) -> Json:
    await _reveal(visit)
    report = await _read_report(visit)
    return _encoded(await visit.backend.workshop.draw(files.csv_file, visit.language, report))


async def _sheet(visit: Visit) -> Json:
    hand_set, draw = await _reveal(visit), visit.backend.workshop.draw
    return _encoded(await draw(files.sheet_file, visit.language, hand_set.hands, hand_set.title))


async def _admit_owner(visit: Visit, code: str) -> str:
    return (await visit.read(lambda context: _own(visit, context, code))).code


async def _read_changes(store: Store, codes: Collection[str]) -> dict[str, News]:
    """Only that there is news: a page asks for the report itself, at its own pace."""
    versions = await Sets(store.transaction).versions(codes)
    return {code: News({"version": version}) for code, version in versions.items()}


async def _read_report(visit: Visit) -> Report:
    async def read(context: ChatContext) -> tuple[HandSet, list[str]]:
        hand_set = await _own(visit, context, visit.part("code"))
        return hand_set, await context.store.runs.unparsed(COURSE, hand_set.code)

    hand_set, states = await visit.read(read)
    return await visit.backend.workshop.draw(Report.of, hand_set, parsed_runs(states))


async def _reveal(visit: Visit) -> HandSet:
    async def reveal(context: ChatContext) -> HandSet:
        hand_set = await _own(visit, context, visit.part("code"))
        with _refusing(visit.language):
            await making.reveal(context, visit.language, visit.player, peeks_at(hand_set.hands))
        return hand_set

    return await visit.write(reveal)


async def _course(visit: Visit, context: ChatContext) -> SetCourse:
    if course := await SetCourse.load(context, visit.part("code")):
        return course
    raise Refusal(HTTPStatus.NOT_FOUND, views.BARRED[Barred.GONE])


async def _own(visit: Visit, context: ChatContext, code: str) -> HandSet:
    if hand_set := await Sets(context.store.transaction).of_owner(read_code(code), visit.player.id):
        return hand_set
    raise Refusal(HTTPStatus.NOT_FOUND, views.BARRED[Barred.GONE])


async def _admit_pupil(context: ChatContext, course: SetCourse) -> None:
    if barred := await course.bars(context):
        raise Refusal(HTTPStatus.FORBIDDEN, views.BARRED[barred], most=MOST_PUPILS)


@contextmanager
def _refusing(_: Language) -> Iterator[None]:
    try:
        yield
    except (Misread, making.Refused) as error:
        html = error.named(_) if isinstance(error, Misread) else error.html
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "{text}", text=displayed(html)) from None


def _about(hand_set: HandSet, now: float) -> Json:
    return {
        "code": hand_set.code,
        "title": hand_set.title,
        "owner": hand_set.owner_name,
        "count": len(hand_set.hands),
        "rules": asdict(hand_set.rules),
        "closes_at": hand_set.closes_at if hand_set.is_open(now) else None,
    }


def _grid(report: Report) -> Json:
    """A pupil's cells are a letter each, which is a capital if they looked the hand up."""
    return {
        "hands": [hand.cards for hand in report.hand_set.hands],
        "hardest": [asdict(hard) for hard in report.hardest],
        "rows": [
            {
                "name": pupil.name,
                "solved": pupil.solved,
                "cells": "".join(
                    _LETTERS[it.outcome].upper() if it.is_peeked else _LETTERS[it.outcome]
                    for it in pupil.cells
                ),
            }
            for pupil in report.pupils
        ],
    }


def _encoded(file: File) -> Json:
    return {"name": file.name, "base64": b64encode(file.content).decode()}


ENDPOINTS = (
    Endpoint("GET", "sets", _list, _COST_OF_READING),
    Endpoint("POST", "sets", _create, COST_OF_DRAWING),
    Endpoint("GET", "sets/{code}", _show),
    Endpoint("POST", "sets/{code}", _act),
    Endpoint("DELETE", "sets/{code}", _delete),
    Endpoint("GET", "sets/{code}/report", _report, _COST_OF_READING),
    Endpoint("POST", "sets/{code}/csv", _spreadsheet, COST_OF_DRAWING),
    Endpoint("POST", "sets/{code}/pdf", _sheet, COST_OF_DRAWING),
)
FEEDS = {"set": Feed(_admit_owner, _read_changes)}
