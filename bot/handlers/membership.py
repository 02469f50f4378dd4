"""Joining a chat, and losing it."""

from dataclasses import replace

from telegram import Chat, ChatMember, ChatMemberRestricted, ChatMemberUpdated, User

from bot.game import table as rules
from bot.game.chat import GENERAL
from bot.handlers import schedule
from bot.handlers.playing import apply
from bot.handlers.ranks import ADMIN_STATUSES
from bot.handlers.room import GREETING_TIMER, Room
from bot.views.help import greeting

_SECONDS_TO_HEAR_OF_AN_UPGRADE = 1


async def on_status(room: Room, change: ChatMemberUpdated) -> None:
    if not _is_present(change.new_chat_member):
        await on_gone(room)
    elif not room.chat.is_private:
        await room.change_chat(bot_is_admin=change.new_chat_member.status in ADMIN_STATUSES)
        if not _is_present(change.old_chat_member):
            await on_joined(room, change.chat, change.from_user)


async def on_joined(room: Room, chat: Chat, added_by: User | None) -> None:
    """Telegram reports a join twice, and reports an upgrade to a supergroup as a join too."""
    if room.chat.is_greeted:
        return
    if added_by:
        await room.adopt_language_of(added_by)
    await room.change_chat(is_greeted=True)
    await schedule.set_timer(room)
    if chat.type == Chat.SUPERGROUP:
        due_at = room.now + _SECONDS_TO_HEAR_OF_AN_UPGRADE
        await room.store.timers.set(room.chat.id, GENERAL, GREETING_TIMER, due_at)
    else:
        await greet(room, room.now)


async def greet(room: Room, due_at: float) -> None:
    await room.post(greeting(room.language, hears_everything=room.hears_everything))


async def on_gone(room: Room) -> None:
    """Kicked or blocked. Scores and settings stay, for when the bot returns."""
    await room.change_chat(is_greeted=False, bot_is_admin=False)
    room = replace(room, is_silent=True)
    for topic, table in (await room.store.games.in_chat(room.chat.id)).items():
        await apply(replace(room, topic=topic), rules.stop(table, room.now))
    await room.store.outbox.take_all(room.chat.id)
    await room.store.timers.cancel_all(room.chat.id)


def _is_present(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)
