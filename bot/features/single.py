"""/24: one hand."""

from dataclasses import dataclass

import solver
from bot.chat.buttons import Again
from bot.chat.feature import Feature, Route
from bot.chat.messages import Message
from bot.chat.modes import ModeView
from bot.chat.request import Request
from bot.chat.reveals import may_reveal
from bot.chat.tables import DEAL_AND_RESULT, announce, may_start
from bot.chat.views import notices, results
from bot.chat.views.markup import LEVEL_NAMES
from bot.game.hand import HAND_SIZE, TARGET, Hand
from bot.game.mode import Mode
from bot.game.outcomes import HandOver
from bot.language import Language, translatable
from bot.play import tables
from bot.play.dealing import dealer_for
from solver import HandError, Level


@dataclass(frozen=True)
class Single(Mode):
    name = "single"
    asked_level: Level | None = None
    is_chosen: bool = False
    is_real_deck: bool = False

    @property
    def occasion(self) -> str:
        return "chosen" if self.is_chosen else self.name

    @property
    def counts(self) -> bool:
        return not self.is_chosen

    @property
    def takes_claims(self) -> bool:
        return self.is_real_deck


class SingleView(ModeView[Single]):
    def terms(self, _: Language, mode: Single, hand: Hand) -> list[str]:
        if mode.is_real_deck:
            return [_("Real deck: there may be no solution")]
        chosen = [_("Chosen hand, no points")] if mode.is_chosen else []
        return [*chosen, *super().terms(_, mode, hand)]

    def result(self, _: Language, mode: Single, over: HandOver, *, is_private: bool) -> Message:
        again = Again("24", mode.asked_level or "").button(_("Next"))
        return results.result(results.outcome(_, over, is_practice=is_private), again)


async def deal(request: Request, argument: str) -> None:
    context = request.context
    asked_level = context.services.languages.meaning_of(argument, LEVEL_NAMES)
    if argument and not asked_level:
        await _deal_chosen(request, argument)
    elif await may_start(request):
        is_real_deck = context.chat.real_deck and not asked_level
        async with dealer_for(context) as dealer:
            level = asked_level or context.chat.level
            hand = dealer.draw() if is_real_deck else dealer.solvable(level)
        await _start(request, Single(asked_level, is_real_deck=is_real_deck), hand)


async def _deal_chosen(request: Request, argument: str) -> None:
    try:
        cards, target = solver.read_puzzle(argument)
    except HandError:
        cards, target = (), None
    if request.is_press:
        await request.tell(notices.STALE_BUTTON)
    elif len(cards) != HAND_SIZE or target not in (None, TARGET):
        await request.tell(
            "Send /24 alone, with a level (easy, medium, hard or expert), or with four cards:"
            " <code>/24 3 3 8 8</code>"
        )
    elif await may_start(request) and request.has_allowance and await may_reveal(request, cards):
        hand = Hand.of(cards)
        if not hand.solutions:
            await request.say(results.no_solution(request.language, cards))
        elif request.spend(DEAL_AND_RESULT):  # its chooser could solve it at once, over and over
            await _start(request, Single(is_chosen=True), hand)


async def _start(request: Request, mode: Single, hand: Hand) -> None:
    context = request.context
    await announce(context, await tables.start(context, mode, [hand], request.sender_id))


FEATURE = Feature(
    commands={
        "24": Route(
            deal, translatable("deal a hand: easy, medium, hard, expert"), deals=True, is_play=True
        )
    },
    modes={Single: SingleView()},
)
