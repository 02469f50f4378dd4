"""The one rule on reveals: whoever has the bot show a hand after its deal cannot score it."""

from itertools import combinations

from bot.game.hand import HAND_SIZE, TARGET, Cards


def revealed_hands(cards: Cards, target: int = TARGET) -> set[Cards]:
    """The hands that a solution for these cards may give away.

    Extra cards can hide any change of target: `3 3 8 8 2 = 48` shows how 3 3 8 8 makes 24.
    """
    if len(cards) == HAND_SIZE and target != TARGET:
        return set()
    return set(combinations(cards, HAND_SIZE))
