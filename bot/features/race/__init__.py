"""Races on both surfaces. Their play is in `bot.play`, for other games to build on."""
