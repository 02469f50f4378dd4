"""What follows the last hand of a game."""

from bot.game import calendar, rating
from bot.game.modes.daily import Daily
from bot.game.modes.match import Match
from bot.game.outcomes import GameOver
from bot.game.players import Player
from bot.game.rating import Rating
from bot.handlers.room import ChatContext
from bot.messages import Kind, Message
from bot.views import daily, notices, results
from bot.views.settings import time_of_day


async def close_game(context: ChatContext, over: GameOver) -> None:
    match mode := over.mode:
        case Match():
            ratings = await _rate(context, mode)
            await context.send(
                results.podium(context.language, mode, ratings, was_stopped=over.was_stopped)
            )
            if mode.is_scheduled:
                await _count_scheduled_day(context, was_played=bool(mode.lines))
        case Daily():
            await context.store.daily.finish(context.chat.id, mode)
            if report := await context.store.daily.report(mode.day, context.chat.id):
                await context.send(
                    daily.report(context.language, report, context.bot_name, Kind.RESULT)
                )


async def _rate(context: ChatContext, match: Match) -> dict[int, tuple[Rating, Rating]]:
    """Each rated player's rating before and after."""
    before = await context.store.players.ratings_for_update(match.lines)
    points = {user_id: line.points for user_id, line in match.lines.items()}
    after = rating.after_match(before, points)
    for user_id, new in after.items():
        await context.store.players.set_rating(
            Player(user_id, match.lines[user_id].name or ""), new
        )
    return {user_id: (before[user_id], new) for user_id, new in after.items()}


async def _count_scheduled_day(context: ChatContext, *, was_played: bool) -> None:
    if context.chat.schedule is None:
        return
    schedule = calendar.after_match(context.chat.schedule, was_played=was_played)
    await context.change_chat(schedule=schedule)
    if schedule.is_paused:
        html = context.language(notices.SCHEDULE_PAUSED, time=time_of_day(schedule))
        await context.send(Message(html, Kind.RESULT))
