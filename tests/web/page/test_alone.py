from playwright.async_api import expect

from bot.features.daily.storage import DailyQueries
from bot.game.calendar import day_in
from bot.game.hand import Hand
from bot.text.language import load_languages
from bot.text.markup import plain
from bot.text.teaching import hint_lines
from tests.bot_api.objects import User
from tests.stage import ANN
from tests.web.browsing import BRIDGE, launch_address
from tests.web.calling import init_data


async def set_daily(stage, *hands):
    async with stage.service.database.writing() as store:
        now, queries = stage.clock.now(), DailyQueries(store)
        queries.set_hands(day_in(now, "UTC"), [Hand.of(cards) for cards in hands], now)


async def test_a_guest_practises_by_any_rules_and_is_remembered_until_erased(stage, origin, visit):
    table = await visit(origin)
    await table.sees("Make 24")
    await table.is_sound()
    await table.press("Practice")
    await table.solve()
    await table.sees("✅ Right!")
    await table.press("Hint")
    solution = Hand.of(tuple(sorted(await table.cards()))).easiest_solution
    await table.sees(plain(hint_lines(load_languages()["en"], solution, 1)[0]))
    await table.is_sound()
    await table.press("Pass")
    await table.sees("💡")
    await table.press("Next")
    await table.cards()

    await table.press("Back", "Settings")
    for label, value in {
        "Target": "7",
        "Cards": "3",
        "Lowest card": "2",
        "Highest card": "3",
    }.items():
        await table.page.get_by_label(label).fill(value)
    await table.page.get_by_label("Whole numbers").check()
    await table.is_sound()
    await table.press("Save", "Practice")
    assert 3 in await table.cards()
    await table.merge(3, "/", 2)
    await expect(table.page.locator(".message")).to_contain_text("That makes a fraction")
    await table.press("Undo")
    await table.solve()

    stage.clock.time += 10
    await table.press("Back", "Settings")
    await table.page.get_by_label("Nickname").fill("<i>Gus</i>")
    await table.press("Save")
    await table.sees("<i>Gus</i>")
    await table.page.reload()
    await table.page.emulate_media(color_scheme="dark")
    await table.press("Progress")
    await table.sees("2/3")
    await table.is_sound()
    await table.press("Back", "Settings", "Erase my data")
    await table.press("Yes, erase it all", "Home", "Progress")
    await table.sees("Play a few hands")
    assert await stage.rows("SELECT * FROM people") == []


async def test_a_telegram_player_goes_straight_to_the_daily_and_merges_every_way(
    stage, origin, visit
):
    await set_daily(stage, (3, 3, 8, 8), (1, 2, 3, 4), (1, 5, 10, 12))
    data = init_data(ANN, stage.clock.now(), start_param="daily")
    table = await visit(launch_address(origin, data), bridge=BRIDGE)
    page, requests = table.page, []
    await table.press("Start now")
    assert await table.cards() == [3, 3, 8, 8]
    await expect(page.locator("body")).to_have_css("background-color", "rgb(23, 33, 43)")
    page.on("request", lambda request: "/api/" in request.url and requests.append(request.url))

    await page.locator('[data-card="3"]').first.click()
    await table.merge(8, "/", 3)  # the first tap on 8 only moves the selection
    await expect(page.locator('[aria-pressed="true"]')).to_have_attribute("data-card", "8/3")
    await table.merge("8/3", "-", 8)
    assert await table.values() == ["3", "-16/3"]
    assert requests == []
    await table.merge(3, "*", "-16/3")
    await table.sees("That makes −16, not 24")
    await table.is_sound()
    await table.press("Undo", "Undo")
    await table.merge(3, "-", "8/3")
    await page.reload()
    await table.merge(8, "/", "1/3")
    await table.press("Next")
    await table.sees("Daily 2 of 3")

    for key in ["a", "+", "s", "-", "d", "f", "/", "d"]:
        await page.keyboard.press(key)
    await table.sees("That divides by zero")
    for key in ["Backspace", "s", "+", "d", "*", "f"]:
        await page.keyboard.press(key)
    await table.press("Next")
    await table.sees("Daily 3 of 3")
    await page.keyboard.press("p")
    await table.press("Next")
    await table.sees("Place 1 of 1")
    await table.is_sound()
    assert {"ready", "show back", "tap", "buzz success", "buzz error"} <= set(
        await page.evaluate("asked")
    )
    await page.evaluate(
        "Telegram.WebApp.themeParams = {bg_color: '#ffffff'}; themeChanged(); pressBack()"
    )
    await table.sees("Start a race")
    await expect(page.locator("html")).to_have_attribute("data-theme", "light")
    assert await stage.rows("SELECT COUNT(*), SUM(wrong_tries) FROM history") == [(3, 1)]


async def test_those_who_cannot_play_are_told_what_to_do(stage, origin, visit):
    await stage.restart(web_guests=False)
    stale = init_data(User(ANN.id, "Ann", "zh"), stage.clock.now() - 86_400)
    table = await visit(launch_address(origin, stale), locale="zh-CN")
    await table.sees("请关闭游戏后重新打开")
    table = await visit(f"{origin}/?start=daily")
    await expect(table.page.get_by_role("link")).to_have_attribute(
        "href", "https://t.me/Make24Bot?start=daily"
    )
