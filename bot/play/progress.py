"""Reading a player's progress."""

from bot.game.calendar import day_number
from bot.game.progress import Progress, progress_from
from bot.play.context import Context

_EFFORTS_SHOWN = 200


async def progress_of(context: Context, user_id: int) -> Progress:
    """In a group, of what they played there. In private, of everything."""
    chat_id = None if context.chat.is_private else context.chat.id
    return progress_from(
        await context.store.history.latest(user_id, _EFFORTS_SHOWN, chat_id=chat_id)
    )


async def daily_streak(context: Context, user_id: int) -> int:
    """It lasts until the end of the day after its last one, in the chat's time zone."""
    length, last_day = await context.store.players.daily_streak(user_id)
    return length if last_day >= day_number(context.day_at(context.now)) - 1 else 0
