"""A guest's tokens: which devices have them, signing out, and what a voided one can still do."""

import aiohttp
import pytest

from bot.web import live
from tests.stage import ANN
from tests.web.calling import Caller

NONCE = "0123456789abcdef"


def holding(token, like):
    return Caller(like.session, like.origin, f"Bearer {token}")


async def link_of(guest):
    return holding((await guest.post("me/devices"))["token"], guest)


async def keep(device, *, is_playing, nonce=NONCE):
    return await device.send("PUT", "me/token", {"is_playing": is_playing, "nonce": nonce})


async def second_device(guest):
    _, kept = await keep(await link_of(guest), is_playing=True)
    return holding(kept["token"], guest)


async def status_of(device):
    return (await device.send("GET", "me"))[0]


async def has_other_way_in(device):
    return (await device.get("me"))["has_other_way_in"]


async def a_pupil(nobody):
    """Returns their device, their teacher, and the path of their row in the class."""
    teacher = await nobody.as_guest(name="Ms Li")
    made = await teacher.post("classes", pupils="Kim")
    (row,) = made["pupils"]
    device = holding((await nobody.post("signin", key=row["key"]))["token"], nobody)
    return device, teacher, f"classes/{made['code']}/pupils/{row['id']}"


async def test_signing_out_voids_that_device_alone(nobody):
    phone = await nobody.as_guest(name="Gus")
    link, tablet = await link_of(phone), await second_device(phone)
    await tablet.call("DELETE", "me/token")
    assert (await tablet.send("DELETE", "me/token"))[0] == 401
    assert [await status_of(each) for each in (phone, link, tablet)] == [200, 200, 401]


async def test_signing_out_spares_a_link_that_a_device_was_using_as_its_own(nobody):
    link = await link_of(await nobody.as_guest(name="Gus"))
    await link.call("DELETE", "me/token")
    assert await status_of(link) == 200


async def test_a_link_gives_each_device_its_own_token_and_a_repeat_the_same(stage, nobody):
    link = await link_of(await nobody.as_guest(name="Gus"))
    first = await keep(link, is_playing=True)
    assert (await keep(link, is_playing=True))[1]["token"] == first[1]["token"]
    assert await stage.rows("SELECT count(*) FROM tokens") == [(3,)]
    assert (await keep(link, is_playing=True, nonce=NONCE * 2))[1]["token"] != first[1]["token"]


async def test_only_another_device_or_a_card_is_another_way_in(nobody):
    phone = await nobody.as_guest(name="Gus")
    await link_of(phone)
    assert not await has_other_way_in(phone)
    tablet = await second_device(phone)
    assert await has_other_way_in(phone)
    await phone.call("DELETE", "me/token")
    assert not await has_other_way_in(tablet)
    pupil, _, _ = await a_pupil(nobody)
    assert await has_other_way_in(pupil)


@pytest.mark.parametrize("is_playing", [True, False])
async def test_a_listed_guest_who_becomes_an_owner_is_signed_out_there(nobody, is_playing):
    tablet = await nobody.as_guest(name="Gus")
    laptop = await second_device(tablet)
    await keep(tablet, is_playing=False)
    assert await has_other_way_in(laptop)
    await laptop.post("sets", nonce=NONCE)
    assert not await has_other_way_in(laptop)
    assert (await keep(tablet, is_playing=is_playing))[0] == 401
    assert [await status_of(each) for each in (tablet, laptop)] == [401, 200]


async def test_someone_from_telegram_has_no_token(caller):
    assert (await keep(caller(ANN), is_playing=False))[0] == 403
    assert (await caller(ANN).send("DELETE", "me/token"))[0] == 403


async def test_work_in_a_report_is_not_offered_for_renaming(nobody):
    teacher, guest = await nobody.as_guest(name="Ms Li"), await nobody.as_guest(name="Gus")
    path = f"sets/{(await teacher.post('sets', nonce=NONCE))['code']}"
    await guest.solve(await guest.post("practice"))
    assert (await guest.get("me"))["can_rename"]
    await guest.post(path, action="begin")
    await teacher.post(path, action="preview")
    assert not (await guest.get("me"))["can_rename"]
    assert (await teacher.get("me"))["can_rename"]


async def signed_out(stage, nobody):
    guest = await nobody.as_guest()
    return guest, lambda: guest.call("DELETE", "me/token")


async def signed_out_by_another_device(stage, nobody):
    guest = await nobody.as_guest()
    return await second_device(guest), lambda: guest.call("DELETE", "me/devices")


async def erased(stage, nobody):
    guest = await nobody.as_guest()
    return guest, lambda: guest.call("DELETE", "me")


async def given_a_new_card(stage, nobody):
    pupil, teacher, row = await a_pupil(nobody)
    return pupil, lambda: teacher.post(f"{row}/key")


async def voided_by_another_worker(stage, nobody):
    return await nobody.as_guest(), lambda: stage.write("DELETE FROM tokens")


@pytest.mark.parametrize(
    "way",
    [signed_out, signed_out_by_another_device, erased, given_a_new_card, voided_by_another_worker],
)
async def test_a_voided_token_loses_its_feed_and_reads_nothing(
    stage, nobody, caller, way, monkeypatch
):
    monkeypatch.setattr(live, "_SECONDS_A_ROUND", 0.05)
    device, void = await way(stage, nobody)
    run = await device.post("practice")
    code = (await caller(ANN).post("races"))["code"]
    async with await device.watch("race", code) as own, await nobody.watch("race", code) as other:
        await own.receive_json()
        await other.receive_json()
        await void()
        await caller(ANN).post(f"races/{code}", action="join")
        assert (await other.receive_json())["shared"]["players"] == 1
        assert (await own.receive()).type in (aiohttp.WSMsgType.CLOSED, aiohttp.WSMsgType.ERROR)
    path = f"runs/practice/{run['key']}"
    assert (await device.send("POST", path, {"move": "next"}))[0] == 401
    assert (await device.send("GET", path))[0] == 401
    async with await device.watch("race", code) as again:
        assert (await again.receive_json())["status"] == 401


async def test_a_voided_token_cannot_use_up_its_guests_requests(nobody):
    phone = await nobody.as_guest(name="Gus")
    tablet = await second_device(phone)
    await tablet.call("DELETE", "me/token")
    for _ in range(100):
        await tablet.send("POST", "runs/daily/1", {"move": "next"})
    assert await status_of(phone) == 200
