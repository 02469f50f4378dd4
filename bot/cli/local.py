"""What `make24 play` and `make24 web` share: a database in a file, and no settings."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path

from bot.cli.signals import until_signalled
from bot.clock import Clock
from bot.errors import DatabaseUnavailable, OperatorError
from bot.logs import configure_logs
from bot.storage.database import Database
from bot.storage.opening import open_for_serving


def serve_locally(file: Path, serve: Callable[[Database], Awaitable[None]]) -> None:
    async def open_and_serve() -> None:
        async with open_for_serving(f"sqlite:///{file}", Clock()) as database:
            await serve(database)

    configure_logs((), logging.WARNING)
    try:
        asyncio.run(until_signalled(open_and_serve()))
    except DatabaseUnavailable as error:
        raise OperatorError(f"Cannot use {file} ({error.cause}). Check --database.") from None
