"""The /league command: the table, and entering, inviting, removing and leaving."""

import hashlib
from dataclasses import dataclass

from bot.chat.feature import Access, ChatFeature, Route
from bot.chat.outgoing.messages import ButtonData, Message, Number
from bot.chat.playing import notices
from bot.chat.playing.request import Request
from bot.chat.routing.calls import require_admin
from bot.features.boards.chat import NEW, table_of
from bot.features.boards.periods import LAST, THIS, Unit, week_of
from bot.features.league import play
from bot.features.league.play import RESULTS_THAT_COUNT, Entry, Leagues
from bot.game.facts import BotMoved
from bot.play.links import read_code
from bot.play.refusals import Refused
from bot.text.language import translatable
from bot.text.markup import dotted, lines
from bot.text.reading.words import meaning_of, means
from bot.text.refusals import misread

# Translators: these are all the words that a player may type for one thing, with | between them.
_ACTIONS = {
    "new": NEW,
    "join": translatable("join|enter"),
    "leave": translatable("leave|quit"),
    "remove": translatable("remove|kick"),
}


@dataclass(frozen=True)
class Invite(ButtonData):
    prefix = "league:invite"


@dataclass(frozen=True)
class ListRivals(ButtonData):
    prefix = "league:rivals"


@dataclass(frozen=True)
class RemoveRival(ButtonData):
    prefix = "league:remove"
    seal: str
    number: Number


async def league(request: Request, argument: str) -> None:
    word, _, rest = argument.partition(" ")
    is_last_week = means(argument, LAST[Unit.WEEK])
    if is_last_week or not argument:
        await _show_table(request, is_last_week=is_last_week)
        return
    if (action := meaning_of(word, _ACTIONS)) is None:
        raise misread(word)
    require_admin(request)
    if action == "leave":
        await Leagues(request.context.store).remove((await _entry(request)).chat_id)
        await request.tell("This group has left its league.")
    elif action == "remove":
        await list_rivals(request)
    else:
        await play.enter(
            request.context, request.context.chat.id, None if action == "new" else rest
        )
        await _show_table(request)


async def invite(request: Request, pressed: Invite) -> None:
    """Every member reads the group, so the code goes by a link that only this admin is given."""
    own = await _entry(request)
    await play.rivals_of_leader(request.context, own)
    request.opens = request.context.bot.links.to_chat(f"league-{own.code}")


async def show_invitation(request: Request, typed_code: str) -> None:
    _ = request.language
    code = read_code(typed_code)
    if not (request.in_private and await Leagues(request.context.store).entries(code)):
        raise Refused(notices.STALE_BUTTON)
    advice = _("To invite a group, have its admin send this there:")
    await request.say(lines(advice, f"<code>/league join {code}</code>"))


async def list_rivals(request: Request, pressed: object = None) -> None:
    _ = request.language
    own = await _entry(request)
    rows = []
    for rival in await play.rivals_of_leader(request.context, own):
        title = (await request.context.store.chats.get(rival.chat_id)).title or _("A group")
        rows.append((RemoveRival(_seal(own), rival.number).button(f"🚫 {title}"),))
    html = _("Tap a group to remove it. The league then gets a new code.")
    await request.show(Message(html, keyboard=tuple(rows)))


async def remove_rival(request: Request, pressed: RemoveRival) -> None:
    if _seal(own := await _entry(request)) != pressed.seal:
        raise Refused(notices.STALE_BUTTON)
    await play.remove(request.context, own, pressed.number)
    await _show_table(request)


def _seal(entry: Entry) -> str:
    """A seal changes with the league's code. Members can read buttons, so it hides the code."""
    return hashlib.sha256(entry.code.encode()).hexdigest()[:8]


async def _show_table(request: Request, *, is_last_week: bool = False) -> None:
    _ = request.language
    context = request.context
    own = await _entry(request)
    week = week_of(await context.date_for(own.chat_id, context.now))
    shown = week.previous if is_last_week else week
    places = await Leagues(context.store).table(own.code, shown, untitled=_("A group"))
    rows = table_of(_, places)
    rows[[place.line.person_id for place in places].index(own.chat_id)] += " 👈"
    rule = _("Each day, a group scores its {count} best /daily results.", count=RESULTS_THAT_COUNT)
    title = dotted(_("⚔️ <b>League</b>"), _((LAST if is_last_week else THIS)[Unit.WEEK]))
    buttons = [Invite().button(_("Invite a group"))]
    if len(places) > 1:
        buttons.append(ListRivals().button(_("Remove a group")))
    keyboard = (tuple(buttons),) if await play.leads(context, own) else ()
    await request.show(Message(lines(title, *rows, "", rule), keyboard=keyboard))


async def _entry(request: Request) -> Entry:
    """The group's entry. Any request shows that the bot is there, so that is noted too."""
    context = request.context
    await play.note_bot(context, BotMoved(context.chat.id, is_present=True))
    if entry := await Leagues(context.store).entry_of(context.chat.id):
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
            is_for_groups=True,
            example="/league new",
        )
    },
    links={"league": Route(show_invitation)},
    buttons={
        Invite: Route(invite, access=Access.GROUP_ADMIN),
        ListRivals: Route(list_rivals, access=Access.GROUP_ADMIN),
        RemoveRival: Route(remove_rival, access=Access.GROUP_ADMIN),
    },
)
