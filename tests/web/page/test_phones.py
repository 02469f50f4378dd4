"""Older phones, and Telegram's own clients."""

import asyncio

from playwright.async_api import expect

from tests.stage import ANN, BOB
from tests.web.browsing import BRIDGE

_CLIENT = "window.events = []; window.TelegramWebviewProxy = {postEvent: (it) => events.push(it)}"


async def test_it_plays_without_what_came_after_ios_15_4(guest):
    table = await guest("practice", before="delete AbortSignal.timeout; delete AbortSignal.any")
    await table.solve()
    await table.sees("✅ Right!")


async def test_an_older_browser_is_told_so_in_its_language(guest):
    table = await guest(before="delete AbortSignal.prototype.throwIfAborted", locale="es")
    await expect(table.page.locator("body")).to_contain_text("demasiado antiguo")
    await expect(table.page.get_by_role("button")).to_have_count(0)


async def test_it_loads_and_says_ready_while_telegrams_script_hangs(member):
    asked = asyncio.Queue()
    table = await member(ANN, bridge=lambda route: asked.put_nowait(route), before=_CLIENT)
    hanging = await asked.get()
    await table.sees("Make 24")
    assert await table.page.evaluate("[document.readyState, events[0]]") == [
        "complete",
        "web_app_ready",
    ]
    await hanging.abort()  # or Playwright's task for it is logged as lost, in some later test


async def test_inside_telegram_files_go_to_the_chat_and_links_are_shared_there(
    stage, caller, member
):
    code = (await caller(ANN).post("sets", nonce="0123456789abcdef", count=2))["code"]
    await caller(BOB).post(f"sets/{code}", action="begin")
    table, chat = await member(ANN, f"report-{code}", bridge=BRIDGE), stage.private(ANN)
    await table.until("window.asked?.includes('ready')")
    for label, expected in (("CSV", b"Bob"), ("Sheet alone", b"%PDF")):
        async with table.page.expect_response("**/sets/*/{csv,pdf}"):
            await table.press(label)
        await table.sees("on its way to your chat")
        (sent,) = await chat.wait(10)
        assert expected in sent.document
    await table.is_sound()
    await table.press("Share")
    assert (await table.page.evaluate("asked"))[-1].startswith("open https://t.me/share/url?url=")
