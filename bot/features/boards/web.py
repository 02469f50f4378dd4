"""The boards of a Telegram player's own groups, at the card table."""

from pathlib import Path

from bot.features.boards import play
from bot.features.boards.honours import Honours
from bot.features.boards.periods import Period, Unit, dates_of, period_name, read_period
from bot.features.boards.totals import BOARD_LENGTH
from bot.game.scoring import Place
from bot.play.context import Context
from bot.play.people import Membership
from bot.play.refusals import Cause, Refused
from bot.web import refusals
from bot.web.feature import COST_OF_READING, Endpoint, WebFeature
from bot.web.visit import Json, Visit

_MOST_PAGE_DIGITS = 5


async def _list(visit: Visit) -> Json:
    groups = await visit.read(lambda context: play.groups_of(context, visit.person.id))
    return {
        "groups": [
            {
                "id": -it.id,
                "title": it.title or visit.language("A group"),
                "place": it.in_period and it.in_period.number,
            }
            for it in groups
        ]
    }


async def _show(visit: Visit) -> Json:
    _, query, group_id = visit.language, visit.request.query, await _own_group(visit)
    words, number = query.get("period", ""), query.get("page", "0")
    if not (number.isascii() and number.isdecimal() and len(number) <= _MOST_PAGE_DIGITS):
        raise refusals.malformed("page")

    async def read(context: Context) -> Json:
        today = await context.date_for(group_id, context.now)
        if words:
            period = read_period(words, today, _)
            page = await play.page_of(context, group_id, period, visit.person.id, int(number))
        else:
            page = await play.opening_page(context, group_id, visit.person.id)
        board, (week, month) = page.board, (Period.around(today, unit) for unit in Unit)
        offered = dict.fromkeys((week, week.previous, month, month.previous, None, page.period))
        return {
            "title": (await context.store.chats.get(group_id)).title or _("A group"),
            "period": _key(page.period),
            "periods": [{"key": _key(it), "name": period_name(_, it, today)} for it in offered],
            "rows": [_row(it, board.own) for it in (*board.top, *board.beyond_the_page)],
            "has_more": board.has_more,
            "to_next": board.points_to_next,
            "champions": [
                {"name": it.line.name, "when": dates_of(_, it.period)}
                for it in await Honours(context.store).champions(group_id, BOARD_LENGTH)
            ],
        }

    return await visit.read(read)


async def _own_group(visit: Visit) -> int:
    """Having played there once is not enough, if Telegram says that they have left."""
    group_id, person_id, telegram = -int(visit.part("id")), visit.person.id, visit.backend.telegram
    groups = await visit.read(lambda context: play.groups_of(context, person_id))
    if telegram is None or all(it.id != group_id for it in groups):
        raise refusals.not_found()
    membership = await telegram.membership(group_id, person_id)
    if membership is Membership.UNANSWERED:
        raise refusals.busy()
    if membership is Membership.OUTSIDER:
        raise Refused("That board is for the members of its group.", Cause.FORBIDDEN)
    return group_id


def _key(period: Period | None) -> str:
    return period.name if period else "all"


def _row(place: Place, own: Place | None) -> Json:
    line = place.line
    figures = {"place": place.number, "points": line.points, "wins": line.wins, "rise": place.rise}
    return figures | {"name": line.name, "is_own": place == own}


FEATURE = WebFeature(
    Path(__file__).with_name("page"),
    [
        Endpoint("GET", "boards", _list, COST_OF_READING),
        Endpoint("GET", "boards/{id:[0-9]{1,18}}", _show, COST_OF_READING),
    ],
)
