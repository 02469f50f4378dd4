"""`/metrics`, which has a port of its own so that a proxy never exposes it."""

from contextlib import AbstractAsyncContextManager
from functools import partial
from math import nan

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot import metrics
from bot.chat.outgoing.outbox import Outbox
from bot.clock import Clock
from bot.errors import DatabaseUnavailable
from bot.storage.database import Database
from bot.web.listener import listening


def serving_metrics(
    database: Database, clock: Clock, host: str, port: int
) -> AbstractAsyncContextManager[object]:
    route = web.get("/metrics", partial(_report, database, clock))
    return listening([route], host, port, "HOST and METRICS_PORT")


async def _report(database: Database, clock: Clock, _: web.Request) -> web.Response:
    try:
        async with database.reading() as store:
            depth, oldest = await Outbox(store.transaction).depth_and_oldest()
        metrics.OUTBOX_DEPTH.set(depth)
        metrics.OUTBOX_AGE.set(clock.now() - oldest if oldest else 0)
    except DatabaseUnavailable:
        metrics.OUTBOX_DEPTH.set(nan)
        metrics.OUTBOX_AGE.set(nan)
    body = generate_latest(metrics.REGISTRY)
    return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})
