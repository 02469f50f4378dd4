"""The Telegram bot. This package is internal: any release may change it."""

__version__ = "1.3.0"
