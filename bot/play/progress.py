"""A person's history of play, and what it says about them."""

from bot.game.history import PlayedHand
from bot.game.progress import Progress, progress_from
from bot.play.context import Context

_HANDS_SHOWN = 200


async def add_to_history(context: Context, played: PlayedHand) -> None:
    context.store.history.save(played)


async def progress_of(context: Context, person_id: int, group_id: int | None = None) -> Progress:
    """It covers what they played in this group, or else everything."""
    return progress_from(
        await context.store.history.latest(person_id, _HANDS_SHOWN, chat_id=group_id)
    )


async def daily_streak(context: Context, person_id: int) -> int:
    profile = await context.store.profiles.get(person_id)
    return (await context.store.people.streak(person_id)).length_at(context.now, profile.time_zone)
