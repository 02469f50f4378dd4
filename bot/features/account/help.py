"""The greeting, and the pages of /help. They name no command that they do not explain."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from bot.chat.outgoing.messages import Again, ButtonData, Message
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.routing.presence import Joined
from bot.chat.views import to_the_table
from bot.features.duel.chat import offer_waiting_seat
from bot.game.scoring import BASE_POINTS, BONUS_SECONDS, HINT_COST
from bot.text.language import translatable
from bot.text.markup import dotted, level_name, lines

_IN_A_GROUP = {
    "match": translatable("Play a match"),
    "24": translatable("Deal a hand"),
    "race": translatable("Start a race"),
}
_IN_PRIVATE = {
    "24": _IN_A_GROUP["24"],
    "practice": translatable("Practice"),
    "daily": translatable("Daily"),
}


@dataclass(frozen=True)
class ShowHelp(ButtonData):
    prefix = "help"
    page: Literal["game", "more", "others", "admins"]


async def greet(context: ChatContext, joined: Joined) -> None:
    _ = context.language
    # In privacy mode, a bare command reaches only the bot that posted last.
    address = "" if context.hears_everything else f"@{context.bot.me.username}"
    advice = _(
        "For now I see only commands with my name, replies to me and taps."
        " Make me an admin, and I can read plain answers too."
    )
    html = lines(
        _(
            "👋 Let's play 24! In a /match{bot} everyone gets a hand to suit their skill,"
            " /24{bot} deals one for all, and /help{bot} explains.",
            bot=address,
        ),
        advice if address else None,
    )
    games = tuple(Again(name).button(_(_IN_A_GROUP[name])) for name in ("match", "24"))
    await context.send(Message(html, keyboard=(games,)))


async def explain(request: Request, argument: str) -> None:
    _ = request.language
    games = _IN_PRIVATE if request.context.chat.is_private else _IN_A_GROUP
    in_words = _(
        "You can also ask me in words, such as <code>my score</code> or <code>solve 3 3 8 8</code>."
    )
    html = lines(
        _("🃏 <b>Make 24</b> from four cards with + − × ÷. Use each card once."),
        _("For 1 2 3 4, an answer is <code>(1+2+3)*4</code>. Type it, or tap it on the keys."),
        "",
        *_explained(request, games),
        "",
        in_words,
        None if request.context.chat.is_private else _("In a group, do that in a reply to me."),
    )
    first, *others = (Again(name).button(_(label)) for name, label in games.items())
    table = to_the_table(_, request.context.bot.links, "home") if request.in_private else ()
    keyboard = (first,), tuple(others), *table, (ShowHelp("more").button(_("More")),)
    await request.show(Message(html, keyboard=keyboard))


async def welcome(request: Request, argument: str) -> None:
    """A client may lose the code of a duel's link, and send a bare /start."""
    await explain(request, argument)
    await offer_waiting_seat(request)


async def turn_page(request: Request, pressed: ShowHelp) -> None:
    if pressed.page == "game":
        await explain(request, "")
        return
    _, features = request.language, request.context.bot.features
    is_private = request.context.chat.is_private
    main = features.menus.private if is_private else features.menus.members
    listed = features.listed_commands(is_private=is_private)
    for_admins = [name for name, route in listed.items() if route.is_for_admins]
    for_admins = [] if is_private else [*dict.fromkeys((*features.menus.admins, *for_admins))]
    if pressed.page == "more":
        points = _(
            "A hand is worth {bases}. An instant answer doubles that, and the bonus is gone after"
            " {seconds} s. Each hint takes {cost:.0%} off.",
            bases=dotted(*(f"{level_name(_, of)} {base}" for of, base in BASE_POINTS.items())),
            seconds=BONUS_SECONDS,
            cost=HINT_COST,
        )
        rules = _(
            "After a game's command, try <code>easy</code>, <code>=36</code> or"
            " <code>5 cards</code>."
        )
        in_a_match = _(
            "In a match, 👍 means right and 👎 wrong. 🤷 means that it isn't your hand, or that you"
            " passed it or looked it up. With <code>/match first</code>, all race for one hand."
        )
        html = lines(
            *_explained(request, main), "", rules, points, None if is_private else in_a_match
        )
        onward = [ShowHelp("others").button(_("Other commands"))]
        onward += [ShowHelp("admins").button(_("For admins"))] if for_admins else []
        keyboard = [tuple(onward), (ShowHelp("game").button(_("Back")),)]
    else:
        others = [name for name in listed if name not in (*main, *for_admins)]
        shown = for_admins if pressed.page == "admins" and for_admins else others
        html = lines(*_explained(request, shown))
        keyboard = [(ShowHelp("more").button(_("Back")),)]
    await request.show(Message(html, keyboard=tuple(keyboard)))


def _explained(request: Request, names: Iterable[str]) -> list[str]:
    return request.context.bot.features.explained(request.language, names)
