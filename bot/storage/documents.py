"""Typed values that are kept as JSON text. A change to such a type needs a migration."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json
from sqlalchemy import Dialect, Text, TypeDecorator

from bot.game.hand import Rules
from bot.game.mode import Tagged

adapter_for: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


@dataclass(frozen=True, slots=True)
class Unreadable:
    """This stands for a document that does not fit its type, so that other rows still load."""

    text: str


class Document(TypeDecorator[Any]):
    """A document is a typed value that is kept as JSON text, and is read and written whole."""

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


class _RulesKey(Document):
    """Rules are stored as their key, so that equal rules are equal text in every release."""

    cache_ok = True

    def _write(self, value: Rules) -> bytes:
        return value.key.encode()

    def _read(self, text: str) -> Rules:
        return Rules.from_key(text)


RULES_TYPE = _RulesKey(Rules)


class SharedDocument(Document):
    """A large immutable value that many events read is parsed only once for the same text."""

    cache_ok = True

    def _read(self, text: str) -> Any:
        return _parsed(self.shape, text)


@lru_cache(maxsize=256)
def _parsed(shape: Any, text: str) -> Any:
    return adapter_for(shape).validate_json(text)


class ExtensibleDocument(Document):
    """One field holds an instance of any subclass of `bases`, stored with that class's `name`."""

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
        if part := getattr(value, self.field):
            assert self._kind(part.name) is type(part), "two classes have one name"
            part = adapter_for(type(part)).dump_python(part, mode="json") | {"name": part.name}
        return to_json(data | {self.field: part})

    def _read(self, text: str) -> Any:
        data = from_json(text)
        if part := data[self.field]:
            data[self.field] = adapter_for(self._kind(part["name"])).validate_python(part)
        return adapter_for(self.shape).validate_python(data)
