"""/top and /stats."""

from bot.game.calendar import Period, local_time, period_names
from bot.game.record import Record, total
from bot.handlers.request import Request
from bot.views import boards, notices, stats


async def top(request: Request, argument: str) -> None:
    context, languages = request.context, request.context.services.languages
    if context.chat.is_private or languages.means(argument, boards.GLOBAL):
        await _show_ratings(request)
        return
    period = languages.meaning_of(argument, boards.PERIOD_NAMES) or Period.ALL
    today = local_time(context.now, context.chat.time_zone).date()
    period_name = period_names(today).get(period)
    board = await context.store.boards.of_chat(context.chat.id, period_name, request.sender_id)
    await request.show(boards.chat_board(context.language, board, period))


async def choose_naming(request: Request, choice: str) -> None:
    assert request.player
    is_named = choice == "yes"
    await request.context.store.players.set_named(request.player, is_named=is_named)
    await _show_ratings(request)
    await request.tell(notices.NAME_SHOWN if is_named else notices.NAME_HIDDEN)


async def statistics(request: Request, argument: str) -> None:
    context, player = request.context, request.quoted_player or request.player
    if player is None:
        await request.tell(notices.ANONYMOUS)
        return
    records = await context.store.scores.records_of(player.id)
    here, rating = (
        records.pop(context.chat.id, Record()),
        await context.store.players.rating(player.id),
    )
    if context.chat.is_private:
        html = stats.private_stats(
            context.language, player.name, total(records.values()), here, rating
        )
    else:
        is_own = player.id == request.sender_id
        html = stats.group_stats(context.language, player.name, here, rating, is_own=is_own)
    await request.say(html)


async def _show_ratings(request: Request) -> None:
    board = await request.context.store.boards.of_ratings(request.sender_id)
    await request.show(boards.global_board(request.context.language, board))
