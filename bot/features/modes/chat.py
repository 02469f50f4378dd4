"""/24, /match and /hunt, and the commands and buttons for the moves in them."""

from dataclasses import replace

from bot.chat.feature import Access, ChatFeature, Route
from bot.chat.outgoing.messages import Key
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.playing.tables import hands_for_a_game
from bot.features.modes import moves
from bot.features.modes.play import (
    DEFAULT_LENGTH,
    FEWEST_IDEAS,
    MAX_LENGTH,
    TIME_FACTOR,
    Hunt,
    Match,
    OpenMatch,
    Single,
)
from bot.features.modes.views import HuntView, MatchView, OpenMatchView, SingleView
from bot.game.dealing import Order, rising_levels
from bot.game.hand import SOLUTIONS_KEPT
from bot.play import tables
from bot.play.refusals import Refused
from bot.text.language import load_languages, translatable
from bot.text.reading.rules import read_rule_words

# Translators: the words for a match in which only the first answer scores, with | between them.
_FIRST = translatable("first|fastest")


async def deal(request: Request, argument: str) -> None:
    context, chat = request.context, request.context.chat
    asked = read_rule_words(argument, context.profile.rules)
    if cards := asked.cards():
        mode, order = Single(is_chosen=True), Order(asked.rules, chosen=(cards,))
    else:
        mode = Single(asked.level, is_real_deck=chat.real_deck and not asked.level)
        level = None if mode.is_real_deck else asked.level or chat.level
        order = Order(asked.rules, (level,), is_real_deck=mode.is_real_deck)
    hands = await hands_for_a_game(request, order)
    await tables.start(context, context.room, mode, hands, request.sender_id)


_DEAL = Route(deal, deals=True, is_play=True, example="/24 easy =36 whole 1-9")


async def match(request: Request, argument: str) -> None:
    context = request.context
    mode, order = read_match(context, argument)
    hands = await hands_for_a_game(request, order)
    mode = replace(mode, length=len(hands))
    await tables.start(context, context.room, mode, hands, request.sender_id)


async def start_scheduled(context: ChatContext, mode: Match, order: Order) -> None:
    """A single hand or a hunt gives way to it."""
    hands = await context.draw(context.chat.id, order)
    await tables.stop(context, context.room)
    mode = replace(mode, length=len(hands), is_scheduled=True)
    await tables.start(context, context.room, mode, hands, None)


def read_match(context: ChatContext, argument: str) -> tuple[Match, Order]:
    words = argument.split()
    others = [word for word in words if not load_languages().means(word, _FIRST)]
    kind = OpenMatch if others == words and not context.chat.is_private else Match
    asked = read_rule_words(" ".join(others), context.profile.rules)
    if not 1 <= (length := asked.number(DEFAULT_LENGTH)) <= MAX_LENGTH:
        raise Refused("A match has 1 to {most} hands: <code>/match 5</code>", most=MAX_LENGTH)
    order = Order(asked.rules, rising_levels(length, asked.level or context.chat.level))
    return kind(length, asked.rules, asked.level), order


async def has_standings(context: ChatContext) -> bool:
    return (await context.table()).mode.outcome is not None


async def hunt(request: Request, argument: str) -> None:
    context = request.context
    asked = read_rule_words(argument, context.profile.rules)
    chosen = (cards,) if (cards := asked.cards()) else ()
    order = Order(asked.rules, (asked.level,), chosen, fewest_solutions=FEWEST_IDEAS)
    unfit = Refused(
        "A hunt needs a hand with {fewest} to {most} solutions. Try other cards or rules.",
        fewest=FEWEST_IDEAS,
        most=SOLUTIONS_KEPT,
    )
    hands = await hands_for_a_game(request, order, unfit)
    mode, seconds = Hunt(asked.level, is_chosen=bool(cards)), context.chat.time_limit * TIME_FACTOR
    await tables.start(context, context.room, mode, hands, request.sender_id, seconds)


FEATURE = ChatFeature(
    commands={
        "24": replace(_DEAL, summary=translatable("deal a hand: try easy, =36 or 5 cards")),
        "play": replace(_DEAL, is_common=True),
        "match": Route(
            match,
            translatable("play ten hands in a row"),
            deals=True,
            is_play=True,
            example="/match 5 easy",
        ),
        "hunt": Route(
            hunt, translatable("find every solution"), deals=True, is_play=True, example="/hunt =10"
        ),
        "a": Route(moves.answer, translatable("give an answer"), is_play=True, is_minor=True),
        "skip": Route(
            moves.skip,
            translatable("pass the hand"),
            Access.RIGHTS_MATTER,
            is_play=True,
            is_minor=True,
            words=translatable("skip|pass"),
        ),
        "stop": Route(
            moves.stop,
            translatable("end the game"),
            Access.RIGHTS_MATTER,
            is_play=True,
            is_minor=True,
        ),
        "next": Route(
            moves.next_hand, deals=True, is_play=True, is_common=True, words=translatable("next")
        ),
        "again": Route(moves.again, deals=True, is_play=True, words=translatable("again|another")),
    },
    modes={Single: SingleView(), Match: MatchView(), OpenMatch: OpenMatchView(), Hunt: HuntView()},
    buttons={Key: Route(moves.press, is_play=True)},
    on_text=moves.on_text,
)
