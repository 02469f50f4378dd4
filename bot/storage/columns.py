"""Declaring tables: the roles of their columns, and lookups by key.

Erasing a person, upgrading a group and pruning all follow from the roles. A change to a table needs
a migration.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import BigInteger, Column, Enum, Integer, MetaData, Select, Table, bindparam, select

from solver import Level

Values = Mapping[str, Any]
"""These are a row's values, or a statement's parameters, by name."""

metadata = MetaData(
    naming_convention={"pk": "pk_%(table_name)s", "ix": "ix_%(table_name)s_%(column_0_N_name)s"}
)


@dataclass(frozen=True)
class PersonId:
    """The column names a person. Erasing them deletes the row, unless `keeps_row` is set."""

    keeps_row: bool = False
    clears: tuple[str, ...] = ()
    """These columns are set to null in a row that is kept."""
    keeps_guest: bool = False
    """While the row exists, a guest is not erased for being idle."""
    ends_with_row: bool = False
    """The person exists only through this row, and is erased when it is deleted."""


@dataclass(frozen=True)
class ChatId:
    """The column names a chat. When a group becomes a supergroup, the row gets the new id."""

    follows_upgrade: bool = True
    """If this is false, the row is deleted instead."""
    merge: Callable[[Values, Values], Values] = lambda old, new: old
    """This makes one row from the group's and the supergroup's, where both have the same key."""


@dataclass(frozen=True)
class Expiry:
    """The column holds a time. The row is deleted `after` seconds later."""

    after: float = 0
    unit: float = 1
    """The column counts in units of this many seconds."""
    unless: str | None = None
    """A row with a value in this other column is kept."""


@dataclass(frozen=True)
class PartOf:
    """The column holds the key of a row of `whole`. Deleting that row deletes this one."""

    whole: Table


class RunKey:
    """The column holds the key of these courses' runs. Deleting the row deletes those runs."""

    def __init__(self, *courses: str) -> None:
        self.courses = courses


Role = PersonId | ChatId | Expiry | RunKey | PartOf
_Role = TypeVar("_Role", bound=Role)

KEPT_FOR_FAIR_PLAY = PersonId(keeps_row=True)  # or /forget would be a way to get rid of the row
MOVED_BY_THE_CHAT = ChatId(follows_upgrade=False)  # the chat's own code moves what must follow


def table(name: str, *parts: Any, **options: Any) -> Table:
    return Table(name, metadata, *parts, **options)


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
    """Yield each column that has this kind of role, in these tables or else in every table."""
    for owner in tables or metadata.tables.values():
        yield from ((column, column.info[kind]) for column in owner.columns if kind in column.info)


class Lookup:
    """A lookup finds a table's rows, or a `summary` of them, by some columns of its key.

    A transaction remembers what it finds, and reads the rows for a whole batch of events at once.
    """

    def __init__(
        self, table: Table, *key: str, summary: Select[*tuple[Any, ...]] | None = None
    ) -> None:
        assert all(table.c[name].primary_key for name in key)
        self.table = table
        self.key = key
        self.is_summary = summary is not None
        query = select(table) if summary is None else summary
        self.for_one = query.where(*(table.c[name] == bindparam(name) for name in key))
        self.for_many = query.where(*(table.c[name].in_(bindparam(name)) for name in key))


LEVEL_TYPE = Enum(Level, native_enum=False, length=16)
