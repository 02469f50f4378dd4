import re

from playwright.async_api import expect

from bot.game.calendar import DAY
from tests.stage import ANN, BOB
from tests.web.calling import WEB_URL
from tests.web.page.accounts import NONCE


async def test_two_guests_duel_by_a_link(guest, visit, origin, stage):
    gus = await guest()
    await gus.press("Duel")
    await gus.page.get_by_label("Nickname").fill("<i>Gus")
    await gus.press("Challenge a friend")
    await expect(gus.page.locator("figcaption span")).to_contain_text(WEB_URL)
    await gus.is_sound()
    link = await gus.page.locator("figcaption span").inner_text()
    kim = await visit(link.replace(WEB_URL, f"{origin}/"))
    await kim.page.get_by_label("Nickname").fill("Kim")
    for table in (gus, kim):
        await table.press("Play")
        for number in range(1, 6):
            await table.sees(f"Duel {number} of 5")
            stage.clock.time += 5
            await (table.press("Pass") if table is kim and number == 5 else table.answer())
            if number < 5:
                await table.press("Next")
    await stage.wait(1)
    await expect(gus.page.locator(".summary h2")).to_have_text("🏆 You win the duel")
    await expect(kim.page.locator(".summary h2")).to_have_text("🏆 <i>Gus wins the duel")
    await expect(kim.page.get_by_text("🟩")).to_have_css("background-color", "rgb(255, 253, 247)")
    await kim.sees("Missed")
    await kim.is_sound()


async def test_an_invitation_follows_the_duel_and_a_rematch_keeps_its_terms(caller, member, stage):
    terms = {"rules": {"target": 36, "whole": True}, "level": "easy"}
    code = (await caller(ANN).post("duels", nonce=NONCE, **terms))["code"]
    anns = await member(ANN, f"duel-{code}")
    await anns.sees("Waiting for a friend to join")
    await caller(BOB).post(f"duels/{code}")
    await anns.sees("Bob is to play")
    await stage.wait(2 * DAY + 2)
    anns, bobs = [await member(user, f"duel-{code}") for user in (ANN, BOB)]
    await anns.sees("nobody wins")
    await bobs.press("Rematch")
    await bobs.sees("Your turn")
    await bobs.sees("Easy · Make 36 · 4 cards · 1–13 · Whole numbers only")
    await anns.sees("Bob wants a rematch")
    await anns.press("Rematch")
    await anns.sees("Your turn")
    assert anns.page.url.partition("#")[0] == bobs.page.url.partition("#")[0]


async def test_a_sprint_ends_with_a_picture_and_practice_with_a_summary(guest, stage):
    table = await guest()
    await table.press("Sprint", "Start now")
    await table.solve()
    await table.is_sound()
    await stage.wait(175)
    await table.press("Pass")
    await stage.wait(1)
    await table.sees("Your record!")
    await table.is_sound()
    async with table.page.expect_download() as download:
        await table.press("Get the picture")
    assert (await (await download.value).path()).read_bytes().startswith(b"\x89PNG")

    await table.page.goto(table.page.url.partition("=")[0] + "=practice")
    await table.solve()
    await table.is_sound()
    await table.press("Stop")
    await table.sees("Solved: 1 of your last 1")


async def test_a_hint_takes_its_time_off_a_sprints_clock_at_once(guest, stage):
    table = await guest()
    await table.press("Sprint", "Start now")
    await table.cards()
    await stage.wait(165)
    await table.press("Hint")
    await table.page.get_by_role("timer").filter(has_text=re.compile("^0:0[0-5]$")).wait_for()
    assert await stage.rows("SELECT ends_at - starts_at FROM sprints") == [(170,)]


async def test_the_waiting_screen_follows_the_other_and_a_pass_waits_for_a_tap(
    stage, caller, member
):
    code = (await caller(ANN).post("duels", nonce=NONCE))["code"]
    bobs = await caller(BOB).post(f"duels/{code}")
    table = await member(ANN, f"duel-{code}")
    await table.press("Play", "Pass")
    await table.sees("The clock waits until you tap Next.")
    stage.clock.time += 100
    await table.press("Next")
    await table.answer()
    await table.sees("Right! · 0 s")
    await table.press(*["Next", "Pass"] * 3)
    await table.sees("Waiting for Bob")
    for played in (1, 2):
        bobs = await caller(BOB).solve(bobs)
        await table.sees("Bob is to play " + "🟦" * played + "⬜" * (5 - played))
    await table.is_sound()
