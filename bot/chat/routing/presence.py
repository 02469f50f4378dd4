"""Joining a chat, and losing it or one of its topics."""

from dataclasses import replace

from telegram import Chat, ChatMember, ChatMemberUpdated, User

from bot.chat.incoming.rights import ADMIN_STATUSES, is_present
from bot.chat.playing import schedule
from bot.chat.playing.context import ChatContext
from bot.game.chat import GENERAL, Room
from bot.game.facts import BotMoved
from bot.game.table import Table
from bot.play import tables
from bot.play.scores import note_presence
from bot.storage.timers import Timer

GREETING_TIMER = "greeting"
_SECONDS_TO_HEAR_OF_AN_UPGRADE = 1


async def on_status(context: ChatContext, change: ChatMemberUpdated) -> None:
    if not is_present(change.new_chat_member):
        await on_gone(context)
    elif not context.chat.is_private:
        await context.change_chat(bot_is_admin=change.new_chat_member.status in ADMIN_STATUSES)
        if not is_present(change.old_chat_member):
            await on_joined(context, change.chat, change.from_user)


async def on_member(context: ChatContext, member: ChatMember) -> None:
    await note_presence(context, context.chat.id, member.user.id, is_present=is_present(member))


async def on_joined(context: ChatContext, chat: Chat, added_by: User | None) -> None:
    """Telegram reports a join twice, and reports an upgrade to a supergroup as a join too."""
    if context.chat.is_greeted:
        return
    if added_by:
        await context.adopt_language_of(added_by)
    is_filtered = not context.bot.me.can_read_all_group_messages
    await context.change_chat(is_greeted=True, is_in_privacy_mode=is_filtered)
    await context.publish(BotMoved(context.chat.id, is_present=True))
    schedule.set_timer(context)
    if chat.type == Chat.SUPERGROUP:
        due_at = context.now + _SECONDS_TO_HEAR_OF_AN_UPGRADE
        context.store.timers.set(Timer.in_room(Room(context.chat.id), GREETING_TIMER, due_at))
    else:
        await greet(context)


async def on_heard(context: ChatContext, *, is_unaddressed: bool) -> None:
    """A member's message or press shows what Telegram's notices do not."""
    chat = context.chat
    if chat.is_private:
        return
    if not context.bot.me.can_read_all_group_messages:
        await context.change_chat(is_in_privacy_mode=True)
    elif is_unaddressed and not chat.bot_is_admin:
        await context.change_chat(is_in_privacy_mode=False)
    if (
        chat.schedules and not chat.is_greeted
    ):  # it may have lost its timer when the bot was removed
        timer = schedule.next_timer(context)
        if not await context.store.timers.has_one_like(timer):
            context.store.timers.set(timer)


async def on_gone(context: ChatContext) -> None:
    """The bot was removed or blocked. Scores and settings stay, for when the bot returns."""
    await context.change_chat(is_greeted=False, bot_is_admin=False)
    await context.publish(BotMoved(context.chat.id, is_present=False))
    for table in await context.store.games.in_chat(context.chat.id):
        await tables.stop(replace(context, is_silent=True), table.room)
    await context.outbox.take_all(context.chat.id)
    await context.store.timers.cancel_all(context.chat.id)


async def on_topic_gone(context: ChatContext, *, keeps_any_game: bool) -> ChatContext | None:
    """Settings that name the topic go back to the main chat, where a scheduled game also goes on.

    It returns the context that the topic's game has moved to, if it has.
    """
    chat, room, table = context.chat, context.room, await context.table()
    if chat.only_topic == room.topic:
        await context.change_chat(only_topic=None)
    moved = (replace(it, topic=GENERAL) if it.topic == room.topic else it for it in chat.schedules)
    await context.change_chat(schedules=tuple(moved))
    main = context.in_topic(GENERAL)
    is_kept = table.is_busy and (keeps_any_game or table.starter is None)
    if is_kept and not (await main.table()).is_busy:
        await tables.save(context, Table(room))
        await tables.save(context, table.moved_to(main.room))
        return main
    await tables.stop(replace(context, is_silent=not keeps_any_game), room)
    return None


async def greet(context: ChatContext, timer: Timer | None = None) -> None:
    for feature in context.bot.features:
        if feature.on_joined:
            await feature.on_joined(context)
