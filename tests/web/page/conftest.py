"""One browser serves all of a worker's tests, so they and their fixtures share its event loop."""

import inspect
import json
from functools import wraps

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from tests import conftest, processes
from tests.web import fixtures
from tests.web.browsing import CHROMIUM, Table, launch, launch_address, require
from tests.web.calling import init_data
from tests.web.page.accounts import NONCE, token_of


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


def _on_the_browsers_loop(fixture):
    """Each test still gets its own value of the fixture."""
    make = inspect.unwrap(fixture)

    @wraps(make)
    async def same(**given):
        async for value in make(**given):
            yield value

    return pytest_asyncio.fixture(same, loop_scope="session")


server = _on_the_browsers_loop(conftest.server)
stage = _on_the_browsers_loop(conftest.stage)
start = _on_the_browsers_loop(processes.start)
http = _on_the_browsers_loop(fixtures.http)


@pytest.fixture(autouse=True)
def stage_before_pages(request):
    """So it stops after they have closed, and does not wait for their connections."""
    if "stage" in request.fixturenames:
        request.getfixturevalue("stage")


@pytest.fixture
def database_url(sqlite_url):
    """A browser is slow, and cannot tell the databases apart."""
    return sqlite_url


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    require(CHROMIUM, "install Chromium to test the card table")
    async with async_playwright() as playwright, await launch(playwright) as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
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
    for context in browser.contexts:
        await context.close()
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


@pytest_asyncio.fixture(loop_scope="session")
async def teacher(nobody):
    """She has a set, whose `code` she carries, and a class, whose one pupil has her `card`."""
    teacher = await nobody.as_guest(name="Ms Li")
    teacher.code = (await teacher.post("sets", nonce=NONCE, title="Week 3"))["code"]
    teacher.card = (await teacher.post("classes", pupils="Kim"))["pupils"][0]["key"]
    return teacher


@pytest.fixture
def device(visit, origin):
    """Opens a place in a browser whose storage is as release 1.2.0's page left it."""

    async def open_with(playing, place="home", **more):
        table = await visit(f"{origin}/healthz")  # any address of the origin reaches its storage
        kept = {"guest": token_of(playing)} | more
        stored = {f"make24.{name}": json.dumps(value) for name, value in kept.items()}
        await table.page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)
        await table.page.goto(f"{origin}/?start={place}")
        return table

    return open_with
