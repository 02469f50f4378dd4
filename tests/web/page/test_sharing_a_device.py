"""Several people use one browser, and nobody is lost or handed to another."""

import json

from playwright.async_api import expect

from tests.web.browsing import Table
from tests.web.calling import Caller
from tests.web.page.accounts import (
    KEY_FIELD,
    NONCE,
    goes_to_the_list,
    is_at_home,
    link_token,
    lists,
    token_of,
)

PRIVATE_LINK = "Your link for another device"
WARNING = "your only way in"


async def status_of(guest):
    return (await guest.send("GET", "me"))[0]


async def playing_at(table, like):
    """A caller with the token of whoever is playing in this browser."""
    token = json.loads(await table.page.evaluate("localStorage.getItem('make24.guest')"))
    return Caller(like.session, like.origin, f"Bearer {token}")


async def come_as_someone_new(table, name):
    await table.page.get_by_label("Nickname").fill(name)
    await table.press("Continue")
    await is_at_home(table, name)


async def test_a_handed_device_has_no_way_back_to_the_teacher(guest, teacher, origin):
    saved = await link_token(teacher)
    table = await guest(f"home#key={saved}")
    await table.press("Your sets", PRIVATE_LINK)
    await table.sees("Whoever has it is you")
    here = await playing_at(table, teacher)
    other = Table(await table.page.context.new_page())
    await other.page.goto(f"{origin}/?start=devices")
    await other.sees("Whoever has it is you")
    await table.page.goto(f"{origin}/?start=set-{teacher.code}")
    async with table.page.expect_response(lambda response: response.request.method == "DELETE"):
        await table.press("Hand this device to a pupil")
    await table.sees("Who is playing?")
    await expect(table.button(PRIVATE_LINK)).to_have_count(0)
    await expect(table.page.get_by_text("Ms Li")).to_have_count(0)
    assert await status_of(here) == 401
    await expect(other.button("Played before? Sign in")).to_be_visible()
    await table.page.go_back()
    await expect(table.button("Played before? Sign in")).to_be_visible()
    await (await guest(f"home#key={saved}")).sees("Ms Li")


async def test_a_page_restored_from_the_cache_does_not_show_who_has_left(device, teacher):
    table = await device(teacher, "devices")
    await table.sees("Whoever has it is you")
    # A browser that a test drives has no such cache, so this does what one would.
    await table.page.evaluate(
        """() => {
          dispatchEvent(new PageTransitionEvent("pagehide", {persisted: true}));
          localStorage.removeItem("make24.guest");
          dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}));
        }"""
    )
    await expect(table.button("Played before? Sign in")).to_be_visible()


async def test_signing_out_warns_of_the_only_way_in_even_if_a_link_was_shown(device, teacher):
    table = await device(teacher, "devices")
    await table.sees("Whoever has it is you")
    await table.press("Back", "Sign out")
    await table.sees(WARNING)
    await table.is_sound()
    await table.press("No")
    assert await status_of(teacher) == 200
    await table.press("Sign out")
    await table.sees(WARNING)
    async with table.page.expect_response("**/me/token"):
        await table.press("Sign out")
    assert await status_of(teacher) == 401


async def test_a_card_replaces_an_owner_only_after_the_warning(device, teacher):
    table = await device(teacher, f"signin#pupil={teacher.card}")
    await table.sees(WARNING)
    await expect(table.button(PRIVATE_LINK)).to_have_count(0)
    await table.press("No")
    await table.sees("You are Ms Li")
    await table.page.evaluate(f"location.hash = 'pupil={teacher.card}'")
    await table.press("Sign out")
    await goes_to_the_list(table, "Kim")
    await lists(table, "Kim")


async def test_signing_out_offline_is_at_once_and_reaches_the_server_later(device, teacher):
    table = await device(teacher, "settings")
    await table.page.route("**/api/v1/me**", lambda route: route.abort())
    await table.page.route("**/api/v1/me/token", lambda route: route.abort())
    await table.press("Sign out")
    await table.sees(WARNING)
    await table.press("Sign out")
    await table.sees("Who is playing?")
    await table.page.goto("about:blank")
    await table.page.unroute_all()
    assert await status_of(teacher) == 200
    async with table.page.expect_response("**/me/token"):
        await table.page.go_back()
    assert await status_of(teacher) == 401


