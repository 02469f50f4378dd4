"""Making a set, in a chat or at the card table."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.chat.playing.context import ChatContext
from bot.chat.reveals import refusal_to_reveal
from bot.chat.views import notices
from bot.chat.views.results import no_solution
from bot.features.sets.handset import DEFAULT_DAYS_OPEN, MOST_SETS, HandSet
from bot.features.sets.reading import Wish
from bot.features.sets.storage import Sets
from bot.game.dealing import Order
from bot.game.hand import Hand
from bot.game.peeking import Peek
from bot.game.people import Player
from bot.text.language import Language
from bot.text.markup import at_most, lines, rules_text

_UNSOLVABLE_NAMED = 10


class Refused(Exception):
    def __init__(self, html: str) -> None:
        super().__init__(html)
        self.html = html


async def create(
    context: ChatContext, _: Language, owner: Player, wish: Wish, code: str
) -> HandSet:
    """Raises `Refused` or `NotReady`."""
    sets = Sets(context.store.transaction)
    if len(await sets.owned_by(owner.id)) >= MOST_SETS:
        raise Refused(_("You have {most} sets, which is the limit. Delete one.", most=MOST_SETS))
    hands = await hands_for(context, _, owner, wish.order)
    last_day = wish.last_day or context.day_at(context.now) + timedelta(days=DEFAULT_DAYS_OPEN)
    midnight = datetime.combine(
        last_day + timedelta(days=1), time(), ZoneInfo(context.chat.time_zone)
    )
    hand_set = HandSet(
        code=code,
        owner_user_id=owner.id,
        owner_name=owner.name,
        title=wish.title,
        hands=tuple(hands),
        created_at=context.now,
        closes_at=midnight.timestamp(),
    )
    await sets.save(hand_set)
    return hand_set


async def close(context: ChatContext, hand_set: HandSet) -> HandSet:
    closed = replace(hand_set, closes_at=min(hand_set.closes_at, context.now))
    await Sets(context.store.transaction).save(closed)
    return closed


async def hands_for(context: ChatContext, _: Language, asker: Player, order: Order) -> list[Hand]:
    """Raises `Refused` or `NotReady`. Choosing a hand is a peek, as it is with /24."""
    hands = await context.draw(order)
    await reveal(context, _, asker, [Peek(cards, order.rules.target) for cards in order.chosen])
    refuse_unplayable(_, order, hands)
    return hands


async def reveal(context: ChatContext, _: Language, asker: Player, peeks: list[Peek]) -> None:
    """Raises `Refused`."""
    if refusal := await refusal_to_reveal(context, asker, peeks):
        raise Refused(_(refusal))


def refuse_unplayable(_: Language, order: Order, hands: list[Hand]) -> None:
    if not hands:
        raise Refused(_(notices.NO_HAND_BY_THE_RULES, rules=rules_text(_, order.rules)))
    if unsolvable := [no_solution(_, it.cards, it.rules) for it in hands if not it.solutions]:
        raise Refused(lines(*at_most(_, unsolvable, _UNSOLVABLE_NAMED)))
