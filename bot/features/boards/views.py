"""Leaderboards in a chat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from bot.chat.outgoing.buttons import ButtonData, YesOrNo
from bot.chat.outgoing.messages import Button, Job, Keyboard, Message, Rendered
from bot.chat.views.standings import table_of
from bot.engine.slow import SlowWork
from bot.features.boards.picture import draw_board
from bot.features.boards.play import OwnGroup, Page
from bot.game.boards import BOARD_LENGTH, Board, Place
from bot.game.periods import Period, Unit
from bot.storage.database import Database
from bot.storage.honours import Title
from bot.text.language import Language
from bot.text.markup import dotted, lines, name
from bot.text.periods import dates_of, period_name

ALL, CHAMPIONS, GLOBAL = "all", "champions", "global"
PageNumber = Annotated[int, Field(ge=0, le=100_000)]


@dataclass(frozen=True)
class ChoosePeriod(ButtonData):
    """Only earlier releases wrote this button."""

    prefix = "top"
    period: Literal["week", "month", "all"]


@dataclass(frozen=True)
class ShowBoard(ButtonData):
    prefix = "board"
    words: str
    """What would follow /top."""
    page: PageNumber = 0


@dataclass(frozen=True)
class DrawBoard(ButtonData):
    prefix = "picture"
    words: str
    page: PageNumber


@dataclass(frozen=True)
class ShowName(ButtonData):
    prefix = "named"
    choice: YesOrNo


@dataclass(frozen=True)
class BoardJob(Job):
    name = "board"
    language: str
    title: str
    subtitle: str
    places: tuple[Place, ...]

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        given = self.language, self.title, self.subtitle, self.places
        return Rendered(html, await slow.in_process(draw_board, *given))


def chat_board(_: Language, page: Page) -> Message:
    board, words = page.board, page.period.name if page.period else ALL
    title = dotted(_("🏅 <b>Leaderboard</b>"), period_name(_, page.period, page.today))
    rows = _rows(_, board) or [_("Nobody has scored yet. /24 deals a hand.")]
    gap = board.points_to_next
    chase = _.plural("{n} point to the next place", "{n} points to the next place", gap or 0)
    extras = [ShowBoard(CHAMPIONS).button(_("🏆 Champions"))]
    if board.top:
        extras.append(DrawBoard(words, page.number).button(_("🖼 Picture")))
    turns = _turns(words, page.number, has_more=board.has_more)
    keyboard = (*turns, *_periods(_, page), tuple(extras))
    return Message(lines(title, *rows, f"<i>{chase}</i>" if gap else None), keyboard=keyboard)


def picture(_: Language, page: Page, title: str | None) -> Message:
    """Its caption has the names too, for any letter that no font can draw."""
    when = dates_of(_, page.period) if page.period else period_name(_, None, page.today)
    html = lines(dotted(_("🏅 <b>Leaderboard</b>"), when), *table_of(_, page.board.top))
    return Message(html, job=BoardJob(_.code, title or "make24", when, tuple(page.board.top)))


def champions(_: Language, titles: Sequence[Title], page: int) -> Message:
    rows = [
        dotted(
            f"{'👑' if it.period.unit is Unit.MONTH else '🏆'} {name(_, it.line.name)}",
            dates_of(_, it.period),
            _.plural("{n} point", "{n} points", it.line.points),
        )
        for it in titles[:BOARD_LENGTH]
    ]
    none = _("None yet. Each week and month in which two or more score has a champion.")
    turns = _turns(CHAMPIONS, page, has_more=len(titles) > BOARD_LENGTH)
    html = lines(f"<b>{_('🏆 Champions')}</b>", *rows or [none])
    return Message(html, keyboard=(*turns, (ShowBoard("").button(_("Back")),)))


def own_groups(_: Language, groups: Sequence[OwnGroup], when: str) -> Message:
    rows = [
        lines(
            name(_, it.title or _("A group")),
            _own_place(_, when, it.in_period),
            _own_place(_, _("All time"), it.all_time),
        )
        for it in groups
    ]
    none = _("Add me to a group and play there, and your place shows here.")
    html = "\n\n".join([_("🏅 <b>Your groups</b>"), *(rows or [none])])
    return Message(html, keyboard=((ShowBoard(GLOBAL).button(_("🌍 Global ratings")),),))


def global_board(_: Language, board: Board) -> Message:
    rows = _rows(_, board) or [
        _("Nobody is rated yet. A /race or a /match with two players starts that.")
    ]
    buttons = ShowName("yes").button(_("Show my name")), ShowName("no").button(_("Hide my name"))
    return Message(lines(f"<b>{_('🌍 Global ratings')}</b>", *rows), keyboard=(buttons,))


def _own_place(_: Language, when: str, place: Place | None) -> str:
    if place is None:
        return f"{when}: –"
    points = _.plural("{n} point", "{n} points", place.line.points)
    return dotted(_("{when}: place {place}", when=when, place=place.number), points)


def _periods(_: Language, page: Page) -> Keyboard:
    """A board of an earlier month leads on to the month before it."""
    week, month = (Period.around(page.today, unit) for unit in Unit)
    shown = page.period
    is_older = shown and shown.unit is Unit.MONTH and shown.first < month.first
    months = (shown, shown.previous) if shown and is_older else (month, month.previous)

    def button(period: Period | None) -> Button:
        label = period_name(_, period, page.today)
        return ShowBoard(period.name if period else ALL).button(label, is_chosen=period == shown)

    return tuple(map(button, (week, week.previous, None))), tuple(map(button, months))


def _turns(words: str, page: int, *, has_more: bool) -> Keyboard:
    wanted = {"◀": page - 1 if page else None, "▶": page + 1 if has_more else None}
    row = tuple(ShowBoard(words, it).button(sign) for sign, it in wanted.items() if it is not None)
    return (row,) if row else ()


def _rows(_: Language, board: Board) -> list[str]:
    below = board.beyond_the_page
    places = [*board.top, *below]
    rows = table_of(_, places)
    if board.own in places:
        rows[places.index(board.own)] += " 👈"
    if below and below[0].number > board.top[-1].number + 1:
        rows.insert(len(board.top), "⋯")
    return rows
