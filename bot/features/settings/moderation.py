"""What admins can do about the board: exclude a player, or start it afresh."""

from dataclasses import replace

from bot.chat.outgoing.buttons import is_fresh
from bot.chat.outgoing.messages import Message
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.views import notices
from bot.features.settings import views
from bot.features.settings.buttons import Exclude, Reset
from bot.text.markup import name

_EXCLUSIONS_SHOWN = 40


async def exclude(request: Request, argument: str) -> None:
    await _set_for_quoted_player(request, is_excluded=True)


async def include(request: Request, argument: str) -> None:
    await _set_for_quoted_player(request, is_excluded=False)


async def show_exclusions(request: Request, pressed: object = None) -> None:
    context = request.context
    excluded = await context.store.scores.excluded(context.chat.id, _EXCLUSIONS_SHOWN)
    board = await context.store.boards.of_chat(context.chat.id, None, None)
    await request.show(views.exclusions(request.language, excluded, board))


async def choose_exclusion(request: Request, pressed: Exclude) -> None:
    context, is_excluded = request.context, pressed.choice == "yes"
    # The list shows names, so a forged id would give away that of a stranger.
    if is_excluded and context.chat.id not in await context.store.scores.records_of(
        pressed.user_id
    ):
        await request.tell(notices.STALE_BUTTON)
        return
    await _set_excluded(context, pressed.user_id, is_excluded=is_excluded)
    await show_exclusions(request)
    await request.tell(notices.SAVED)


async def ask_about_reset(request: Request, pressed: object) -> None:
    await request.show(views.reset_question(request.language, request.context.now))


async def reset(request: Request, pressed: Reset) -> None:
    context, _ = request.context, request.language
    if is_fresh(pressed.asked_at, context.now):
        await context.store.scores.reset(context.chat.id)
        await request.show(Message(_("The board starts afresh.")))
    else:
        await request.tell(notices.STALE_BUTTON)


async def _set_for_quoted_player(request: Request, *, is_excluded: bool) -> None:
    context, player = request.context, request.quoted_player
    if player is None:
        await request.tell("Send it as a reply to one of that player's messages.")
        return
    await _set_excluded(context, player.id, is_excluded=is_excluded)
    named = name(request.language, player.name)
    if is_excluded:
        await request.tell("{name} can no longer score here. /include undoes that.", name=named)
    else:
        await request.tell("{name} can score here again.", name=named)


async def _set_excluded(context: ChatContext, user_id: int, *, is_excluded: bool) -> None:
    await context.store.scores.set_excluded(context.chat.id, user_id, is_excluded=is_excluded)
    if is_excluded:  # a cheater must not win the match under way, or be rated for it
        for topic, table in (await context.store.games.in_chat(context.chat.id)).items():
            cleared = replace(table, mode=table.mode.without(user_id))
            await context.store.games.save(context.chat.id, topic, cleared)
