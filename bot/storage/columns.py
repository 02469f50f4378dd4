"""Declaring tables. Forgetting, upgrading and pruning follow from the roles of their columns."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy import BigInteger, Column, Enum, Integer, Table

from bot.game.hand import Rules
from bot.storage.documents import RulesKey, Values
from solver import Level

LEVEL_TYPE = Enum(Level, native_enum=False, length=16)
RULES_TYPE = RulesKey(Rules)


@dataclass(frozen=True)
class PersonId:
    """The column names a person. Erasing them deletes the row, unless it is kept."""

    keeps_row: bool = False
    clears: tuple[str, ...] = ()
    """The columns that are set to null in a row that is kept."""
    keeps_guest: bool = False
    """While the row is there, they are not erased for being idle."""
    ends_with_row: bool = False
    """The person exists only through this row, and is erased when it is deleted."""


@dataclass(frozen=True)
class ChatId:
    """The column names a chat. When a group becomes a supergroup, the row gets the new id."""

    follows_upgrade: bool = True
    """Whether the row moves to the supergroup. If not, it is deleted."""
    merge: Callable[[Values, Values], Values] = lambda old, new: old
    """It makes one row of the group's and the supergroup's, where both have the same key."""


@dataclass(frozen=True)
class Expiry:
    """The column holds a time. The row is deleted so many seconds after it."""

    after: float = 0
    unit: float = 1
    """How many seconds the column counts as one."""
    unless: str | None = None
    """A row with a value in this other column is kept."""


@dataclass(frozen=True)
class PartOf:
    """The column holds the key of a row of this other table, with which its own row is deleted."""

    whole: Table


class RunKey:
    """The column holds the key of these courses' runs, which are deleted with the row."""

    def __init__(self, *courses: str) -> None:
        self.courses = courses


Role = PersonId | ChatId | Expiry | RunKey | PartOf
_Role = TypeVar("_Role", bound=Role)


def optional(name: str, type_: Any, *roles: Role, **options: Any) -> Column[Any]:
    return Column(name, type_, info={type(role): role for role in roles}, **options)


def required(name: str, type_: Any, *roles: Role, **options: Any) -> Column[Any]:
    return optional(name, type_, *roles, nullable=False, **options)


def key(name: str, type_: Any, *roles: Role, **options: Any) -> Column[Any]:
    return optional(name, type_, *roles, primary_key=True, autoincrement=False, **options)


def serial() -> Column[int]:
    # SQLite numbers rows only in a column declared INTEGER, which is 64 bits there.
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def with_role(kind: type[_Role], *tables: Table) -> Iterator[tuple[Column[Any], _Role]]:
    return ((it, it.info[kind]) for table in tables for it in table.columns if kind in it.info)


KEPT_FOR_FAIR_PLAY = PersonId(keeps_row=True)  # or /forget would be a way to get rid of the row
MOVED_BY_THE_CHAT = ChatId(follows_upgrade=False)  # see `bot.chat.routing.upgrades`


metadata = sa.MetaData(
    naming_convention={"pk": "pk_%(table_name)s", "ix": "ix_%(table_name)s_%(column_0_N_name)s"}
)


def table(name: str, *parts: sa.schema.SchemaItem, **options: Any) -> sa.Table:
    return sa.Table(name, metadata, *parts, **options)
