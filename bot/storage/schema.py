"""The tables. A change here, or to a type kept in a `Document`, needs a migration."""

from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Dialect,
    Double,
    Enum,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)

from bot.game.chat import Schedule
from bot.game.hand import Cards
from bot.game.table import Table as GameTable
from bot.messages import Message
from solver import Level


class Document(TypeDecorator[Any]):
    """A typed value kept as JSON text, for what is read and written whole."""

    impl = Text
    cache_ok = True

    def __init__(self, shape: Any) -> None:
        super().__init__()
        self.shape = shape
        self._adapter = TypeAdapter(shape)

    def process_bind_param(self, value: Any, dialect: Dialect) -> str | None:
        return None if value is None else self._adapter.dump_json(value).decode()

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        return None if value is None else self._adapter.validate_json(value)


def _required(name: str, type_: Any, *, index: bool = False) -> Column[Any]:
    return Column(name, type_, nullable=False, index=index)


def _key(name: str, type_: Any = BigInteger, *, index: bool = False) -> Column[Any]:
    return Column(name, type_, primary_key=True, autoincrement=False, index=index)


def _serial_key() -> Column[int]:
    # SQLite numbers rows only in a column declared INTEGER, which is 64 bits there.
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


metadata = MetaData(
    naming_convention={"pk": "pk_%(table_name)s", "ix": "ix_%(table_name)s_%(column_0_N_name)s"}
)

chats = Table(
    "chats",
    metadata,
    _key("id"),
    Column("language", Text),
    Column("level", Enum(Level, native_enum=False, length=16)),
    _required("time_limit", Integer),
    _required("top_rank", Integer),
    _required("real_deck", Boolean),
    _required("pictures", Boolean),
    Column("only_topic", BigInteger),
    _required("time_zone", Text),
    Column("schedule", Document(Schedule)),
    _required("recent_hands", Document(tuple[Cards, ...])),
    _required("bot_is_admin", Boolean),
    _required("is_greeted", Boolean),
    _required("told_anonymous", Document(tuple[int, ...])),
    Column("moved_to", BigInteger),
)

players = Table(
    "players",
    metadata,
    _key("id"),
    _required("name", Text),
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
    _key("chat_id"),
    _key("user_id", index=True),
    _required("points", BigInteger),
    _required("wins", Integer),
    _required("attempts", Integer),
    _required("total_seconds", Double),
    Column("best_seconds", Double),
    _required("streak", Integer),
    _required("best_streak", Integer),
    _required("wins_by_level", Document(dict[Level, int])),
    Column("hardest", Document(Cards)),
    _required("form", Document(tuple[tuple[float, int], ...])),
    _required("last_played_at", Double),
    _required("last_day", Integer),
    _required("wins_on_last_day", Integer),
    Index(None, "chat_id", "points", "wins", "user_id"),  # all that a place is counted from
)

period_totals = Table(
    "period_totals",
    metadata,
    _key("chat_id"),
    _key("period", Text),
    _key("user_id", index=True),
    _required("points", BigInteger),
    _required("wins", Integer),
    Index(None, "chat_id", "period", "points", "wins", "user_id"),
)

results = Table(
    "results",
    metadata,
    _serial_key(),
    _required("chat_id", BigInteger, index=True),
    _required("user_id", BigInteger, index=True),
    _required("mode", Text),
    _required("kind", Text),
    _required("cards", Document(Cards)),
    Column("expression", Text),
    _required("points", Integer),
    _required("seconds", Double),
    _required("ranked", Boolean),
    _required("at", Double),
)

exclusions = Table("exclusions", metadata, _key("chat_id"), _key("user_id"))

games = Table(
    "games", metadata, _key("chat_id"), _key("topic"), _required("state", Document(GameTable))
)

peeks = Table(
    "peeks",
    metadata,
    _key("user_id"),
    _key("cards", Document(Cards)),
    _key("round_id"),
    _required("at", Double, index=True),
)

daily_tries = Table(
    "daily_tries",
    metadata,
    _key("day", Integer),
    _key("user_id"),
    Column("points", Integer),
    Column("times", Document(tuple[float | None, ...])),
)

timers = Table(
    "timers",
    metadata,
    _key("chat_id"),
    _key("topic"),
    _key("purpose", Text),
    _required("due_at", Double, index=True),
)

outbox = Table(
    "outbox",
    metadata,
    _serial_key(),
    _required("chat_id", BigInteger, index=True),
    _required("topic", BigInteger),
    _required("letter", Document(Message)),
    _required("queued_at", Double),
    Column("tag", BigInteger),
    sqlite_autoincrement=True,  # the sender knows posts by id, so none may be used twice
)

seen_updates = Table("seen_updates", metadata, _key("id"), _required("at", Double, index=True))
