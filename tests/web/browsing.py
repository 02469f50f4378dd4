"""Real Chromium, and playing at the table as a person does."""

import asyncio
import json
import os
import re
import shutil
from pathlib import Path
from urllib.parse import quote, urlencode

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.async_api import expect

import solver

# The headless shell is the same engine, without the cost of the browser's own windows.
_PROGRAMS = ("chromium-headless-shell", "chromium", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, _PROGRAMS)), None)
expect.set_options(timeout=30_000)
_ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
_FEATURES_OFF = (
    # Each window would load its address bar's two menus, which costs more than our page.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    # This list replaces Playwright's own, so it repeats those that bear on a page on loopback.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding"
)
# The page picks them out, since axe's whole report takes long to hand over.
_SERIOUS_VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .map(({ id, nodes }) => [id, nodes[0].html])"""

_LOW_CONTROLS = """[...document.querySelectorAll("button, a, summary, input, select, textarea")]
  .map((control) => (control.type === "checkbox" ? control.closest("label") : control))
  .filter((control) => control.offsetHeight > 0 && control.offsetHeight < 44)
  .map((control) => control.outerHTML)"""

BRIDGE = Path(__file__).parent / "page/bridge.js"
PROJECTOR = {"width": 1280, "height": 720}
_NIGHT = {
    "bg_color": "#17212b",
    "text_color": "#f5f5f5",
    "button_color": "#3a6ea5",
    "button_text_color": "#ffffff",
}


def require(found, advice):
    if not found:
        (pytest.fail if os.environ.get("MAKE24_REQUIRE_BROWSER") else pytest.skip)(advice)


def launch_address(origin, data):
    fields = {"tgWebAppData": data, "tgWebAppThemeParams": json.dumps(_NIGHT)}
    return f"{origin}/#{urlencode(fields, quote_via=quote)}"


async def launch(playwright):
    flags = [
        _ONLY_LOOPBACK,
        "--no-proxy-server",
        "--disable-gpu",
        f"--disable-features={_FEATURES_OFF}",
    ]
    return await playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


class Table:
    def __init__(self, page):
        self.page = page

    def button(self, name):
        begins = re.compile("^" + re.escape(name).replace("/", r"\/"))
        return self.page.get_by_role("button", name=begins).last

    async def press(self, *names):
        for name in names:
            await self.button(name).click()

    async def double_tap(self, name):
        await self.button(name).hover()  # which waits until it can be tapped
        for _ in range(2):
            await self.page.mouse.down()
            await self.page.mouse.up()
            await asyncio.sleep(0.25)

    async def join_as(self, nickname):
        await self.page.get_by_label("Nickname").fill(nickname)
        await self.press("Join")

    async def until(self, condition):
        """The page's policy forbids the `eval` by which Playwright would wait."""
        async with asyncio.timeout(30):
            while not await self.page.evaluate(condition):  # noqa: ASYNC110 - a page sets no event
                await asyncio.sleep(0.02)

    async def sees(self, text):
        await expect(self.page.get_by_text(text).first).to_be_visible()

    async def values(self):
        cards = self.page.locator("[data-card]")
        return await cards.evaluate_all("cards => cards.map(card => card.dataset.card)")

    async def cards(self):
        """Those of a hand that is not yet begun."""
        await self.page.locator("[data-card]").nth(2).wait_for()
        return [int(value) for value in await self.values()]

    async def merge(self, left, sign, right):
        await self.page.locator(f'[data-card="{left}"]').first.click()
        await self.page.locator(f'[data-op="{sign}"]').click()
        await self.page.locator(f'[data-card="{right}"][aria-pressed="false"]').first.click()

    async def answer(self):
        """Makes the target, and does not wait for the verdict."""
        cards, goal = await self.cards(), await self.page.locator(".goal").inner_text()
        for step in solver.solve_one(cards, int(re.search(r"\d+", goal)[0])).steps:
            await self.merge(step.left, step.operator, step.right)

    async def solve(self):
        await self.answer()
        await expect(self.page.locator("[data-verdict]")).to_have_count(0)

    async def is_sound(self):
        """Nothing sticks out sideways, controls fit a finger, and axe finds nothing serious."""
        assert await self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert await self.page.evaluate(_LOW_CONTROLS) == []
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE_SCRIPT)
        assert await self.page.evaluate(_SERIOUS_VIOLATIONS) == []


async def wait_out_the_stop(stage):
    """A race that a page has stopped closes five seconds later, in case moves are still queued."""
    stopped = f"SELECT 1 FROM races WHERE NOT is_over AND ends_at <= {stage.clock.now()}"
    async with asyncio.timeout(30):
        while not await stage.rows(stopped):  # noqa: ASYNC110 - the page's request sets no event
            await asyncio.sleep(0.01)
    await stage.wait(5)


async def start_race(stage, table):
    """A guest starts a race of their own, and has its first hand."""
    await table.page.goto(table.page.url.partition("=")[0] + "=newrace")
    await table.press("Play in it")
    await table.join_as("Gus")
    await table.sees("1 player")
    await table.is_sound()
    await table.press("Start now")
    await table.page.locator(".countdown").wait_for()
    await stage.wait(3)
    await table.cards()
