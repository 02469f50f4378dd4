"""Joining a chat, and losing it."""

from dataclasses import replace

from telegram import Chat, ChatMember, ChatMemberRestricted, ChatMemberUpdated, User

from bot.game import table as rules
from bot.game.chat import GENERAL
from bot.handlers import schedule
from bot.handlers.playing import apply
from bot.handlers.rights import ADMIN_STATUSES
from bot.handlers.room import GREETING_TIMER, ChatContext
from bot.views.help import greeting

_SECONDS_TO_HEAR_OF_AN_UPGRADE = 1


async def on_status(context: ChatContext, change: ChatMemberUpdated) -> None:
    if not _is_present(change.new_chat_member):
        await on_gone(context)
    elif not context.chat.is_private:
        await context.change_chat(bot_is_admin=change.new_chat_member.status in ADMIN_STATUSES)
        if not _is_present(change.old_chat_member):
            await on_joined(context, change.chat, change.from_user)


async def on_joined(context: ChatContext, chat: Chat, added_by: User | None) -> None:
    """Telegram reports a join twice, and reports an upgrade to a supergroup as a join too."""
    if context.chat.is_greeted:
        return
    if added_by:
        await context.adopt_language_of(added_by)
    await context.change_chat(is_greeted=True)
    await schedule.set_timer(context)
    if chat.type == Chat.SUPERGROUP:
        due_at = context.now + _SECONDS_TO_HEAR_OF_AN_UPGRADE
        await context.store.timers.set(context.chat.id, GENERAL, GREETING_TIMER, due_at)
    else:
        await greet(context, context.now)


async def greet(context: ChatContext, due_at: float) -> None:
    await context.send(greeting(context.language, hears_everything=context.hears_everything))


async def on_gone(context: ChatContext) -> None:
    """Kicked or blocked. Scores and settings stay, for when the bot returns."""
    await context.change_chat(is_greeted=False, bot_is_admin=False)
    context = replace(context, is_silent=True)
    for topic, table in (await context.store.games.in_chat(context.chat.id)).items():
        await apply(replace(context, topic=topic), rules.stop(table, context.now))
    await context.store.outbox.take_all(context.chat.id)
    await context.store.timers.cancel_all(context.chat.id)


def _is_present(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)
