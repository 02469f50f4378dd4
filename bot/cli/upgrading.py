"""Upgrading the database in a process that then ends, since Alembic would hold 15 MB for good."""

import asyncio
import sys

from anyio import run_process

from bot.clock import Clock
from bot.errors import OperatorError
from bot.storage.opening import is_current, open_database, open_for_serving


async def upgrade_apart(url: str) -> None:
    async with open_database(url, Clock()) as database:
        if await is_current(database):
            return
    command = [sys.executable, "-P", "-X", "utf8", "-m", __name__]
    ended = await run_process(command, input=url.encode(), check=False)
    if ended.stdout:
        raise OperatorError(ended.stdout.decode())


async def _upgrade(url: str) -> None:
    try:
        async with open_for_serving(url, Clock()):
            pass
    except OperatorError as error:
        print(error)


if __name__ == "__main__":
    asyncio.run(_upgrade(sys.stdin.read()))
