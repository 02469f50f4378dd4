"""/help, /start and the greeting."""

from dataclasses import dataclass
from typing import Literal

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.buttons import Again, ButtonData
from bot.chat.outgoing.messages import Message
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.game.scoring import BASE_POINTS, BONUS_SECONDS, HINT_COST
from bot.text.language import Language, translatable
from bot.text.markup import level_name, lines


@dataclass(frozen=True)
class ShowHelp(ButtonData):
    prefix = "help"
    page: Literal["game", "more"]


async def explain(request: Request, argument: str) -> None:
    _ = request.language
    html = lines(
        _("🃏 <b>Make 24</b> from four cards with + − × ÷. Use each card once."),
        _("For 1 2 3 4, an answer is <code>(1+2+3)*4</code>. Type it, or tap it on the keys."),
        _("Stuck on cards of your own? <code>/solve 3 3 8 8</code>"),
    )
    if request.in_private:
        games = Again("practice").button(_("Practice")), Again("daily").button(_("Daily"))
    else:
        games = Again("match").button(_("Play a match")), Again("race").button(_("Start a race"))
    keyboard = (
        (Again("24").button(_("Deal a hand")),),
        games,
        (ShowHelp("more").button(_("More")),),
    )
    await request.show(Message(html, keyboard=keyboard))


async def turn_page(request: Request, pressed: ShowHelp) -> None:
    if pressed.page == "game":
        await explain(request, "")
        return
    _, context = request.language, request.context
    listed = context.bot.features.listed_commands(is_private=context.chat.is_private)
    main = (f"/{name} – {_(it.summary)}" for name, it in listed.items() if not it.is_minor)
    minor = " ".join(f"/{name}" for name, it in listed.items() if it.is_minor)
    html = lines(*main, _("More: {commands}", commands=minor), "", _points(_))
    await request.show(Message(html, keyboard=((ShowHelp("game").button(_("Back")),),)))


async def greet(context: ChatContext) -> None:
    _ = context.language
    # In privacy mode, a bare command reaches only the bot that posted last.
    address = "" if context.hears_everything else f"@{context.bot.me.username}"
    advice = _(
        "For now I see only commands with my name, replies to me and taps."
        " Make me an admin, and I can read plain answers too."
    )
    html = lines(
        _(
            "👋 Let's play 24! /24{bot} deals a hand, in a /race{bot} everyone scores,"
            " and /help{bot} explains.",
            bot=address,
        ),
        advice if address else None,
    )
    await context.send(Message(html, keyboard=((Again("24").button(_("Deal a hand")),),)))


def _points(_: Language) -> str:
    return _(
        "A hand is worth {bases}. An instant answer doubles that, and the bonus is gone after"
        " {seconds} s. Each hint takes {cost:.0%} off.",
        bases=" · ".join(f"{level_name(_, level)} {base}" for level, base in BASE_POINTS.items()),
        seconds=BONUS_SECONDS,
        cost=HINT_COST,
    )


FEATURE = ChatFeature(
    commands={
        "help": Route(explain, translatable("how to play"), is_minor=True),
        "start": Route(explain),
    },
    buttons={ShowHelp: Route(turn_page)},
    on_joined=greet,
)
