"""Leaderboards in a chat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.messages import Button, ButtonData, Job, Keyboard, Message, Rendered, YesOrNo
from bot.chat.playing import notices
from bot.chat.playing.request import Request
from bot.chat.views import table_of
from bot.engine.slow import SlowWork
from bot.features.boards import play
from bot.features.boards.honours import Honours, Title
from bot.features.boards.periods import Period, Unit, dates_of, period_name, read_period
from bot.features.boards.play import OwnGroup, Page
from bot.features.boards.ratings import Ratings
from bot.features.boards.recap import announce_recap, draw_board
from bot.features.boards.totals import BOARD_LENGTH, Board, Boards
from bot.features.boards.weeks import WeekOver
from bot.game.scoring import Place
from bot.play.refusals import Refused
from bot.storage.database import Database
from bot.text.language import Language, load_languages, translatable
from bot.text.markup import dotted, lines, name

ALL, CHAMPIONS, GLOBAL = "all", "champions", "global"
PageNumber = Annotated[int, Field(ge=0, le=100_000)]

# Translators: these are all the words that a player may type for one thing, with | between them.
_GLOBAL = translatable("global")
_CHAMPIONS = translatable("champions|champion|winners")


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


async def top(request: Request, argument: str, page: int = 0) -> None:
    context, _, languages = request.context, request.language, load_languages()
    for words, show_board in context.bot.features.boards.items():
        if languages.means(argument, words):
            await show_board(request, argument)
            return
    if languages.means(argument, _GLOBAL):
        await _show_ratings(request)
    elif languages.means(argument, _CHAMPIONS):
        await _show_champions(request, page)
    elif request.in_private:
        today = await context.date_for(context.chat.id, context.now)
        period = read_period(argument, today, _) if argument else None
        when = period_name(_, period, today) if period else _("This week")
        groups = await play.groups_of(context, request.sender_id, period)
        await request.show(own_groups(_, groups, when))
    else:
        await request.show(chat_board(_, await _page(request, argument, page)))


async def choose_period(request: Request, pressed: ChoosePeriod) -> None:
    await top(request, pressed.period)


async def choose_board(request: Request, pressed: ShowBoard) -> None:
    await top(request, pressed.words, pressed.page)


async def draw(request: Request, pressed: DrawBoard) -> None:
    page = await _page(request, pressed.words, pressed.page)
    if request.in_private or not page.board.top:
        raise Refused(notices.STALE_BUTTON)
    if not request.has_allowance:
        raise Refused(notices.SLOW_DOWN)
    await request.reply(picture(request.language, page, request.context.chat.title))


async def choose_naming(request: Request, pressed: ShowName) -> None:
    assert request.person
    is_named = pressed.choice == "yes"
    await request.context.store.people.add(request.person)
    Ratings(request.context.store).set_named(request.person.id, is_named=is_named)
    await _show_ratings(request)
    if is_named:
        await request.tell("The global board will show your name.")
    else:
        await request.tell("The global board won't show your name.")


async def _page(request: Request, words: str, number: int) -> play.Page:
    context, group_id = request.context, request.context.chat.id
    if not words:
        return await play.opening_page(context, group_id, request.sender_id)
    period = read_period(words, await context.date_for(group_id, context.now), request.language)
    return await play.page_of(context, group_id, period, request.sender_id, number)


async def _show_champions(request: Request, page: int) -> None:
    if request.in_private:
        raise Refused(notices.GROUPS_ONLY)
    store, group_id = request.context.store, request.context.chat.id
    titles = await Honours(store).champions(group_id, BOARD_LENGTH + 1, page * BOARD_LENGTH)
    await request.show(champions(request.language, titles, page))


async def _show_ratings(request: Request) -> None:
    board = await Boards(request.context.store).of_ratings(request.sender_id)
    await request.show(global_board(request.language, board))


_EXAMPLE = "/top last week"
FEATURE = ChatFeature(
    listeners={WeekOver: announce_recap},
    commands={
        "top": Route(top, translatable("the leaderboard"), example=_EXAMPLE),
        "leaderboard": Route(top, example=_EXAMPLE),
    },
    buttons={
        ChoosePeriod: Route(choose_period),
        ShowBoard: Route(choose_board),
        DrawBoard: Route(draw),
        ShowName: Route(choose_naming),
    },
)
