"""Races at the card table: starting, joining, hosting and watching them."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from bot.features.classes.play import Classes, absent
from bot.features.race import hosting, joining, listing, play
from bot.features.race.storage import DEFAULT_MINUTES, MINUTES, Race, Races
from bot.game.run import Run
from bot.game.scoring import Place
from bot.play.context import Context
from bot.play.links import read_code
from bot.play.people import Membership
from bot.play.refusals import Refused
from bot.storage.database import Store
from bot.text.language import folded
from bot.web import refusals, runs
from bot.web.feature import COST_OF_DRAWING, Feed, FeedState, Routes, WebFeature
from bot.web.visit import (
    Body,
    Json,
    Nonce,
    Visit,
    WithRules,
    handle,
    read_nickname,
    run_with_handle,
    within,
)

_LEADERS_WHILE_RUNNING = 3
_LEADERS_OTHERWISE = 30


class NewRace(WithRules):
    minutes: Annotated[int, within(MINUTES)] = DEFAULT_MINUTES
    nonce: Nonce | None = None
    class_code: Annotated[str | None, Field(alias="class")] = None


class RaceAction(WithRules):
    action: Literal["join", "start", "stop", "start_if_due", "again", "lock", "unlock"]
    name: str | None = None
    minutes: Annotated[int | None, within(MINUTES)] = None


class NewName(Body):
    name: str


routes = Routes()


@routes.writes("POST", "races", COST_OF_DRAWING)
async def _create(context: Context, visit: Visit) -> Json:
    asked = visit.body(NewRace)
    code = visit.code_for(asked.nonce) if asked.nonce else None
    rules = await asked.rules_for(context, visit.person)
    await context.store.people.add(visit.person)  # racers' first screens name their host
    race = await hosting.host(
        context, visit.person.id, asked.minutes, rules, code, asked.class_code
    )
    return {"code": race.code}


@routes.handles("GET", "races/{code}", 2, is_open=True)
async def _show(visit: Visit) -> Json:
    return await visit.read(_details, visit, await _admit(visit, visit.part("code")))


@routes.handles("POST", "races/{code}", 2)
async def _on_action(visit: Visit) -> Json:
    asked = visit.body(RaceAction)
    return await visit.write(_act, visit, asked, await _membership(visit, visit.part("code")))


@routes.reads("races/{code}/players", 2)
async def _list_players(context: Context, visit: Visit) -> Json:
    race = await _hosted(context, visit)
    names = await context.store.runs.names_in(race.name, race.code)
    entries = {
        person_id: {"id": handle(race.code, race.created_at, person_id), "name": name}
        for person_id, name in names.items()
    }
    playing = [entries.pop(place.line.person_id) for place in await race.standings(context.store)]
    playing.sort(key=lambda player: folded(player["name"]))
    not_begun = [pupil.name for pupil in await absent(context.store, race.class_code, names)]
    return {"players": playing, "removed": list(entries.values()), "not_begun": not_begun}


@routes.writes("PATCH", "races/{code}/players/{id}", 2)
async def _rename_player(context: Context, visit: Visit) -> Json:
    name = read_nickname(visit.body(NewName).name)
    if racer := await _racer(context, visit):
        await hosting.rename(context, *racer, name)
    return {"name": name}


@routes.writes("DELETE", "races/{code}/players/{id}", 2)
async def _remove_player(context: Context, visit: Visit) -> None:
    if racer := await _racer(context, visit):
        await hosting.remove(context, *racer)


@routes.writes("PUT", "races/{code}/players/{id}", 2)
async def _let_player_back(context: Context, visit: Visit) -> None:
    if racer := await _racer(context, visit):
        await hosting.let_back(context, *racer)


async def _details(context: Context, visit: Visit, code: str) -> Json:
    store, person_id = context.store, visit.person.id
    race = await _race(context, code)
    state = (await _read_states(store, [code]))[code]
    run = await race.run_of(store, person_id)
    whole = {"shared": state.shared, "own": state.own.get(person_id)}
    obstacle = None
    if run or not race.is_over:  # anyone may look at the results
        way_in = joining.require_way_in(context, race, person_id, run, Membership.MEMBER)
        obstacle = await refusals.obstacle_in(visit.language, way_in)
    return {
        "code": code,
        "minutes": race.minutes,
        "rules": asdict(race.rules),
        "in_group": race.chat_id is not None,
        "needs_key": not run
        and not race.is_hosted_by(person_id)
        and race.class_code not in (None, await Classes(store).code_of(person_id)),
        "is_for_a_class": race.class_code is not None,
        "is_renamed": run is not None and run.is_named_by_host,
        "is_removed": run is not None and race.has_removed(run),
        "is_starter": race.starter_id == person_id,
        "now": context.services.clock.now(),
        **(_near(state, person_id) if "near" in visit.request.query else whole),
        "obstacle": obstacle,
        "misses": runs.lessons(visit.language, race.missed_by(run)),
    }


async def _act(
    context: Context, visit: Visit, asked: RaceAction, membership: Membership | None
) -> Json:
    person, action = visit.person, asked.action
    alias = None if asked.name is None else read_nickname(asked.name)
    race = await _race(context, visit.part("code"))
    if action == "join":
        joined = await joining.join(
            context, race.code, person, membership, in_chat=False, alias=alias
        )
        return runs.taken_up(visit, joined)
    await joining.admit(context.store, race, person.id, membership)
    if action == "again":
        rules = asked.rules.value if asked.rules else None
        return {"code": await hosting.play_again(context, race, person, asked.minutes, rules)}
    if action in ("lock", "unlock"):
        (await _hosted(context, visit)).save(context.store, is_locked=action == "lock")
    elif action == "start_if_due":  # a group's timer waits for Telegram, which a page need not
        if race.in_lobby and not race.waits_for_host and context.now >= race.starts_at:
            await play.start(context, race)
    elif race.starter_id != person.id:
        raise hosting.only_for_the_starter()
    elif action == "start" and race.in_lobby:
        play.count_down(context, race)
    elif action == "stop" and not race.is_over:
        await play.finish(context, race)
    return {}


async def _race(context: Context, code: str) -> Race:
    if (race := await Race.find(context.store, code)) is None:
        raise refusals.not_found()
    return race


async def _hosted(context: Context, visit: Visit) -> Race:
    race = await _race(context, visit.part("code"))
    if not race.is_hosted_by(visit.person.id):
        raise hosting.only_for_the_starter()
    return race


async def _racer(context: Context, visit: Visit) -> tuple[Race, Run] | None:
    """The player whom the host names, unless they were erased after the host saw the list."""
    race = await _hosted(context, visit)
    run = await run_with_handle(context, race.name, race.code, race.created_at, visit.part("id"))
    return (race, run) if run else None


async def _admit(visit: Visit, typed: str) -> str:
    """Racers all connect at once and need no question to Telegram, so they take only one read."""
    code = read_code(typed)
    with suppress(Refused):
        return await visit.read(_admitted_to, code, visit.person.id, None)
    return await visit.read(_admitted_to, code, visit.person.id, await _membership(visit, code))


async def _admitted_to(
    context: Context, code: str, person_id: int, membership: Membership | None
) -> str:
    await joining.admit(context.store, await _race(context, code), person_id, membership)
    return code


async def _membership(visit: Visit, code: str) -> Membership | None:
    telegram, person_id = visit.backend.telegram, visit.person.id
    group_id = await visit.read(
        lambda context: joining.group_to_ask_about(context.store, code, person_id)
    )
    return await telegram.membership(group_id, person_id) if telegram and group_id else None


async def _read_states(store: Store, codes: Collection[str]) -> dict[str, FeedState]:
    standings = await store.runs.standings(Race.name, codes)
    rows = await Races(store).states(codes)
    return {row["code"]: _state(dict(row), standings[row["code"]]) for row in rows}


def _state(race: Json, places: list[Place]) -> FeedState:
    del race["code"]
    lines = [
        {"place": at.number, "name": at.line.name, "points": at.line.points, "solved": at.line.wins}
        for at in places
    ]
    own = {place.line.person_id: {"line": index} for index, place in enumerate(places)}
    return FeedState(race | {"players": len(lines), "standings": lines}, own)


def _near(state: FeedState, person_id: int) -> Json:
    """A phone gets only the leaders, and then this person between their neighbours."""
    shared, own = state.shared, state.own.get(person_id)
    lines = shared["standings"]
    leaders = _LEADERS_WHILE_RUNNING if shared["phase"] == "running" else _LEADERS_OTHERWISE
    shown = lines[:leaders]
    if own:
        first = max(leaders, own["line"] - 1)
        shown += lines[first : own["line"] + 2]
        own = {"line": own["line"] - (first - leaders)}
    return {"shared": shared | {"standings": shown}, "own": own}


_FEEDS = {
    "race": Feed(_admit, _read_states, is_open=True),
    "racer": Feed(_admit, _read_states, is_open=True, narrow=_near),
}
FEATURE = WebFeature(Path(__file__).with_name("page"), routes, _FEEDS, listing.under_way)
