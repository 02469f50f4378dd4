"""This has moved to `bot.storage.columns`."""

from bot.storage.columns import Document, ExtensibleDocument, SharedDocument, Values, adapter_for

__all__ = ["Document", "ExtensibleDocument", "SharedDocument", "Values", "adapter_for"]
