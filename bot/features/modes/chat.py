"""Starting a game with /24, /match or /hunt, and announcing what happens at its table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.feature import Access, ChatFeature, Route
from bot.chat.outgoing.backlog import DEAL_AND_RESULT
from bot.chat.outgoing.messages import Key
from bot.chat.playing import notices
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import RefusedWithButtons, Request
from bot.chat.views import keypad
from bot.features.modes import match_moves, match_views, moves, play, views
from bot.features.modes.fitted import FittedMatch
from bot.features.modes.kinds import Hunt, Match, Single
from bot.game.dealing import Order, rising_levels
from bot.game.facts import Dealt, GameOver, HandOver, ScoresGathered
from bot.game.hand import SOLUTIONS_KEPT, Hand
from bot.game.people import Person
from bot.play import tables
from bot.play.refusals import Refused
from bot.play.reveals import draw_playable
from bot.text.language import translatable
from bot.text.markup import cards_text
from bot.text.reading.rules import read_rule_words
from bot.text.reading.words import means

_DEFAULT_MATCH_LENGTH = 10
_LONGEST_MATCH = 50
_HUNT_TIME_FACTOR = 2
_FEWEST_TO_HUNT = 3
_WINS_BEFORE_AN_OFFER = 3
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
    """Of two people who tap for a match together, the second is dealt into the first's."""
    context, person = request.context, request.person
    mode = read_match(context, argument)
    if request.is_press and isinstance((await context.table()).mode, FittedMatch):
        await match_moves.join(request)
        return
    await _make_way(request)
    await _start_match(context, mode, request.sender_id, [person] if person else [])


async def start_scheduled(context: ChatContext, mode: Match, players: Sequence[Person]) -> None:
    """Start a scheduled match, which stops any single hand or hunt in its room."""
    await tables.stop(context, context.room)
    await _start_match(context, replace(mode, is_scheduled=True), None, players)


def read_match(context: ChatContext, argument: str) -> Match:
    words = argument.split()
    others = [word for word in words if not means(word, _FIRST)]
    asked = read_rule_words(" ".join(others), context.profile.rules)
    if not 1 <= (length := asked.number(_DEFAULT_MATCH_LENGTH)) <= _LONGEST_MATCH:
        raise Refused("A match has 1 to {most} rounds: <code>/match 5</code>", most=_LONGEST_MATCH)
    if others != words or context.chat.is_private:
        return Match(length, asked.rules, asked.level)
    return FittedMatch(length, asked.rules, asked.level, level=asked.level or context.chat.level)


async def _start_match(
    context: ChatContext, mode: Match, starter: int | None, players: Sequence[Person]
) -> None:
    if isinstance(mode, FittedMatch):
        await play.start(context, context.room, mode, starter, players)
        return
    levels = rising_levels(mode.length, mode.asked_level or context.chat.level)
    hands = await context.draw(context.chat.id, Order(mode.rules, levels))
    await tables.start(context, context.room, replace(mode, length=len(hands)), hands, starter)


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
    seconds = context.chat.seconds_for_a_hand * _HUNT_TIME_FACTOR
    await tables.start(context, context.room, mode, hands, request.sender_id, seconds)


async def hands_for_a_game(
    request: Request, order: Order, unfit: Refused | None = None
) -> list[Hand]:
    """Draw the hands, or refuse unless the table is free and the sender may start a game there."""
    context, person = request.context, request.person
    if order.chosen and request.is_press:  # no button carries cards
        raise Refused(notices.STALE_BUTTON)
    await _make_way(request, is_costly=bool(order.chosen))
    return await draw_playable(
        context, context.chat.id, person.id if person else None, order, unfit
    )


async def _make_way(request: Request, *, is_costly: bool = False) -> None:
    context = request.context
    await _require_free_table(request)
    request.require_right_topic()
    # All topics share one budget, which dealing in many, or solving chosen hands, would use up.
    in_chat = await context.store.games.in_chat(context.chat.id)
    is_costly = is_costly or any(table.starter == request.sender_id for table in in_chat)
    if is_costly and not request.spend(DEAL_AND_RESULT):
        raise Refused(notices.SLOW_DOWN)


async def _require_free_table(request: Request) -> None:
    context = request.context
    table = await context.table()
    if table.is_closing:
        await tables.stop(context, context.room)
    elif isinstance(table.mode, FittedMatch):
        raise match_moves.under_way(request)
    elif (live := table.round) and live.shown_at is not None:  # an unsent deal's cards stay hidden
        raise RefusedWithButtons(
            "<code>{hand}</code> is still in play. Make {target}. A new game can start when this"
            " one is over. Its starter or an admin can /stop it.",
            keypad(request.language, live, takes_claims=table.mode.takes_claims),
            live.message_id,
            hand=cards_text(live.hand.cards),
            target=live.hand.rules.target,
        )
    elif table.is_busy:
        raise Refused(notices.NEXT_HAND_IS_COMING)


