"""What admins can do about the board: exclude a player, or start it afresh."""

from bot.chat.outgoing.buttons import is_fresh
from bot.chat.outgoing.messages import Message
from bot.chat.playing.request import Request
from bot.chat.views import notices
from bot.features.settings import views
from bot.features.settings.views import Exclude, Reset
from bot.play.people import set_excluded
from bot.play.refusals import Refused
from bot.text.markup import name

_EXCLUSIONS_SHOWN = 40


async def exclude(request: Request, argument: str) -> None:
    await _set_for_quoted_person(request, is_excluded=True)


async def include(request: Request, argument: str) -> None:
    await _set_for_quoted_person(request, is_excluded=False)


async def show_exclusions(request: Request, pressed: object = None) -> None:
    context = request.context
    excluded = (await context.store.members.excluded(context.chat.id))[:_EXCLUSIONS_SHOWN]
    names = await context.store.people.names(excluded)
    board = await context.store.boards.of_chat(context.chat.id, None, None)
    await request.show(views.exclusions(request.language, excluded, names, board))


async def choose_exclusion(request: Request, pressed: Exclude) -> None:
    context, is_excluded = request.context, pressed.choice == "yes"
    # The list shows names, so a forged id would give away that of a stranger.
    records = await context.store.scores.records_of(pressed.person_id)
    if is_excluded and context.chat.id not in records:
        raise Refused(notices.STALE_BUTTON)
    await set_excluded(context, context.chat.id, pressed.person_id, is_excluded=is_excluded)
    await show_exclusions(request)
    await request.tell(notices.SAVED)


async def ask_about_reset(request: Request, pressed: object) -> None:
    await request.show(views.reset_question(request.language, request.context.now))


async def reset(request: Request, pressed: Reset) -> None:
    context, _ = request.context, request.language
    if not is_fresh(pressed.asked_at, context.now):
        raise Refused(notices.STALE_BUTTON)
    await context.store.scores.reset(context.chat.id)
    await request.show(Message(_("The board starts afresh.")))


async def _set_for_quoted_person(request: Request, *, is_excluded: bool) -> None:
    context, person = request.context, request.quoted_person
    if person is None:
        raise Refused("Send it as a reply to one of that player's messages.")
    await set_excluded(context, context.chat.id, person.id, is_excluded=is_excluded)
    named = name(request.language, person.name)
    if is_excluded:
        await request.tell("{name} can no longer score here. /include undoes that.", name=named)
    else:
        await request.tell("{name} can score here again.", name=named)
