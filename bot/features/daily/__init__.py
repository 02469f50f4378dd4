"""/daily and /top daily."""

from pathlib import Path

from bot.chat.playing import runs
from bot.chat.playing.context import ChatContext
from bot.chat.playing.feature import Route
from bot.chat.playing.request import Request
from bot.chat.views import notices
from bot.features.daily import views, web
from bot.features.daily.play import DAYS_OPEN, Daily
from bot.features.daily.storage import DailyQueries
from bot.game.calendar import day_number, utc_day
from bot.storage.store import Store
from bot.storage.timers import Timer
from bot.text.language import translatable
from bot.text.markup import lines
from bot.web.feature import WebFeature


async def play(request: Request, argument: str) -> None:
    context, _, player = request.context, request.language, request.player
    if not (context.chat.is_private and player):
        await request.reply(views.invitation(_, context.services.link("daily")))
        return
    daily = await Daily.of_today(context)
    if await daily.admits(context, player):
        await runs.take_up(context, daily, player)
    else:
        await request.say(lines(_("You've had today's try."), views.next_hands(context)))


async def show_board(request: Request, argument: str) -> None:
    context = request.context
    if context.chat.is_private:
        await request.tell(notices.GROUPS_ONLY)
        return
    day = day_number(context.day_at(context.now))
    tries = await DailyQueries(context.store.transaction).in_group(day, context.chat.id)
    await request.reply(
        views.group_board(request.language, day, tries, context.services.link("daily"))
    )


async def _deal_owed_hand(context: ChatContext, timer: Timer) -> None:
    """The migration from 1.0.0 sets this timer for a try that was between two hands."""
    run = context.chat.run and await context.store.runs.get(*context.chat.run, context.chat.id)
    if run and (course := await runs.course_of(context, run)):
        await runs.resume(context, course, run)


async def _forget(store: Store, user_id: int) -> None:
    await DailyQueries(store.transaction).forget(user_id)


async def _prune(store: Store, now: float) -> None:
    days = await DailyQueries(store.transaction).delete_before(utc_day(now) - DAYS_OPEN + 1)
    await store.runs.delete(Daily.name, [str(day) for day in days])


FEATURE = WebFeature(
    commands={"daily": Route(play, translatable("today's three hands"))},
    links={"daily": Route(play)},
    timers={"daily": _deal_owed_hand},
    courses={Daily: views.DailyView()},
    boards={translatable("daily|today"): show_board},
    on_forget=_forget,
    on_prune=_prune,
    page=Path(__file__).with_name("page"),
    endpoints=web.ENDPOINTS,
)
