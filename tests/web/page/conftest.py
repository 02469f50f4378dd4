import pytest
from playwright.async_api import async_playwright

from tests.web.browsing import CHROMIUM, Table, launch, launch_address, require
from tests.web.calling import init_data


@pytest.fixture
def database_url(sqlite_url):
    """A browser is slow, and cannot tell the databases apart."""
    return sqlite_url


@pytest.fixture
async def browser():
    require(CHROMIUM, "install Chromium to test the card table")
    async with async_playwright() as playwright, await launch(playwright) as browser:
        yield browser


@pytest.fixture
async def visit(browser):
    """Opens an address on a small phone of its own. A script's error fails the test."""
    faults = []

    async def visit(address, *, bridge=None, before=None, **options):
        phone = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
        context = await browser.new_context(timezone_id="UTC", **phone | options)
        page = await context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        if bridge:
            serve = bridge if callable(bridge) else lambda route: route.fulfill(path=bridge)
            await page.route("https://telegram.org/**", serve)
        if before:
            await page.add_init_script(before)
        await page.goto(address)
        return Table(page)

    yield visit
    assert faults == []


@pytest.fixture
def guest(visit, origin):
    """Opens a place in a browser that has never been here."""
    return lambda place="home", **options: visit(f"{origin}/?start={place}", **options)


@pytest.fixture
def member(visit, origin, clock):
    """Opens a place as a Telegram user does."""

    def open_as(user, place="home", **options):
        data = init_data(user, clock.now(), start_param=place)
        return visit(launch_address(origin, data), **options)

    return open_as
