"""Joining a chat, losing it or one of its topics, and following it to a supergroup."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from telegram import ChatMemberUpdated, Message, Update, User
from telegram.constants import ChatType

from bot.chat.incoming.reading import ADMIN_STATUSES, is_present
from bot.chat.outgoing.messages import Kind, Queued
from bot.chat.playing.context import ChatContext
from bot.game.chat import GENERAL, Chat, Room
from bot.game.facts import BotMoved, GameOver, TopicGone
from bot.game.people import Profile
from bot.game.table import Table
from bot.play import tables
from bot.play.people import note_presence
from bot.storage.events import Timer

GREETING_TIMER = "greeting"
_SECONDS_TO_HEAR_OF_AN_UPGRADE = 1


@dataclass(frozen=True, slots=True)
class Joined:
    """This fact says that the bot has been added to a group, and should greet it."""

    room: Room


def is_notice(update: Update) -> bool:
    """Whether the update tells of an upgrade, or of anyone's joining or leaving."""
    if message := update.message:
        is_upgrade = message.migrate_to_chat_id or message.migrate_from_chat_id
        is_join = message.group_chat_created or message.new_chat_members
        return bool(is_upgrade or is_join or message.left_chat_member)
    return bool(update.my_chat_member or update.chat_member)


async def on_notice(context: ChatContext, update: Update) -> None:
    if update.my_chat_member:
        await _on_own_status(context, update.my_chat_member)
    elif update.chat_member:
        member = update.chat_member.new_chat_member
        await note_presence(context, context.chat.id, member.user.id, is_present=is_present(member))
    elif update.message:
        await _on_service_message(context, update.message)


async def _on_own_status(context: ChatContext, change: ChatMemberUpdated) -> None:
    if not is_present(change.new_chat_member):
        await on_gone(context)
    elif not context.chat.is_private:
        await context.change_chat(bot_is_admin=change.new_chat_member.status in ADMIN_STATUSES)
        if not is_present(change.old_chat_member):
            await _on_joined(context, change.chat.type, change.from_user)


async def _on_service_message(context: ChatContext, message: Message) -> None:
    if message.migrate_to_chat_id:
        await move(context, message.chat_id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await move(context, message.migrate_from_chat_id, message.chat_id)
    elif message.left_chat_member:
        await note_presence(context, context.chat.id, message.left_chat_member.id, is_present=False)
    elif message.group_chat_created or context.bot.me in message.new_chat_members:
        await _on_joined(context, message.chat.type, message.from_user)
    for user in message.new_chat_members:
        await note_presence(context, context.chat.id, user.id, is_present=True)


async def _on_joined(context: ChatContext, chat_type: str, added_by: User | None) -> None:
    """Telegram reports a join twice, and reports an upgrade to a supergroup as a join too."""
    if context.chat.is_greeted:
        return
    if added_by:
        await context.adopt_language_of(added_by)
    is_filtered = not context.bot.me.can_read_all_group_messages
    await context.change_chat(is_greeted=True, is_in_privacy_mode=is_filtered)
    await context.publish(BotMoved(context.chat.id, is_present=True))
    if chat_type == ChatType.SUPERGROUP:
        due_at = context.now + _SECONDS_TO_HEAR_OF_AN_UPGRADE
        context.store.timers.set(Timer.in_room(Room(context.chat.id), GREETING_TIMER, due_at))
    else:
        await greet(context)


async def on_heard(context: ChatContext, *, is_unaddressed: bool, is_command: bool) -> None:
    """Learn from a member's message or press whether the bot is there, and in privacy mode."""
    chat = context.chat
    if chat.is_private:
        return
    if not context.bot.me.can_read_all_group_messages:
        await context.change_chat(is_in_privacy_mode=True)
    elif is_unaddressed and not chat.bot_is_admin:
        await context.change_chat(is_in_privacy_mode=False)
    if is_command and not chat.is_greeted:  # Telegram may never have told of its return
        await context.publish(BotMoved(chat.id, is_present=True))


async def on_gone(context: ChatContext, *, may_be_mistaken: bool = False) -> None:
    """The bot was removed or blocked. Scores and settings stay, for when the bot returns."""
    await context.change_chat(is_greeted=False, bot_is_admin=False)
    for table in await context.store.games.in_chat(context.chat.id):
        await tables.stop(replace(context, is_silent=True), table.room)
    await context.outbox.take_all(context.chat.id)
    await context.store.timers.cancel_all(context.chat.id)
    await context.publish(BotMoved(context.chat.id, False, may_be_mistaken))


async def on_topic_gone(context: ChatContext, *, keeps_any_game: bool) -> ChatContext | None:
    """Point settings that name the topic at the main chat, and move a scheduled game there.

    With `keeps_any_game`, a player's game moves too. Return the main chat's context if one moved.
    """
    chat, room = context.chat, context.room
    table = await context.table()
    if chat.only_topic == room.topic:
        await context.change_chat(only_topic=None)
    await context.publish(TopicGone(Room(chat.id), room.topic))
    main = context.in_topic(GENERAL)
    is_kept = table.is_busy and (keeps_any_game or table.starter is None)
    if is_kept and not (await main.table()).is_busy:
        await tables.save(context, Table(room))
        await tables.save(context, table.moved_to(main.room))
        return main
    await tables.stop(replace(context, is_silent=not keeps_any_game), room)
    return None


async def greet(context: ChatContext, timer: Timer | None = None) -> None:
    await context.publish(Joined(context.room))


async def move(
    context: ChatContext, old_id: int, new_id: int, unsent: Sequence[Queued] = ()
) -> None:
    """Move a group to its new id. Up to three notices tell of this, and the first does it."""
    store = context.store
    room = Room(new_id)
    old, new = await store.chats.get(old_id), await store.chats.get(new_id)
    if old.moved_to:
        return
    was_known = (old, await store.profiles.get(old_id)) != (Chat(old_id), Profile(old_id))
    table = await store.games.get(Room(old_id))
    waiting = await context.outbox.take_all(old_id)
    await store.upkeep.move_chat(old_id, new_id)
    store.chats.save(Chat(old_id, moved_to=new_id))
    if was_known:
        is_admin = old.bot_is_admin or new.bot_is_admin
        store.chats.save(replace(old, id=new_id, bot_is_admin=is_admin, is_greeted=True))
        store.timers.set(Timer.in_room(room, GREETING_TIMER, None))
    context = await context.bot.enter(context, room)
    await context.publish(BotMoved(new_id, is_present=True))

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
