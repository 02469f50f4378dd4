"""Races at the card table: starting, joining and watching them."""

from collections.abc import Collection
from dataclasses import asdict
from http import HTTPStatus
from typing import Annotated, Literal

from bot.chat.playing.context import ChatContext
from bot.features.race.chat import BARRED
from bot.features.race.course import Barred, RaceCourse
from bot.game.codes import read_code
from bot.game.race import DEFAULT_MINUTES, MINUTES, MOST_PLAYERS, Phase, Race
from bot.play import races as running
from bot.storage.races import Races
from bot.storage.store import Store
from bot.text.language import translatable
from bot.web import refusals, runs
from bot.web.feature import COST_OF_DRAWING, Endpoint, Feed, News
from bot.web.refusals import Refusal
from bot.web.visit import AskedRules, Body, Json, Visit, within

_MOST_STARTED_IN_AN_HOUR = 30
_HOUR = 3600


class NewRace(Body):
    minutes: Annotated[int, within(MINUTES)] = DEFAULT_MINUTES
    rules: AskedRules | None = None


class Action(Body):
    action: Literal["join", "start", "stop", "start_if_due"]


async def _create(visit: Visit) -> Json:
    asked, starter = await visit.body(NewRace), visit.player.id

    async def create(context: ChatContext) -> Json:
        rules = asked.rules.value if asked.rules else context.chat.rules
        recent = await Races(context.store.transaction).at_table(starter, context.now - _HOUR)
        for race in recent:  # asking again gives the race that still waits
            if (race.phase, race.minutes, race.rules) == (Phase.LOBBY, asked.minutes, rules):
                return {"code": race.code}
        if len(recent) >= _MOST_STARTED_IN_AN_HOUR:
            raise refusals.too_many()
        if created := await running.create(context, asked.minutes, rules, None, starter):
            return {"code": created.code}
        raise runs.no_hand_by(visit.language, rules)

    return await visit.write(create)


async def _show(visit: Visit) -> Json:
    code = await _admit(visit, visit.part("code"))

    async def read(context: ChatContext) -> Json:
        race = (await _course(context, code)).race
        news = (await _read(context.store, [code]))[code]
        return {
            "code": code,
            "minutes": race.minutes,
            "rules": asdict(race.rules),
            "in_group": race.chat_id is not None,
            "is_starter": race.starter_user_id == visit.player.id,
            "now": visit.backend.services.clock.now(),
            "shared": news.shared,
            "own": news.own.get(visit.player.id),
            "misses": await _misses(visit, context, race),
        }

    return await visit.read(read)


async def _misses(visit: Visit, context: ChatContext, race: Race) -> list[Json]:
    if race.phase is not Phase.OVER:
        return []
    run = await context.store.runs.get(RaceCourse.name, race.code, visit.player.id)
    return [runs.lesson(visit.language, race.hands[at]) for at in run.misses] if run else []


async def _act(visit: Visit) -> Json:
    action, code = (await visit.body(Action)).action, await _admit(visit, visit.part("code"))

    async def join(context: ChatContext) -> Json:
        course = await _course(context, code)
        if barred := await course.bars(context, visit.player, is_member=None):  # `_admit` asked
            raise _barred(barred)
        return await runs.take_up(visit, context, course)

    async def direct(context: ChatContext) -> Json:
        race = (await _course(context, code)).race
        if race.starter_user_id != visit.player.id:
            raise Refusal(
                HTTPStatus.FORBIDDEN, translatable("Only whoever started it can do that.")
            )
        if action == "start" and race.phase is Phase.LOBBY:
            await running.count_down(context, race)
        elif action == "stop" and race.phase is not Phase.OVER:
            await running.finish(context, race)
        return {}

    async def start_if_due(context: ChatContext) -> Json:
        """Its timer waits for Telegram, which a room that has counted down need not."""
        race = (await _course(context, code)).race
        if race.phase is Phase.LOBBY and context.now >= race.starts_at:
            await running.start(context, race)
        return {}

    return await visit.write({"join": join, "start_if_due": start_if_due}.get(action, direct))


async def _admit(visit: Visit, typed: str) -> str:
    """A group's race is for its members, even to look at. Any other is for all with its code."""

    async def group_to_ask_about(store: Store) -> int | None:
        if (race := await Races(store.transaction).get(code)) is None:
            raise refusals.not_found()
        is_in = race.chat_id and await store.runs.get(RaceCourse.name, code, visit.player.id)
        return None if is_in else race.chat_id

    code = read_code(typed)
    group_id = await visit.backend.read(group_to_ask_about)
    if group_id and await visit.is_member_of(group_id) is False:
        raise _barred(Barred.OUTSIDER)
    return code


async def _read(store: Store, codes: Collection[str]) -> dict[str, News]:
    clocks = await Races(store.transaction).clocks(codes)
    standings = await store.runs.standings(RaceCourse.name, codes)
    news = {}
    for code, clock in clocks.items():
        places = standings[code]
        lines = [
            {
                "place": it.number,
                "name": it.line.name,
                "points": it.line.points,
                "solved": it.line.wins,
            }
            for it in places
        ]
        own = {it.line.user_id: {"line": index} for index, it in enumerate(places)}
        news[code] = News(clock._asdict() | {"standings": lines}, own)
    return news


async def _course(context: ChatContext, code: str) -> RaceCourse:
    if (course := await RaceCourse.load(context, code)) is None:
        raise refusals.not_found()
    return course


def _barred(why: Barred) -> Refusal:
    return Refusal(HTTPStatus.FORBIDDEN, BARRED[why], most=MOST_PLAYERS)


ENDPOINTS = (
    Endpoint("POST", "races", _create, COST_OF_DRAWING),
    Endpoint("GET", "races/{code}", _show, 2),
    Endpoint("POST", "races/{code}", _act, 2),
)
FEEDS = {"race": Feed(_admit, _read)}
