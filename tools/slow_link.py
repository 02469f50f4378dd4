"""A proxy in front of PostgreSQL, which makes it seem further away."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from sqlalchemy import make_url


@asynccontextmanager
async def delayed(database_url: str, seconds: float) -> AsyncIterator[str]:
    """Yields a URL by which every round trip takes so much longer."""
    url = make_url(database_url)
    folder, port = url.query.get("host"), url.port or 5432

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        answers, questions = await (
            asyncio.open_unix_connection(f"{folder}/.s.PGSQL.{port}")
            if folder
            else asyncio.open_connection(url.host, port)
        )
        await asyncio.gather(_pass_on(reader, questions, seconds), _pass_on(answers, writer, 0))

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as proxy:
        nearby = url.difference_update_query(["host"]).set(host="127.0.0.1")
        yield nearby.set(port=proxy.sockets[0].getsockname()[1]).render_as_string(False)


async def _pass_on(
    source: asyncio.StreamReader, target: asyncio.StreamWriter, delay: float
) -> None:
    with suppress(ConnectionError):
        while chunk := await source.read(2**20):
            await asyncio.sleep(delay)
            target.write(chunk)
    target.close()
