"""Joining a chat, and losing it."""

from dataclasses import replace

from telegram import Chat, ChatMemberUpdated, User

from bot.chat.incoming.rights import ADMIN_STATUSES, is_present
from bot.chat.playing import schedule
from bot.chat.playing.context import ChatContext
from bot.chat.playing.tables import announce
from bot.game.chat import GENERAL
from bot.play import tables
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


async def on_joined(context: ChatContext, chat: Chat, added_by: User | None) -> None:
    """Telegram reports a join twice, and reports an upgrade to a supergroup as a join too."""
    if context.chat.is_greeted:
        return
    if added_by:
        await context.adopt_language_of(added_by)
    is_filtered = not context.services.me.can_read_all_group_messages
    await context.change_chat(is_greeted=True, is_in_privacy_mode=is_filtered)
    await schedule.set_timer(context)
    if chat.type == Chat.SUPERGROUP:
        due_at = context.now + _SECONDS_TO_HEAR_OF_AN_UPGRADE
        await context.store.timers.set(context.chat.id, GENERAL, GREETING_TIMER, due_at)
    else:
        await _greet(context)


async def on_greeting_due(context: ChatContext, timer: Timer) -> None:
    await _greet(context)


async def on_heard(context: ChatContext, *, is_unaddressed: bool) -> None:
    """A member's message or press shows what Telegram's notices do not."""
    chat = context.chat
    if chat.is_private:
        return
    if not context.services.me.can_read_all_group_messages:
        await context.change_chat(is_in_privacy_mode=True)
    elif is_unaddressed and not chat.bot_is_admin:
        await context.change_chat(is_in_privacy_mode=False)
    may_have_lost_its_timer = chat.schedule and not chat.is_greeted
    if may_have_lost_its_timer and not await context.store.timers.has(
        chat.id, schedule.SCHEDULE_TIMER
    ):
        await schedule.set_timer(context)


async def on_gone(context: ChatContext) -> None:
    """Kicked or blocked. Scores and settings stay, for when the bot returns."""
    await context.change_chat(is_greeted=False, bot_is_admin=False)
    context = replace(context, is_silent=True)
    for topic in await context.store.games.in_chat(context.chat.id):
        at_table = replace(context, topic=topic)
        await announce(at_table, await tables.stop(at_table))
    await context.outbox.take_all(context.chat.id)
    await context.store.timers.cancel_all(context.chat.id)


async def _greet(context: ChatContext) -> None:
    for feature in context.services.features:
        if feature.on_joined:
            await feature.on_joined(context)
