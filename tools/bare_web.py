"""The yardstick for the card table: a bare server that commits one row a request."""

import sys
from collections.abc import AsyncIterator

from aiohttp import web
from sqlalchemy import text
from sqlalchemy.ext.asyncio import create_async_engine

engine = create_async_engine("sqlite+aiosqlite:///bare.db", pool_size=1, max_overflow=0)
ADD = text("INSERT INTO answers VALUES (:body)")


async def prepare(_: web.Application) -> AsyncIterator[None]:
    async with engine.connect() as connection:
        for sql in (
            "PRAGMA journal_mode=WAL",
            "PRAGMA synchronous=FULL",
            "CREATE TABLE answers (body)",
        ):
            await connection.exec_driver_sql(sql)
    print("Ready", flush=True)
    yield
    await engine.dispose()


async def answer(request: web.Request) -> web.Response:
    body = await request.text()
    async with engine.begin() as connection:
        await connection.execute(ADD, {"body": body})
    return web.json_response({})


if __name__ == "__main__":
    application = web.Application()
    application.cleanup_ctx.append(prepare)
    application.router.add_post("/api/v1/answers", answer)
    web.run_app(
        application,
        host="127.0.0.1",
        port=int(sys.argv[1]),
        backlog=2048,
        access_log=None,
        print=lambda _: None,
    )
