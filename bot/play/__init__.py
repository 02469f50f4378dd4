"""Making moves: load, apply a rule, store, and return the outcomes. No Telegram or wording."""
