"""Looking at boards."""

from dataclasses import dataclass
from datetime import date

from bot.game.boards import Board, Place
from bot.game.calendar import local_time
from bot.game.periods import Period, Unit
from bot.play.context import Context

_GROUPS_LISTED = 10


@dataclass(frozen=True, slots=True)
class Page:
    """One page of one of a group's boards."""

    board: Board
    period: Period | None
    number: int
    today: date


@dataclass(frozen=True, slots=True)
class OwnGroup:
    id: int
    title: str | None
    in_period: Place | None
    all_time: Place | None


async def page_of(
    context: Context, group_id: int, period: Period | None, asker: int | None, number: int = 0
) -> Page:
    today = await context.date_for(group_id, context.now)
    moves_on = today if period is None or period.holds(today) else None
    board = await context.store.boards.of_chat(group_id, period, asker, page=number, today=moves_on)
    return Page(board, period, number, today)


async def opening_page(context: Context, group_id: int, asker: int | None) -> Page:
    """This week's, or while that is empty, the latest week's with play."""
    week = Period.around(await context.date_for(group_id, context.now), Unit.WEEK)
    page = await page_of(context, group_id, week, asker)
    earlier = None if page.board.top else await context.store.boards.last_week_with_play(group_id)
    return await page_of(context, group_id, earlier, asker) if earlier else page


async def groups_of(
    context: Context, person_id: int, period: Period | None = None
) -> list[OwnGroup]:
    """Their latest groups, and their places there. The period is this week, unless given."""
    store = context.store
    groups = await store.members.groups_of(person_id, _GROUPS_LISTED)
    weeks = {
        it.id: period or Period.around(local_time(context.now, it.time_zone).date(), Unit.WEEK)
        for it in groups
    }
    places = await store.boards.places_of(person_id, weeks, set(weeks.values()))
    return [
        OwnGroup(it.id, it.title, places.get((it.id, weeks[it.id])), places.get((it.id, None)))
        for it in groups
    ]
