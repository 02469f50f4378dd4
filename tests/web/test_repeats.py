"""The page repeats a request that gets no answer, so every route that writes is sent twice here."""

import re
from base64 import b64decode
from http import HTTPStatus
from io import BytesIO
from itertools import count
from typing import NamedTuple

import pytest
from pypdf import PdfReader

from bot.storage.columns import metadata
from bot.web.site import API
from tests.bot_api.objects import User
from tests.web.calling import Caller, right_answer

NONCE = "0123456789abcdef"
OTHER_NONCE = "fedcba9876543210"
IDS = count(6_000_000_000)


class Outcome(NamedTuple):
    status: int
    answer: dict
    stored: set


class World:
    """Each scene sets something up, and gives who asks and the values that their request needs.

    Each world has new people, so that many worlds can share one stage.
    """

    def __init__(self, stage, caller, nobody):
        self.stage = stage
        self.owner = caller(User(next(IDS), "Admin"))
        self.ann = caller(User(next(IDS), "Ann"))
        self.bob = caller(User(next(IDS), "Bob"))
        self.nobody = nobody

    async def stranger(self):
        return self.nobody, {}

    async def player(self):
        return self.ann, {}

    async def guest(self):
        guest = await self.nobody.as_guest(name="Gus")
        return guest, await guest.post("me/devices", nonce=OTHER_NONCE)

    async def guest_by_link(self):
        guest = await self.nobody.as_guest(name="Gus")
        token = (await guest.post("me/devices"))["token"]
        return Caller(guest.session, guest.origin, f"Bearer {token}"), {}

    async def practice(self):
        run = await self.ann.post("practice")
        wrong = "+".join(map(str, run["hand"]["cards"])) + "+1"
        return self.ann, run | {
            "hand": run["hand"]["id"],
            "right": right_answer(run),
            "wrong": wrong,
        }

    async def paused_practice(self):
        _, run = await self.practice()
        await self.ann.post(f"runs/practice/{run['key']}", move="pass", hand=run["hand"])
        return self.ann, run

    async def duel(self):
        return self.bob, await self.ann.post("duels", nonce=NONCE)

    async def ended_duel(self):
        _, duel = await self.duel()
        for player in (self.ann, self.bob):
            run = await player.post(f"duels/{duel['code']}")
            while run["hand"]:
                run = await player.move(run, "pass")
        await self.stage.wait(2)
        return self.bob, duel

    async def ended_sprint(self):
        run = await self.ann.post("sprints")
        await self.stage.wait(600)
        return self.ann, {"code": run["key"], "place": f"sprint-{run['key']}"}

    async def lobby(self):
        race = await self.owner.post("races")
        await self.ann.post(f"races/{race['code']}", action="join")
        (player,) = (await self.owner.get(f"races/{race['code']}/players"))["players"]
        return self.owner, race | player

    async def race(self):
        host, race = await self.lobby()
        await host.post(f"races/{race['code']}", action="start")
        await self.stage.wait(3)
        return host, race

    async def race_with_a_removal(self):
        host, race = await self.race()
        await host.call("DELETE", "races/{code}/players/{id}".format_map(race))
        return host, race

    async def ended_race(self):
        host, race = await self.race()
        await host.post(f"races/{race['code']}", action="stop")
        await self.stage.wait(5)
        return host, race

    async def hand_set(self):
        made = await self.owner.post("sets", nonce=NONCE, count=1)
        path = f"sets/{made['code']}"
        for pupil in (self.ann, self.bob):
            await pupil.move(await pupil.post(path, action="begin"), "pass")
        first, second = (await self.owner.get(f"{path}/report"))["ids"]
        return self.owner, made | {"id": first, "other": second}

    async def pupils_set(self):
        _, hand_set = await self.hand_set()
        return self.ann, hand_set

    async def school_class(self):
        made = await self.owner.post("classes", pupils="Ann\nBob")
        return self.owner, made | made["pupils"][0]

    async def card(self):
        _, pupil = await self.school_class()
        return self.nobody, pupil


def move(name, **more):
    return {"move": name, "hand": "{hand}"} | more


