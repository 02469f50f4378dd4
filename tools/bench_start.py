"""How soon `make24 run` answers, and how much memory it holds once it has done each kind of work.

python -m tools.bench_start [MEASURE ...] [--repeats N] [--against CHECKOUT ...]
"""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import time

from bot.clock import Clock
from tests.bot_api.objects import TOKEN
from tests.bot_api.server import Server
from tests.stage import solution
from tools.load_rig import BOTS_PYTHON, Figures, compare, player_in, running, send_all, wait_until

_LIBRARIES = "import telegram, sqlalchemy.ext.asyncio, aiosqlite, aiohttp.web; print()"


async def start(source: Path) -> Figures:
    """From the start of the process to its deal for a `/24` that was waiting."""
    with TemporaryDirectory(dir=Path.cwd()) as folder:
        new = await _first_reply(source, folder)
        existing = await _first_reply(source, folder)
        started_at = time()
        async with _python(folder, {}, "-c", _LIBRARIES) as child:
            assert child.stdout
            await child.stdout.readline()
            libraries = time() - started_at
    return {
        "s to import the libraries": libraries,
        "s to the first reply": existing,
        "times the import": existing / libraries,
        "times, when it must first make its database": new / libraries,
    }


async def _first_reply(source: Path, folder: str) -> float:
    async with Server(Clock()) as server:
        server.updates.ids = count(int(time() * 1000))  # or it would be taken for a repeat
        group = server.chat()
        group.post(player_in(group), "/24")
        settings = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": server.url}
        started_at = time()
        async with _python(folder, settings | {"PYTHONPATH": str(source)}, "-m", "bot", "run"):
            await wait_until(lambda: group.posted)
        return group.posted[0].at - started_at


@asynccontextmanager
async def _python(
    folder: str, settings: dict[str, str], *arguments: str
) -> AsyncIterator[asyncio.subprocess.Process]:
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.DEVNULL}
    child = await asyncio.create_subprocess_exec(
        BOTS_PYTHON, *arguments, env=os.environ | settings, cwd=folder, **pipes
    )
    try:
        yield child
    finally:
        child.terminate()
        await child.wait()


async def memory(source: Path) -> Figures:
    """The PSS of the whole process tree, after each piece of work in turn."""
    async with running(source) as rig:
        (group,) = rig.groups(1)
        group.statuses[player_in(group).id] = "administrator"
        figures = {"MB at the start": rig.tree_megabytes}
        await send_all([group], lambda _: "/24")
        await send_all([group], lambda chat: solution(chat.posted[-1]))
        for work, text, sign in (
            ("a picture", "/stats", "Player"),
            ("a city's zone", "/timezone Porto Alegre", "Sao_Paulo"),
            ("a five-card deal", "/24 5 cards", "Make 24"),
        ):
            await send_all([group], lambda _, text=text: text)
            assert sign in group.posted[-1].text, group.posted[-1].text
            assert work != "a picture" or group.posted[-1].photo
            figures[f"MB after {work}"] = rig.tree_megabytes
    return figures


if __name__ == "__main__":
    asyncio.run(compare("bench_start", (start, memory)))
