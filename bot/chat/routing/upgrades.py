"""A group that becomes a supergroup gets a new id, and everything must follow it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.outgoing.messages import Kind, Queued
from bot.chat.playing import schedule
from bot.chat.playing.context import ChatContext
from bot.chat.playing.tables import announce_outcome
from bot.chat.routing.membership import GREETING_TIMER
from bot.game.chat import GENERAL, Chat
from bot.game.facts import GameOver
from bot.play import tables


async def move(
    context: ChatContext, old_id: int, new_id: int, unsent: Sequence[Queued] = ()
) -> None:
    """Up to three notices tell of one upgrade, in any order. Only the first has work to do."""
    store = context.store
    old, new = await store.chats.get(old_id), await store.chats.get(new_id)
    if old.moved_to:
        return
    context = replace(context, chat=new, topic=GENERAL)
    await _move_settings(context, old)

    table, waiting = await store.games.get(old_id, GENERAL), await context.outbox.take_all(old_id)
    await store.upkeep.move_scores(old_id, new_id)
    await store.games.delete_all(old_id)
    await store.timers.cancel_all(old_id)
    for feature in context.services.features:
        if feature.on_upgrade:
            await feature.on_upgrade(store, old_id, new_id)
    keeps_game = not (await context.table()).is_busy
    if keeps_game:
        await tables.save(context, table.without_messages())
    elif table.is_busy:
        await announce_outcome(context, GameOver(table.mode, was_stopped=True))
    for queued in (*unsent, *waiting):
        message = queued.message
        is_about_old_message = message.edits or message.reaction
        if not is_about_old_message and (keeps_game or message.kind is not Kind.DEAL):
            await context.send(replace(message, reply_to=None), queued.tag)


async def _move_settings(context: ChatContext, old: Chat) -> None:
    new = context.chat
    if old != Chat(old.id):
        is_admin = old.bot_is_admin or new.bot_is_admin
        context.chat = replace(old, id=new.id, bot_is_admin=is_admin, is_greeted=True)
        await context.store.chats.save(context.chat)
        await context.store.timers.set(new.id, GENERAL, GREETING_TIMER, None)
        await schedule.set_timer(context)
    await context.store.chats.save(Chat(old.id, moved_to=new.id))
