"""A newcomer learns the game, and nobody meets a dead end."""

from playwright.async_api import expect

from bot.features.daily.storage import DailyQueries
from bot.game.calendar import day_in
from bot.game.hand import Hand
from tests.stage import ANN, BOB
from tests.web.browsing import BRIDGE, Table, launch_address
from tests.web.calling import init_data

NONCE = "0123456789abcdef"


async def test_the_first_hand_teaches_that_every_card_is_used(stage, guest):
    async with stage.service.database.writing() as store:
        now, hands = stage.clock.now(), [Hand.of((1, 2, 4, 12))] * 3
        DailyQueries(store).set_hands(day_in(now, "UTC"), hands, now)
    table = await guest("daily")
    await table.press("Start now")
    await table.sees("Use every card once")
    await table.is_sound()
    await table.merge(1, "*", 2)
    await table.merge(2, "*", 12)
    await expect(table.page.locator(".message p")).to_have_text(
        ["That's 24, but you must use every card.", "Still to use: 4"]
    )
    await table.is_sound()


async def test_home_lists_what_is_under_way(stage, caller, member):
    code = (await caller(BOB).post("sets", nonce=NONCE, title="Week 3"))["code"]
    await caller(ANN).post(f"sets/{code}", action="begin")
    await caller(ANN).post(f"races/{(await caller(BOB).post('races'))['code']}", action="join")
    hosted = (await caller(ANN).post("races"))["code"]
    table = await member(ANN)
    await table.sees("Race with Bob")
    await table.is_sound()
    await table.press("Race with Bob")
    await table.sees("1 player")
    await table.press("Back", "Week 3")
    await table.sees("Hand 1 of 10")
    await table.press("Back", "The race that you host")
    await table.sees("Or open the table at")
    await table.press("Back", "Join a race")
    await table.page.get_by_label("Code").fill(hosted.upper())
    await table.press("Join")
    await table.sees("0 players")


async def test_every_error_has_a_way_out(stage, guest, origin, visit):
    table = await guest("race-aaaaaaaaaaaa")
    await table.sees("There is no such game")
    await table.is_sound()
    await table.press("Home")
    await table.sees("Start a race")

    table = await guest("practice-10-3-1-4-0")
    await table.sees("Make 10")
    await stage.write("DELETE FROM tokens")
    await table.press("Back")
    await table.sees("You have been signed out")
    await table.press("Sign in")
    await table.sees("Who is playing?")
    await table.press("Back", "Practice")
    await table.sees("Use every card once")

    stale = init_data(ANN, stage.clock.now() - 86_400)
    table = await visit(launch_address(origin, stale), bridge=BRIDGE)
    await table.until("window.asked?.includes('ready')")
    await table.press("Close")
    assert "close" in await table.page.evaluate("asked")


async def test_erasing_leaves_nothing_in_any_tab(stage, guest, origin):
    table = await guest("practice")
    await table.press("Hint")
    other = Table(await table.page.context.new_page())
    await other.page.goto(f"{origin}/?start=practice")
    await other.cards()
    await table.page.evaluate("localStorage.setItem('make24.rules', '{}')")
    await table.press("Back", "Settings", "Erase my data")
    await table.sees("with all your pupils' work")
    await table.is_sound()
    await table.press("Yes, erase it all")
    await table.sees("Your data is erased")
    await other.sees("Start a race")
    for each in (table, other):
        assert await each.page.evaluate("localStorage.length + sessionStorage.length") == 0
    assert await stage.rows("SELECT id FROM people UNION SELECT person_id FROM peeks") == []
    await other.press("Practice")
    await other.cards()


async def test_rules_follow_the_person_and_not_the_browser(stage, origin, member):
    table = await member(ANN, "settings")
    await table.page.get_by_label("Target").fill("۳۶")
    await table.page.get_by_label("Highest card").fill("９")
    await table.is_sound()
    await table.press("Save", "Practice")
    await table.sees("Make 36")
    await table.press("Back", "Set homework")
    folded = table.page.locator("summary")
    await expect(folded).to_have_text("RulesMake 24 · 4 cards · 1–13")
    await folded.click()
    await table.page.get_by_label("Target").fill("10")
    await expect(folded).to_contain_text("Make 10")
    await table.press("Standard")
    await expect(folded).to_contain_text("Make 24")
    await table.is_sound()

    await table.page.goto(launch_address(origin, init_data(BOB, stage.clock.now())))
    await table.sees("Make 24")
    assert "Make 36" in (await stage.private(ANN).deal()).text


async def test_progress_has_a_scale_and_keeps_arithmetic_in_order_in_persian(stage, guest):
    table = await guest("practice", locale="fa")
    await table.solve()
    await table.press("رد")
    await table.page.locator(".lesson").wait_for()
    await table.page.goto(table.page.url.partition("=")[0] + "=progress")
    await expect(table.page.locator(".skill text")).to_have_count(7)
    await table.is_sound()
    await table.page.goto(table.page.url.partition("=")[0] + "=solve-4-6-8-8")
    await table.press("جواب")
    four, six = await table.page.locator(".idea").evaluate(
        """({firstChild: text}) => ["4", "6"].map((number) => {
          const [range, at] = [new Range(), text.data.indexOf(number)];
          range.setStart(text, at), range.setEnd(text, at + 1);
          return range.getBoundingClientRect().x;
        })"""
    )
    assert four < six
