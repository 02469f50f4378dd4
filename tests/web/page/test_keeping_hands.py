"""No hand is lost to a double tap, a lost connection, a reload or the chat."""

from playwright.async_api import expect

from bot.game.calendar import DAY
from tests.stage import ANN, solution
from tests.web.browsing import start_race, wait_out_the_stop


async def test_a_double_tap_acts_once(stage, guest, origin, visit):
    table = await guest("practice")
    await table.cards()
    await table.double_tap("Hint")
    await table.double_tap("Pass")
    await table.sees("💡")
    await table.double_tap("Next")
    await table.cards()
    assert await stage.rows("SELECT hints FROM history") == [(1,)]
    assert await stage.rows("SELECT hints FROM runs") == [(0,)]

    await start_race(stage, table)
    await table.double_tap("Pass")
    await table.double_tap("Stop")
    await table.double_tap("Yes, stop it")
    await wait_out_the_stop(stage)
    await table.sees("Race over")
    assert await stage.rows("SELECT COUNT(*) FROM history") == [(2,)]
    assert await stage.rows("SELECT COUNT(*) FROM races") == [(1,)]


async def test_an_answer_that_cannot_get_through_says_so_and_then_that_it_was_late(stage, guest):
    table = await guest()
    await start_race(stage, table)
    cards = " ".join(map(str, await table.cards()))
    await table.page.route("**/runs/**", lambda route: route.abort())
    await table.answer()
    await table.sees("Not sent yet")
    await expect(table.page.locator(".hand")).to_have_attribute("data-verdict", "unsent")
    await table.is_sound()
    await stage.wait(185)
    await table.sees(f"Your answer to {cards} was right, but it got through too late")
    await expect(table.page.get_by_text("Missed")).to_have_count(0)
    await expect(table.page.get_by_text("Place")).to_have_count(0)
    await table.is_sound()


async def test_an_open_page_follows_the_chat_and_a_days_button_keeps_its_date(stage, member):
    chat = stage.private(ANN)
    deal = await chat.ask(ANN, "/daily")
    place = deal.buttons["🃏 Play at the card table"]["web_app"]["url"].partition("=")[2]
    await stage.wait(DAY / 2 + 60)
    table = await member(ANN, place)
    assert await table.cards() == list(deal.cards)
    deal = await chat.ask(ANN, solution(deal))
    await table.sees("Daily 2 of 3")
    assert await table.cards() == list(deal.cards)
    await chat.say(ANN, "/hint")
    await expect(table.page.locator(".message p")).to_have_count(1)
    await table.sees("Make a big number")
    for _ in range(2):
        await chat.say(ANN, "/skip")
    await table.press("Play today's hands")
    await table.sees("a wrong answer costs nothing")


async def test_the_daily_explains_itself_pauses_and_outlives_reloads(stage, guest):
    table = await guest("daily", permissions=["clipboard-read", "clipboard-write"])
    for stake in ("a wrong answer costs nothing", "Speed counts", "A hint costs 25%"):
        await table.sees(stake)
    await table.is_sound()
    assert await stage.rows("SELECT * FROM daily_tries") == []
    await table.press("Start now")
    await table.solve()
    await table.sees("The clock waits")
    await table.is_sound()
    await stage.wait(600)
    await table.press("Back", "Daily 2 of 3", "Next")
    await table.solve()
    await table.press("Next", "Pass")
    worked = await table.page.locator(".lesson .muted").inner_text()
    await table.page.reload()
    await table.sees(worked)
    await table.press("Next")
    await expect(table.page.locator(".daily-hands li").last).to_contain_text(worked)
    await table.sees("Next hands: Mar 5, 2026, 12:00")
    await table.is_sound()
    await table.press("Copy")
    await table.sees("Copied")
    assert (await table.page.evaluate("navigator.clipboard.readText()")).splitlines()[1:] == [
        "🟩🟩⬛ · 200 points",
        "🔥 Streak: 1 day",
        "https://cards.example/?start=daily",
    ]


async def test_practice_keeps_a_lesson_over_a_reload_and_leaves_out_time_away(stage, guest):
    table = await guest("practice")
    await table.press("Pass")
    await table.sees("💡")
    await table.page.reload()
    await table.sees("💡")
    await table.press("Next")
    await table.cards()
    await stage.wait(7)
    async with table.page.expect_response("**/runs/**"):
        await table.press("Back")
    await stage.wait(200)
    await table.press("Practice")
    await table.solve()
    await table.sees("✅ Right! · 7 s")
