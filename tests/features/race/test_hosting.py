import pytest

from bot.game.calendar import HOUR
from tests.bot_api.objects import User
from tests.features.contest.drawing import hands_drawn_once  # noqa: F401
from tests.stage import ANN, BOB, CAT, link_in, solution

NONCE = "0123456789abcdef"


class Hosted:
    def __init__(self, stage, host, code):
        self.stage, self.host, self.code, self.path = stage, host, code, f"races/{code}"

    async def join(self, caller, **more):
        return await caller.post(self.path, action="join", **more)

    async def refusal(self, caller, action="join"):
        status, answer = await caller.send("POST", self.path, {"action": action})
        return status, answer.get("message")

    async def start(self):
        await self.host.post(self.path, action="start")
        await self.stage.wait(3)

    async def names(self):
        return [it["name"] for it in (await self.host.get(self.path))["shared"]["standings"]]

    async def path_of(self, name):
        players = (await self.host.get(f"{self.path}/players"))["players"]
        return next(f"{self.path}/players/{it['id']}" for it in players if it["name"] == name)

    async def again(self):
        await self.host.post(self.path, action="stop")
        await self.stage.wait(5)
        code = (await self.host.post(self.path, action="again"))["code"]
        return Hosted(self.stage, self.host, code)


@pytest.fixture
async def race(stage, caller):
    created = await caller(ANN).post("races", minutes=2, rules={"highest": 9})
    return Hosted(stage, caller(ANN), created["code"])


async def test_a_lobby_never_starts_by_itself(race, stage, caller):
    await race.join(caller(BOB))
    await stage.wait(11 * HOUR)
    assert (await race.host.get(race.path))["shared"]["phase"] == "lobby"
    stage.clock.time += HOUR
    await caller(BOB).post(race.path, action="start_if_due")
    await stage.settle()
    shared = (await race.host.get(race.path))["shared"]
    assert shared["phase"] == "over"
    assert shared["ends_at"] < shared["starts_at"]


async def test_a_new_race_is_never_an_old_lobby(race, stage, caller):
    async def create(**more):
        return (await race.host.post("races", minutes=2, rules={"highest": 9}, **more))["code"]

    assert await create(nonce=NONCE) == await create(nonce=NONCE) != race.code
    later = Hosted(stage, race.host, await create())
    await later.join(caller(BOB))
    assert len({race.code, later.code, await create()}) == 3


async def test_a_taken_nickname_is_refused_but_namesakes_from_telegram_get_numbers(
    race, nobody, caller
):
    for player in (await nobody.as_guest(name="Bob"), caller(BOB), caller(User(7, "Bob"))):
        await race.join(player)
    second = await nobody.as_guest(name="ｂ ob")
    assert (await race.refusal(second))[0] == 409
    await second.call("PATCH", "me", {"name": "Rob"})
    await race.join(second)
    assert (await second.send("PATCH", "me", {"name": "BOB"}))[0] == 409
    assert sorted(await race.names()) == ["Bob", "Bob (2)", "Bob (3)", "Rob"]


async def test_a_name_for_the_race_holds_in_the_next_and_renames_nobody(race, nobody):
    first, second = [await nobody.as_guest(name="Sam") for _ in range(2)]
    await race.join(first)
    for name, status in (("SAM", 409), (" ", 400)):
        assert (await second.send("POST", race.path, {"action": "join", "name": name}))[0] == status
    await race.join(second, name="Sam B")
    await race.start()
    await race.join(second, name="Rude")
    assert sorted(await race.names()) == ["Sam", "Sam B"]
    assert (await second.get("me"))["name"] == "Sam"

    following = await race.again()
    for player in (second, first):
        await following.join(player)
    assert sorted(await following.names()) == ["Sam", "Sam B"]


async def test_a_name_for_the_race_outlasts_a_removal(race, nobody):
    await race.join(await nobody.as_guest(name="Sam"), name="Sam B")
    await race.start()
    path = await race.path_of("Sam B")
    await race.host.call("DELETE", path)
    following = await race.again()
    await race.host.call("PUT", path)
    assert await following.names() == ["Sam B"]


async def test_a_removed_racers_name_is_kept_for_their_return(race, nobody):
    removed, namesake = [await nobody.as_guest(name="Sam") for _ in range(2)]
    await race.join(removed)
    await race.start()
    await race.host.call("DELETE", await race.path_of("Sam"))
    assert (await race.refusal(namesake))[0] == 409
    assert (await (await race.again()).refusal(namesake))[0] == 409


async def test_a_name_from_the_host_or_from_telegram_gives_way_to_no_other(race, nobody, caller):
    guest = await nobody.as_guest(name="Rude")
    await race.join(guest)
    await race.host.call("PATCH", await race.path_of("Rude"), {"name": "Sam"})
    await race.start()
    following = await race.again()
    for player in (guest, caller(BOB)):
        await following.join(player, name="Ruder")
    assert sorted(await following.names()) == ["Bob", "Sam"]


async def test_no_name_changes_once_it_has_started(race, stage, nobody, caller):
    early, late = [await nobody.as_guest(name=name) for name in ("Gus", "Hal")]
    for player in (early, caller(BOB)):
        await race.join(player)
    await race.start()
    await race.join(late)
    for guest in (early, late):
        await guest.call("PATCH", "me", {"name": "Rude"})
    await stage.private(BOB).say(User(BOB.id, "Ruder"), "/help")
    assert sorted(await race.names()) == ["Bob", "Gus", "Hal"]


async def test_a_guests_new_nickname_shows_in_the_next_race(race, nobody):
    guest = await nobody.as_guest(name="Gus")
    await race.join(guest)
    await race.start()
    await guest.call("PATCH", "me", {"name": "Gustav"})
    following = await race.again()
    await following.join(guest)
    assert await following.names() == ["Gustav"]


