"""The calls to and from Telegram. Nothing here knows a rule of the game."""
