"""Leaderboards."""

from dataclasses import dataclass

from bot.chat.outgoing.buttons import ButtonData, YesOrNo
from bot.chat.outgoing.messages import Message
from bot.chat.views.standings import table_of
from bot.game.boards import Board
from bot.game.calendar import Period
from bot.text.language import Language, translatable
from bot.text.markup import dotted, lines

GLOBAL = translatable("global")
PERIOD_NAMES = {
    Period.WEEK: translatable("This week"),
    Period.MONTH: translatable("This month"),
    Period.ALL: translatable("All time"),
}


@dataclass(frozen=True)
class ChoosePeriod(ButtonData):
    prefix = "top"
    period: Period


@dataclass(frozen=True)
class ShowName(ButtonData):
    prefix = "named"
    choice: YesOrNo


def chat_board(_: Language, board: Board, period: Period) -> Message:
    title = dotted(_("🏅 <b>Leaderboard</b>"), _(PERIOD_NAMES[period]))
    rows = _rows(_, board) or [_("Nobody has scored yet. /24 deals a hand.")]
    buttons = tuple(
        ChoosePeriod(each).button(_(text), is_chosen=each is period)
        for each, text in PERIOD_NAMES.items()
    )
    return Message(lines(title, *rows), keyboard=(buttons,))


def global_board(_: Language, board: Board) -> Message:
    rows = _rows(_, board) or [
        _("Nobody is rated yet. A /race or a /match with two players starts that.")
    ]
    buttons = ShowName("yes").button(_("Show my name")), ShowName("no").button(_("Hide my name"))
    return Message(lines(_("🌍 <b>Global ratings</b>"), *rows), keyboard=(buttons,))


def _rows(_: Language, board: Board) -> list[str]:
    if board.own is None:
        return table_of(_, board.top)
    is_below = board.own not in board.top
    places = [*board.top, board.own] if is_below else board.top
    rows = table_of(_, places)
    rows[places.index(board.own)] += " 👈"
    return [*rows[:-1], "⋯", rows[-1]] if is_below else rows
