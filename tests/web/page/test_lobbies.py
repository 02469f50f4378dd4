"""A race before it starts, and between one race and the next."""

import re

from playwright.async_api import expect

from tests.stage import ANN, BOB
from tests.web.browsing import PROJECTOR, wait_out_the_stop

_IS_WHOLE_IN_VIEW = """(names) => names.map((name) => {
  const { left, top, right, bottom } = name.getBoundingClientRect();
  const corners = [[left + 8, top + 8], [right - 8, bottom - 8]];
  return corners.every((at) => name.contains(document.elementFromPoint(...at)));
})"""


async def test_a_host_chooses_first_and_plays_again_by_other_terms_under_the_lock(
    stage, guest, member
):
    screen = await member(ANN, "newrace", viewport=PROJECTOR)
    await expect(screen.page.get_by_label("Target")).to_be_hidden()
    await screen.press("Run a big screen")
    await screen.sees("Or open the table at t.me/Make24Bot, tap “Join a race”, and type:")
    await expect(screen.page.locator("figure img")).to_be_visible()
    code = await screen.page.locator(".code").inner_text()
    assert re.fullmatch("[^AEIOUY]{14}", code)
    gus = await guest("join")
    await gus.page.get_by_label("Code").fill(code)
    await gus.press("Join")
    await gus.join_as("Gus")
    await expect(gus.page.locator("h2").first).to_have_text("Waiting for the start…")
    await expect(gus.page.locator("figure")).to_be_hidden()
    await gus.is_sound()

    await screen.press("Lock", "Start now")
    await screen.sees("Locked. Nobody new can join.")
    await gus.page.locator(".countdown").wait_for()
    await stage.wait(3)
    await screen.press("Stop", "Yes, stop it")
    await wait_out_the_stop(stage)
    await gus.sees("Stay here")
    await screen.press("Change the minutes or rules")
    await screen.page.get_by_label("Minutes").last.fill("5")
    await screen.page.locator("summary").click()
    await screen.page.get_by_label("Highest card").fill("9")
    await screen.is_sound()
    await screen.press("Play again")
    for table in (screen, gus):
        await table.sees("5 minutes · Make 24 · 4 cards · 1–9")
        await table.sees("1 player")
    await screen.sees("Locked. Nobody new can join.")


async def test_locked_lets_you_in_when_it_is_unlocked(caller, guest, member):
    code = (await caller(ANN).post("races"))["code"]
    await caller(ANN).post(f"races/{code}", action="lock")
    stranger, bob = await guest(f"race-{code}"), await member(BOB, f"race-{code}")
    for table in (stranger, bob):
        await table.sees("The host has locked this race")
    await caller(ANN).post(f"races/{code}", action="unlock")
    await stranger.join_as("Gus")
    await bob.sees("2 players")


async def test_not_you_leaves_no_ghost_and_a_new_name_is_told(caller, guest):
    host = caller(ANN)
    path = f"races/{(await host.post('races'))['code']}"
    table = await guest(path.replace("s/", "-"))
    await table.join_as("Gus")
    await table.sees("1 player")
    await table.press("Not you?")
    await table.page.get_by_label("Nickname").fill("Kim")
    await table.press("Continue")
    await expect(table.page.locator(".players li")).to_have_text(["Kim"])
    (kim,) = (await host.get(f"{path}/players"))["players"]
    await host.call("PATCH", f"{path}/players/{kim['id']}", {"name": "Kit"})
    await table.sees("The host has changed your name to Kit.")
    await table.page.reload()
    await table.sees("The host has changed your name to Kit.")
    await table.press("Not you?")
    await host.post(path, action="lock")
    await table.press("Back")
    await table.sees("Waiting for the start")


async def test_the_list_of_players_is_sorted_and_shows_25_on_a_projector(caller, nobody, member):
    code = (await caller(ANN).post("races"))["code"]
    names = [f"{letter}lexandra Martinez" for letter in "AbCdEfGhIjKlMnOpQrStUvWxY"]
    for name in reversed(names):
        await (await nobody.as_guest(name=name)).post(f"races/{code}", action="join")
    screen = await member(ANN, f"projector-{code}", viewport=PROJECTOR)
    await expect(screen.page.locator(".players li")).to_have_text(names)
    await screen.press("Players")
    listed = screen.page.locator(".roster button")
    await expect(listed).to_have_text(names)
    await expect(screen.page.locator(".shield")).to_have_count(0)
    assert await listed.evaluate_all(_IS_WHOLE_IN_VIEW) == [True] * 25
