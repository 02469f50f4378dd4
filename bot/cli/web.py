"""`make24 web`."""

import asyncio
import logging
from pathlib import Path
from random import SystemRandom

from bot.cli.signals import until_signalled
from bot.cli.tuning import tune_for_serving
from bot.clock import Clock
from bot.errors import DatabaseUnavailable, OperatorError
from bot.logs import configure_logs
from bot.standalone import hosting


def web(host: str, port: int, database: Path) -> None:
    configure_logs((), logging.WARNING)
    try:
        asyncio.run(until_signalled(_host(host, port, database)))
    except DatabaseUnavailable as error:
        raise OperatorError(f"Cannot use {database} ({error.cause}). Check --database.") from None


async def _host(host: str, port: int, file: Path) -> None:
    async with hosting(f"sqlite:///{file}", host, port, Clock(), SystemRandom()) as hosted:
        tune_for_serving()
        print("The card table is at", " and ".join(hosted.addresses), flush=True)
        if host == "127.0.0.1":
            print("To let a room join, add --host 0.0.0.0. Ctrl-C stops it.", flush=True)
        await asyncio.shield(hosted.keeping_time)
