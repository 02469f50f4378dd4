"""Writing results as a spreadsheet or as lines of JSON, for /export and `make24 export`."""

import json
from codecs import BOM_UTF8
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from functools import lru_cache

from bot.game.calendar import local_time
from bot.game.hand import Rules
from bot.storage.scores import ExportedRows
from bot.text.files import as_csv, as_text
from bot.text.language import Language, translatable
from bot.text.markup import arithmetic, cards_text

_HEADINGS = translatable(
    "chat_id|user_id|name|cards|expression|points|seconds|kind|mode|ranked|at|target"
)
_JSON_FIELDS = [heading for heading in _HEADINGS.split("|") if heading != "name"]
_remembered = lru_cache(maxsize=20_000)
_UP_TO_THE_SECOND = len("2026-03-04 12:00:00")  # a spreadsheet reads no offset


async def csv_parts(_: Language, results: ExportedRows, zone: str) -> AsyncIterator[bytes]:
    """Write the file a little at a time, with its times in this zone."""
    name_cell = _remembered(as_text)
    cards_cell = _remembered(lambda stored: cards_text(json.loads(stored)))
    answer_cell = _remembered(arithmetic)  # `12/1/2` would become a date
    tzinfo = local_time(0, zone).tzinfo
    yield as_csv(_, [[*_(_HEADINGS).split("|")]])
    async for some in results:
        rows = []
        for chat, user, name, cards, answer, points, seconds, kind, mode, ranked, at, rules in some:
            who = [chat, user, name_cell(name or "")]
            work = [cards_cell(cards), answer_cell(answer or ""), points, round(seconds), kind]
            when = datetime.fromtimestamp(at, tzinfo).isoformat(" ")[:_UP_TO_THE_SECOND]
            rows.append([*who, *work, mode, int(ranked), when, Rules.from_key(rules).target])
        yield as_csv(_, rows).removeprefix(BOM_UTF8)


async def json_parts(results: ExportedRows) -> AsyncIterator[bytes]:
    """Write a line for each result."""
    cards_in = _remembered(json.loads)
    async for some in results:
        lines = []
        for chat, user, _, cards, answer, points, seconds, kind, mode, ranked, at, rules in some:
            when = datetime.fromtimestamp(at, UTC).isoformat("T", "milliseconds")
            work = (cards_in(cards), answer, points, seconds, kind, mode, ranked)
            values = (chat, user, *work, when, Rules.from_key(rules).target)
            lines.append(json.dumps(dict(zip(_JSON_FIELDS, values, strict=True))))
        yield "\n".join([*lines, ""]).encode()