async def announce_deal(context: ChatContext, dealt: Dealt) -> None:
    _, mode = context.language, dealt.mode
    style = {"with_picture": context.chat.pictures, "hears_everything": context.hears_everything}
    if isinstance(mode, FittedMatch):
        names = await context.store.people.names(mode.person_ids)
        message = match_views.deal(_, mode, dealt.round, names, **style)
    else:
        message = views.deal(_, dealt, **style)
    await context.change_chat(run=None)  # in a private chat, answers are now for the table
    await context.send(message, tag=dealt.round.id)


async def announce_scores(context: ChatContext, gathered: ScoresGathered) -> None:
    _, mode, round_ = context.language, gathered.mode, gathered.round
    names = await context.store.people.names(mode.person_ids)
    if not isinstance(mode, FittedMatch):
        await context.send(views.finds(_, gathered, names), tag=round_.id)
    elif round_.message_id:
        context.outbox.withdraw(context.chat.id, round_.id)  # an earlier edit that still waits
        hears_all = context.hears_everything
        edit = match_views.progress(_, mode, round_, names, hears_everything=hears_all)
        await context.send(edit, tag=round_.id)


async def announce_result(context: ChatContext, over: HandOver) -> None:
    _, mode, round_ = context.language, over.mode, over.round
    context.outbox.withdraw(context.chat.id, round_.id)  # its unsent deal, scores and feedback
    names = await context.store.people.names(mode.person_ids | round_.solved_in.keys())
    if isinstance(mode, FittedMatch):
        if outcome := match_views.result(_, mode, over, names):
            await context.send(outcome)
        return
    result = views.result(_, over, names)
    if over.score and round_.shown_at is not None:
        result = replace(result, answered_at=round_.shown_at + over.score.seconds)
    if await _would_like_a_match(context, over):
        await context.change_chat(was_offered_a_match=True)
        result = views.with_offer_of_a_match(_, result)
    await context.send(result)


async def announce_ending(context: ChatContext, over: GameOver) -> None:
    names = await context.store.people.names(over.mode.person_ids)
    for message in views.ending(context.language, over, names):
        await context.send(message)


async def _would_like_a_match(context: ChatContext, over: HandOver) -> bool:
    """Say whether one player has just won three single hands in a row while others tried."""
    chat, winner = context.chat, over.score and over.score.person_id
    if chat.is_private or chat.was_offered_a_match or not (winner and over.mode.counts):
        return False
    if (await context.store.scores.record(chat.id, winner)).streak < _WINS_BEFORE_AN_OFFER:
        return False
    past = (await context.table()).past[-_WINS_BEFORE_AN_OFFER:]
    if [hand.occasion for hand in past] != [Single.name] * _WINS_BEFORE_AN_OFFER:
        return False
    return await context.store.history.has_rivals(chat.id, winner, since=past[0].ended_at)


_starting = partial(Route, deals=True, is_play=True)
_move = partial(Route, is_play=True)
_DEAL = _starting(deal, example="/24 easy =36 whole 1-9")
_SKIP = _move(moves.skip, access=Access.RIGHTS_MATTER, is_final=True)

FEATURE = ChatFeature(
    commands={
        "24": replace(
            _DEAL,
            summary=translatable("one hand, and the first right answer wins"),
            words=translatable("play|play 24|deal|deal a hand|new hand|new game"),
        ),
        "play": replace(_DEAL, is_common=True),
        "match": _starting(
            match,
            translatable("ten rounds: in a group, a hand each to suit your skill"),
            words=translatable("match"),
            example="/match 5 easy",
        ),
        "hunt": _starting(
            hunt, translatable("find every solution of one hand"), example="/hunt =10"
        ),
        "a": _move(moves.answer, translatable("give an answer, written after it")),
        "skip": replace(
            _SKIP, summary=translatable("pass the hand"), words=translatable("skip|pass|i give up")
        ),
        "pass": _SKIP,
        "stop": _move(
            moves.stop,
            translatable("end the game"),
            Access.RIGHTS_MATTER,
            is_final=True,
            words=translatable("stop"),
        ),
        "next": _starting(moves.next_hand, is_common=True, words=translatable("next")),
        "again": _starting(moves.again, words=translatable("again|another")),
    },
    buttons={Key: _move(moves.press), match_views.DealMeIn: _move(match_moves.join)},
    listeners={
        Dealt: announce_deal,
        ScoresGathered: announce_scores,
        HandOver: announce_result,
        GameOver: announce_ending,
    },
    on_text=moves.on_text,
    may_be_question=match_moves.asks_to_join,
)
