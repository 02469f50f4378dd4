"""The bot passes its own connection. The `alembic` command uses DATABASE_URL."""

import asyncio
from typing import Any, Literal

from alembic import context
from sqlalchemy import Connection

import bot.wiring  # noqa: F401 - the features' tables join `metadata` as they are imported
from bot.clock import Clock
from bot.settings import DatabaseSettings
from bot.storage.columns import metadata
from bot.storage.documents import Document
from bot.storage.opening import open_database


def render_item(kind: str, item: Any, _: object) -> str | Literal[False]:
    """A migration must not import the bot's types, which go on changing."""
    return "sa.Text()" if kind == "type" and isinstance(item, Document) else False


def migrate(connection: Connection) -> None:
    context.configure(
        connection, target_metadata=metadata, render_as_batch=True, render_item=render_item
    )
    context.run_migrations()


async def migrate_by_url() -> None:
    url = DatabaseSettings.load().database_url
    async with open_database(url, Clock()) as database, database.migrating() as store:
        await store.connection.run_sync(migrate)


if given := context.config.attributes.get("connection"):
    migrate(given)
else:
    asyncio.run(migrate_by_url())
