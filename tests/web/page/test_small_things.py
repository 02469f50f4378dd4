"""What everyone meets, whichever game they play."""

import asyncio

from playwright.async_api import expect

from tests.stage import ANN, BOB
from tests.web.page.test_alone import set_daily

_BROKEN_ARITHMETIC = r"""(paragraphs) => paragraphs.flatMap(({ firstChild: text }) =>
  [...text.data.matchAll(/\d[\d\s+−×÷=()/]+\d/g)].filter((found) => {
    const range = new Range();
    range.setStart(text, found.index), range.setEnd(text, found.index + found[0].length);
    return new Set([...range.getClientRects()].map((box) => box.top)).size > 1;
  }).map(([found]) => found))"""
_ROOM_AROUND = """(stop) => {
  const own = stop.getBoundingClientRect();
  const others = [...document.querySelectorAll("button")].filter((other) => other !== stop);
  const gapTo = ({ left, right, top, bottom }) =>
    Math.max(left - own.right, own.left - right, top - own.bottom, own.top - bottom);
  return Math.min(...others.map((other) => gapTo(other.getBoundingClientRect())));
}"""


async def test_solve_warns_once_and_the_forfeited_hand_says_so_as_it_is_dealt(stage, guest):
    await set_daily(stage, (3, 3, 8, 8), (1, 2, 3, 4), (1, 5, 10, 12))
    table = await guest("solve-3-3-8-8")
    await table.press("Answer")
    await table.sees("If your cards happen to be one of them")
    await table.is_sound()
    await table.press("No")
    assert await stage.rows("SELECT * FROM peeks") == []
    await table.press("Hint", "Yes, look it up")
    await table.sees("This one has a fraction")
    await table.press("Answer")
    await table.sees("8 ÷ (3 − 8 ÷ 3) = 24")
    await table.press("Back", "Daily", "Start now")
    await table.sees("so it is forfeited")


async def test_solve_takes_typed_cards_and_starts_afresh_after_an_answer(guest):
    table = await guest("solve")
    typed, fan = table.page.get_by_label("Cards"), table.page.locator(".entered .fan")
    await table.sees("Tap or type")
    await table.page.keyboard.type("3388\n")
    await table.sees("8 ÷ (3 − 8 ÷ 3) = 24")
    await table.page.keyboard.type("12 1 5 10")
    await expect(fan).to_have_attribute("aria-label", "12 1 5 10")
    for text, cards in (
        ("۴، ۶، ۱۳", "4 6 13"),
        ("a,j q　Ｋ", "1 11 12 13"),
        ("101055", "10 10 5 5"),
    ):
        await typed.fill(text)
        await expect(fan).to_have_attribute("aria-label", cards)
    for text in ("1 2 3 20", "14 2 3 4", "3380", "1 2 3 4 5 6", "1 2 3 -4", "1.5 2 3"):
        await typed.fill(text)
        await expect(table.page.locator(".warning")).to_contain_text("each from 1 to 13")
        await expect(table.button("Answer")).to_be_disabled()


async def test_a_wrong_answer_says_how_to_try_again(guest):
    table = await guest("solve-1-2-3-4")
    await table.press("Try it")
    for left, right in ((1, 2), (3, 3), (6, 4)):
        await table.merge(left, "+", right)
    await table.sees("Tap the card to start again, or Undo to go back a step.")
    await table.page.locator("[data-card]").click()
    assert await table.cards() == [1, 2, 3, 4]


async def test_arithmetic_stays_on_one_line_at_any_width(guest):
    table = await guest("solve-3-3-8-8")
    await table.press("Hint", "Hint", "Hint")
    await table.sees("Start with 8 ÷ 3 = 8/3")
    for width in range(170, 260, 10):
        await table.page.set_viewport_size({"width": width, "height": 640})
        assert await table.page.locator(".told p").evaluate_all(_BROKEN_ARITHMETIC) == []
    table = await guest("solve-10-11-12-13-13")
    await table.press("Try it")
    for left, right in ((10, 11), (21, 12), (33, 13)):
        await table.merge(left, "+", right)
    origin = table.page.locator(".origin")
    assert await origin.evaluate("it => it.offsetWidth <= it.parentElement.offsetWidth")
    assert await origin.evaluate(
        "it => it.offsetHeight < 2 * parseFloat(getComputedStyle(it).fontSize)"
    )


async def test_persian_has_no_dot_that_reads_as_a_zero(stage, caller, guest):
    table = await guest("practice", locale="fa")
    await table.solve()
    await expect(table.page.locator(".message")).to_contain_text("ثانیه")
    assert "·" not in await table.page.locator("main").inner_text()
    code = (await caller(ANN).post("races"))["code"]
    for place in ("progress", "newrace", "newduel", f"projector-{code}"):
        await table.page.goto(table.page.url.partition("=")[0] + f"={place}")
        await expect(table.page.locator("main")).to_contain_text("، ")
        assert "·" not in await table.page.locator("main").inner_text()


async def test_stop_is_away_from_the_other_controls(stage, caller, member):
    code = (await caller(ANN).post("races"))["code"]
    for action in ("join", "start"):
        await caller(ANN).post(f"races/{code}", action=action)
    await stage.wait(3)
    for place in ("practice", f"race-{code}"):
        table = await member(ANN, place)
        await table.cards()
        await table.is_sound()
        assert await table.button("Stop").evaluate(_ROOM_AROUND) >= 24


async def test_a_dialog_that_waits_for_the_server_opens_once(caller, member):
    code = (await caller(ANN).post("races"))["code"]
    await caller(BOB).post(f"races/{code}", action="join")
    table, held = await member(ANN, f"projector-{code}"), asyncio.Queue()
    await table.page.route("**/players", lambda route: held.put_nowait(route))
    await table.press("Players", "Players")
    for route in [await held.get(), await held.get()]:
        async with table.page.expect_response("**/players") as answer:
            await route.continue_()
        await (await answer.value).finished()
    await table.press("Close")
    await expect(table.page.locator("dialog")).to_have_count(0)
