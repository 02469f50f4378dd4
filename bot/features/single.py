"""/24: one hand."""

from dataclasses import dataclass, replace

from bot.chat.outgoing.buttons import Again
from bot.chat.outgoing.messages import Message
from bot.chat.playing import starting
from bot.chat.playing.feature import Feature, Route
from bot.chat.playing.modes import ModeView
from bot.chat.playing.request import Request
from bot.chat.views import results
from bot.game.dealing import Order
from bot.game.facts import HandOver
from bot.game.hand import Hand
from bot.game.mode import Mode
from bot.text.language import Language, translatable
from bot.text.rule_words import read_asked, words_for
from solver import Level


@dataclass(frozen=True)
class Single(Mode):
    name = "single"
    asked_level: Level | None = None
    is_real_deck: bool = False

    @property
    def takes_claims(self) -> bool:
        return self.is_real_deck


class SingleView(ModeView[Single]):
    def terms(self, _: Language, mode: Single, hand: Hand) -> list[str]:
        if mode.is_real_deck:
            return [_("Real deck: there may be no solution")]
        return super().terms(_, mode, hand)

    def result(self, _: Language, mode: Single, over: HandOver, *, is_private: bool) -> Message:
        words = words_for(over.round.hand.rules if mode.has_other_rules else None, mode.asked_level)
        again = Again("24", words).button(_("Next"))
        return results.result(results.outcome(_, over, is_practice=is_private), again)


async def deal(request: Request, argument: str) -> None:
    chat = request.context.chat
    asked = read_asked(argument, chat.rules)
    if cards := asked.cards():
        if hand := await starting.chosen_hand(request, cards, asked.rules):
            await starting.start(request, Single(is_chosen=True), [hand])
    elif await starting.may_start(request):
        is_real_deck = chat.real_deck and not asked.level
        level = None if is_real_deck else asked.level or chat.level
        hands = await starting.draw(
            request, Order(asked.rules, (level,), is_real_deck=is_real_deck)
        )
        await starting.start(request, Single(asked.level, is_real_deck), hands)


_DEAL = Route(deal, deals=True, is_play=True, example="/24 easy =36 whole 1-9")

FEATURE = Feature(
    commands={
        "24": replace(_DEAL, summary=translatable("deal a hand: try easy, =36 or 5 cards")),
        "play": replace(_DEAL, is_common=True),
    },
    modes={Single: SingleView()},
)
