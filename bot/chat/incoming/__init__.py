"""Getting updates from Telegram, and reading them."""
