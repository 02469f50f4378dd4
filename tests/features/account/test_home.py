"""What the first screen lists as under way."""

from datetime import UTC, datetime

from bot.game.calendar import DAY
from tests.stage import ADMIN, ANN, BOB, CAT, link_in

NONCE = "0123456789abcdef"


async def listed(player, *fields):
    games = (await player.get("home"))["under_way"]
    return [tuple(game[name] for name in fields or ("title", "detail")) for game in games]


async def finished_race(stage, host, *players):
    path = f"races/{(await host.post('races', minutes=1))['code']}"
    for player in players:
        await player.post(path, action="join")
    await host.post(path, action="start")
    await stage.wait(3)
    await players[0].solve(await players[0].post(path, action="join"))
    await stage.wait(65)
    return path


async def test_the_most_urgent_comes_first_and_no_kind_crowds_out_another(stage, caller):
    ann, bob = caller(ANN), caller(BOB)
    await ann.post(f"duels/{(await bob.post('duels', nonce=NONCE))['code']}")
    await ann.post(f"races/{(await bob.post('races'))['code']}", action="join")
    for day in (9, 6, 7):
        terms = {"nonce": f"{NONCE}{day}", "title": f"Due {day}", "last_day": f"2026-03-0{day}"}
        await ann.post(f"sets/{(await bob.post('sets', **terms))['code']}", action="begin")
    for number in range(5):
        await ann.post("duels", nonce=f"{NONCE}{number}")
    stage.clock.time += 10
    await ann.post("sprints")
    games = await listed(ann, "title", "detail", "is_folded")
    assert [game[:2] for game in games if not game[2]] == [
        ("Sprint", "It is on now"),
        ("Duel with Bob", "Your turn"),
        ("Due 6", "From Bob · Hand 1 of 10"),
        ("Due 7", "From Bob · Hand 1 of 10"),
        ("Race with Bob", "Waiting for the start… · 1 player"),
        *[("Duel", "Waiting for a friend to join")] * 2,
    ]
    assert len(games) == 11
    assert (await listed(ann, "closes_at"))[1:3] == [
        (None,),
        (datetime(2026, 3, 7, tzinfo=UTC).timestamp(),),
    ]


async def test_a_result_stays_a_day_with_the_next_race(stage, caller):
    path = await finished_race(stage, caller(ANN), caller(BOB), caller(CAT))
    result = ("Race with Ann", "Place 1 of 2 · 40 points")
    assert await listed(caller(BOB)) == [result]
    assert await listed(caller(ANN)) == [("The race that you host", "2 players · 🏆 Bob")]
    following = (await caller(ANN).post(path, action="again"))["code"]
    assert await listed(caller(BOB)) == [
        ("Race with Ann", "Waiting for the start… · 0 players"),
        result,
    ]
    assert (await listed(caller(BOB), "place"))[0] == (f"race-{following}",)
    await stage.wait(DAY - 60)
    assert await listed(caller(BOB)) == [result]
    await stage.wait(60)
    assert await listed(caller(BOB)) == []


async def test_a_removed_racer_is_not_called_to_the_next_race(stage, caller):
    path = await finished_race(stage, caller(ANN), caller(BOB))
    following = f"races/{(await caller(ANN).post(path, action='again'))['code']}"
    await caller(BOB).post(following, action="join")
    (player,) = (await caller(ANN).get(f"{following}/players"))["players"]
    await caller(ANN).call("DELETE", f"{following}/players/{player['id']}")
    assert await listed(caller(BOB), "place") == [(path.replace("s/", "-", 1),)]


async def test_only_a_result_is_dismissed_and_only_for_the_one_who_asks(stage, caller):
    await finished_race(stage, caller(ANN), caller(BOB), caller(CAT))
    await caller(BOB).post("sprints")
    for (place,) in await listed(caller(BOB), "place"):
        await caller(BOB).call("DELETE", f"home/{place}")
    await stage.restart()
    assert await listed(caller(BOB), "title") == [("Sprint",)]
    assert await listed(caller(CAT), "title") == [("Race with Ann",)]


async def test_a_duel_and_a_sprint_go_after_a_day_and_one_unplayed_at_once(stage, caller):
    await caller(ANN).post("duels", nonce=NONCE)
    await caller(BOB).post(f"duels/{(await caller(CAT).post('duels', nonce=NONCE))['code']}")
    await stage.wait(2 * DAY - 180)
    await caller(CAT).post("sprints")
    await stage.wait(182)
    assert await listed(caller(ANN)) == []
    assert await listed(caller(CAT), "title") == [("Duel with Bob",), ("Sprint",)]
    await stage.wait(DAY)
    assert await listed(caller(CAT)) == []


async def test_a_duel_goes_above_homework_only_while_a_rival_waits(stage, caller):
    ann, bob = caller(ANN), caller(BOB)
    code = (await ann.post("duels", nonce=NONCE))["code"]
    homework = await bob.post("sets", nonce=NONCE, title="Week 1")
    await ann.post(f"sets/{homework['code']}", action="begin")
    assert await listed(ann, "title") == [("Week 1",), ("Duel",)]
    await bob.post(f"duels/{code}")
    assert await listed(ann, "title") == [("Duel with Bob",), ("Week 1",)]
    await stage.wait(2 * DAY + 2)
    ann = caller(ANN)  # her sign-in has expired
    assert await listed(ann, "title") == [("Week 1",), ("Duel with Bob",)]
    await ann.call("DELETE", f"home/duel-{code}")
    assert await listed(ann, "title") == [("Week 1",)]


async def test_a_groups_race_is_named_by_its_group_and_a_nameless_hosts_by_nobody(
    group, caller, nobody
):
    code = link_in(await group.ask(ANN, "/race"), "Join").partition("-")[2]
    hosted = (await (await nobody.as_guest()).post("races"))["code"]
    for each in (code, hosted):
        await caller(ANN).post(f"races/{each}", action="join")
    title = group.chat.json["title"]
    assert await listed(caller(ANN), "title") == [(f"Race with {title}",), ("Your race",)]


async def test_the_private_chat_offers_the_table_in_its_help_and_under_every_hand(
    stage, group, origin
):
    table, annie = "🃏 Play at the card table", stage.private(ANN)
    for command in ("/start", "/help", "/practice", "/skip"):
        assert table in (await annie.say(ANN, command))[-1].buttons
    assert table not in (await group.ask(ANN, "/help")).buttons


async def test_a_tie_names_both_and_one_who_sat_a_race_out_sees_the_next(stage, caller):
    host = caller(ANN)
    first = await finished_race(stage, host, caller(CAT))
    second = f"races/{(await host.post(first, action='again'))['code']}"
    await host.post(second, action="start")
    await stage.wait(3)
    for player in (caller(BOB), caller(ADMIN)):
        await player.solve(await player.post(second, action="join"))
    await stage.wait(65)
    assert (await listed(host, "detail"))[0] == ("2 players · 🏆 Bob · 🏆 Admin",)
    third = (await host.post(second, action="again"))["code"]
    assert (await listed(caller(CAT), "place"))[0] == (f"race-{third}",)


async def test_homework_stays_while_a_passed_hand_can_be_tried_again(caller):
    path = f"sets/{(await caller(BOB).post('sets', nonce=NONCE, count=2))['code']}"
    ann = caller(ANN)
    await ann.move(await ann.solve(await ann.post(path, action="begin")), "pass")
    assert await listed(ann, "detail", "closes_at") == [("From Bob · You solved 1 of 2.", None)]
    await ann.solve(await ann.post(path, action="again"))
    assert await listed(ann) == []
