import pytest

from bot.game.people import Person
from bot.web.signin import Launch, digest_of, read_launch
from tests.bot_api.objects import TOKEN, User
from tests.stage import ANN, BOB
from tests.storage.contents import tables_that_mention
from tests.web.calling import Caller, init_data

SIGNED_AT = 1_800_000_000
# From outside this project's code, so that it does not only agree with itself.
KNOWN = (
    "user=%7B%22id%22%3A7%2C%22first_name%22%3A%22A%2BB%20%26%20%E6%9D%8E%5C%2F%3F%22%2C%22"
    "language_code%22%3A%22en%22%7D&chat_type=supergroup&chat_instance=-5&start_param=abc"
    "&auth_date=1800000000&signature=c2ln"
    "&hash=723576b586ad5b6d149d5359ea2f5549fc0c8983323932c625e330a31fa57f19"
)


def test_a_launch_is_good_for_a_day():
    assert read_launch(KNOWN, "42:TEST", SIGNED_AT + 86_399) == Launch(
        Person(7, "A+B & 李/?", SIGNED_AT), "en"
    )
    assert read_launch(KNOWN, "42:TEST", SIGNED_AT + 86_400) is None
    assert read_launch(KNOWN, "42:TEST", SIGNED_AT - 3600) is None
    assert read_launch(KNOWN, "42:OTHER", SIGNED_AT) is None


@pytest.mark.parametrize(
    "altered",
    [
        KNOWN.replace("%3A7", "%3A8"),
        KNOWN.replace("&signature=c2ln", ""),
        KNOWN.partition("&hash")[0],
        f"{KNOWN}&hash={KNOWN[-64:]}",
        f"{KNOWN}&user=%7B%22id%22%3A8%7D",
        f"{KNOWN[:-1]}李",
        f"{KNOWN}&x=%ff",
        f"{KNOWN}&x=\udcff",
        "",
    ],
    ids=range(9),
)
def test_an_altered_launch_is_nobody(altered):
    assert read_launch(altered, "42:TEST", SIGNED_AT) is None


async def test_a_bad_credential_gets_in_nowhere(stage, nobody, http, origin, clock):
    credentials = [
        "",
        "Bearer unknown",
        f"tma {init_data(ANN, clock.now(), token=TOKEN + 'x')}",
        f"tma {init_data(ANN, clock.now() - 86_400)}",
    ]
    routes = [("GET", "me"), ("DELETE", "me"), ("POST", "practice"), ("POST", "daily")]
    routes += [("POST", "races"), ("GET", "races/x"), ("POST", "runs/daily/1"), ("GET", "progress")]
    for credential in credentials:
        stranger = Caller(http, origin, credential)
        for route in routes:
            if (credential, route) == ("", ("GET", "races/x")):
                continue  # anyone may look at a race's terms
            status, refusal = await stranger.send(*route)
            assert status == 401
            assert "open it again" in refusal["message"]
        async with await stranger.watch("race", "x") as socket:
            assert (await socket.receive_json())["status"] == (401 if credential else 404)
    assert await stage.rows("SELECT * FROM people") == []


async def test_a_guest_is_named_renamed_and_erased(stage, nobody):
    guest = await nobody.as_guest(name=" Zoë\u202e\n<b> ", time_zone="Asia/Tokyo")
    assert (await guest.get("me"))["name"] == "Zoë <b>"
    assert await stage.rows("SELECT time_zone FROM profiles") == [("Asia/Tokyo",)]
    assert (await guest.send("PATCH", "me", {"name": "\u200b "}))[0] == 400
    await guest.call("PATCH", "me", {"name": "Zed"})
    run = await guest.solve(await guest.post("daily"))
    await guest.solve(await guest.post("practice"))
    assert await stage.rows("SELECT name FROM people") == [("Zed",)]
    assert await stage.rows("SELECT * FROM chats") == []

    await guest.call("DELETE", "me")
    assert (await guest.send("POST", f"runs/daily/{run['key']}", {"move": "next"}))[0] == 401
    for table in (
        "people",
        "tokens",
        "profiles",
        "runs",
        "results",
        "history",
        "practice_plans",
        "outbox",
    ):
        assert await stage.rows(f"SELECT * FROM {table}") == []


