import aiohttp
import pytest

from tests.web.calling import WEB_URL, Caller, init_data


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
def stage_settings(request):
    """The stage serves the card table to a test that calls it."""
    if "origin" not in request.fixturenames:
        return {}
    port = request.getfixturevalue("port")
    return {"web_url": WEB_URL, "web_guests": True, "port": port}


@pytest.fixture
def origin(stage):
    return f"http://127.0.0.1:{stage.settings['port']}"


@pytest.fixture
def nobody(http, origin):
    return Caller(http, origin)


@pytest.fixture
def caller(http, origin, clock):
    """A Telegram user who has just opened the page."""
    return lambda user: Caller(http, origin, f"tma {init_data(user, clock.now())}")
