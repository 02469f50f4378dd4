"""/hunt: find every solution of one hand."""

from bot.chat.playing import starting
from bot.chat.playing.feature import Feature, Route
from bot.chat.playing.request import Request
from bot.features.hunt.play import FEWEST_IDEAS, TIME_FACTOR, Hunt
from bot.features.hunt.views import HuntView
from bot.game.dealing import Order
from bot.game.hand import SOLUTIONS_KEPT
from bot.text.language import translatable
from bot.text.rule_words import read_asked


async def hunt(request: Request, argument: str) -> None:
    context = request.context
    asked = read_asked(argument, context.chat.rules)
    if cards := asked.cards():
        hand = await starting.chosen_hand(request, cards, asked.rules)
        if hand is None:
            return
        hands = [hand] if FEWEST_IDEAS <= hand.solution_count <= SOLUTIONS_KEPT else []
    elif await starting.may_start(request):
        hands = await context.draw(
            Order(asked.rules, (asked.level,), fewest_solutions=FEWEST_IDEAS)
        )
    else:
        return
    if not hands:
        await request.tell(
            "A hunt needs a hand with {fewest} to {most} solutions. Try other cards or rules.",
            fewest=FEWEST_IDEAS,
            most=SOLUTIONS_KEPT,
        )
    mode = Hunt(asked.level, is_chosen=bool(cards))
    await starting.start(request, mode, hands, context.chat.time_limit * TIME_FACTOR)


FEATURE = Feature(
    commands={
        "hunt": Route(
            hunt, translatable("find every solution"), deals=True, is_play=True, example="/hunt =10"
        )
    },
    modes={Hunt: HuntView()},
)
