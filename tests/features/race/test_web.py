import asyncio
from contextlib import AsyncExitStack

import pytest

from tests.bot_api.objects import User
from tests.features.contest.drawing import hands_drawn_once  # noqa: F401
from tests.stage import ADMIN, ANN, BOB, CAT, Stage, fail, link_in, until
from tests.web.calling import WEB_URL, Caller

NONCE = "0123456789abcdef"


async def news_where(socket, condition):
    async with asyncio.timeout(30):
        while not condition(news := await socket.receive_json()):
            pass
    return news


async def test_a_race_from_the_table_waits_for_its_starter_and_reveals_nothing(
    stage, nobody, caller
):
    host, guest = caller(ANN), await nobody.as_guest(name="Gus")
    created = await host.post("races", minutes=1, nonce=NONCE)
    assert await host.post("races", minutes=1, nonce=NONCE) == created
    race = f"races/{created['code'].upper()}"
    assert (await guest.post(race, action="join"))["hand"] is None
    await stage.wait(600)
    assert (await guest.send("POST", race, {"action": "start"}))[0] == 403
    await host.post(race, action="start")
    await guest.post(race, action="start_if_due")
    assert (await guest.get(race))["shared"]["phase"] == "lobby"
    stage.clock.time += 3
    await guest.post(race, action="start_if_due")

    second = await guest.solve(await guest.post(race, action="join"))
    third = await guest.move(second, "pass")
    assert third["finished"]["lesson"] is None
    assert (await guest.get(race))["misses"] == []
    stage.clock.time += 60
    late = await guest.solve(third)
    assert late["hand"] is None
    assert late["points"] == 40

    await stage.wait(5)
    over = await guest.get(race)
    assert over["shared"]["standings"] == [{"place": 1, "name": "Gus", "points": 40, "solved": 1}]
    assert [miss["cards"] for miss in over["misses"]] == [second["hand"]["cards"]]
    assert (
        await stage.rows("SELECT * FROM results") == await stage.rows("SELECT * FROM outbox") == []
    )
    assert (await caller(BOB).send("POST", race, {"action": "join"}))[0] == 403


async def test_a_groups_race_is_for_its_members_alone(stage, group, nobody, caller):
    code = link_in(await group.ask(ANN, "/race"), "Join").removeprefix("/start race-")
    group.chat.statuses[BOB.id] = "left"
    for outsider in (caller(BOB), await nobody.as_guest()):
        assert (await outsider.send("GET", f"races/{code}"))[0] == 403
        assert (await outsider.send("POST", f"races/{code}", {"action": "join"}))[0] == 403
        async with await outsider.watch("race", code) as socket:
            assert "members of its group" in (await socket.receive_json())["message"]
    await group.say(ADMIN, "/exclude", reply_to=group.chat.post(CAT, "hello"))
    status, refusal = await caller(CAT).send("POST", f"races/{code}", {"action": "join"})
    assert status == 403
    assert "excluded" in refusal["message"]


async def test_answers_in_one_batch_are_judged_as_they_would_be_alone(stage, group, caller):
    invitation = await group.ask(ANN, "/race")
    race = f"races/{link_in(invitation, 'Join').partition('-')[2]}"
    await group.press(ANN, invitation, "Start now")
    players = [caller(user) for user in (ANN, BOB, CAT, ADMIN)]
    runs = [await player.post(race, action="join") for player in players]
    await group.say(ADMIN, "/exclude", reply_to=group.chat.post(CAT, "hello"))
    await stage.private(BOB).say(BOB, "/solve {} {} {} {}".format(*runs[1]["hand"]["cards"]))
    for _ in range(2):
        async with stage.service.database.writing():  # meanwhile they queue up, each answer twice
            answers = asyncio.gather(*map(Caller.solve, players * 2, runs * 2))
            await until(lambda: stage.service.site.backend.limits.writes.queue.taken.total() == 8)
        runs = (await answers)[: len(players)]
    assert [(run["solved"], run["points"]) for run in runs] == [(2, 80), (1, 40), (0, 0), (2, 80)]
    records = "SELECT person_id, wins_on_last_day, points FROM records ORDER BY person_id"
    assert await stage.rows(records) == [(ANN.id, 2, 80), (BOB.id, 1, 40), (ADMIN.id, 2, 80)]


