"""What admins can do about the board: exclude a player, or start it afresh."""

from dataclasses import replace

from bot.handlers.confirmations import is_fresh
from bot.handlers.request import Request
from bot.handlers.room import ChatContext
from bot.messages import Message
from bot.views import notices, settings
from bot.views.markup import name

_EXCLUSIONS_SHOWN = 40


async def exclude(request: Request, argument: str) -> None:
    await _set_for_quoted_player(request, is_excluded=True)


async def include(request: Request, argument: str) -> None:
    await _set_for_quoted_player(request, is_excluded=False)


async def show_exclusions(request: Request) -> None:
    context = request.context
    excluded = await context.store.scores.excluded(context.chat.id, _EXCLUSIONS_SHOWN)
    board = await context.store.boards.of_chat(context.chat.id, None, None)
    await request.show(settings.exclusions(context.language, excluded, board))


async def choose_exclusion(request: Request, user_id: str, choice: str) -> None:
    context, is_excluded = request.context, choice == "yes"
    # The list shows names, so a forged id would give away that of a stranger.
    if is_excluded and context.chat.id not in await context.store.scores.records_of(int(user_id)):
        await request.tell(notices.STALE_BUTTON)
        return
    await _set_excluded(context, int(user_id), is_excluded=is_excluded)
    await show_exclusions(request)
    await request.tell(notices.SAVED)


async def ask_about_reset(request: Request) -> None:
    await request.show(settings.reset_question(request.context.language, request.context.now))


async def reset(request: Request, asked_at: str) -> None:
    context = request.context
    if await is_fresh(request, asked_at):
        await context.store.scores.reset(context.chat.id)
        await request.show(Message(context.language(notices.BOARD_RESET)))


async def _set_for_quoted_player(request: Request, *, is_excluded: bool) -> None:
    context, player = request.context, request.quoted_player
    if player is None:
        await request.tell(notices.REPLY_TO_A_PLAYER)
        return
    await _set_excluded(context, player.id, is_excluded=is_excluded)
    notice = notices.EXCLUDED if is_excluded else notices.INCLUDED
    await request.tell(notice, name=name(context.language, player.name))


async def _set_excluded(context: ChatContext, user_id: int, *, is_excluded: bool) -> None:
    await context.store.scores.set_excluded(context.chat.id, user_id, is_excluded=is_excluded)
    if is_excluded:  # or a cheater would still win the match under way, and be rated for it
        for topic, table in (await context.store.games.in_chat(context.chat.id)).items():
            cleared = replace(table, mode=table.mode.without(user_id))
            await context.store.games.save(context.chat.id, topic, cleared)
