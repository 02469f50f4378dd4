"""What admins can do about a group's board: exclude players, and learn how a season begins."""

from dataclasses import dataclass

from bot.chat.outgoing.messages import ButtonData, Number, YesOrNo
from bot.chat.playing import notices
from bot.chat.playing.request import Request
from bot.chat.views import in_rows
from bot.features.account.settings import show_page
from bot.features.boards.chat import HOW_SEASONS_BEGIN
from bot.features.boards.totals import Boards
from bot.play.people import set_excluded
from bot.play.refusals import Refused
from bot.text.markup import name

_EXCLUSIONS_SHOWN = 40


@dataclass(frozen=True)
class Exclude(ButtonData):
    prefix = "exclude"
    person_id: Number
    choice: YesOrNo


@dataclass(frozen=True)
class Reset(ButtonData):
    """Releases up to 1.2.0 erased a board by this button. A press explains seasons instead."""

    prefix = "reset"
    asked_at: Number


async def include(request: Request, argument: str) -> None:
    await exclude(request, argument, is_excluded=False)


async def exclude(request: Request, argument: str, *, is_excluded: bool = True) -> None:
    """/exclude and /include are sent as a reply to the player whom they are about."""
    if (person := request.quoted_person) is None:
        raise Refused("Send it as a reply to one of that player's messages.")
    await set_excluded(request.context, request.context.chat.id, person.id, is_excluded=is_excluded)
    named = name(request.language, person.name)
    if is_excluded:
        await request.tell("{name} can no longer score here. /include undoes that.", name=named)
    else:
        await request.tell("{name} can score here again.", name=named)


async def show_exclusions(request: Request, pressed: object = None) -> None:
    _ = request.language
    context = request.context
    excluded = (await context.store.members.excluded(context.chat.id))[:_EXCLUSIONS_SHOWN]
    names = await context.store.people.names(excluded)
    board = await Boards(context.store).of_chat(context.chat.id, None, None)
    html = _(
        "🚫 <b>Exclusions</b>\nAn excluded player can't score and leaves the board. Tap a name to"
        " exclude them or to undo it. For anyone else, reply to them with /exclude or /include."
    )
    barred = [
        Exclude(person_id, "no").button(f"🚫 {names.get(person_id) or _('A player')}")
        for person_id in excluded
    ]
    leaders = [
        Exclude(place.line.person_id, "yes").button(place.line.name or _("A player"))
        for place in board.top
    ]
    await show_page(request, html, in_rows(barred + leaders))


async def choose_exclusion(request: Request, pressed: Exclude) -> None:
    context = request.context
    is_excluded = pressed.choice == "yes"
    # The list shows names, so a forged id would give away that of a stranger.
    records = await context.store.scores.records_of(pressed.person_id)
    if is_excluded and context.chat.id not in records:
        raise Refused(notices.STALE_BUTTON)
    await set_excluded(context, context.chat.id, pressed.person_id, is_excluded=is_excluded)
    await show_exclusions(request)
    await request.tell(notices.SAVED)


async def explain_seasons(request: Request, pressed: object) -> None:
    await show_page(request, request.language(HOW_SEASONS_BEGIN), ())
