"""What a hand is played by."""

from dataclasses import dataclass, fields
from functools import cache

Cards = tuple[int, ...]
"""Card values in rising order."""

TARGETS = range(1000)
SIZES = range(3, 6)
RANKS = range(1, 14)
_FIELDS_IN_EVERY_KEY = 5


@dataclass(frozen=True, slots=True)
class Rules:
    target: int = 24
    size: int = 4
    """How many cards a hand has."""
    lowest: int = RANKS[0]
    highest: int = RANKS[-1]
    whole: bool = False
    """Whether every step must make a whole number."""

    @property
    def ranks(self) -> range:
        return range(self.lowest, self.highest + 1)

    @property
    def key(self) -> str:
        """The one way to write these rules, such as `24-4-1-13-0`, in the database and in links.

        A field that is added at the end changes no key for as long as it has its default.
        """
        values = [(getattr(self, field.name), field.default) for field in fields(self)]
        while len(values) > _FIELDS_IN_EVERY_KEY and values[-1][0] == values[-1][1]:
            values.pop()
        return "-".join(str(int(value)) for value, _ in values)

    @classmethod
    @cache
    def from_key(cls, key: str) -> "Rules":
        pairs = zip(fields(cls), map(int, key.split("-")), strict=False)
        return cls(**{field.name: field.type(value) for field, value in pairs})  # type: ignore[operator]


STANDARD = Rules()
