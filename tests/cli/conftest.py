import asyncio
import logging
from contextlib import nullcontext
from io import StringIO
from types import SimpleNamespace

import pytest

from bot.cli import main, play, serving, web
from bot.clock import Clock
from tests.bot_api.objects import TOKEN


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def make24(start):
    """Runs a command to its end, in a process of its own."""

    async def make24(*arguments, **options):
        return await (await start(*arguments, **options)).ended()

    return make24


@pytest.fixture
def make24_here(server, monkeypatch, capsys, caplog):
    """Runs a command to its end in this process, which saves importing the bot again.

    It takes no signals, and what it logs counts as its standard error.
    """

    def log_from(secrets, level=logging.INFO):
        caplog.set_level(level, "bot")

    monkeypatch.setattr(serving, "configure_logs", log_from)
    for module in (serving, play, web):
        monkeypatch.setattr(module, "until_signalled", nullcontext)

    async def make24(*arguments, typed="", **settings):
        async def typed_lines():
            for line in typed.splitlines():
                yield line

        defaults = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": server.url}
        with monkeypatch.context() as patch:
            patch.setattr(play, "_typed_lines", typed_lines)
            patch.setattr("sys.stdin", StringIO(typed))
            for name, value in (defaults | settings).items():
                if value:
                    patch.setenv(name, str(value))
            status = await asyncio.to_thread(main, arguments)
        out, err = capsys.readouterr()
        err = caplog.text + err
        caplog.clear()
        assert "Traceback" not in out + err
        assert TOKEN.partition(":")[2] not in out + err
        return SimpleNamespace(status=status, out=out, err=err)

    return make24
