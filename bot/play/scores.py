"""The old names of the listeners that `bot.play` now declares itself."""

from bot.game.facts import HandOver
from bot.play.context import Context
from bot.play.people import _record_attempt as add_to_totals
from bot.play.people import _record_hand as add_to_history

__all__ = ["add_to_history", "add_to_totals", "end_streaks_if_unsolved"]


async def end_streaks_if_unsolved(context: Context, over: HandOver) -> None:
    """`tables.hand_over_to_history` does this."""
