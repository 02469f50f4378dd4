"""What the fate of a message means for the game."""

from dataclasses import replace

from bot.delivery.events import SendFailed, Sent
from bot.game import table as rules
from bot.handlers import membership, upgrades
from bot.handlers.playing import apply
from bot.handlers.room import ChatContext
from bot.messages import Kind


def is_of_consequence(event: Sent | SendFailed) -> bool:
    is_about_chat = isinstance(event, SendFailed) and (event.is_chat_gone or event.moved_to)
    return bool(is_about_chat) or event.queued.message.kind is Kind.DEAL


async def on_deal_sent(context: ChatContext, sent: Sent) -> None:
    assert sent.queued.tag
    await apply(
        context, rules.show(await context.table(), sent.queued.tag, sent.message_id, sent.at)
    )


async def on_failure(context: ChatContext, failure: SendFailed) -> None:
    if failure.moved_to:
        await upgrades.move(context, failure.chat_id, failure.moved_to, unsent=[failure.queued])
    elif failure.is_chat_gone:
        await membership.on_gone(context)
    else:
        # Muted, or the topic is closed. A hand that nobody saw has no clock to end it.
        table = await context.table()
        if table.round and table.round.id == failure.queued.tag:
            await apply(replace(context, is_silent=True), rules.stop(table, context.now))
