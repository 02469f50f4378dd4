"""/hunt: find every solution of one hand."""

from bot.chat.feature import ChatFeature, Route
from bot.chat.playing import starting
from bot.chat.playing.request import Request
from bot.features.hunt.play import FEWEST_IDEAS, TIME_FACTOR, Hunt
from bot.features.hunt.views import HuntView
from bot.game.dealing import Order
from bot.game.hand import SOLUTIONS_KEPT
from bot.play import tables
from bot.play.refusals import Refused
from bot.text.language import translatable
from bot.text.rule_words import read_rule_words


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
    hands = await starting.hands_for_a_game(request, order, unfit)
    mode, seconds = Hunt(asked.level, is_chosen=bool(cards)), context.chat.time_limit * TIME_FACTOR
    await tables.start(context, context.room, mode, hands, request.sender_id, seconds)


FEATURE = ChatFeature(
    commands={
        "hunt": Route(
            hunt, translatable("find every solution"), deals=True, is_play=True, example="/hunt =10"
        )
    },
    modes={Hunt: HuntView()},
)