REQUESTS = [
    ("PATCH me", World.guest, {"name": "Gustav", "rules": {"target": 10}}),
    ("PUT me/token", World.guest, {"is_playing": False, "nonce": NONCE}),
    ("PUT me/token", World.guest_by_link, {"is_playing": True, "nonce": NONCE}),
    ("POST me/devices", World.guest, {}),
    ("POST me/devices", World.guest, {"nonce": NONCE}),
    ("DELETE me/devices", World.guest, None),
    ("POST links", World.guest, {"token": "{token}"}),
    ("POST practice", World.player, {}),
    ("POST daily", World.player, {}),
    ("POST solve", World.player, {"cards": [3, 3, 8, 8]}),
    ("POST solve/warning", World.player, {"cards": [3, 3, 8, 8]}),
    ("POST chosen", World.player, {"cards": [3, 3, 8, 8]}),
    ("POST runs/{kind}/{key}", World.practice, move("answer", expression="{right}", pause=True)),
    ("POST runs/{kind}/{key}", World.practice, move("answer", expression="{wrong}")),
    ("POST runs/{kind}/{key}", World.practice, move("hint", taken=0)),
    ("POST runs/{kind}/{key}", World.practice, move("pass")),
    ("POST runs/{kind}/{key}", World.practice, move("leave")),
    ("POST runs/{kind}/{key}", World.practice, move("resume")),
    ("POST runs/{kind}/{key}", World.paused_practice, move("next")),
    ("POST duels", World.player, {"nonce": NONCE}),
    ("POST duels", World.ended_duel, {"rematch": "{code}"}),
    ("POST duels/{code}", World.duel, {}),
    ("POST sprints", World.player, {}),
    ("POST sprints/{code}/picture", World.ended_sprint, {}),
    ("DELETE home/{place}", World.ended_sprint, None),
    ("POST races", World.player, {"nonce": NONCE}),
    *(
        ("POST races/{code}", World.lobby, {"action": action})
        for action in ("join", "start", "start_if_due", "lock", "unlock", "stop")
    ),
    ("POST races/{code}", World.race, {"action": "join"}),
    ("POST races/{code}", World.race, {"action": "stop"}),
    ("POST races/{code}", World.ended_race, {"action": "again"}),
    ("PATCH races/{code}/players/{id}", World.race, {"name": "Sam"}),
    ("DELETE races/{code}/players/{id}", World.race, None),
    ("PUT races/{code}/players/{id}", World.race_with_a_removal, None),
    ("POST sets", World.player, {"nonce": NONCE}),
    ("POST sets", World.player, {"nonce": NONCE, "hands": "3 3 8 8"}),
    *(
        ("POST sets/{code}", World.hand_set, {"action": action})
        for action in ("begin", "preview", "close", "reopen")
    ),
    ("POST sets/{code}", World.pupils_set, {"action": "again"}),
    ("PATCH sets/{code}", World.hand_set, {"title": "Week 4"}),
    ("DELETE sets/{code}", World.hand_set, None),
    ("POST sets/{code}/rows/{id}", World.hand_set, {"into": "{other}"}),
    ("DELETE sets/{code}/rows/{id}", World.hand_set, None),
    ("POST sets/{code}/report", World.hand_set, {}),
    ("POST sets/{code}/csv", World.hand_set, {}),
    ("POST sets/{code}/pdf", World.hand_set, {}),
    ("POST classes/names", World.player, {"pupils": "Ann\nBob"}),
    ("POST classes", World.player, {"pupils": "Ann\nBob", "nonce": NONCE}),
    ("PATCH classes/{code}", World.school_class, {"title": "7B"}),
    ("DELETE classes/{code}", World.school_class, None),
    ("POST classes/{code}/csv", World.school_class, {}),
    ("POST classes/{code}/cards", World.school_class, {"keys": ["{key}"]}),
    ("PATCH classes/{code}/pupils/{id}", World.school_class, {"name": "Anna"}),
    ("DELETE classes/{code}/pupils/{id}", World.school_class, None),
    ("POST classes/{code}/pupils", World.school_class, {"pupils": "Cat", "nonce": OTHER_NONCE}),
    ("POST classes/{code}/pupils/{id}/key", World.school_class, {"nonce": OTHER_NONCE}),
    ("POST classes/{code}/keys", World.school_class, {"nonce": OTHER_NONCE}),
]
SIGNING_IN = [
    ("POST guests", World.stranger, {"name": "Gus"}),
    ("POST signin", World.card, {"key": "{key}"}),
]
SIGNING_OUT = [("DELETE me", World.guest, None), ("DELETE me/token", World.guest, None)]


