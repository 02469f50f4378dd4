"""What follows the last hand of a game."""

from bot.game import calendar, skill
from bot.game.modes.daily import Daily
from bot.game.modes.match import Match
from bot.game.outcomes import GameOver
from bot.game.players import Player
from bot.game.skill import Skill
from bot.handlers.room import Room
from bot.letters import Kind, Letter
from bot.views import daily, notices, results
from bot.views.settings import time_of_day


async def close_game(room: Room, over: GameOver) -> None:
    match mode := over.mode:
        case Match():
            skills = await _rate(room, mode)
            await room.post(
                results.podium(room.language, mode, skills, was_stopped=over.was_stopped)
            )
            if mode.is_scheduled:
                await _count_scheduled_day(room, was_played=bool(mode.lines))
        case Daily():
            await room.store.daily.finish(room.chat.id, mode)
            if report := await room.store.daily.report(mode.day, room.chat.id):
                await room.post(daily.report(room.language, report, room.bot_name, Kind.RESULT))


async def _rate(room: Room, match: Match) -> dict[int, tuple[Skill, Skill]]:
    """Each rated player's skill before and after."""
    before = await room.store.players.skills_for_update(match.lines)
    points = {user_id: line.points for user_id, line in match.lines.items()}
    after = skill.after_match(before, points)
    for user_id, new in after.items():
        await room.store.players.set_skill(Player(user_id, match.lines[user_id].name or ""), new)
    return {user_id: (before[user_id], new) for user_id, new in after.items()}


async def _count_scheduled_day(room: Room, *, was_played: bool) -> None:
    if room.chat.schedule is None:
        return
    schedule = calendar.after_match(room.chat.schedule, was_played=was_played)
    await room.change_chat(schedule=schedule)
    if schedule.is_paused:
        html = room.language(notices.SCHEDULE_PAUSED, time=time_of_day(schedule))
        await room.post(Letter(html, Kind.RESULT))
