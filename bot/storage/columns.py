"""Declaring columns, with the roles from which forgetting, upgrading and pruning follow."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import BigInteger, Column, Integer, Table

from bot.storage.documents import Values


@dataclass(frozen=True)
class PersonId:
    """The column names a person. Erasing them deletes the row, unless it is kept."""

    keeps_row: bool = False
    clears: tuple[str, ...] = ()
    """The columns that are set to null in a row that is kept."""
    keeps_guest: bool = False
    """While the row is there, they are not erased for being idle."""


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
class ClassCode:
    """The column names a class. The row is deleted with it."""


class RunKey:
    """The column holds the key of these courses' runs, which are deleted with the row."""

    def __init__(self, *courses: str) -> None:
        self.courses = courses


Role = PersonId | ChatId | Expiry | RunKey | ClassCode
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
