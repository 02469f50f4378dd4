"""The first screen, and what it leads to."""

from playwright.async_api import expect

from tests.stage import ANN, BOB
from tests.web.browsing import BRIDGE
from tests.web.calling import WEB_URL
from tests.web.page.accounts import NONCE


async def test_each_entry_says_what_it_is_and_looking_at_any_creates_nothing(stage, guest):
    table = await guest()
    await expect(table.page.locator("nav h2")).to_have_text(
        ["On your own", "With others", "For teachers"]
    )
    await expect(table.page.locator("nav small:empty")).to_have_count(0)
    first, *others = await table.page.locator("nav b").all_inner_texts()
    assert first == "Practice"
    for title in others:
        await table.press(title)
        await table.page.locator(".bar").wait_for()
        await table.is_sound()
        await table.press("Back")
    for stored in ("people", "duels", "sprints", "races", "runs", "sets", "classes"):
        assert await stage.rows(f"SELECT * FROM {stored}") == []


async def test_someone_with_a_name_makes_no_duel_and_starts_no_sprint_by_looking(stage, member):
    table = await member(ANN)
    await table.press("Duel")
    await table.sees("The same five hands")
    await table.press("Back", "Sprint")
    await table.sees("A pass or a hint costs 10 s.")
    assert await stage.rows("SELECT code FROM duels UNION SELECT code FROM sprints") == []


async def test_under_way_is_short_and_dated_and_a_result_can_be_dismissed(stage, caller, member):
    ann, bob = caller(ANN), caller(BOB)
    await ann.post("sprints")
    await stage.wait(200)
    homework = await bob.post("sets", nonce=NONCE, title="Week 3", last_day="2026-03-06")
    await ann.post(f"sets/{homework['code']}", action="begin")
    await ann.post(f"duels/{(await bob.post('duels', nonce=NONCE))['code']}")
    for number in range(3):
        await ann.post("duels", nonce=f"{NONCE}{number}")
    table = await member(ANN)
    titles = table.page.locator(".under-way b:visible")
    await expect(titles).to_have_text(["Duel with Bob", "Week 3", "Duel", "Duel", "Sprint"])
    await table.sees("Open until Mar 6, 2026")
    await table.sees("… and 1 more")
    await table.is_sound()
    await table.press("Dismiss")
    await expect(titles).to_have_text(["Duel with Bob", "Week 3", "Duel", "Duel"])


async def test_standard_takes_effect_with_no_other_tap(caller, member):
    await caller(ANN).call("PATCH", "me", {"rules": {"target": 36}})
    table = await member(ANN)
    await table.sees("Make 36 · 4 cards")
    await table.press("Settings", "Standard")
    await table.sees("Start here")
    assert (await caller(ANN).get("me"))["rules"]["target"] == 24


async def test_in_telegram_links_stay_there_and_qr_codes_wait_for_a_tap(caller, member):
    ann = caller(ANN)
    race, duel = await ann.post("races"), await ann.post("duels", nonce=NONCE)
    homework = await ann.post("sets", nonce=NONCE)
    await ann.post(f"races/{race['code']}", action="join")
    for kind, made in (("race", race), ("duel", duel), ("report", homework)):
        table = await member(ANN, f"{kind}-{made['code']}", bridge=BRIDGE)
        link, code = table.page.locator("figcaption > span"), table.page.locator("figure img")
        await expect(link).to_contain_text("https://t.me/Make24Bot?start=")
        await expect(code).to_be_hidden()
        await table.is_sound()
        await table.press("QR code")
        await expect(code).to_be_visible()
    await table.press("A link for people without Telegram")
    await expect(link).to_contain_text(WEB_URL)


async def test_one_save_keeps_both_the_name_and_the_rules(guest):
    table = await guest("settings")
    await table.page.get_by_label("Nickname").fill("Gus")
    await table.page.get_by_label("Target").fill("36")
    await table.press("Save")
    await table.sees("Make 36 · 4 cards")
    await table.sees("You are Gus")
