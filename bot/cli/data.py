"""`make24 export`, `backup` and `copy-db`. None of them needs a token."""

import re
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from datetime import datetime
from pathlib import Path

from bot.cli import BadInput
from bot.clock import Clock
from bot.errors import OperatorError
from bot.features.boards.export import csv_parts, json_parts
from bot.features.boards.periods import Season, only_past_date, read_period
from bot.features.boards.totals import Boards
from bot.game.calendar import DAY, HOUR, local_time, time_on
from bot.play.refusals import Refused
from bot.settings import DatabaseSettings
from bot.storage.database import Database
from bot.storage.opening import (
    blaming_the_database,
    copy_everything,
    open_database,
    require_current,
    require_existing,
)
from bot.storage.sqlite import Sqlite
from bot.text.language import ENGLISH, folded, load_languages
from bot.text.reading.dates import WEEK, past_dates

_FINDING_AN_ID = "A group's id is negative, and is the first column of its /export."
_TIME_AGO = re.compile(r"(\d{1,4}) ?(h|hours?|d|days?|w|weeks?)(?: ago)?")
_SECONDS_IN = {"h": HOUR, "d": DAY, "w": WEEK * DAY}


async def export(as_csv: bool, chat_id: int | None, since: str | None) -> None:
    """With one chat, dates are in its time zone, as they are for /export. Otherwise it is UTC."""
    _ = load_languages()[ENGLISH]
    if abs(chat_id or 0) >= 2**63:
        raise BadInput(f"--chat {chat_id}: that is too long for a chat's id.")
    async with _configured_database() as database:
        await require_current(database)
        async with database.reading() as store:
            if chat_id:  # a group that became a supergroup has a new id
                chat_id = (await store.chats.get(chat_id)).moved_to or chat_id
            if chat_id is not None and not await store.scores.has_results(chat_id):
                print(f"Chat {chat_id} has no results. {_FINDING_AN_ID}", file=sys.stderr)
            zone = (await store.profiles.get(chat_id or 0)).time_zone
            seasons = await Boards(store).seasons(chat_id) if chat_id else []
            start = 0 if since is None else read_since(since, store.clock.now(), zone, seasons)
            async with aclosing(store.scores.exported(chat_id, start)) as results:
                async for part in csv_parts(_, results, zone) if as_csv else json_parts(results):
                    sys.stdout.buffer.write(part)


def read_since(text: str, at: float, zone: str, seasons: Sequence[Season]) -> float:
    """Read a time, a while ago, or the start of a date or of a period that /top takes."""
    words = folded(text)
    now = local_time(at, zone)
    if found := _TIME_AGO.fullmatch(words):
        return at - int(found[1]) * _SECONDS_IN[found[2][0]]
    with suppress(ValueError):
        moment = datetime.fromisoformat(words.upper())
        return moment.replace(tzinfo=moment.tzinfo or now.tzinfo).timestamp()
    try:
        if days := past_dates(words, now.date()):
            return time_on(only_past_date(days, text, now.date()), 0, zone)
        span = read_period(text, now.date(), load_languages()[ENGLISH], seasons)
    except Refused:
        raise BadInput(
            f"--since {text}: give one past date or time, such as 2026-12-14, '14 Dec',"
            " 2026-12-14T18:00, '7 days' or 'last month'."
        ) from None
    return span.times(zone)[0] if span else 0


async def backup(file: Path) -> None:
    """Copy a database of any schema, since the time for a backup is before an upgrade."""
    async with _configured_database() as database:
        if not isinstance(database, Sqlite):
            raise OperatorError("backup copies an SQLite database. For PostgreSQL, use pg_dump.")
        database.back_up(file)
    print(f"Saved {file}")


async def copy_db(url: str) -> None:
    async with _configured_database() as source:
        await require_current(source)
        try:
            async with open_database(url, Clock()) as target:
                rows = await copy_everything(source, target)
        except OperatorError as error:
            raise OperatorError(str(error).replace("DATABASE_URL", "the target's URL")) from None
    print(f"Copied {rows:,} rows. Point DATABASE_URL at the new database.")
    print("If the bot is still running, whatever it stores from now on is not in the copy.")


@asynccontextmanager
async def _configured_database() -> AsyncIterator[Database]:
    async with open_database(DatabaseSettings.load().database_url, Clock()) as database:
        require_existing(database)
        with blaming_the_database():
            yield database
