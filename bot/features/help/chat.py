"""/help, /start and the greeting."""

from collections.abc import Iterable, Mapping

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.buttons import Again
from bot.chat.outgoing.messages import Keyboard, Message
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.game.scoring import BASE_POINTS, BONUS_SECONDS, HINT_COST
from bot.text.language import Language, translatable
from bot.text.markup import level_name, lines


async def explain(request: Request, argument: str) -> None:
    context = request.context
    listed = context.bot.features.listed_commands(is_private=context.chat.is_private)
    main = {name: route.summary for name, route in listed.items() if not route.is_minor}
    minor = [name for name in listed if name not in main]
    await request.reply(_help_page(request.language, main, minor))


async def greet(context: ChatContext) -> None:
    # In privacy mode, a bare command reaches only the bot that posted last.
    address = "" if context.hears_everything else f"@{context.bot.me.username}"
    await context.send(_greeting(context.language, address))


def _help_page(_: Language, summaries: Mapping[str, str], minor: Iterable[str]) -> Message:
    """The text of /help, from each command's untranslated summary. `minor` ones are only named."""
    bases = " · ".join(f"{level_name(_, level)} {base}" for level, base in BASE_POINTS.items())
    html = lines(
        _(
            "🃏 <b>Make 24</b> from four cards with + − × ÷ and brackets, using each card once."
            " For 1 2 3 4, send <code>(1+2+3)*4</code>, or tap it on the keys."
        ),
        "",
        _(
            "<b>Points</b> = base × speed, less {cost:.0%} a hint. Base: {bases}."
            " Speed falls from 2 to 1 over {seconds} s.",
            bases=bases,
            seconds=BONUS_SECONDS,
            cost=HINT_COST,
        ),
        "",
        *(f"/{name} – {_(summary)}" for name, summary in summaries.items()),
        _("More: {commands}", commands=" ".join(f"/{name}" for name in minor)),
    )
    return Message(html, keyboard=_deal_button(_))


def _greeting(_: Language, address: str) -> Message:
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
    return Message(html, keyboard=_deal_button(_))


def _deal_button(_: Language) -> Keyboard:
    return ((Again("24").button(_("Deal a hand")),),)


FEATURE = ChatFeature(
    commands={
        "help": Route(explain, translatable("how to play"), is_minor=True),
        "start": Route(explain),
    },
    on_joined=greet,
)
