"""The Telegram bot. This package is internal: any release may change it."""
