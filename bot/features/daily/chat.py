"""/daily and /top daily."""

from bot.chat.feature import ChatFeature, Route
from bot.chat.playing.request import Request
from bot.chat.views import notices
from bot.features.daily import views
from bot.features.daily.play import Daily, play
from bot.features.daily.storage import DailyQueries
from bot.game.calendar import day_in
from bot.play.refusals import Refused
from bot.text.language import translatable


async def daily(request: Request, key: str) -> None:
    context, person = request.context, request.in_private
    if person is None:
        await request.reply(views.invitation(request.language, context.bot.links))
        return
    try:
        await play(context, person, key, in_chat=True)
    except Refused as refused:
        refused.add_note(views.next_hands(context.reader))
        raise


async def show_board(request: Request, argument: str) -> None:
    context, store = request.context, request.context.store
    if context.chat.is_private:
        raise Refused(notices.GROUPS_ONLY)
    day = day_in(context.now, context.profile.time_zone)
    tries = await DailyQueries(store.transaction).in_group(day, context.chat.id)
    names = await store.people.names([each.person_id for each in tries])
    await request.reply(views.group_board(request.language, day, tries, names, context.bot.links))


FEATURE = ChatFeature(
    commands={"daily": Route(daily, translatable("today's three hands"))},
    links={"daily": Route(daily)},
    courses={Daily: views.DailyView()},
    boards={translatable("daily|today"): show_board},
)
