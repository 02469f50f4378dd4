from playwright.async_api import expect

from bot.game.calendar import DAY
from tests.stage import ANN, BOB


async def test_cards_tapped_in_get_hints_and_then_the_answer(guest):
    table = await guest()
    await table.press("Find a solution")
    await expect(table.button("Hint")).to_be_disabled()
    await table.press("4", "6", "K", "Undo", "8", "8")
    await table.is_sound()
    await table.press("Hint")
    await table.sees("Some of these cards make 24 already.")
    await table.press("Hint")
    await table.sees("Make 0 from 8 and 8.")
    await table.is_sound()
    await table.page.reload()
    await table.press("Answer")
    await table.sees("4 × 6 is 24 already")
    await table.is_sound()
    await table.press("2", "2", "2", "Answer")
    await table.sees("The closest you can get")


async def test_a_hand_with_no_solution_offers_further_operations(guest):
    table = await guest("solve-1-5-11-13")
    await table.press("Answer")
    await table.sees("has no solution")
    await table.is_sound()
    await table.press("With powers, roots or factorials")
    await table.sees("5^(13 − 11) − 1 = 24")
    await table.is_sound()
    await table.page.reload()
    await table.press("Hint", "With powers, roots or factorials")
    await table.sees("It needs: powers")
    await table.press("Hint")
    await table.sees("End with 25 − 1 = 24")


async def test_they_can_be_tried_at_the_table(guest):
    table = await guest("solve-3-3-8-8")
    await table.press("Try it")
    await table.answer()
    await table.sees("Right!")
    await table.press("New cards")
    await table.sees("Tap or type 3 to 5 cards")


async def test_progress_leads_to_a_drill_that_a_reload_keeps(guest):
    table = await guest("practice")
    await table.solve()
    await table.page.goto(table.page.url.partition("=")[0] + "=progress")
    await table.sees("Techniques")
    await table.is_sound()
    await table.press("Cards that cancel")
    await table.solve()
    await table.page.reload()
    await expect(table.page.get_by_role("heading", name="Cards that cancel")).to_be_visible()


async def test_a_telegram_player_sees_their_groups_board(group, member):
    await group.win(ANN)
    await group.win(BOB, 3, 3, 8, 8)
    await group.wait(7 * DAY)
    table = await member(ANN)
    await table.press("Leaderboards")
    await table.sees("Champions")
    await expect(table.page.get_by_text("to the next place")).to_have_count(0)
    await table.press("All time")
    await table.sees("to the next place")
    await table.is_sound()
    await table.press("This week")
    await table.sees("Nobody has scored yet.")
    await table.press("Last month")
    await table.sees("Nobody scored.")
