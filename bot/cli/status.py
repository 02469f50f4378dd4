"""`make24 status` says how the bot is doing, whether or not it is running."""

import json
from datetime import datetime, time
from typing import Any

from telegram import User

from bot import __version__
from bot.chat.connecting import checks_of, connected, failed_checks
from bot.chat.outgoing.outbox import Outbox
from bot.clock import Clock
from bot.errors import OperatorError
from bot.features.boards.periods import week_of
from bot.settings import DatabaseSettings, Settings
from bot.storage.database import Store
from bot.storage.opening import (
    blaming_the_database,
    format_of,
    is_missing,
    latest_format,
    open_database,
)

_LONGEST_WAIT = 300  # seconds; a busy group's minute can hold a message back, but not for this long
_NO_PROBLEM = "Every check has passed. None of them shows whether `make24 run` is running."
_PERIODS = {"today": "Today", "week": "This week", "all": "All time"}

Report = dict[str, Any]


async def status(as_json: bool) -> int:
    """Print the report, and return 1 if something needs the host."""
    clock = Clock()
    problems: list[str] = []
    me = await _ask_telegram(clock, problems)
    problems += [check.value for check in failed_checks(me)]
    report: Report = {
        "release": __version__,
        "bot": me and me.username,
        "checks": {check.name.lower(): passes for check, passes in checks_of(me).items()},
        **dict.fromkeys(("database", "activity", "outbox")),
    }
    try:
        report |= await _read_database(clock, problems)
    except OperatorError as error:
        problems.append(str(error))
    report["problems"] = problems
    print(json.dumps(report) if as_json else "\n".join(_in_words(report)))
    return 1 if problems else 0


async def _ask_telegram(clock: Clock, problems: list[str]) -> User | None:
    try:
        settings = Settings.load()
        with settings.kept_out_of_errors():
            async with connected(settings, clock) as bot:
                return bot.bot
    except OperatorError as error:
        problems.append(str(error))
        return None


async def _read_database(clock: Clock, problems: list[str]) -> Report:
    async with open_database(DatabaseSettings.load().database_url, clock) as database:
        facts = {"kind": database.kind, "name": database.name, "bytes": 0, "format": None}
        if is_missing(database):
            return {"database": facts}
        with blaming_the_database():
            async with database.reading() as store:
                found = await store.connection.run_sync(format_of)
                facts |= {"bytes": await database.size(store), "format": found}
                if found == latest_format():
                    return {"database": facts} | await _read_play(store, problems)
    if found:
        problems.append("The database is older than this release. Back it up, and restart the bot.")
    return {"database": facts}


async def _read_play(store: Store, problems: list[str]) -> Report:
    """Days and weeks are those of this machine's time zone."""
    now = store.clock.now()
    today = datetime.fromtimestamp(now).date()  # noqa: DTZ006
    starts = [datetime.combine(day, time()).timestamp() for day in (today, week_of(today).first)]
    counts = await store.history.activity_since([*starts, 0])
    depth, age = await Outbox(store).depth_and_age()
    if age > _LONGEST_WAIT:
        problems.append(
            f"A message has waited {age // 60:,.0f} minutes to be sent."
            " Check that `make24 run` is running, and read its log."
        )
    return {
        "activity": dict(zip(_PERIODS, counts, strict=True)),
        "outbox": {"depth": depth, "age_seconds": round(age)},
    }


def _in_words(report: Report) -> list[str]:
    rows = {
        "Release": report["release"],
        "Bot": f"@{report['bot']}" if report["bot"] else "unknown",
    }
    for name, passes in report["checks"].items():
        answer = {True: "yes", False: "no", None: "unknown"}[passes]
        rows[name.replace("_", " ").capitalize()] = answer
    if database := report["database"]:
        state = "not made yet, as the bot has never run"
        if database["format"]:
            state = f"{database['bytes']:,} bytes, format {database['format']}"
        rows["Database"] = f"{database['kind']} {database['name']}: {state}"
    for period, counts in (report["activity"] or {}).items():
        rows[_PERIODS[period]] = ", ".join(f"{what} {count:,}" for what, count in counts.items())
    if outbox := report["outbox"]:
        waiting = "{depth:,} waiting, the oldest for {age_seconds:,} s".format(**outbox)
        rows["Outbox"] = waiting if outbox["depth"] else "empty"
    width = max(map(len, rows))
    needs = [f"Needs you: {problem}" for problem in report["problems"]] or [_NO_PROBLEM]
    return [*(f"{label:{width}}  {text}" for label, text in rows.items()), "", *needs]
