from datetime import UTC, datetime

from playwright.async_api import expect

from tests.stage import ADMIN, ANN, BOB
from tests.web.browsing import BRIDGE

NONCE = "0123456789abcdef"


async def test_merge_has_no_preset_and_asks_first(caller, member):
    code = (await caller(ADMIN).post("sets", nonce=NONCE, count=2))["code"]
    await caller(ANN).solve(await caller(ANN).post(f"sets/{code}", action="begin"))
    await caller(BOB).post(f"sets/{code}", action="begin")
    table = await member(ADMIN, f"report-{code}")
    await table.press("Remove or merge rows", "Merge")
    await expect(table.page.get_by_role("dialog")).to_have_count(1)
    await expect(table.page.get_by_label("This row")).to_have_value("")
    await expect(table.page.get_by_label("is the same pupil as")).to_have_value("")
    await table.is_sound()
    await table.page.get_by_label("This row").select_option(label="1. Ann · ✓ 1/2")
    await table.page.get_by_label("is the same pupil as").select_option(label="2. Bob · ✓ 0/2")
    await table.press("Merge")
    await table.sees("Make Ann and Bob one row, named Bob?")
    assert len((await caller(ADMIN).get(f"sets/{code}/report"))["rows"]) == 2
    await table.press("Merge")
    await table.sees("1 pupil")


async def test_a_deadline_is_given_a_time_and_moved_with_it(caller, member):
    table = await member(ADMIN, "newset")
    await table.page.get_by_label("Last day").fill("2026-03-06")
    await table.page.get_by_label("Closing time").fill("14:00")
    await table.press("Continue")
    await table.sees("Open until Mar 6, 2026, 2:00 PM")
    await table.press("Move the deadline")
    await table.page.get_by_label("Last day").fill("2026-03-09")
    await table.is_sound()
    await table.press("Move the deadline")
    await table.sees("Open until Mar 9, 2026, 2:00 PM")
    (moved,) = (await caller(ADMIN).get("sets"))["sets"]
    assert moved["closes_at"] == datetime(2026, 3, 9, 14, tzinfo=UTC).timestamp()


async def test_inside_telegram_printing_the_report_sends_it(stage, caller, member):
    code = (await caller(ADMIN).post("sets", nonce=NONCE, count=2))["code"]
    chat = stage.private(ADMIN)
    table = await member(ADMIN, f"report-{code}", bridge=BRIDGE)
    await table.press("Print the report")
    await table.sees("on its way to your chat")
    (sent,) = chat.unread()
    assert sent.document.startswith(b"%PDF")
