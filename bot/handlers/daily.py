"""/daily."""

from bot.game.calendar import utc_day
from bot.game.chat import DEFAULT_TIME_LIMIT
from bot.game.modes.daily import Daily, daily_hands
from bot.handlers.games import free_table, start
from bot.handlers.request import Request
from bot.messages import Kind
from bot.views import daily, notices


async def play(request: Request, argument: str) -> None:
    context = request.context
    if not context.chat.is_private:
        await request.reply(daily.invitation(context.language, context.bot_name))
        return
    table, day = await free_table(request), utc_day(context.now)
    if table is None:
        return
    if await context.store.daily.begin(day, request.sender_id):
        # The chat's own settings would make the day's results unequal.
        await start(
            context, table, Daily(day), daily_hands(day), request.sender_id, DEFAULT_TIME_LIMIT
        )
    elif report := await context.store.daily.report(day, request.sender_id):
        await request.reply(daily.report(context.language, report, context.bot_name, Kind.REPLY))
    else:
        await request.tell(notices.DAILY_USED)
