"""What the chat does for every kind of contest."""

from bot.chat.feature import ChatFeature
from bot.chat.playing.context import ChatContext
from bot.features.contest.play import HandCutShort


async def _withdraw_deal(context: ChatContext, hand: HandCutShort) -> None:
    context.outbox.withdraw(context.chat.id, hand.round_id)


FEATURE = ChatFeature(listeners={HandCutShort: _withdraw_deal})
