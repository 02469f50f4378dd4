"""/top: the leaderboards."""

from bot.chat.feature import ChatFeature, Route
from bot.chat.playing.request import Request
from bot.features.boards import views
from bot.features.boards.views import ChoosePeriod, ShowName
from bot.game.calendar import Period, period_names
from bot.text.language import load_languages, translatable


async def top(request: Request, argument: str) -> None:
    context, languages = request.context, load_languages()
    for words, show_board in context.bot.features.boards.items():
        if languages.means(argument, words):
            await show_board(request, argument)
            return
    if context.chat.is_private or languages.means(argument, views.GLOBAL):
        await _show_ratings(request)
        return
    period = languages.meaning_of(argument, views.PERIOD_NAMES) or Period.ALL
    today = await context.date_for(context.chat.id, context.now)
    period_name = period_names(today).get(period)
    board = await context.store.boards.of_chat(context.chat.id, period_name, request.sender_id)
    await request.show(views.chat_board(request.language, board, period))


async def choose_period(request: Request, pressed: ChoosePeriod) -> None:
    await top(request, pressed.period)


async def choose_naming(request: Request, pressed: ShowName) -> None:
    assert request.person
    is_named = pressed.choice == "yes"
    await request.context.store.people.add(request.person)
    await request.context.store.people.change(request.person.id, is_named=is_named)
    await _show_ratings(request)
    if is_named:
        await request.tell("The global board will show your name.")
    else:
        await request.tell("The global board won't show your name.")


async def _show_ratings(request: Request) -> None:
    board = await request.context.store.boards.of_ratings(request.sender_id)
    await request.show(views.global_board(request.language, board))


FEATURE = ChatFeature(
    commands={"top": Route(top, translatable("the leaderboard")), "leaderboard": Route(top)},
    buttons={ChoosePeriod: Route(choose_period), ShowName: Route(choose_naming)},
)
