"""/hunt: find every solution of one hand."""

import solver
from bot.chat.feature import Feature, Route
from bot.chat.request import Request
from bot.chat.tables import announce, may_start
from bot.features.hunt.mode import FEWEST_IDEAS, TIME_FACTOR, Hunt
from bot.features.hunt.views import HuntView
from bot.language import translatable
from bot.play import tables
from bot.play.dealing import dealer_for


async def hunt(request: Request, argument: str) -> None:
    context = request.context
    if await may_start(request):
        async with dealer_for(context) as dealer:
            hand = dealer.draw(lambda cards: len(solver.solve(cards)) >= FEWEST_IDEAS)
        time_limit = context.chat.time_limit * TIME_FACTOR
        turn = await tables.start(context, Hunt(), [hand], request.sender_id, time_limit)
        await announce(context, turn)


FEATURE = Feature(
    commands={"hunt": Route(hunt, translatable("find every solution"), deals=True, is_play=True)},
    modes={Hunt: HuntView()},
)
