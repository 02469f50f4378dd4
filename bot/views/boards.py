"""Leaderboards."""

from collections.abc import Sequence

from bot.game.boards import Board, Place
from bot.game.calendar import Period
from bot.messages import Message
from bot.views.language import Language, translatable
from bot.views.markup import button, choice, dotted, lines, name, number

GLOBAL = translatable("global")
PERIOD_NAMES = {
    Period.WEEK: translatable("This week"),
    Period.MONTH: translatable("This month"),
    Period.ALL: translatable("All time"),
}


def chat_board(_: Language, board: Board, period: Period) -> Message:
    title = dotted(_("🏅 <b>Leaderboard</b>"), _(PERIOD_NAMES[period]))
    rows = _rows(_, board) or [_("Nobody has scored yet. /24 deals a hand.")]
    buttons = tuple(
        choice(_(text), each is period, "top", each) for each, text in PERIOD_NAMES.items()
    )
    return Message(lines(title, *rows), keyboard=(buttons,))


def global_board(_: Language, board: Board) -> Message:
    rows = _rows(_, board) or [_("Nobody is rated yet. A /match with two players starts that.")]
    buttons = button(_("Show my name"), "named", "yes"), button(_("Hide my name"), "named", "no")
    return Message(lines(_("🌍 <b>Global ratings</b>"), *rows), keyboard=(buttons,))


def table_of(_: Language, places: Sequence[Place]) -> list[str]:
    """Numbers come first and in a fixed width, since names have no width to rely on."""
    place_width = max((len(str(place.number)) for place in places), default=0)
    points_width = max((len(str(place.line.points)) for place in places), default=0)
    rows = []
    for place in places:
        line = place.line
        numbers = f"{place.number}.".ljust(place_width + 2) + number(line.points).rjust(
            points_width
        )
        wins = None if line.wins is None else _.plural("{n} win", "{n} wins", line.wins)
        rows.append(dotted(f"<code>{numbers}</code>  {name(_, line.name)}", wins))
    return rows


def _rows(_: Language, board: Board) -> list[str]:
    if board.own is None:
        return table_of(_, board.top)
    is_below = board.own not in board.top
    places = [*board.top, board.own] if is_below else board.top
    rows = table_of(_, places)
    rows[places.index(board.own)] += " 👈"
    return [*rows[:-1], "⋯", rows[-1]] if is_below else rows
