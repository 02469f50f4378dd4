"""A group that becomes a supergroup gets a new id, and everything must follow it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.outgoing.messages import Kind, Queued
from bot.chat.playing import schedule
from bot.chat.playing.context import ChatContext
from bot.chat.routing.presence import GREETING_TIMER
from bot.game.chat import Chat, Room
from bot.game.facts import GameOver
from bot.game.profile import Profile
from bot.play import tables
from bot.storage.timers import Timer


async def move(
    context: ChatContext, old_id: int, new_id: int, unsent: Sequence[Queued] = ()
) -> None:
    """Move a group to its new id. Up to three notices tell of this, and the first does it."""
    store, room = context.store, Room(new_id)
    old, new = await store.chats.get(old_id), await store.chats.get(new_id)
    if old.moved_to:
        return
    was_known = (old, await store.profiles.get(old_id)) != (Chat(old_id), Profile(old_id))
    table, waiting = await store.games.get(Room(old_id)), await context.outbox.take_all(old_id)
    await store.upkeep.move_chat(old_id, new_id)
    store.chats.save(Chat(old_id, moved_to=new_id))
    if was_known:
        is_admin = old.bot_is_admin or new.bot_is_admin
        store.chats.save(replace(old, id=new_id, bot_is_admin=is_admin, is_greeted=True))
        store.timers.set(Timer.in_room(room, GREETING_TIMER, None))
    context = await context.bot.enter(context, room)
    schedule.set_timer(context)

    keeps_game = not (await context.table()).is_busy
    if keeps_game:
        await tables.save(context, table.moved_to(room))
    elif table.is_busy:
        await context.publish(GameOver(room, table.mode, was_stopped=True))
    for queued in (*unsent, *waiting):
        message = queued.message
        is_about_old_message = message.edits or message.reaction
        if not is_about_old_message and (keeps_game or message.kind is not Kind.DEAL):
            await context.send(replace(message, reply_to=None), queued.tag)
