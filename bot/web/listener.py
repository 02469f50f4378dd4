"""The HTTP server for the webhook, the health check and the card table."""

import logging
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic_core import to_json

from bot.errors import OperatorError
from bot.play.refusals import Refused, our_fault
from bot.web import refusals
from bot.web.visit import Json, language_for

_log = logging.getLogger(__name__)

PRIVATE = {"Cache-Control": "no-store"}
_BACKLOG = 2048  # a game's players all arrive at once
_OPEN_FILES = 10_240
_MAX_BODY_BYTES = 1024 * 1024


@asynccontextmanager
async def listening(
    routes: Sequence[web.RouteDef], host: str, port: int, settings: str = "HOST and PORT"
) -> AsyncIterator[int]:
    """Serve the routes, and yield the port, which the system chooses for 0."""
    _allow_many_connections()
    application = web.Application(client_max_size=_MAX_BODY_BYTES, middlewares=[_refusing])
    application.add_routes(routes)
    application.on_response_prepare.append(_forbid_sniffing)
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=3, keepalive_timeout=130)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, backlog=_BACKLOG).start()
        except (OSError, UnicodeError, OverflowError) as error:
            raise OperatorError(
                f"Cannot listen on {host}:{port} ({error}). Check {settings}."
            ) from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


def json_response(content: Json, status: int = 200) -> web.Response:
    return web.Response(
        body=to_json(content), status=status, content_type="application/json", headers=PRIVATE
    )


@web.middleware
async def _refusing(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Answer a refusal or a fault in the form that the page shows."""
    try:
        return await handler(request)
    except Refused as refused:
        refusal = refusals.as_json(language_for(request), refused)
    except (web.HTTPException, ConnectionError):
        raise
    except Exception:
        route = request.match_info.route.resource  # the address itself may hold a game's code
        _log.exception("Could not answer %s %s", request.method, route and route.canonical)
        refusal = refusals.as_json(language_for(request), our_fault())
    return json_response(refusal, refusal["status"])


async def _forbid_sniffing(_: web.Request, response: web.StreamResponse) -> None:
    response.headers["X-Content-Type-Options"] = "nosniff"


def _allow_many_connections() -> None:
    """A connection is an open file, and a process starts with room for as few as 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < _OPEN_FILES:
            wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
