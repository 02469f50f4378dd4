"""The HTTP server for the webhook and the health check."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from aiohttp import web

from bot.chat.delivery.webhook import MAX_BODY_BYTES
from bot.errors import OperatorError


@asynccontextmanager
async def listening(
    routes: Sequence[web.RouteDef], host: str, port: int, settings: str = "HOST and PORT"
) -> AsyncIterator[None]:
    application = web.Application(client_max_size=MAX_BODY_BYTES)
    application.add_routes(routes)
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=3)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            raise OperatorError(
                f"Cannot listen on {host}:{port} ({error}). Check {settings}."
            ) from None
        yield
    finally:
        await runner.cleanup()
