"""/top: the leaderboards."""

from bot.chat.feature import ChatFeature, Route
from bot.chat.playing.request import Request
from bot.chat.views import notices
from bot.features.boards import play, views
from bot.features.boards.reading import read_period
from bot.features.boards.views import ChoosePeriod, DrawBoard, ShowBoard, ShowName
from bot.game.boards import BOARD_LENGTH
from bot.play.refusals import Refused
from bot.text.language import load_languages, translatable
from bot.text.periods import period_name

# Translators: these are all the words that a player may type for one thing, with | between them.
_GLOBAL = translatable("global")
_CHAMPIONS = translatable("champions|champion|winners")


async def top(request: Request, argument: str, page: int = 0) -> None:
    context, _, languages = request.context, request.language, load_languages()
    for words, show_board in context.bot.features.boards.items():
        if languages.means(argument, words):
            await show_board(request, argument)
            return
    if languages.means(argument, _GLOBAL):
        await _show_ratings(request)
    elif languages.means(argument, _CHAMPIONS):
        await _show_champions(request, page)
    elif request.in_private:
        today = await context.date_for(context.chat.id, context.now)
        period = read_period(argument, today, _) if argument else None
        when = period_name(_, period, today) if period else _("This week")
        groups = await play.groups_of(context, request.sender_id, period)
        await request.show(views.own_groups(_, groups, when))
    else:
        await request.show(views.chat_board(_, await _page(request, argument, page)))


async def choose_period(request: Request, pressed: ChoosePeriod) -> None:
    await top(request, pressed.period)


async def choose_board(request: Request, pressed: ShowBoard) -> None:
    await top(request, pressed.words, pressed.page)


async def draw(request: Request, pressed: DrawBoard) -> None:
    page = await _page(request, pressed.words, pressed.page)
    if request.in_private or not page.board.top:
        raise Refused(notices.STALE_BUTTON)
    if not request.has_allowance:
        raise Refused(notices.SLOW_DOWN)
    await request.reply(views.picture(request.language, page, request.context.chat.title))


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


async def _page(request: Request, words: str, number: int) -> play.Page:
    context, group_id = request.context, request.context.chat.id
    if not words:
        return await play.opening_page(context, group_id, request.sender_id)
    period = read_period(words, await context.date_for(group_id, context.now), request.language)
    return await play.page_of(context, group_id, period, request.sender_id, number)


async def _show_champions(request: Request, page: int) -> None:
    if request.in_private:
        raise Refused(notices.GROUPS_ONLY)
    store, group_id = request.context.store, request.context.chat.id
    titles = await store.honours.champions(group_id, BOARD_LENGTH + 1, page * BOARD_LENGTH)
    await request.show(views.champions(request.language, titles, page))


async def _show_ratings(request: Request) -> None:
    board = await request.context.store.boards.of_ratings(request.sender_id)
    await request.show(views.global_board(request.language, board))


_EXAMPLE = "/top last week"
FEATURE = ChatFeature(
    commands={
        "top": Route(top, translatable("the leaderboard"), example=_EXAMPLE),
        "leaderboard": Route(top, example=_EXAMPLE),
    },
    buttons={
        ChoosePeriod: Route(choose_period),
        ShowBoard: Route(choose_board),
        DrawBoard: Route(draw),
        ShowName: Route(choose_naming),
    },
)