async def test_switching_loses_nobody_and_lists_each_once(guest, teacher, stage):
    table = await guest("practice")
    await table.cards()
    await table.press("Back", "Played before")
    await come_as_someone_new(table, "Ann")
    for _ in range(2):
        await table.page.evaluate(f"location.hash = 'pupil={teacher.card}'")
        await goes_to_the_list(table, "Kim")
        await table.page.get_by_label("Nickname").fill("ann ")
        await table.press("Continue")
        await table.sees("ann is on the list")
        await table.press("Ann")
        await is_at_home(table, "Ann")
    await goes_to_the_list(table, "Ann")
    ((made_up,),) = await stage.rows("SELECT name FROM people WHERE name LIKE 'Guest%'")
    await lists(table, "Ann", made_up, "Kim")


async def test_someone_who_has_become_an_owner_elsewhere_leaves_the_list(device, nobody):
    gus = await nobody.as_guest(name="Gus")
    laptop = Caller(gus.session, gus.origin, f"Bearer {await link_token(gus)}")
    table = await device(gus, "who")
    await come_as_someone_new(table, "Ann")
    await goes_to_the_list(table, "Ann")
    await lists(table, "Ann", "Gus")
    await laptop.post("sets", nonce=NONCE)
    await table.press("Gus")
    await table.sees("That no longer works")
    await table.page.reload()
    await lists(table, "Ann")
    assert await status_of(gus) == 401


async def test_the_next_pupil_cannot_rename_the_last_ones_work(device, nobody, teacher):
    ann = await nobody.as_guest(name="Ann")
    await ann.post(f"sets/{teacher.code}", action="begin")
    table = await device(ann)
    await table.sees("You are Ann")
    await table.press("Settings")
    await table.sees("Erase my data")
    await expect(table.page.get_by_label("Nickname")).to_have_count(0)
    await table.press("Back", "Not you?")
    await come_as_someone_new(table, "Bob")
    report = await teacher.get(f"sets/{teacher.code}/report")
    assert [row["name"] for row in report["rows"]] == ["Ann"]


async def test_a_second_tab_does_not_rename_who_has_signed_in_meanwhile(guest, teacher, origin):
    table = await guest(f"set-{teacher.code}")
    await table.sees("Played before?")
    other = Table(await table.page.context.new_page())
    await other.page.goto(f"{origin}/?start=who")
    await come_as_someone_new(other, "Ann")
    await table.sees("You are Ann")
    await expect(table.page.get_by_label("Nickname")).to_have_count(0)


async def test_a_device_that_was_signed_out_from_another_is_told_so(guest, teacher):
    table = await guest(f"home#key={await link_token(teacher)}")
    await table.press("Your sets", "Week 3")
    await table.sees("Nobody has begun")
    await teacher.call("DELETE", "me/devices")
    await table.sees("You have been signed out on this device.")
    await table.is_sound()
    await table.press("Sign in")
    await table.page.get_by_label(KEY_FIELD).fill(f"#key={await link_token(teacher)}")
    await table.press("Sign in")
    await table.sees("Nobody has begun")


async def test_what_the_last_release_kept_still_signs_people_in(device, nobody, teacher):
    ann, bob = await nobody.as_guest(name="Ann"), await nobody.as_guest(name="Bob")
    kim = (await nobody.post("signin", key=teacher.card))["token"]
    tokens = {"Bob": await link_token(bob), "Kim": kim, "Ms Li": token_of(teacher), "Gone": "void"}
    others = [
        {"name": name, "token": token, "isPupil": name == "Kim"} for name, token in tokens.items()
    ]
    table = await device(ann, nickname="Ann", others=others)
    await goes_to_the_list(table, "Ann")
    await lists(table, "Ann", "Bob", "Kim")
    await table.press("Bob")
    await is_at_home(table, "Bob")


async def test_the_host_of_a_race_is_on_no_list(device, nobody, teacher):
    host = await nobody.as_guest(name="Mr H")
    await host.post("races")
    table = await device(host, f"signin#pupil={teacher.card}")
    await table.sees(WARNING)
    await table.press("Sign out")
    await goes_to_the_list(table, "Kim")
    await lists(table, "Kim")


async def test_a_new_nickname_is_not_that_of_someone_on_the_list(device, nobody):
    table = await device(await nobody.as_guest(name="Gus"), "who")
    await come_as_someone_new(table, "Ann")
    await table.sees("You are Ann")
    await table.press("Settings")
    await table.page.get_by_label("Nickname").fill("gus")
    await table.press("Save")
    await table.sees("is on the list")
