"""The boards of a Telegram player's own groups, at the card table."""

import re
from pathlib import Path

from bot.features.boards.honours import Honours
from bot.features.boards.periods import dates_of, period_name, periods_around, week_of, word_for
from bot.features.boards.totals import BOARD_LENGTH, GROUPS_LISTED, Boards
from bot.game.scoring import Place
from bot.play.context import Context
from bot.play.people import Membership
from bot.play.refusals import Cause, Refused
from bot.storage.chats import Group
from bot.web import refusals
from bot.web.feature import COST_OF_READING, Routes, WebFeature
from bot.web.visit import Json, Visit

routes = Routes()


@routes.reads("boards", COST_OF_READING)
async def _list(context: Context, visit: Visit) -> Json:
    listed = []
    for group in await _groups(context, visit):
        week = week_of(await context.date_for(group.id, context.now))
        place = await Boards(context.store).place_of(group.id, week, visit.person.id)
        title = group.title or visit.language("A group")
        listed.append({"id": -group.id, "title": title, "place": place and place.number})
    return {"groups": listed}


@routes.handles("GET", "boards/{id:[0-9]{1,18}}", COST_OF_READING)
async def _show(visit: Visit) -> Json:
    """Having played in the group is not enough, if Telegram says that the person has left."""
    groups = await visit.read(_groups, visit)
    group = next((group for group in groups if group.id == -int(visit.part("id"))), None)
    if group is None or visit.backend.telegram is None:
        raise refusals.not_found()
    membership = await visit.backend.telegram.membership(group.id, visit.person.id)
    if membership is Membership.UNANSWERED:
        raise refusals.busy()
    if membership is Membership.OUTSIDER:
        raise Refused("That board is for the members of its group.", Cause.FORBIDDEN)
    return await visit.read(_board, visit, group)


async def _groups(context: Context, visit: Visit) -> list[Group]:
    return await context.store.members.groups_of(visit.person.id, GROUPS_LISTED)


async def _board(context: Context, visit: Visit, group: Group) -> Json:
    _ = visit.language
    words = visit.request.query.get("period", "")
    if not re.fullmatch("[0-9]{1,5}", page := visit.request.query.get("page", "0")):
        raise refusals.malformed("page")
    today = await context.date_for(group.id, context.now)
    boards = Boards(context.store)
    board = await boards.asked_for(group.id, words, _, visit.person.id, today, int(page))
    week, month = periods_around(today)
    seasons = [season for season in await boards.seasons(group.id) if season.title][-1:]
    spans = (week, week.previous, month, month.previous, *seasons, None, board.period)
    titles = await Honours(context.store).champions(group.id, BOARD_LENGTH)
    return {
        "title": group.title or _("A group"),
        "period": word_for(board.period),
        "periods": [
            {"key": word_for(span), "name": period_name(_, span, today)}
            for span in dict.fromkeys(spans)
        ],
        "rows": [_row(place, board.own) for place in (*board.top, *board.beyond_the_page)],
        "has_more": board.has_more,
        "is_over": board.is_over(today),
        "to_next": board.points_to_next(today),
        "champions": [{"name": line.name, "when": dates_of(_, period)} for period, line in titles],
    }


def _row(place: Place, own: Place | None) -> Json:
    line = {"name": place.line.name, "points": place.line.points, "wins": place.line.wins}
    return line | {"place": place.number, "rise": place.rise, "is_own": place == own}


FEATURE = WebFeature(Path(__file__).with_name("page"), routes)
