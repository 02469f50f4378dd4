"""The real `make24` command, started by a test."""

import os
from contextlib import ExitStack
from itertools import count
from signal import SIGKILL

import pytest

from tests.bot_api.objects import TOKEN
from tests.launcher import launch_afresh, launching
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
        await until(lambda: "Serving" in self.err or self.status is not None)
        assert self.status is None, self.err
        return self

    async def ended(self, signal=None):
        if signal:
            self.child.send_signal(signal)
        await until(lambda: self.status is not None)
        return self

    @property
    def status(self):
        return self.child.poll()


@pytest.fixture(scope="session")
def launch(tmp_path_factory):
    with launching(tmp_path_factory.mktemp("bytecode")) as launch:
        yield launch


@pytest.fixture
async def start(launch, server, tmp_path):
    processes, numbers, keyboards = [], count(), ExitStack()

    async def start(*arguments, typed=None, afresh=False, **settings):
        defaults = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": server.url, "PYTHONUTF8": "1"}
        given = {name: str(value) for name, value in (defaults | settings).items() if value}
        out, err = (tmp_path / f"{next(numbers)}.log" for _ in range(2))
        stdin, keyboard = map(os.fdopen, os.pipe(), ("rb", "wb"))
        with stdin, out.open("wb") as stdout, err.open("wb") as stderr:
            streams = (stdin, stdout, stderr)
            child = (launch_afresh if afresh else launch)(arguments, os.environ | given, streams)
        keyboards.enter_context(keyboard)
        if typed is not None:
            keyboard.write(typed.encode())
            keyboard.close()
        processes.append(Process(child, out, err))
        return processes[-1]

    with keyboards:
        yield start
        for process in processes:
            await process.ended(SIGKILL)
    for process in processes:
        printed = process.out + process.err
        assert "Traceback" not in printed
        assert TOKEN.partition(":")[2] not in printed
