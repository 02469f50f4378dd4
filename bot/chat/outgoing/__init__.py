"""Messages, and their way from the outbox to Telegram. Nothing here knows a rule of the game."""
