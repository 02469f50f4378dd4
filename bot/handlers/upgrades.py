"""A group that becomes a supergroup gets a new id, and everything must follow it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.chat import GENERAL, Chat
from bot.game.outcomes import GameOver
from bot.handlers import endings, schedule
from bot.handlers.room import GREETING_TIMER, Room
from bot.letters import Kind, Post


async def move(room: Room, old_id: int, new_id: int, unsent: Sequence[Post] = ()) -> None:
    """Up to three notices tell of one upgrade, in any order. Only the first has work to do."""
    store = room.store
    await store.lock_chats([old_id, new_id])
    old, new = await store.chats.get(old_id), await store.chats.get(new_id)
    if old.moved_to:
        return
    room = replace(room, chat=new, topic=GENERAL)
    await _move_settings(room, old)

    table, posts = await store.games.get(old_id, GENERAL), await store.outbox.take_all(old_id)
    await store.upkeep.move_scores(old_id, new_id)
    await store.timers.cancel_all(old_id)
    keeps_game = not (await room.table()).is_busy
    if keeps_game:
        await room.save_table(table.without_messages())
    elif table.is_busy:
        await endings.close_game(room, GameOver(table.mode, was_stopped=True))
    for post in (*unsent, *posts):
        letter = post.letter
        is_about_old_message = letter.edits or letter.reaction
        if not is_about_old_message and (keeps_game or letter.kind is not Kind.DEAL):
            await room.post(replace(letter, reply_to=None), post.tag)


async def _move_settings(room: Room, old: Chat) -> None:
    new = room.chat
    if old != Chat(old.id):
        is_admin = old.bot_is_admin or new.bot_is_admin
        room.chat = replace(old, id=new.id, bot_is_admin=is_admin, is_greeted=True)
        await room.store.chats.save(room.chat)
        await room.store.timers.set(new.id, GENERAL, GREETING_TIMER, None)
        await schedule.set_timer(room)
    await room.store.chats.save(Chat(old.id, moved_to=new.id))
