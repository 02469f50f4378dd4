"""/league."""

from dataclasses import dataclass, replace

from bot.chat.feature import Access, ChatFeature, Route
from bot.chat.outgoing.buttons import ButtonData, Number
from bot.chat.outgoing.messages import Keyboard, Message
from bot.chat.playing.request import Request
from bot.chat.routing.calls import require_admin
from bot.chat.views import notices
from bot.chat.views.standings import table_of
from bot.features.league import play
from bot.features.league.storage import RESULTS_THAT_COUNT, Entry, Leagues
from bot.game.boards import Place
from bot.game.periods import Period, Unit
from bot.play.refusals import Refused
from bot.text.language import load_languages, translatable
from bot.text.markup import dotted, lines
from bot.text.periods import LAST, THIS
from bot.text.refusals import misread

# Translators: these are all the words that a player may type for one thing, with | between them.
_ACTIONS = {
    "new": translatable("new|create"),
    "join": translatable("join|enter"),
    "leave": translatable("leave|quit"),
    "remove": translatable("remove|kick"),
}


@dataclass(frozen=True)
class ListRivals(ButtonData):
    prefix = "league:rivals"


@dataclass(frozen=True)
class RemoveRival(ButtonData):
    prefix = "league:remove"
    code: str
    number: Number


async def league(request: Request, argument: str) -> None:
    context, (word, _, rest) = request.context, argument.partition(" ")
    if load_languages().means(argument, LAST[Unit.WEEK]):
        await _show_table(request, is_last_week=True)
        return
    action = load_languages().meaning_of(word, _ACTIONS)
    if argument and action is None:
        raise misread(word)
    if action:
        require_admin(request)
    if action == "leave":
        await Leagues(context.store.transaction).remove((await _entry(request)).chat_id)
        await request.tell("This group has left its league.")
        return
    if action == "remove":
        await list_rivals(request)
        return
    if action == "new":
        await play.found(context, context.chat.id)
    elif action == "join":
        await play.join(context, context.chat.id, rest)
    await _show_table(request)


async def list_rivals(request: Request, pressed: object = None) -> None:
    _, own, leagues = (
        request.language,
        await _entry(request),
        Leagues(request.context.store.transaction),
    )
    entries = await leagues.entries(own.code)
    play.require_founder(own, entries)
    titles = {it.line.person_id: it.line.name for it in await _places(request, own)}
    rows = tuple(
        (RemoveRival(own.code, it.number).button(f"🚫 {titles[it.chat_id] or _('A group')}"),)
        for it in entries[1:]
    )
    html = _("Tap a group to remove it. The league then gets a new code.")
    await request.show(Message(html, keyboard=rows))


async def remove_rival(request: Request, pressed: RemoveRival) -> None:
    if (own := await _entry(request)).code != pressed.code:
        raise Refused(notices.STALE_BUTTON)
    await play.remove(request.context, own, pressed.number)
    await _show_table(request)


async def _show_table(request: Request, *, is_last_week: bool = False) -> None:
    _, own = request.language, await _entry(request)
    places = await _places(request, own, is_last_week=is_last_week)
    is_founder = (await Leagues(request.context.store.transaction).entries(own.code))[0] == own
    rows = [
        row + " 👈" * (place.line.person_id == own.chat_id)
        for row, place in zip(table_of(_, places), places, strict=True)
    ]
    rule = _("Each day, a group scores its {count} best /daily results.", count=RESULTS_THAT_COUNT)
    invitation = lines(
        _("To invite a group, have its admin send this there:"),
        f"<code>/league join {own.code}</code>",
    )
    title = dotted(_("⚔️ <b>League</b>"), _((LAST if is_last_week else THIS)[Unit.WEEK]))
    keyboard: Keyboard = ((ListRivals().button(_("Remove a group")),),)
    html = lines(title, *rows, "", rule, invitation if is_founder else None)
    await request.show(Message(html, keyboard=keyboard if is_founder and rows[1:] else ()))


async def _places(request: Request, own: Entry, *, is_last_week: bool = False) -> list[Place]:
    context, unnamed = request.context, request.language("A group")
    week = Period.around(await context.date_for(own.chat_id, context.now), Unit.WEEK)
    places = await Leagues(context.store.transaction).table(
        own.code, week.previous if is_last_week else week
    )
    return [replace(it, line=replace(it.line, name=it.line.name or unnamed)) for it in places]


async def _entry(request: Request) -> Entry:
    context = request.context
    if entry := await Leagues(context.store.transaction).entry_of(context.chat.id):
        return entry
    raise Refused(
        "This group is in no league. An admin can send <code>/league new</code>,"
        " and invite other groups to play against it."
    )


FEATURE = ChatFeature(
    commands={
        "league": Route(
            league,
            translatable("play against other groups"),
            Access.RIGHTS_MATTER,
            is_minor=True,
            is_for_groups=True,
            example="/league new",
        )
    },
    buttons={
        ListRivals: Route(list_rivals, access=Access.GROUP_ADMIN),
        RemoveRival: Route(remove_rival, access=Access.GROUP_ADMIN),
    },
)
