"""Starting a game at a table: the steps that every mode's command shares."""

from bot.chat.playing.request import Request
from bot.chat.playing.tables import DEAL_AND_RESULT, announce, table_for
from bot.chat.reveals import may_reveal
from bot.chat.views import deals, notices
from bot.chat.views.results import no_solution
from bot.game.dealing import Order
from bot.game.hand import Hand
from bot.game.mode import Mode
from bot.game.peeking import Peek
from bot.game.rules import Cards, Rules
from bot.play import tables
from bot.text.markup import rules_text


async def may_start(request: Request) -> bool:
    """Whether a game may start at the table. If not, the sender is told why."""
    context = request.context
    if (await table_for(request)).is_closing:
        await announce(context, await tables.stop(context))
    table = await context.table()
    if table.round and table.round.shown_at is not None:  # an unsent deal's cards stay hidden
        reminder = deals.reminder(
            request.language, table.round, takes_claims=table.mode.takes_claims
        )
        await request.respond(reminder)
    elif table.is_busy:
        await request.tell(notices.NEXT_HAND_IS_COMING)
    elif is_in_wrong_topic(request):
        await request.tell(notices.WRONG_TOPIC)
    elif await _plays_in_another_topic(request) and not request.spend(DEAL_AND_RESULT):
        await request.tell(notices.SLOW_DOWN)
    else:
        return True
    return False


def is_in_wrong_topic(request: Request) -> bool:
    context = request.context
    return request.is_in_forum and context.chat.only_topic not in (None, context.topic)


async def _plays_in_another_topic(request: Request) -> bool:
    """All topics share one budget, which one member must not fill with games."""
    in_chat = await request.context.store.games.in_chat(request.context.chat.id)
    return any(table.starter == request.sender_id for table in in_chat.values())


async def draw(request: Request, order: Order) -> list[Hand]:
    """If there is no such hand, the sender is told. Raises `NotReady`."""
    hands = await request.context.draw(order)
    if not hands:
        await refuse_rules(request, order.rules)
    return hands


async def refuse_rules(request: Request, rules: Rules) -> None:
    text = rules_text(request.language, rules)
    await request.tell(notices.NO_HAND_BY_THE_RULES, rules=text)


async def chosen_hand(request: Request, cards: Cards, rules: Rules) -> Hand | None:
    """The sender's own cards, if they may be dealt now. If not, the sender is told why."""
    if request.is_press:  # no button carries cards
        await request.tell(notices.STALE_BUTTON)
        return None
    peek = Peek(cards, rules.target)
    if not (await may_start(request) and request.has_allowance and await may_reveal(request, peek)):
        return None
    for hand in await draw(request, Order(rules, chosen=(cards,))):
        if not hand.solutions:
            await request.say(no_solution(request.language, cards, rules))
        elif request.spend(DEAL_AND_RESULT):  # its chooser could solve it at once, over and over
            return hand
    return None


async def start(
    request: Request, mode: Mode, hands: list[Hand], time_limit: int | None = None
) -> None:
    if hands:
        context = request.context
        turn = await tables.start(context, mode, hands, request.sender_id, time_limit)
        await announce(context, turn)
