"""/24: one hand."""

from dataclasses import replace

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.buttons import Again
from bot.chat.outgoing.messages import Message
from bot.chat.playing import starting
from bot.chat.playing.request import Request
from bot.chat.views import results
from bot.chat.views.games import ModeView
from bot.features.single.play import Single
from bot.game.dealing import Order
from bot.game.facts import HandOver
from bot.game.hand import Hand
from bot.game.people import Names
from bot.play import tables
from bot.text.language import Language, translatable
from bot.text.rule_words import read_rule_words, words_for


class SingleView(ModeView[Single]):
    def terms(self, _: Language, mode: Single, hand: Hand) -> list[str]:
        if mode.is_real_deck:
            return [_("Real deck: there may be no solution")]
        return super().terms(_, mode, hand)

    def result(self, _: Language, mode: Single, over: HandOver, names: Names) -> Message:
        words = words_for(over.round.hand.rules if mode.has_other_rules else None, mode.asked_level)
        again = Again("24", words).button(_("Next"))
        return results.result(results.outcome(_, over, names), again)


async def deal(request: Request, argument: str) -> None:
    context, chat = request.context, request.context.chat
    asked = read_rule_words(argument, context.profile.rules)
    if cards := asked.cards():
        mode, order = Single(is_chosen=True), Order(asked.rules, chosen=(cards,))
    else:
        mode = Single(asked.level, is_real_deck=chat.real_deck and not asked.level)
        level = None if mode.is_real_deck else asked.level or chat.level
        order = Order(asked.rules, (level,), is_real_deck=mode.is_real_deck)
    hands = await starting.hands_for_a_game(request, order)
    await tables.start(context, context.room, mode, hands, request.sender_id)


_DEAL = Route(deal, deals=True, is_play=True, example="/24 easy =36 whole 1-9")

FEATURE = ChatFeature(
    commands={
        "24": replace(_DEAL, summary=translatable("deal a hand: try easy, =36 or 5 cards")),
        "play": replace(_DEAL, is_common=True),
    },
    modes={Single: SingleView()},
)
