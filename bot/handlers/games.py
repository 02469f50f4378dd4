"""Starting and ending games: /24, /match, /hunt, /skip and /stop."""

import re
from collections.abc import Sequence

import solver
from bot.game import table as rules
from bot.game.dealing import HAND_SIZE, TARGET, Dealer
from bot.game.hand import Cards
from bot.game.modes import AnyMode
from bot.game.modes.hunt import TIME_FACTOR, Hunt, hunt_hand
from bot.game.modes.match import DEFAULT_LENGTH, MAX_LENGTH, Match, match_hands
from bot.game.modes.single import Single
from bot.game.outcomes import Ending
from bot.game.table import Table
from bot.handlers.playing import apply, table_for
from bot.handlers.request import Request
from bot.handlers.reveals import allow_reveal, note_reveal_of
from bot.handlers.room import ChatContext
from bot.messages import Message
from bot.views import notices, results
from bot.views.markup import LEVEL_NAMES, hand
from solver import HandError, read_puzzle

_DEAL_AND_RESULT = 2
_ROUND_IDS = range(2**32, 2**48)  # above every message id, with which they share the outbox's tag


async def deal(request: Request, argument: str) -> None:
    context = request.context
    asked_level = context.services.languages.meaning_of(argument, LEVEL_NAMES)
    if argument and not asked_level:
        await _deal_chosen(request, argument)
    elif table := await free_table(request):
        dealer, is_real_deck = _dealer(context), context.chat.real_deck and not asked_level
        cards = (
            dealer.draw() if is_real_deck else dealer.solvable(asked_level or context.chat.level)
        )
        await context.change_chat(recent_hands=dealer.recent)
        mode = Single(asked_level, is_real_deck=is_real_deck)
        await start(context, table, mode, [cards], request.sender_id)


async def match(request: Request, argument: str) -> None:
    count = re.fullmatch(r"(\d{1,3}) ?(hands?|题|局)?", argument or str(DEFAULT_LENGTH))
    if count is None or not 1 <= int(count[1]) <= MAX_LENGTH:
        await request.tell(notices.MATCH_USAGE, most=MAX_LENGTH)
    elif table := await free_table(request):
        await start_match(request.context, table, Match(int(count[1])), request.sender_id)


async def hunt(request: Request, argument: str) -> None:
    context = request.context
    if table := await free_table(request):
        dealer = _dealer(context)
        cards = hunt_hand(dealer)
        await context.change_chat(recent_hands=dealer.recent)
        time_limit = context.chat.time_limit * TIME_FACTOR
        await start(context, table, Hunt(), [cards], request.sender_id, time_limit)


async def skip(request: Request, argument: str) -> None:
    table = await table_for(request)
    if table.round is None:
        await request.tell(notices.NEXT_HAND_IS_COMING if table.is_busy else notices.NO_HAND)
        return
    wait = rules.seconds_until_anyone_may_skip(table.round, request.at)
    if wait and not _runs_games(request):
        await request.tell(notices.SKIP_LATER, seconds=wait)
    elif not wait or _may_cut_short(request):
        await note_reveal_of(request, table.round)
        await apply(request.context, rules.end_hand(table, Ending.SKIPPED, request.context.now))


async def stop(request: Request, argument: str) -> None:
    table = await table_for(request)
    if not table.is_busy:
        await request.tell(notices.NO_HAND)
    elif not (_runs_games(request) or table.starter == request.sender_id):
        await request.tell(notices.STOP_NOT_ALLOWED)
    elif _may_cut_short(request):
        if table.round:
            await note_reveal_of(request, table.round)
        await apply(request.context, rules.stop(table, request.context.now))


async def free_table(request: Request) -> Table | None:
    """The table, if a game may start on it. Otherwise the sender is told why not."""
    context, table = request.context, await table_for(request)
    if table.round and table.round.shown_at is not None:  # or this would give the cards away
        html = context.language(notices.HAND_IS_LIVE, hand=hand(table.round.cards))
        if request.is_press:
            await request.say(html)
        else:
            await request.reply(Message(html, reply_to=table.round.message_id))
    elif table.is_busy:
        await request.tell(notices.NEXT_HAND_IS_COMING)
    elif context.chat.only_topic not in (None, context.topic) and request.is_in_forum:
        await request.tell(notices.WRONG_TOPIC)
    elif await _is_spreading(request) and not request.spend(_DEAL_AND_RESULT):
        await request.tell(notices.SLOW_DOWN)
    else:
        return table
    return None


async def start_match(context: ChatContext, table: Table, mode: Match, starter: int | None) -> None:
    dealer = _dealer(context)
    hands = match_hands(dealer, mode.length, context.chat.level)
    await context.change_chat(recent_hands=dealer.recent)
    await start(context, table, mode, hands, starter)


async def start(
    context: ChatContext,
    table: Table,
    mode: AnyMode,
    hands: Sequence[Cards],
    starter: int | None,
    time_limit: int | None = None,
) -> None:
    turn = rules.start(
        table,
        mode,
        hands,
        starter=starter,
        time_limit=time_limit or context.chat.time_limit,
        first_round_id=context.services.rng.choice(_ROUND_IDS),
        now=context.now,
    )
    await apply(context, turn)


async def _deal_chosen(request: Request, argument: str) -> None:
    try:
        cards, target = read_puzzle(argument)
    except HandError:
        cards, target = (), None
    if len(cards) != HAND_SIZE or target not in (None, TARGET):
        await request.tell(notices.DEAL_USAGE)
        return
    table = await free_table(request)
    if not (table and request.has_allowance and await allow_reveal(request, cards)):
        return
    if solver.solve_one(cards) is None:
        await request.say(results.no_solution(request.context.language, cards))
    elif request.spend(_DEAL_AND_RESULT):  # its chooser could solve it at once, over and over
        await start(request.context, table, Single(is_chosen=True), [cards], request.sender_id)


async def _is_spreading(request: Request) -> bool:
    """Whether the sender has a game running in another topic, out of the same budget."""
    if not request.is_in_forum:
        return False
    tables = await request.context.store.games.in_chat(request.context.chat.id)
    return any(table.starter == request.sender_id for table in tables.values())


def _dealer(context: ChatContext) -> Dealer:
    return Dealer(context.services.rng, context.chat.top_rank, context.chat.recent_hands)


def _runs_games(request: Request) -> bool:
    """An admin, or a channel. Any member can post as one, so it is trusted with no more."""
    return bool(request.is_admin) or request.player is None


def _may_cut_short(request: Request) -> bool:
    """Dealing and ending in a loop would spend the whole group's budget."""
    return bool(request.is_admin) or request.spend(_DEAL_AND_RESULT)
