"""What a hand is played by."""

from dataclasses import dataclass

Cards = tuple[int, ...]
"""Card values in rising order."""

TARGETS = range(1000)
SIZES = range(3, 6)
RANKS = range(1, 14)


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


STANDARD = Rules()
