"""A link or a pupil's card signs someone in, and its secret leaves the address at once."""

import pytest
from playwright.async_api import expect

from tests.stage import ANN
from tests.web.browsing import launch_address
from tests.web.calling import init_data
from tests.web.page.accounts import KEY_FIELD, goes_to_the_list, link_token, lists


async def addresses_in_history(table):
    session = await table.page.context.new_cdp_session(table.page)
    return " ".join(
        entry["url"] for entry in (await session.send("Page.getNavigationHistory"))["entries"]
    )


@pytest.mark.parametrize("place", ["home", "newrace"])
async def test_a_link_in_an_open_tab_signs_in_and_leaves_no_trace(guest, teacher, place):
    table, token = await guest(place), await link_token(teacher)
    await table.sees("Start a race")
    await table.page.goto(f"{table.page.url}#key={token}")
    await table.sees("Ms Li")
    assert token not in await addresses_in_history(table)
    await table.press("Sign out")
    await table.sees("Who is playing?")
    await table.page.go_back()
    await table.page.reload()
    await expect(table.button("Played before? Sign in")).to_be_visible()


async def test_a_link_that_back_returns_to_leaves_the_address(guest, teacher):
    table = await guest()
    await table.sees("Start a race")
    await table.page.evaluate(f"history.replaceState(null, '', '#pupil={teacher.card}')")
    await table.page.evaluate("history.pushState(null, '', '?start=join')")
    await table.page.go_back()
    await table.sees("Kim")
    assert teacher.card not in await addresses_in_history(table)


async def test_a_link_leaves_the_address_offline_and_works_once_online(guest, teacher):
    table = await guest()
    await table.sees("Start a race")
    await table.page.context.set_offline(True)
    await table.page.evaluate(f"location.hash = 'key={await link_token(teacher)}'")
    await table.sees("Reconnecting")
    assert "key=" not in table.page.url
    await table.page.context.set_offline(False)
    await table.sees("Ms Li")


async def test_a_link_leaves_the_address_of_a_page_that_cannot_start(guest, origin):
    table = await guest()
    await table.page.route("**/main.js", lambda route: route.abort())
    await table.page.goto(f"{origin}/?start=join#key=secret")
    assert table.page.url == f"{origin}/?start=join"


async def test_a_bad_link_changes_nothing(device, teacher):
    table = await device(teacher, "sets#key=wrong")
    await table.sees("That no longer works")
    assert "key=" not in table.page.url
    await table.press("Home")
    await table.sees("Ms Li")


async def test_inside_telegram_a_link_leaves_the_address_and_says_where_it_works(
    visit, origin, clock, teacher
):
    launch = launch_address(origin, init_data(ANN, clock.now()))
    table = await visit(launch.replace("#", f"#key={await link_token(teacher)}&"))
    await table.sees("Open that link in a browser")
    assert table.page.url == launch
    await table.press("Home")
    await table.sees("Start a race")


async def test_home_signs_in_by_a_card_or_a_pasted_link(guest, teacher, origin):
    table = await guest()
    await table.press("Played before? Sign in")
    await table.page.get_by_label(KEY_FIELD).fill(f" {teacher.card.lower()} ")
    await table.press("Sign in")
    await goes_to_the_list(table, "Kim")
    await lists(table, "Kim")
    await table.is_sound()
    link = f"<{origin}/?start=home#key={await link_token(teacher)}>."
    await table.page.get_by_label(KEY_FIELD).fill(link)
    await table.press("Sign in", "Your sets")
    await table.sees("Week 3")
