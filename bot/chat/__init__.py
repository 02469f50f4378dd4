"""Telegram: updates in, routing, messages out, and the wording that features share."""