async def test_guests_are_off_unless_asked_for_and_so_is_the_page(
    stage, nobody, caller, http, origin
):
    guest = await nobody.as_guest()
    await stage.restart(web_guests=False)
    assert (await nobody.send("POST", "guests"))[0] == 403
    assert (await guest.send("GET", "me"))[0] == 401
    assert (await caller(ANN).send("DELETE", "me"))[0] == 403

    await stage.restart(web_url=None)
    async with http.get(origin) as page:
        assert page.status == 404
    deal = await stage.private(ANN).ask(ANN, "/practice")
    assert not any("web_app" in button for button in deal.buttons.values())


async def test_words_are_in_the_players_own_language(stage, nobody, caller):
    async def undo(who, **headers):
        return (await who.send("GET", "words", headers=headers))[1]["texts"]["Undo"]

    assert await undo(nobody, **{"Accept-Language": "xx,zh-CN;q=0.9,en;q=0.8"}) == "撤销"
    assert await undo(caller(User(BOB.id, "Bob", "zh-hans"))) == "撤销"
    await stage.private(BOB).configure("Español", by=BOB)
    assert await undo(caller(User(BOB.id, "Bob", "zh-hans"))) == "Deshacer"
    assert await undo(nobody, **{"Accept-Language": "zh-TW"}) == "復原"
    plurals = (await nobody.get("words"))["plurals"]
    assert plurals["{n} point"] == {"one": "{n} point", "other": "{n} points"}


async def test_a_new_name_is_everywhere_at_once_and_no_answer_undoes_it(stage, nobody):
    guest = await nobody.as_guest(name="Old")
    teacher = await nobody.as_guest(name="Ms Li")
    own = (await guest.post("sets", nonce="0123456789abcdef", count=1))["code"]
    code = (await teacher.post("sets", nonce="0123456789abcdef", count=1))["code"]
    race = f"races/{(await guest.post('races'))['code']}"
    await guest.post(race, action="join")
    runs = [await guest.post(f"sets/{code}", action="begin"), await guest.post("daily")]
    await guest.call("PATCH", "me", {"name": "New"})
    for run in runs:
        await guest.solve(run)
    report, (line,) = (
        await teacher.get(f"sets/{code}/report"),
        (await guest.get(race))["shared"]["standings"],
    )
    names = (
        (await guest.get("me"))["name"],
        (await guest.get(f"sets/{own}/report"))["owner"],
        report["rows"][0]["name"],
        line["name"],
    )
    assert names == ("New",) * 4
    assert await tables_that_mention(stage, "Old") == set()
    assert await tables_that_mention(stage, "New") == {"people", "runs"}  # a racer's name is a copy


async def test_a_page_opened_before_a_rename_in_telegram_does_not_undo_it(stage, group, caller):
    opened_earlier = caller(ANN)
    await group.win(User(ANN.id, "Annie"))
    await opened_earlier.solve(await opened_earlier.post("daily"))
    assert await stage.rows("SELECT name FROM people") == [("Annie",)]
    await caller(User(ANN.id, "Anna")).post("daily")
    assert await stage.rows("SELECT name FROM people") == [("Anna",)]


async def test_two_tokens_can_lead_to_one_person(stage, nobody, http, origin):
    guest = await nobody.as_guest(name="Gus")
    ((id_,),) = await stage.rows("SELECT id FROM people")
    await stage.write(
        f"INSERT INTO tokens (digest, person_id) VALUES ({digest_of('tablet')}, {id_})"
    )
    tablet = Caller(http, origin, "Bearer tablet")
    assert (await tablet.solve(await guest.post("daily")))["solved"] == 1
    await guest.call("DELETE", "me")
    assert (await tablet.send("POST", "runs/daily/1", {"move": "next"}))[0] == 401


async def test_a_guest_adds_a_device_and_takes_it_back(nobody, http, origin):
    guest = await nobody.as_guest(name="Gus")
    tablet = Caller(http, origin, f"Bearer {(await guest.post('me/devices'))['token']}")
    assert (await tablet.get("me"))["name"] == "Gus"
    await guest.call("DELETE", "me/devices")
    assert [(await device.send("GET", "me"))[0] for device in (guest, tablet)] == [200, 401]


async def test_a_device_with_a_void_token_can_become_a_new_guest(http, origin):
    guest = await Caller(http, origin, "Bearer void").as_guest(name="Gus")
    assert (await guest.get("me"))["name"] == "Gus"
