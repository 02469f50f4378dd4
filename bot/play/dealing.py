"""Drawing hands for a chat."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.game.dealing import Dealer
from bot.play.context import Context


@asynccontextmanager
async def dealer_for(context: Context) -> AsyncIterator[Dealer]:
    """It uses the chat's deck, and the chat remembers what it deals."""
    dealer = Dealer(context.rng, context.chat.top_rank, context.chat.recent_hands)
    yield dealer
    await context.change_chat(recent_hands=dealer.recent)
