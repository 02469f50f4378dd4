"""The tables that features share. A feature adds its own to the same `metadata`.

A change to a table, or to a type that is kept in a `Document`, needs a migration.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Enum,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)

from bot.game.chat import Schedule
from bot.game.mode import Mode
from bot.game.rules import Cards, Rules
from bot.game.run import Run
from bot.game.table import Table as GameTable
from bot.storage.documents import Document, ExtensibleDocument
from solver import Level

LEVEL = Enum(Level, native_enum=False, length=16)


def required(name: str, type_: Any, *, index: bool = False) -> Column[Any]:
    return Column(name, type_, nullable=False, index=index)


def key(name: str, type_: Any = BigInteger, *, index: bool = False) -> Column[Any]:
    return Column(name, type_, primary_key=True, autoincrement=False, index=index)


def serial_key() -> Column[int]:
    # SQLite numbers rows only in a column declared INTEGER, which is 64 bits there.
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def _rules() -> Column[Any]:
    return Column("rules", Document(Rules), nullable=False, server_default="{}")  # the standard


metadata = MetaData(
    naming_convention={"pk": "pk_%(table_name)s", "ix": "ix_%(table_name)s_%(column_0_N_name)s"}
)

chats = Table(
    "chats",
    metadata,
    key("id"),
    Column("language", Text),
    Column("is_language_chosen", Boolean),
    Column("level", LEVEL),
    required("time_limit", Integer),
    _rules(),
    required("real_deck", Boolean),
    required("pictures", Boolean),
    Column("only_topic", BigInteger),
    required("time_zone", Text),
    Column("schedule", Document(Schedule)),
    required("recent_hands", Document(tuple[Cards, ...])),
    Column("run", Document(tuple[str, str])),
    Column("last_game", Text),
    required("bot_is_admin", Boolean),
    required("is_greeted", Boolean),
    required("told_anonymous", Document(tuple[int, ...])),
    Column("moved_to", BigInteger),
    Column("clock_lead", Double, nullable=False, server_default="0"),
    Column("is_in_privacy_mode", Boolean, nullable=False, server_default=false()),
)

players = Table(
    "players",
    metadata,
    key("id"),
    required("name", Text),
    Column("is_named", Boolean, nullable=False, default=False),
    Column("mu", Double),
    Column("sigma", Double),
    Column("rating", Integer, index=True),
    Column("daily_streak", Integer, nullable=False, default=0),
    Column("daily_day", Integer, nullable=False, default=0),
)

records = Table(
    "records",
    metadata,
    key("chat_id"),
    key("user_id", index=True),
    required("points", BigInteger),
    required("wins", Integer),
    required("attempts", Integer),
    required("total_seconds", Double),
    Column("best_seconds", Double),
    required("streak", Integer),
    required("best_streak", Integer),
    required("wins_by_level", Document(dict[Level, int])),
    Column("hardest", Document(Cards)),
    required("form", Document(tuple[tuple[float, int], ...])),
    required("last_played_at", Double),
    required("last_day", Integer),
    required("wins_on_last_day", Integer),
    Index(None, "chat_id", "points", "wins", "user_id"),  # all that a place is counted from
)

period_totals = Table(
    "period_totals",
    metadata,
    key("chat_id"),
    key("period", Text),
    key("user_id", index=True),
    required("points", BigInteger),
    required("wins", Integer),
    Index(None, "chat_id", "period", "points", "wins", "user_id"),
)

results = Table(
    "results",
    metadata,
    serial_key(),
    required("chat_id", BigInteger, index=True),
    required("user_id", BigInteger, index=True),
    required("mode", Text),
    required("kind", Text),
    required("cards", Document(Cards)),
    _rules(),
    Column("expression", Text),
    required("points", Integer),
    required("seconds", Double),
    required("ranked", Boolean),
    required("at", Double),
)

exclusions = Table("exclusions", metadata, key("chat_id"), key("user_id"))

history = Table(
    "history",
    metadata,
    key("user_id"),
    key("round_id"),
    required("chat_id", BigInteger, index=True),
    required("occasion", Text),
    required("cards", Document(Cards)),
    _rules(),
    Column("level", LEVEL),
    Column("difficulty", Double),
    required("is_solved", Boolean),
    required("seconds", Double),
    required("wrong_tries", Integer),
    required("hints", Integer),
    Column("was_beaten", Boolean, nullable=False, server_default=false()),
    Column("missed_idea", Text),
    required("at", Double),
    Index(None, "user_id", "at"),
)

games = Table(
    "games",
    metadata,
    key("chat_id"),
    key("topic"),
    required("state", ExtensibleDocument(GameTable, "mode", Mode)),
    Column("live_cards", Document(Cards), index=True),
)

# Whom each game in progress mentions, so that /forget need not read every game.
game_players = Table(
    "game_players", metadata, key("chat_id"), key("topic"), key("user_id", index=True)
)

runs = Table(
    "runs",
    metadata,
    key("course", Text),
    key("key", Text),
    key("user_id", index=True),
    required("state", Document(Run)),
    # Copied from the state, so that standings and keys are found without reading it.
    required("name", Text),
    required("points", Integer),
    required("solved", Integer),
    Column("round_id", BigInteger),
)

# Hands that many players meet at different times, such as the daily ones.
guarded_hands = Table(
    "guarded_hands", metadata, key("cards", Document(Cards)), key("until", Double, index=True)
)

peeks = Table(
    "peeks",
    metadata,
    key("user_id"),
    key("cards", Document(Cards)),
    key("target", Integer),
    key("round_id"),
    required("at", Double, index=True),
)

timers = Table(
    "timers",
    metadata,
    key("chat_id"),
    key("topic"),
    key("purpose", Text),
    required("due_at", Double, index=True),
    Column("payload", Text, nullable=False, server_default="{}"),
)

seen_events = Table("seen_events", metadata, key("key", Text), required("at", Double, index=True))

set_aside = Table(
    "set_aside",
    metadata,
    serial_key(),
    required("source", Text),
    required("content", Text),
    required("at", Double),
)
