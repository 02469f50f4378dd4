"""The real `make24` command, started by a test."""

import asyncio
import os
import sys
from contextlib import suppress
from itertools import count

import pytest

from tests.bot_api import TOKEN
from tests.stage import until


class Process:
    """A real `make24`, whose output goes to files."""

    def __init__(self, child, out, err):
        self.child, self._out, self._err = child, out, err

    @property
    def out(self):
        return self._out.read_text(encoding="utf-8")

    @property
    def err(self):
        return self._err.read_text(encoding="utf-8")

    async def serving(self):
        await until(lambda: "Serving" in self.err or self.child.returncode is not None)
        assert self.child.returncode is None, self.err
        return self

    async def ended(self, signal=None):
        if signal:
            self.child.send_signal(signal)
        await until(lambda: self.child.returncode is not None)
        return self

    @property
    def status(self):
        return self.child.returncode


@pytest.fixture
async def start(server, tmp_path):
    processes, numbers = [], count()

    async def start(*arguments, typed=None, **settings):
        defaults = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": server.url, "PYTHONUTF8": "1"}
        given = {name: str(value) for name, value in (defaults | settings).items() if value}
        out, err = (tmp_path / f"{next(numbers)}.log" for _ in range(2))
        with out.open("wb") as stdout, err.open("wb") as stderr:
            child = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "bot", *arguments),
                env=os.environ | given,
                stdin=asyncio.subprocess.PIPE,
                stdout=stdout,
                stderr=stderr,
            )
        if typed is not None:
            child.stdin.write(typed.encode())
            child.stdin.close()
        processes.append(Process(child, out, err))
        return processes[-1]

    yield start
    for process in processes:
        with suppress(ProcessLookupError):
            process.child.kill()
        await process.child.wait()
        printed = process.out + process.err
        assert "Traceback" not in printed
        assert TOKEN.partition(":")[2] not in printed
