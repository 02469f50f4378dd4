"""/daily: the same three hands for everyone, once a day."""

from bot.chat.context import ChatContext
from bot.chat.feature import Feature, Route
from bot.chat.messages import Kind, Message
from bot.chat.modes import ModeView
from bot.chat.request import Request
from bot.chat.starting import may_start
from bot.chat.tables import announce
from bot.features.daily import views
from bot.features.daily.mode import LEVELS, Daily
from bot.features.daily.queries import DailyQueries
from bot.game.calendar import DAY, utc_day
from bot.game.chat import DEFAULT_TIME_LIMIT
from bot.game.dealing import Order, deal
from bot.game.hand import Hand
from bot.game.outcomes import HandOver
from bot.language import Language, translatable
from bot.play import tables
from bot.storage.store import Store
from bot.storage.upkeep import LONGEST_GAME_ACROSS_MIDNIGHT


class DailyView(ModeView[Daily]):
    def terms(self, _: Language, mode: Daily, hand: Hand) -> list[str]:
        progress = _("Daily {number} of {count}", number=len(mode.times) + 1, count=len(LEVELS))
        return [progress, *super().terms(_, mode, hand)]

    def result(self, _: Language, mode: Daily, over: HandOver, *, is_private: bool) -> Message:
        return super().result(_, mode, over, is_private=False)  # it is not mere practice

    async def finish(self, context: ChatContext, mode: Daily, *, was_stopped: bool) -> None:
        queries = DailyQueries(context.store.transaction)
        await queries.finish(context.chat.id, mode)
        if report := await queries.report(mode.day, context.chat.id):
            link = context.link("daily")
            await context.send(views.report(context.language, report, link, Kind.RESULT))


async def play(request: Request, argument: str) -> None:
    context, _, link = request.context, request.language, request.context.link("daily")
    if not context.chat.is_private:
        await request.reply(views.invitation(_, link))
        return
    if not await may_start(request):
        return
    queries, day = DailyQueries(context.store.transaction), utc_day(context.now)
    if await queries.begin(day, request.sender_id):
        hands = await queries.hands(day) or await _draw(context, day)
        # The chat's own time limit would make the day's results unequal.
        turn = await tables.start(context, Daily(day), hands, request.sender_id, DEFAULT_TIME_LIMIT)
        await announce(context, turn)
    elif report := await queries.report(day, request.sender_id):
        await request.reply(views.report(_, report, link, Kind.REPLY))
    else:
        await request.tell("You've had today's try. New hands come at 00:00 UTC.")


async def _draw(context: ChatContext, day: int) -> list[Hand]:
    hands = deal(Order(levels=LEVELS), context.rng)
    await DailyQueries(context.store.transaction).set_hands(day, hands)
    await context.store.games.guard([hand.cards for hand in hands], until=(day + 1) * DAY)
    return hands


async def _forget(store: Store, user_id: int) -> None:
    await DailyQueries(store.transaction).forget(user_id)


async def _prune(store: Store, now: float) -> None:
    await DailyQueries(store.transaction).delete_before(utc_day(now - LONGEST_GAME_ACROSS_MIDNIGHT))


FEATURE = Feature(
    commands={"daily": Route(play, translatable("today's three hands"))},
    links={"daily": play},
    modes={Daily: DailyView()},
    on_forget=_forget,
    on_prune=_prune,
)
