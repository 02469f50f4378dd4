"""Typed values kept as JSON text, for what is read and written whole."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json
from sqlalchemy import Dialect, Text, TypeDecorator

from bot.game.calendar import local_time
from bot.game.hand import Rules
from bot.game.mode import Tagged

_log = logging.getLogger(__name__)

Values = Mapping[str, Any]
"""A row, or the parameters of a statement."""

adapter_for: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


@dataclass(frozen=True, slots=True)
class Unreadable:
    """It stands for a document that does not fit its type, so that other rows still load."""

    text: str


class Document(TypeDecorator[Any]):
    impl = Text
    cache_ok = True

    def __init__(self, shape: Any) -> None:
        super().__init__()
        self.shape = shape

    def process_bind_param(self, value: Any, dialect: Dialect) -> str | None:
        return None if value is None else self._write(value).decode()

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        try:
            return None if value is None else self._read(value)
        except (ValueError, TypeError, LookupError):
            return Unreadable(str(value))

    def _write(self, value: Any) -> bytes:
        return adapter_for(self.shape).dump_json(value)

    def _read(self, text: str) -> Any:
        return adapter_for(self.shape).validate_json(text)


class RulesKey(Document):
    """Rules are stored as their key, so that equal rules are equal text in every release."""

    cache_ok = True

    def _write(self, value: Rules) -> bytes:
        return value.key.encode()

    def _read(self, text: str) -> Rules:
        return Rules.from_key(text)


class ZoneName(TypeDecorator[str]):
    """A time zone that cannot be used, as after a change to the tz database, is read as UTC."""

    impl = Text
    cache_ok = True

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        return None if value is None else _usable_zone(value)


@cache
def _usable_zone(zone: str) -> str:
    try:
        local_time(0, zone)
    except (LookupError, ValueError, OSError):
        _log.warning("The time zone %r cannot be read, so UTC stands in for it", zone)
        return "UTC"
    return zone


class SharedDocument(Document):
    """A large immutable value that many events read is parsed only once for the same text."""

    cache_ok = True

    def _read(self, text: str) -> Any:
        return _parsed(self.shape, text)


@lru_cache(maxsize=256)
def _parsed(shape: Any, text: str) -> Any:
    return adapter_for(shape).validate_json(text)


class ExtensibleDocument(Document):
    """One field holds one of `bases` or any heir of theirs, which is stored with its `name`."""

    cache_ok = True

    def __init__(self, shape: Any, field: str, *bases: type[Tagged]) -> None:
        super().__init__(shape)
        self.field = field
        self.bases = bases

    def _kind(self, name: str) -> type[Tagged]:
        (kind,) = (family[name] for base in self.bases if name in (family := base.family()))
        return kind

    def _write(self, value: Any) -> bytes:
        data = adapter_for(self.shape).dump_python(value, mode="json", exclude={self.field})
        part = getattr(value, self.field)
        named = part and adapter_for(type(part)).dump_python(part, mode="json")
        if part:
            assert self._kind(part.name) is type(part), "two classes have one name"
            named["name"] = part.name
        return to_json(data | {self.field: named})

    def _read(self, text: str) -> Any:
        data = from_json(text)
        if part := data[self.field]:
            kind = self._kind(part["name"])
            data[self.field] = adapter_for(kind).validate_python(part)
        return adapter_for(self.shape).validate_python(data)
