import os

import pytest
from playwright.async_api import async_playwright

from tests.web.browsing import CHROMIUM, Table, launch


@pytest.fixture
def database_url(sqlite_url):
    """A browser is slow, and cannot tell the databases apart."""
    return sqlite_url


@pytest.fixture
async def browser():
    if not CHROMIUM:
        stop = pytest.fail if os.environ.get("MAKE24_REQUIRE_BROWSER") else pytest.skip
        stop("install Chromium to test the card table")
    async with async_playwright() as playwright, await launch(playwright) as browser:
        yield browser


@pytest.fixture
async def visit(browser):
    """Opens an address on a small phone of its own. A script's error fails the test."""
    faults = []

    async def visit(address, *, bridge=None, **options):
        phone = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
        page = await browser.new_page(**phone | options)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        if bridge:
            await page.route("https://telegram.org/**", lambda route: route.fulfill(path=bridge))
        await page.goto(address)
        return Table(page)

    yield visit
    assert faults == []
