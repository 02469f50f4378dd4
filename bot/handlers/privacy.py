"""/privacy and /forget."""

from bot.handlers.confirmations import is_fresh
from bot.handlers.request import Request
from bot.messages import Message
from bot.storage.store import Store
from bot.views import help as pages
from bot.views import notices


async def explain(request: Request, argument: str) -> None:
    await request.say(pages.privacy(request.context.language))


async def ask_about_forgetting(request: Request, argument: str) -> None:
    context = request.context
    if request.player:
        await request.reply(pages.forget_question(context.language, request.player.id, context.now))
    else:
        await request.tell(notices.ANONYMOUS)


async def forget(request: Request, user_id: str, asked_at: str) -> None:
    if int(user_id) != request.sender_id:
        await request.tell(notices.NOT_YOUR_BUTTON)
    elif asked_at == "no":
        await _close(request, notices.CANCELLED)
    elif await is_fresh(request, asked_at):
        await _erase(request.context.store, request.sender_id, request.context.now)
        await _close(request, notices.FORGOTTEN)


async def _erase(store: Store, user_id: int, now: float) -> None:
    places = await store.games.that_may_mention(user_id)
    await store.lock_chats([user_id, *(chat_id for chat_id, _ in places)])
    for chat_id, topic in places:
        table = await store.games.get(chat_id, topic)
        if (live := table.round) and (user_id in live.hints or user_id in live.benched):
            await store.players.note_peek(user_id, [live.cards], now)  # or it would be a way out
        await store.games.save(chat_id, topic, table.without(user_id))
    await store.upkeep.forget(user_id)


async def _close(request: Request, notice: str) -> None:
    await request.show(Message(request.context.language(notice)))
    await request.tell(notice)
