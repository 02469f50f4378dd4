"""Starting a game with /24, /match or /hunt, and announcing what happens at its table."""

from dataclasses import replace
from functools import partial

from bot.chat.feature import Access, ChatFeature, Route
from bot.chat.outgoing.backlog import DEAL_AND_RESULT
from bot.chat.outgoing.messages import Key, Message
from bot.chat.playing import notices
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import RefusedWithButtons, Request
from bot.chat.views import keypad
from bot.features.modes import moves, views
from bot.features.modes.play import Hunt, Match, OpenMatch, Single
from bot.game.dealing import Order, rising_levels
from bot.game.facts import Dealt, GameOver, HandOver, ScoresGathered
from bot.game.hand import SOLUTIONS_KEPT, Hand
from bot.play import tables
from bot.play.refusals import Refused
from bot.play.reveals import draw_playable
from bot.text.language import translatable
from bot.text.markup import cards_text, lines
from bot.text.reading.rules import read_rule_words
from bot.text.reading.words import means

_DEFAULT_MATCH_LENGTH = 10
_LONGEST_MATCH = 50
_HUNT_TIME_FACTOR = 2
_FEWEST_TO_HUNT = 3
# Translators: the words for a match in which only the first answer scores, with | between them.
_FIRST = translatable("first|fastest")


async def deal(request: Request, argument: str) -> None:
    context, chat = request.context, request.context.chat
    asked = read_rule_words(argument, context.profile.rules)
    if cards := asked.cards():
        mode = Single(is_chosen=True)
        order = Order(asked.rules, chosen=(cards,))
    else:
        mode = Single(asked.level, is_real_deck=chat.real_deck and not asked.level)
        level = None if mode.is_real_deck else asked.level or chat.level
        order = Order(asked.rules, (level,), is_real_deck=mode.is_real_deck)
    hands = await hands_for_a_game(request, order)
    await tables.start(context, context.room, mode, hands, request.sender_id)


async def match(request: Request, argument: str) -> None:
    context = request.context
    mode, order = read_match(context, argument)
    hands = await hands_for_a_game(request, order)
    mode = replace(mode, length=len(hands))
    await tables.start(context, context.room, mode, hands, request.sender_id)


async def start_scheduled(context: ChatContext, mode: Match, order: Order) -> None:
    """Start a scheduled match, which stops any single hand or hunt in its room."""
    hands = await context.draw(context.chat.id, order)
    await tables.stop(context, context.room)
    mode = replace(mode, length=len(hands), is_scheduled=True)
    await tables.start(context, context.room, mode, hands, None)


def read_match(context: ChatContext, argument: str) -> tuple[Match, Order]:
    words = argument.split()
    others = [word for word in words if not means(word, _FIRST)]
    kind = OpenMatch if others == words and not context.chat.is_private else Match
    asked = read_rule_words(" ".join(others), context.profile.rules)
    if not 1 <= (length := asked.number(_DEFAULT_MATCH_LENGTH)) <= _LONGEST_MATCH:
        raise Refused("A match has 1 to {most} hands: <code>/match 5</code>", most=_LONGEST_MATCH)
    order = Order(asked.rules, rising_levels(length, asked.level or context.chat.level))
    return kind(length, asked.rules, asked.level), order


async def has_standings(context: ChatContext) -> bool:
    return (await context.table()).mode.outcome is not None


async def hunt(request: Request, argument: str) -> None:
    context = request.context
    asked = read_rule_words(argument, context.profile.rules)
    chosen = (cards,) if (cards := asked.cards()) else ()
    order = Order(asked.rules, (asked.level,), chosen, fewest_solutions=_FEWEST_TO_HUNT)
    unfit = Refused(
        "A hunt needs a hand with {fewest} to {most} solutions. Try other cards or rules.",
        fewest=_FEWEST_TO_HUNT,
        most=SOLUTIONS_KEPT,
    )
    hands = await hands_for_a_game(request, order, unfit)
    mode = Hunt(asked.level, is_chosen=bool(cards))
    seconds = context.chat.time_limit * _HUNT_TIME_FACTOR
    await tables.start(context, context.room, mode, hands, request.sender_id, seconds)


