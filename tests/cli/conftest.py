import pytest

from bot.clock import Clock


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def make24(start):
    """Runs a command to its end."""

    async def make24(*arguments, **options):
        return await (await start(*arguments, **options)).ended()

    return make24