async def test_links_lead_to_the_table_where_they_can(stage, group, caller):
    stage.server.has_main_web_app = True
    await stage.restart()
    invitation = await group.ask(ANN, "/race")
    assert (
        "You're in"
        in (await stage.private(BOB).ask(BOB, link_in(invitation, "Join in the chat"))).text
    )
    link = invitation.buttons["Join"]["url"]
    assert link.startswith("https://t.me/Make24Bot?startapp=race-")
    place = link.partition("=")[2]
    assert (await caller(ANN).get(f"links/{place}?telegram"))["link"] == link
    assert (await caller(ANN).get(f"links/{place}"))["link"] == link
    assert (await caller(ANN).get(f"links/{place}?browser"))["link"] == f"{WEB_URL}?start={place}"


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_one_workers_answer_reaches_anothers_watchers(
    stage, nobody, http, database_url, take_port
):
    hook = {"webhook_url": f"{WEB_URL}hook", "webhook_secret": "a-secret"}
    await stage.restart(**hook)
    other, port = Stage(stage.server, database_url), take_port()
    await other.start(**stage.settings | {"port": port})
    try:
        here = await nobody.as_guest()
        there = Caller(http, f"http://127.0.0.1:{port}", here.credential)
        code = (await here.post("races"))["code"]
        await there.post(f"races/{code}", action="start")
        await stage.wait(3)
        run = await here.post(f"races/{code}", action="join")
        async with await there.watch("race", code) as socket:
            assert (await socket.receive_json())["own"] == {"line": 0}
            await asyncio.gather(here.solve(run), there.solve(run))
            news = await news_where(socket, lambda it: it["shared"]["standings"][0]["points"])
        assert news["shared"]["standings"][0]["points"] == 40
    finally:
        await other.stop()


async def test_a_stranger_is_told_how_to_get_in_and_a_failure_to_ask_may_pass(stage, group, caller):
    race = f"races/{link_in(await group.ask(ANN, '/race'), 'Join').partition('-')[2]}"
    for method, body in (("GET", None), ("POST", {"action": "join"})):
        stage.server.interceptor = None
        status, refusal = await caller(User(77, "Out")).send(method, race, body)
        assert status == 403
        assert "Send /race in the group" in refusal["message"]
        stage.server.interceptor = fail("getChatMember")
        assert (await caller(BOB).send(method, race, body))[0] == 503


async def test_a_race_from_the_table_starts_and_ends_while_telegram_is_down(stage, nobody):
    stage.server.interceptor = fail("getUpdates")
    stage.server.updates.interrupt_poll()
    guest = await nobody.as_guest()
    code = (await guest.post("races", minutes=1))["code"]
    await guest.post(f"races/{code}", action="join")
    await guest.post(f"races/{code}", action="start")
    for seconds, phase in ((3, "running"), (65, "over")):
        stage.clock.time += seconds
        await stage.tick()
        assert (await guest.get(f"races/{code}"))["shared"]["phase"] == phase


async def test_answers_that_queue_as_a_race_ends_all_count(stage, nobody):
    guests = [await nobody.as_guest() for _ in range(3)]
    race = f"races/{(await guests[0].post('races', minutes=1))['code']}"
    await guests[0].post(race, action="start")
    await stage.wait(3)
    runs = [await guest.post(race, action="join") for guest in guests]
    stage.clock.time += 59
    gate = stage.service.site.backend.limits.writes
    async with AsyncExitStack() as others:
        for _ in range(50):
            await others.enter_async_context(gate.enter())
        answers = asyncio.gather(*map(Caller.solve, guests, runs))
        await until(lambda: gate.queue.taken.total() == 53)
        await stage.wait(5)
    assert [run["solved"] for run in await answers] == [1, 1, 1]
    await stage.wait(5)
    shared = (await guests[0].get(race))["shared"]
    assert shared["phase"] == "over"
    assert [line["points"] for line in shared["standings"]] == [40] * 3


async def test_the_group_and_the_page_name_the_same_winner(stage, group, caller):
    invitation = await group.ask(ANN, "/race")
    race = f"races/{link_in(invitation, 'Join').partition('-')[2]}"
    await group.press(ANN, invitation, "Start now")
    ann, bob = caller(ANN), caller(BOB)
    await ann.solve(await ann.post(race, action="join"))
    await bob.solve(await bob.solve(await bob.post(race, action="join")))
    await group.ask(ADMIN, "/exclude", reply_to=group.chat.post(BOB, "hello"))
    await group.say(ADMIN, "/stop")
    (results,) = await group.wait(5)
    assert "🥇 Ann" in results.text
    page = await bob.get(race)
    assert [line["name"] for line in page["shared"]["standings"]] == ["Ann"]
    assert page["own"] is None


async def test_a_phone_gets_the_leaders_and_its_neighbours_and_a_late_answer_is_told(stage, nobody):
    guests = [await nobody.as_guest(name=f"G{number}") for number in range(9)]
    code = (await guests[0].post("races", minutes=1))["code"]
    await guests[0].post(f"races/{code}", action="start")
    await stage.wait(4)
    runs = [await guest.post(f"races/{code}", action="join") for guest in guests]
    whole = (await guests[0].get(f"races/{code}"))["shared"]["standings"]
    for guest, at in (
        (it, [line["name"] for line in whole].index(f"G{n}")) for n, it in enumerate(guests)
    ):
        async with await guest.watch("racer", code) as socket:
            near = await socket.receive_json()
        wanted = [line for n, line in enumerate(whole) if n < 3 or abs(n - at) <= 1]
        assert near["shared"]["standings"] == wanted
        assert near["shared"]["players"] == 9
        assert wanted[near["own"]["line"]] == whole[at]

    assert (await guests[0].solve(runs[0]))["solved"] == 1
    await stage.wait(61)
    assert (await guests[0].solve(runs[0]))["feedback"] is None  # a repeat of one that counted
    assert "doesn't count" in (await guests[1].solve(runs[1]))["feedback"]
