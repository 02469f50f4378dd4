"""This has moved to `bot.storage.columns`."""

from bot.storage.columns import Lookup

__all__ = ["Lookup"]
