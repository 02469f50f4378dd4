"""Erasing a player: from the shared tables, the outbox and each feature's own."""

from bot.chat.playing.context import ChatContext
from bot.play.forgetting import forget


async def forget_everywhere(context: ChatContext, user_id: int) -> None:
    for feature in context.services.features:
        if feature.on_forget:
            await feature.on_forget(context.store, user_id)
    await forget(context.store, user_id, context.now)
    await context.outbox.take_all(user_id)
