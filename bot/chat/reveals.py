"""Asking to be shown a hand."""

from collections.abc import Sequence

from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.views import notices
from bot.game.peeking import Peek
from bot.game.people import Player
from bot.play.reveals import Declined, declines, note_peek
from bot.text.language import translatable

_REASONS = {
    Declined.IN_PLAY_HERE: notices.IN_PLAY_HERE,
    Declined.ANONYMOUS: translatable("That hand is in play somewhere. Ask me under your own name."),
}


async def may_reveal(request: Request, peek: Peek) -> bool:
    """If not, the sender is told why."""
    if refusal := await refusal_to_reveal(request.context, request.player, [peek]):
        await request.tell(refusal)
    return refusal is None


async def refusal_to_reveal(
    context: ChatContext, player: Player | None, peeks: Sequence[Peek]
) -> str | None:
    """Untranslated. With none, the peeks have been noted."""
    for guards in filter(None, (each.guards for each in context.services.features)):
        if any([await guards(context, peek) for peek in peeks]):
            return _REASONS[Declined.IN_PLAY_HERE]
    if declined := await declines(context, player, peeks):
        return _REASONS[declined]
    if player and peeks:
        await note_asked(context, player, peeks)
    return None


async def note_asked(context: ChatContext, player: Player, peeks: Sequence[Peek]) -> None:
    for peek in peeks:
        await note_peek(context, player, peek)
    for feature in context.services.features:
        if feature.on_peek:
            await feature.on_peek(context, player, peeks)
