"""Looking at boards."""

from dataclasses import dataclass, replace
from datetime import date

from bot.features.boards import weeks
from bot.features.boards.honours import Honours, honours
from bot.features.boards.periods import Period, Unit
from bot.features.boards.ratings import rate
from bot.features.boards.totals import Board, Boards, day_totals, period_totals
from bot.game.calendar import local_time
from bot.game.facts import Attempted, Chasing, Erasing, ExclusionChanged, GameOver
from bot.game.scoring import Place
from bot.play.context import Context, Feature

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
    board = await Boards(context.store).of_chat(
        group_id, period, asker, page=number, today=moves_on
    )
    return Page(board, period, number, today)


async def opening_page(context: Context, group_id: int, asker: int | None) -> Page:
    """This week's, or while that is empty, the latest week's with play."""
    week = Period.around(await context.date_for(group_id, context.now), Unit.WEEK)
    page = await page_of(context, group_id, week, asker)
    earlier = None if page.board.top else await Boards(context.store).last_week_with_play(group_id)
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
    places = await Boards(store).places_of(person_id, weeks, set(weeks.values()))
    return [
        OwnGroup(it.id, it.title, places.get((it.id, weeks[it.id])), places.get((it.id, None)))
        for it in groups
    ]


async def add_to_boards(context: Context, attempt: Attempted) -> None:
    if (score := attempt.score) and attempt.is_ranked:
        day = await context.date_for(attempt.chat_id, attempt.at)
        wins = int(score.is_win and attempt.can_win)
        Boards(context.store).add(attempt.chat_id, attempt.person_id, day, score.points, wins)
        await weeks.note_periods(context, attempt)


async def measure_gap(context: Context, chasing: Chasing) -> Chasing:
    week = Period.around(await context.date_for(chasing.group_id, chasing.at), Unit.WEEK)
    behind = await Boards(context.store).points_behind(chasing.group_id, week, chasing.person_id)
    return replace(chasing, points_behind=behind)


async def pass_on_titles(context: Context, fact: ExclusionChanged | Erasing) -> None:
    if isinstance(fact, Erasing):
        await Honours(context.store).pass_on(fact.person_id)
    elif fact.is_excluded:
        await Honours(context.store).pass_on(fact.person_id, fact.chat_id)


async def reset(context: Context, chat_id: int) -> None:
    await context.store.scores.reset(chat_id)
    for totals in (period_totals, day_totals, honours):
        await context.store.upkeep.delete(totals, totals.c.chat_id == chat_id)


FEATURE = Feature(
    listeners={
        Attempted: add_to_boards,
        Chasing: measure_gap,
        GameOver: rate,
        ExclusionChanged: pass_on_titles,
        Erasing: pass_on_titles,
    },
    timers={weeks.ENDINGS_TIMER: weeks.hand_out_turns, weeks.CLOSING_TIMER: weeks.close_if_over},
)
