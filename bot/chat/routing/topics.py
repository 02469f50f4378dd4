"""A topic that is no more: deleted, or turned off with all the others."""

from dataclasses import replace

from bot.chat.playing.context import ChatContext
from bot.game.chat import GENERAL
from bot.game.table import Table
from bot.play import tables


async def on_gone(context: ChatContext, *, keeps_any_game: bool) -> ChatContext | None:
    """Settings that name it go back to the main chat, where a scheduled game also goes on.

    Returns the context that the topic's game has moved to, if it has.
    """
    chat, room, table = context.chat, context.room, await context.table()
    if chat.only_topic == room.topic:
        await context.change_chat(only_topic=None)
    if chat.schedule and chat.schedule.topic == room.topic:
        await context.change_chat(schedule=replace(chat.schedule, topic=GENERAL))
    main = context.in_topic(GENERAL)
    is_kept = table.is_busy and (keeps_any_game or table.starter is None)
    if is_kept and not (await main.table()).is_busy:
        await tables.save(context, Table(room))
        await tables.save(context, table.moved_to(main.room))
        return main
    await tables.stop(replace(context, is_silent=not keeps_any_game), room)
    return None
