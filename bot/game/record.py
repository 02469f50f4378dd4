"""This has moved to `bot.game.history`."""

from bot.game.history import SOLO_WINS_A_DAY, Record, total

__all__ = ["SOLO_WINS_A_DAY", "Record", "total"]