def subject_of(route):
    return route.split()[1].partition("/")[0]


def filled(body, values):
    """The body, with each text such as `{key}` replaced by that value of the scene's."""
    if isinstance(body, dict):
        return {name: filled(value, values) for name, value in body.items()}
    if isinstance(body, list):
        return [filled(value, values) for value in body]
    return values[body[1:-1]] if isinstance(body, str) and body.startswith("{") else body


def readable(answer):
    """A PDF holds the time at which it was made, so the text of its pages stands for it."""
    if not answer.get("name", "").endswith(".pdf"):
        return answer
    pages = PdfReader(BytesIO(b64decode(answer["base64"]))).pages
    return {"name": answer["name"], "pages": [page.extract_text() for page in pages]}


async def contents(stage):
    await stage.settle()
    async with stage.service.database.reading() as store:
        return {
            (table, repr(row))
            for table in metadata.tables
            for row in await store.connection.exec_driver_sql(f"SELECT * FROM {table}")
        }


@pytest.fixture
def twice(stage, caller, nobody):
    """Sends a request twice. The clock stands still, as a repeat may renew a time of use."""

    async def send_twice(route, scene, body):
        asker, values = await scene(World(stage, caller, nobody))
        method, path = route.format_map(values).split()

        async def send():
            status, answer = await asker.send(method, path, filled(body, values))
            return Outcome(status, readable(answer), await contents(stage))

        first = await send()
        assert first.status == HTTPStatus.OK, (route, body, first.answer)
        return first, await send()

    return send_twice


async def test_every_route_that_writes_is_listed(stage, origin):
    routes = {
        f"{route.method} {re.sub(r':[^/]*}', '}', route.path.removeprefix(f'{API}/'))}"
        for route in stage.service.site.routes
        if route.method != "GET"
    }
    assert routes == {route for route, _, _ in REQUESTS + SIGNING_IN + SIGNING_OUT}


@pytest.mark.parametrize("subject", sorted({subject_of(route) for route, _, _ in REQUESTS}))
async def test_a_repeat_gets_the_same_answer_and_changes_nothing(twice, subject):
    for route, scene, body in REQUESTS:
        if subject_of(route) == subject:
            first, second = await twice(route, scene, body)
            assert second.answer == first.answer, (route, scene.__name__, body)
            assert second.stored == first.stored, (route, scene.__name__, body)


@pytest.mark.parametrize(("route", "scene", "body"), SIGNING_IN)
async def test_signing_in_again_gives_a_new_token_and_loses_nothing(twice, route, scene, body):
    first, second = await twice(route, scene, body)
    assert second.answer["name"] == first.answer["name"]
    assert second.answer["token"] != first.answer["token"]
    assert second.stored > first.stored


@pytest.mark.parametrize(("route", "scene", "body"), SIGNING_OUT)
async def test_signing_out_again_finds_the_token_void(twice, route, scene, body):
    first, second = await twice(route, scene, body)
    assert second.status == HTTPStatus.UNAUTHORIZED
    assert second.stored == first.stored


async def test_an_answer_that_has_counted_gives_the_run_as_it_stands(twice):
    answer = move("answer", expression="{right}")
    first, second = await twice("POST runs/{kind}/{key}", World.practice, answer)
    assert second.answer == first.answer | {"finished": None}
    assert second.stored == first.stored


async def test_a_drill_that_is_asked_for_again_only_draws_its_later_hands_anew(twice):
    first, second = await twice("POST practice", World.player, {"technique": "factors"})
    assert second.answer == first.answer
    assert {table for table, _ in second.stored ^ first.stored} == {"practice_plans", "profiles"}