async def test_a_removal_and_a_new_name_hold_in_the_next_race(race, nobody, caller):
    rude, troll = [await nobody.as_guest(name=name) for name in ("Rude", "Troll")]
    for player in (rude, troll, race.host):
        await race.join(player)
    await race.start()
    run = await race.join(troll)
    await race.host.call("PATCH", await race.path_of("Rude"), {"name": "Sam"})
    for path in [await race.path_of("Troll")] * 2:
        await race.host.call("DELETE", path)
    assert (await troll.solve(run))["solved"] == 0
    assert (await troll.move(run, "next"))["hand"] is None
    assert await race.names() == ["Ann", "Sam"]
    assert (await rude.get("me"))["name"] == "Rude"

    following = await race.again()
    assert (await race.again()).code == following.code
    await following.join(rude)
    assert await following.refusal(troll) == (403, "The host has removed you from this race.")
    details = await rude.get(following.path)
    assert details["minutes"] == 2
    assert details["rules"]["highest"] == 9
    assert await following.names() == ["Ann", "Sam"]


async def test_a_locked_race_keeps_its_players_and_takes_no_more(race, caller):
    await race.join(caller(BOB))
    await race.host.post(race.path, action="lock")
    await race.join(caller(BOB))
    assert "locked" in (await race.refusal(caller(CAT)))[1]
    assert "locked" in (await caller(CAT).get(race.path))["obstacle"]["message"]
    await race.host.post(race.path, action="unlock")
    await race.join(caller(CAT))
    assert await race.names() == ["Bob", "Cat"]


async def test_only_the_host_is_in_control_and_a_groups_race_has_none(race, stage, group, caller):
    await race.join(caller(BOB))
    player = await race.path_of("Bob")
    code = link_in(await group.ask(BOB, "/race"), "Join").partition("-")[2]
    for method, path, body in (
        ("GET", f"{race.path}/players", None),
        ("PATCH", player, {"name": "Boss"}),
        ("DELETE", player, None),
        *(("POST", race.path, {"action": it}) for it in ("lock", "stop", "again")),
        ("GET", f"races/{code}/players", None),
        ("POST", f"races/{code}", {"action": "lock"}),
    ):
        assert (await caller(BOB).send(method, path, body))[0] == 403, (method, path, body)


async def test_a_racer_plays_a_groups_race_again_in_the_group(stage, group, caller):
    code = link_in(await group.ask(ANN, "/race 1 easy"), "Join").partition("-")[2]
    race = Hosted(stage, caller(BOB), code)
    await race.join(caller(BOB))
    for seconds in (60, 65):
        await group.wait(seconds)
    assert (await race.refusal(caller(CAT), "again"))[0] == 403
    following = (await caller(BOB).post(race.path, action="again"))["code"]
    (invitation,) = await group.wait()
    assert "Easy" in invitation.text
    assert link_in(invitation, "Join") == f"/start race-{following}"

    race = Hosted(stage, caller(BOB), following)
    await race.join(caller(BOB))
    await caller(BOB).post(race.path, action="stop")
    assert (await race.refusal(caller(BOB), "again"))[0] == 429


async def test_whoever_joined_in_the_chat_gets_their_first_hand_and_result_there(
    race, stage, caller
):
    chat = stage.private(BOB)
    await chat.ask(BOB, f"/start race-{race.code}")
    await race.join(caller(BOB))
    await race.start()
    (deal,) = chat.unread()
    await race.join(caller(BOB))
    assert "+40" in (await chat.ask(BOB, solution(deal))).text
    await caller(BOB).solve(await race.join(caller(BOB)))
    (result,) = await chat.wait(125)
    assert "Place 1 of 1 · 2 hands solved" in result.text


async def test_someone_in_the_chat_is_told_of_their_removal_and_no_points_is_no_place(race, stage):
    bobs, cats = stage.private(BOB), stage.private(CAT)
    for chat, user in ((bobs, BOB), (cats, CAT)):
        await chat.ask(user, f"/start race-{race.code}")
    await race.host.call("DELETE", await race.path_of("Bob"))
    await race.start()
    await stage.wait(120)
    assert [it.text for it in bobs.unread()] == ["The host has removed you from this race."]
    assert cats.unread()[-1].text.splitlines()[1] == "0 hands solved · 0 points"


async def test_someone_in_the_chat_gets_their_hand_when_they_are_let_back(race, stage):
    bobs = stage.private(BOB)
    await bobs.ask(BOB, f"/start race-{race.code}")
    player = await race.path_of("Bob")
    await race.host.call("DELETE", player)
    await race.start()
    (removed,) = (await race.host.get(f"{race.path}/players"))["removed"]
    assert removed["name"] == "Bob"
    await race.host.call("PUT", f"{race.path}/players/{removed['id']}")
    deal = (await bobs.wait(2))[-1]
    assert "Right" in (await bobs.ask(BOB, solution(deal))).text


async def test_a_guest_leaves_a_lobby_with_their_device_and_not_by_being_listed(race, nobody):
    switched, signed_out, listed = [await nobody.as_guest(name=name) for name in "ABC"]
    listing = {"is_playing": False, "nonce": NONCE}
    await listed.call("PUT", "me/token", listing)
    for guest in (switched, signed_out, listed):
        await race.join(guest)
    for guest in (switched, listed):
        await guest.call("PUT", "me/token", listing)
    await signed_out.call("DELETE", "me/token")
    assert await race.names() == ["C"]


async def test_a_code_typed_in_the_bots_chat_leads_to_its_race(race, stage):
    offer = await stage.private(BOB).ask(BOB, f"{race.code[:4]} {race.code[4:]}".upper())
    assert link_in(offer, "Join") == f"/start race-{race.code}"
