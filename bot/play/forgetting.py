"""Erasing a player from the shared tables."""

from bot.game.peeking import Peek
from bot.storage.store import Store


async def forget(store: Store, user_id: int, now: float) -> None:
    for chat_id, topic in await store.games.that_mention(user_id):
        table = await store.games.get(chat_id, topic)
        if (live := table.round) and (user_id in live.hints or user_id in live.benched):
            # Erasing their hints or their false claim must not let them score the hand in full.
            await store.players.note_peek(user_id, Peek.at(live.hand), now)
        await store.games.save(chat_id, topic, table.without(user_id))
    for run in await store.runs.of_player(user_id):
        if run.round and run.hints:
            await store.players.note_peek(user_id, Peek.at(run.round.hand), now)
    await store.games.delete_all(user_id)  # a private chat has its user's id
    await store.chats.delete(user_id)
    await store.upkeep.forget(user_id)
