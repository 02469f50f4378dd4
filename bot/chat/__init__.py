"""Telegram. A message comes in, is routed to a feature, is played, and its answer goes out."""