async def hands_for_a_game(
    request: Request, order: Order, unfit: Refused | None = None
) -> list[Hand]:
    """Draw the hands, or refuse unless the table is free and the sender may start a game there."""
    context, person = request.context, request.person
    if order.chosen and request.is_press:  # no button carries cards
        raise Refused(notices.STALE_BUTTON)
    await _require_free_table(request)
    request.require_right_topic()
    # All topics share one budget, which dealing in many, or solving chosen hands, would use up.
    in_chat = await context.store.games.in_chat(context.chat.id)
    is_costly = order.chosen or any(table.starter == request.sender_id for table in in_chat)
    if is_costly and not request.spend(DEAL_AND_RESULT):
        raise Refused(notices.SLOW_DOWN)
    return await draw_playable(
        context, context.chat.id, person.id if person else None, order, unfit
    )


async def _require_free_table(request: Request) -> None:
    context = request.context
    table = await context.table()
    if table.is_closing:
        await tables.stop(context, context.room)
    elif (live := table.round) and live.shown_at is not None:  # an unsent deal's cards stay hidden
        raise RefusedWithButtons(
            "<code>{hand}</code> is still in play. Make {target}.",
            keypad(request.language, live, takes_claims=table.mode.takes_claims),
            live.message_id,
            hand=cards_text(live.hand.cards),
            target=live.hand.rules.target,
        )
    elif table.is_busy:
        raise Refused(notices.NEXT_HAND_IS_COMING)


async def announce_deal(context: ChatContext, dealt: Dealt) -> None:
    _, hears_all = context.language, context.hears_everything
    message = views.deal(_, dealt, with_picture=context.chat.pictures, hears_everything=hears_all)
    await context.change_chat(run=None)  # in a private chat, answers are now for the table
    await context.send(await _under_result(context, dealt.after, message), tag=dealt.round.id)


async def announce_scores(context: ChatContext, gathered: ScoresGathered) -> None:
    names = await context.store.people.names(gathered.mode.person_ids)
    if gathered.mode.seconds_open and gathered.round.shown_at is not None:
        context.outbox.withdraw(context.chat.id, gathered.round.id)  # feedback that is now stale
    await context.send(views.scores(context.language, gathered, names), tag=gathered.round.id)


async def announce_result(context: ChatContext, over: HandOver) -> None:
    context.outbox.withdraw(context.chat.id, over.round.id)  # its unsent deal, scores and feedback
    if over.mode.seconds_open:
        return  # the next deal, or the ending, carries the result
    result = await _result(context, over)
    if over.score and over.round.shown_at is not None:
        result = replace(result, answered_at=over.round.shown_at + over.score.seconds)
    await context.send(result)


async def announce_ending(context: ChatContext, over: GameOver) -> None:
    names = await context.store.people.names(over.mode.person_ids)
    if message := views.ending(context.language, over, names):
        await context.send(await _under_result(context, over.after, message))


async def _result(context: ChatContext, over: HandOver) -> Message:
    names = await context.store.people.names(over.mode.person_ids | over.round.solved_in.keys())
    return views.result(context.language, over, names)


async def _under_result(context: ChatContext, over: HandOver | None, message: Message) -> Message:
    if over is None:
        return message
    return replace(message, html=lines((await _result(context, over)).html, "", message.html))


_starting = partial(Route, deals=True, is_play=True)
_move = partial(Route, is_play=True, is_minor=True)
_DEAL = _starting(deal, example="/24 easy =36 whole 1-9")

FEATURE = ChatFeature(
    commands={
        "24": replace(_DEAL, summary=translatable("deal a hand: try easy, =36 or 5 cards")),
        "play": replace(_DEAL, is_common=True),
        "match": _starting(match, translatable("play ten hands in a row"), example="/match 5 easy"),
        "hunt": _starting(hunt, translatable("find every solution"), example="/hunt =10"),
        "a": _move(moves.answer, translatable("give an answer")),
        "skip": _move(
            moves.skip,
            translatable("pass the hand"),
            Access.RIGHTS_MATTER,
            words=translatable("skip|pass"),
        ),
        "stop": _move(moves.stop, translatable("end the game"), Access.RIGHTS_MATTER),
        "next": _starting(moves.next_hand, is_common=True, words=translatable("next")),
        "again": _starting(moves.again, words=translatable("again|another")),
    },
    buttons={Key: _move(moves.press)},
    listeners={
        Dealt: announce_deal,
        ScoresGathered: announce_scores,
        HandOver: announce_result,
        GameOver: announce_ending,
    },
    on_text=moves.on_text,
)
