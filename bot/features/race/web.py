"""Races at the card table: starting, joining and watching them."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from bot.features.classes.play import Classes, absent
from bot.features.race import hosting, joining, play
from bot.features.race.storage import DEFAULT_MINUTES, MINUTES, Phase, Race, Races
from bot.game.run import Run
from bot.game.scoring import Place
from bot.play import people
from bot.play.context import Context
from bot.play.links import read_code
from bot.play.refusals import Refused
from bot.storage.database import Store
from bot.text.markup import dotted
from bot.web import refusals, runs
from bot.web.feature import COST_OF_DRAWING, Endpoint, Feed, FeedState, UnderWay, WebFeature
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

_LEADERS_WHILE_RUNNING, _LEADERS_OTHERWISE = 3, 30


class NewRace(WithRules):
    minutes: Annotated[int, within(MINUTES)] = DEFAULT_MINUTES
    nonce: Nonce | None = None
    class_code: Annotated[str | None, Field(alias="class")] = None


class RaceAction(Body):
    action: Literal["join", "start", "stop", "start_if_due", "again", "lock", "unlock"]
    name: str | None = None


class NewName(Body):
    name: str


async def _create(visit: Visit) -> Json:
    asked, host = visit.body(NewRace), visit.person
    code = visit.code_for(asked.nonce) if asked.nonce else None

    async def create(context: Context) -> Race:
        rules = await asked.rules_for(context, host)
        return await hosting.host(context, host.id, asked.minutes, rules, code, asked.class_code)

    return {"code": (await visit.write(create)).code}


async def _show(visit: Visit) -> Json:
    code, person_id = await _admit(visit, visit.part("code")), visit.person.id

    async def read(context: Context) -> Json:
        race, state = (
            await _race(context, code),
            (await read_states(context.store, [code]))[code],
        )
        run = await context.store.runs.get(Race.COURSE, code, person_id)
        misses = run.misses if run and race.phase is Phase.OVER else []
        whole = {"shared": state.shared, "own": state.own.get(person_id)}
        obstacle = await _obstacle(context, race, person_id, run)
        return {
            "code": code,
            "minutes": race.minutes,
            "rules": asdict(race.rules),
            "in_group": race.chat_id is not None,
            "needs_key": not run
            and not race.is_hosted_by(person_id)
            and race.class_code not in (None, await Classes(context.store).code_of(person_id)),
            "is_removed": run is not None and race.has_removed(run),
            "is_starter": race.starter_id == person_id,
            "now": context.services.clock.now(),
            **(near(state, person_id) if "near" in visit.request.query else whole),
            "obstacle": obstacle and refusals.as_json(visit.language, obstacle),
            "misses": [
                runs.lesson(visit.language, race.hands[at].easiest_solution) for at in misses
            ],
        }

    return await visit.read(read)


async def _obstacle(
    context: Context, race: Race, person_id: int, run: Run | None
) -> Refused | None:
    """Why someone who may look at the race cannot play in it, so that they learn it at once."""
    if run or race.phase is Phase.OVER:
        return joining.removed_by_host() if run and race.has_removed(run) else None
    try:
        await joining.admit_newcomer(context, race, person_id, people.Membership.MEMBER)
    except Refused as refused:
        return refused
    return None


async def _act(visit: Visit) -> Json:
    asked = visit.body(RaceAction)
    action = asked.action
    alias = None if asked.name is None else read_nickname(asked.name)
    code = visit.part("code")
    membership = await _membership(visit, code)

    async def act(context: Context) -> Json:
        race = await _race(context, code)
        if action == "join":
            joined = await joining.join(
                context, code, visit.person, membership, in_chat=False, alias=alias
            )
            return runs.taken_up(visit, joined)
        await joining.admit(context.store, race, visit.person.id, membership)
        if action == "again":
            return {"code": await hosting.play_again(context, race, visit.person)}
        if action in ("lock", "unlock"):
            hosting.set_locked(context, await _hosted(context, visit), is_locked=action == "lock")
        else:
            await _start_or_stop(context, race, visit.person.id, action)
        return {}

    return await visit.write(act)


async def _start_or_stop(context: Context, race: Race, person_id: int, action: str) -> None:
    if action == "start_if_due":  # a group's timer waits for Telegram, which a page need not
        if race.phase is Phase.LOBBY and not race.waits_for_host and context.now >= race.starts_at:
            await play.start(context, race)
    elif race.starter_id != person_id:
        raise hosting.only_for_the_starter()
    elif action == "start" and race.phase is Phase.LOBBY:
        play.count_down(context, race)
    elif action == "stop" and race.phase is not Phase.OVER:
        await play.finish(context, race)


async def _list_players(visit: Visit) -> Json:
    async def read(context: Context) -> Json:
        race = await _hosted(context, visit)
        lines = [place.line for place in await _standings(context, race)]
        names = await context.store.runs.names_in(Race.COURSE, race.code)
        playing = {line.person_id for line in lines}
        players = [{"id": _handle(race, it.person_id), "name": it.name} for it in lines]
        removed = [
            {"id": _handle(race, person_id), "name": name}
            for person_id, name in names.items()
            if person_id not in playing
        ]
        not_begun = [pupil.name for pupil in await absent(context.store, race.class_code, names)]
        return {"players": players, "removed": removed, "not_begun": not_begun}

    return await visit.read(read)


async def _rename_player(visit: Visit) -> Json:
    name = read_nickname(visit.body(NewName).name)
    await _change_player(partial(hosting.rename, name=name), visit)
    return {"name": name}


async def _change_player(
    change: Callable[[Context, Race, Run], Awaitable[None]], visit: Visit
) -> Json:
    """A player who has been erased since the host saw the list is no fault."""

    async def write(context: Context) -> None:
        race = await _hosted(context, visit)
        player = visit.part("id")
        if run := await run_with_handle(context, Race.COURSE, race.code, race.created_at, player):
            await change(context, race, run)

    await visit.write(write)
    return {}


async def _hosted(context: Context, visit: Visit) -> Race:
    race = await _race(context, visit.part("code"))
    if not race.is_hosted_by(visit.person.id):
        raise hosting.only_for_the_starter()
    return race


def _handle(race: Race, person_id: int) -> str:
    return handle(race.code, race.created_at, person_id)


async def _standings(context: Context, race: Race) -> list[Place]:
    return (await context.store.runs.standings(Race.COURSE, [race.code]))[race.code]


async def _under_way(context: Context, visit: Visit) -> list[UnderWay]:
    _, found = visit.language, []
    store, own_class = context.store, await Classes(context.store).code_of(visit.person.id)
    for_class = await Races(store).unfinished_for(own_class) if own_class else []
    joined = await Races(store).unfinished_with(visit.person.id)
    for race in {it.code: it for it in (*joined, *for_class)}.values():
        title = (
            _("The race that you host") if race.is_hosted_by(visit.person.id) else _("Your race")
        )
        phase = _("Waiting for the start…") if race.phase is Phase.LOBBY else _("It is on now")
        length = _.plural("{n} minute", "{n} minutes", race.minutes)
        found.append(UnderWay(f"race-{race.code}", title, dotted(length, phase)))
    return found


async def _admit(visit: Visit, typed: str) -> str:
    """Racers all connect at once and need no question to Telegram, so they take only one read."""
    code = read_code(typed)

    async def admit(membership: people.Membership | None, context: Context) -> str:
        await joining.admit(context.store, await _race(context, code), visit.person.id, membership)
        return code

    with suppress(Refused):
        return await visit.read(partial(admit, None))
    return await visit.read(partial(admit, await _membership(visit, code)))


async def _membership(visit: Visit, code: str) -> people.Membership | None:
    telegram, person_id = visit.backend.telegram, visit.person.id
    group_id = await visit.read(lambda it: joining.group_to_ask_about(it.store, code, person_id))
    return await telegram.membership(group_id, person_id) if telegram and group_id else None


async def _race(context: Context, code: str) -> Race:
    if (race := await Races(context.store).get(code)) is None:
        raise refusals.not_found()
    return race


async def read_states(store: Store, codes: Collection[str]) -> dict[str, FeedState]:
    standings = await store.runs.standings(Race.COURSE, codes)
    return {
        it["code"]: _state(dict(it), standings[it["code"]])
        for it in await Races(store).states(codes)
    }


def _state(race: Json, places: list[Place]) -> FeedState:
    del race["code"]
    lines = [
        {"place": it.number, "name": it.line.name, "points": it.line.points, "solved": it.line.wins}
        for it in places
    ]
    own = {it.line.person_id: {"line": index} for index, it in enumerate(places)}
    return FeedState(race | {"players": len(lines), "standings": lines}, own)


def near(state: FeedState, person_id: int) -> Json:
    """The leaders, and then this person between their neighbours."""
    shared, own = state.shared, state.own.get(person_id)
    lines = shared["standings"]
    leaders = _LEADERS_WHILE_RUNNING if shared["phase"] is Phase.RUNNING else _LEADERS_OTHERWISE
    shown = lines[:leaders]
    if own:
        first = max(leaders, own["line"] - 1)
        shown += lines[first : own["line"] + 2]
        own = {"line": own["line"] - (first - leaders)}
    return {"shared": shared | {"standings": shown}, "own": own}


FEATURE = WebFeature(
    Path(__file__).with_name("page"),
    [
        Endpoint("POST", "races", _create, COST_OF_DRAWING),
        Endpoint("GET", "races/{code}", _show, 2, is_open=True),
        Endpoint("POST", "races/{code}", _act, 2),
        Endpoint("GET", "races/{code}/players", _list_players, 2),
        Endpoint("PATCH", "races/{code}/players/{id}", _rename_player, 2),
        Endpoint("DELETE", "races/{code}/players/{id}", partial(_change_player, hosting.remove), 2),
        Endpoint("PUT", "races/{code}/players/{id}", partial(_change_player, hosting.let_back), 2),
    ],
    {
        "race": Feed(_admit, read_states, is_open=True),
        "racer": Feed(_admit, read_states, is_open=True, narrow=near),
    },
    _under_way,
)
