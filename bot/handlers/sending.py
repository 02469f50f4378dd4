"""What the fate of a message means for the game."""

from dataclasses import replace

from bot.delivery.events import SendFailed, Sent
from bot.game import table as rules
from bot.handlers import membership, upgrades
from bot.handlers.playing import apply
from bot.handlers.room import Room
from bot.letters import Kind


def is_of_consequence(event: Sent | SendFailed) -> bool:
    is_about_chat = isinstance(event, SendFailed) and (event.is_chat_gone or event.moved_to)
    return bool(is_about_chat) or event.post.letter.kind is Kind.DEAL


async def on_deal_sent(room: Room, sent: Sent) -> None:
    assert sent.post.tag
    await apply(room, rules.show(await room.table(), sent.post.tag, sent.message_id, sent.at))


async def on_failure(room: Room, failure: SendFailed) -> None:
    if failure.moved_to:
        await upgrades.move(room, failure.chat_id, failure.moved_to, unsent=[failure.post])
    elif failure.is_chat_gone:
        await membership.on_gone(room)
    else:
        # Muted, or the topic is closed. A hand that nobody saw has no clock to end it.
        table = await room.table()
        if table.round and table.round.id == failure.post.tag:
            await apply(replace(room, is_silent=True), rules.stop(table, room.now))
