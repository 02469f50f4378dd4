"""Asking to be shown a hand."""

from bot.chat.request import Request
from bot.game.peeking import Peek
from bot.language import translatable
from bot.play.reveals import Declined, ask_to_reveal

_REASONS = {
    Declined.IN_PLAY_HERE: translatable("That hand is in play here. Ask me when it's over."),
    Declined.ANONYMOUS: translatable("That hand is in play somewhere. Ask me under your own name."),
}


async def may_reveal(request: Request, peek: Peek) -> bool:
    """If not, the sender is told why."""
    context = request.context
    guarded = [
        await each.guards(context, peek) for each in context.services.features if each.guards
    ]
    declined = Declined.IN_PLAY_HERE if any(guarded) else None
    declined = declined or await ask_to_reveal(context, request.player, peek)
    if declined:
        await request.tell(_REASONS[declined])
    return declined is None
