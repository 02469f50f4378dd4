"""What admins can do about the board: exclude a player, or start it afresh."""

from dataclasses import replace

from bot.handlers.confirmations import is_fresh
from bot.handlers.request import Request
from bot.handlers.room import Room
from bot.letters import Letter
from bot.views import notices, settings
from bot.views.markup import name

_EXCLUSIONS_SHOWN = 40


async def exclude(request: Request, argument: str) -> None:
    await _set_for_quoted_player(request, is_excluded=True)


async def include(request: Request, argument: str) -> None:
    await _set_for_quoted_player(request, is_excluded=False)


async def show_exclusions(request: Request) -> None:
    room = request.room
    excluded = await room.store.scores.excluded(room.chat.id, _EXCLUSIONS_SHOWN)
    board = await room.store.boards.of_chat(room.chat.id, None, None)
    await request.show(settings.exclusions(room.language, excluded, board))


async def choose_exclusion(request: Request, user_id: str, choice: str) -> None:
    room, is_excluded = request.room, choice == "yes"
    # The list shows names, so a forged id would give away that of a stranger.
    if is_excluded and room.chat.id not in await room.store.scores.records_of(int(user_id)):
        await request.tell(notices.STALE_BUTTON)
        return
    await _set_excluded(room, int(user_id), is_excluded=is_excluded)
    await show_exclusions(request)
    await request.tell(notices.SAVED)


async def ask_about_reset(request: Request) -> None:
    await request.show(settings.reset_question(request.room.language, request.room.now))


async def reset(request: Request, asked_at: str) -> None:
    room = request.room
    if await is_fresh(request, asked_at):
        await room.store.scores.reset(room.chat.id)
        await request.show(Letter(room.language(notices.BOARD_RESET)))


async def _set_for_quoted_player(request: Request, *, is_excluded: bool) -> None:
    room, player = request.room, request.quoted_player
    if player is None:
        await request.tell(notices.REPLY_TO_A_PLAYER)
        return
    await _set_excluded(room, player.id, is_excluded=is_excluded)
    notice = notices.EXCLUDED if is_excluded else notices.INCLUDED
    await request.tell(notice, name=name(room.language, player.name))


async def _set_excluded(room: Room, user_id: int, *, is_excluded: bool) -> None:
    await room.store.scores.set_excluded(room.chat.id, user_id, is_excluded=is_excluded)
    if is_excluded:  # or a cheater would still win the match under way, and be rated for it
        for topic, table in (await room.store.games.in_chat(room.chat.id)).items():
            cleared = replace(table, mode=table.mode.without(user_id))
            await room.store.games.save(room.chat.id, topic, cleared)
