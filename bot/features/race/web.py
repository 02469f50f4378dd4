"""Races at the card table: starting, joining and watching them."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from bot.game.boards import Place
from bot.game.calendar import HOUR
from bot.game.codes import read_code
from bot.game.race import DEFAULT_MINUTES, MINUTES, Phase, Race
from bot.play import races, racing
from bot.play.context import Context
from bot.play.refusals import Cause, Refused, too_many
from bot.storage.store import Store
from bot.web import refusals, runs
from bot.web.feature import COST_OF_DRAWING, Endpoint, Feed, FeedState, WebFeature
from bot.web.visit import Body, Json, Visit, WithRules, within

_MOST_STARTED_IN_AN_HOUR = 30


class NewRace(WithRules):
    minutes: Annotated[int, within(MINUTES)] = DEFAULT_MINUTES


class RaceAction(Body):
    action: Literal["join", "start", "stop", "start_if_due"]


async def _create(visit: Visit) -> Json:
    asked, starter = visit.body(NewRace), visit.person

    async def create(context: Context) -> Race:
        rules = await asked.rules_for(context, starter)
        recent = await context.store.races.started_outside_groups(starter.id, context.now - HOUR)
        for race in recent:  # asking again gives the race that still waits
            if (race.phase, race.minutes, race.rules) == (Phase.LOBBY, asked.minutes, rules):
                return race
        if len(recent) >= _MOST_STARTED_IN_AN_HOUR:
            raise too_many()
        return (await races.create(context, None, starter.id, asked.minutes, rules)).race

    return {"code": (await visit.write(create)).code}


async def _show(visit: Visit) -> Json:
    code, person_id = await _admit(visit, visit.part("code")), visit.person.id

    async def read(context: Context) -> Json:
        race, state = await _race(context, code), (await _read(context.store, [code]))[code]
        is_over = race.phase is Phase.OVER
        run = await context.store.runs.get(Race.COURSE, code, person_id) if is_over else None
        return {
            "code": code,
            "minutes": race.minutes,
            "rules": asdict(race.rules),
            "in_group": race.chat_id is not None,
            "is_starter": race.starter_id == person_id,
            "now": context.services.clock.now(),
            "shared": state.shared,
            "own": state.own.get(person_id),
            "misses": [runs.lesson(visit.language, race.hands[at]) for at in run.misses]
            if run
            else [],
        }

    return await visit.read(read)


async def _act(visit: Visit) -> Json:
    action, code = visit.body(RaceAction).action, read_code(visit.part("code"))
    membership = await _membership(visit, code)

    async def act(context: Context) -> Json:
        race = await _race(context, code)
        if action == "join":
            joined = await racing.join(context, code, visit.person, membership, in_chat=False)
            return runs.taken_up(visit, joined)
        await racing.admit(context.store, race, visit.person.id, membership)
        if action == "start_if_due":  # a group's timer waits for Telegram, which a page need not
            if race.phase is Phase.LOBBY and context.now >= race.starts_at:
                await races.start(context, race)
        elif race.starter_id != visit.person.id:
            raise Refused("Only whoever started it can do that.", Cause.FORBIDDEN)
        elif action == "start" and race.phase is Phase.LOBBY:
            races.count_down(context, race)
        elif action == "stop" and race.phase is not Phase.OVER:
            await races.finish(context, race)
        return {}

    return await visit.write(act)


async def _admit(visit: Visit, typed: str) -> str:
    """Racers all connect at once and need no question to Telegram, so they take only one read."""
    code = read_code(typed)

    async def admit(membership: racing.Membership | None, context: Context) -> str:
        await racing.admit(context.store, await _race(context, code), visit.person.id, membership)
        return code

    with suppress(Refused):
        return await visit.read(partial(admit, None))
    return await visit.read(partial(admit, await _membership(visit, code)))


async def _membership(visit: Visit, code: str) -> racing.Membership | None:
    telegram, person_id = visit.backend.telegram, visit.person.id
    group_id = await visit.read(lambda it: racing.group_to_ask_about(it.store, code, person_id))
    return await telegram.membership(group_id, person_id) if telegram and group_id else None


async def _race(context: Context, code: str) -> Race:
    if (race := await context.store.races.get(code)) is None:
        raise refusals.not_found()
    return race


async def _read(store: Store, codes: Collection[str]) -> dict[str, FeedState]:
    standings = await store.runs.standings(Race.COURSE, codes)
    return {
        it["code"]: _state(dict(it), standings[it["code"]]) for it in await store.races.times(codes)
    }


def _state(times: Json, places: list[Place]) -> FeedState:
    del times["code"]
    lines = [
        {"place": it.number, "name": it.line.name, "points": it.line.points, "solved": it.line.wins}
        for it in places
    ]
    own = {it.line.person_id: {"line": index} for index, it in enumerate(places)}
    return FeedState(times | {"standings": lines}, own)


FEATURE = WebFeature(
    Path(__file__).with_name("page"),
    [
        Endpoint("POST", "races", _create, COST_OF_DRAWING),
        Endpoint("GET", "races/{code}", _show, 2),
        Endpoint("POST", "races/{code}", _act, 2),
    ],
    {"race": Feed(_admit, _read)},
)
