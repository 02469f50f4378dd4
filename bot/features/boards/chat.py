"""Boards in a chat: /top with its buttons, and /season."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated

from pydantic import Field

from bot.chat.feature import Access, ChatFeature, Route
from bot.chat.outgoing.messages import Again, Button, ButtonData, Keyboard, Message, YesOrNo
from bot.chat.playing import notices
from bot.chat.playing.request import Request
from bot.chat.routing.calls import require_admin
from bot.chat.views import in_rows
from bot.features.boards import periods
from bot.features.boards.honours import Honours
from bot.features.boards.periods import Season, Span, Unit, dates_of, period_name, word_for
from bot.features.boards.pictures import BoardPicture
from bot.features.boards.play import WeekOver, begin_season
from bot.features.boards.ratings import Ratings
from bot.features.boards.recap import announce_recap, new_season
from bot.features.boards.totals import BOARD_LENGTH, GROUPS_LISTED, Board, Boards
from bot.game.scoring import Place
from bot.play.refusals import Cause, Refused
from bot.text.language import Language, translatable
from bot.text.markup import dotted, lines, name, number
from bot.text.reading.words import means, read_title, unquoted

PageNumber = Annotated[int, Field(ge=0, le=100_000)]

# Translators: these are all the words that a player may type for one thing, with | between them.
_GLOBAL = translatable("global")
_TOP = translatable("leaderboard|leaderboards|ranking|rankings|standings|scores|winning")
_CHAMPIONS = translatable("champions|champion|winners")
NEW = translatable("new|create|start")

HOW_SEASONS_BEGIN = translatable(
    "An admin's <code>/season new Spring</code> crowns this season's champion and starts a new"
    " table, named Spring. Nothing is erased."
)
_SIGNS = {Unit.WEEK: "🏆", Unit.MONTH: "👑", Unit.SEASON: "🎖"}


@dataclass(frozen=True)
class ShowBoard(ButtonData):
    prefix = "board"
    words: str
    """These are what would follow /top."""
    page: PageNumber = 0


@dataclass(frozen=True)
class DrawBoard(ShowBoard):
    prefix = "picture"


@dataclass(frozen=True)
class ShowName(ButtonData):
    prefix = "named"
    choice: YesOrNo


async def top(request: Request, words: str, page: int = 0) -> None:
    context = request.context
    for synonyms, show_board in context.bot.features.boards.items():
        if means(words, synonyms):
            await show_board(request, words)
            return
    _ = request.language
    today = await context.date_for(context.chat.id, context.now)
    if means(words, _GLOBAL):
        message = global_board(_, await Ratings(context.store).board(request.sender_id))
    elif means(words, _CHAMPIONS):
        message = await _champions(request, page)
    elif request.in_private:
        message = await _own_groups(request, words, today)
    else:
        boards = Boards(context.store)
        board = await boards.asked_for(context.chat.id, words, _, request.sender_id, today, page)
        message = chat_board(_, board, today, page)
    await request.show(message)


async def season(request: Request, argument: str) -> None:
    """Begin a season, or show the table of the open one or of the one that is named."""
    word, _space, rest = " ".join(argument.split()).partition(" ")
    if not means(word, NEW):
        await top(request, f"{Season().name} {argument}".strip())
        return
    require_admin(request)
    if not (title := read_title(unquoted(rest))):
        raise Refused("Give the new season a name.", Cause.MISREAD)
    context = request.context
    ended, places = await begin_season(context, context.chat.id, title)
    await request.reply(new_season(context, title, ended, places))


async def choose_board(request: Request, pressed: ShowBoard) -> None:
    await top(request, pressed.words, pressed.page)


async def draw(request: Request, pressed: DrawBoard) -> None:
    """The caption has the names too, for any letter that no font can draw."""
    _ = request.language
    context = request.context
    today = await context.date_for(context.chat.id, context.now)
    board = await Boards(context.store).asked_for(
        context.chat.id, pressed.words, _, request.sender_id, today, pressed.page
    )
    if request.in_private or not board.top:
        raise Refused(notices.STALE_BUTTON)
    if not request.has_allowance:
        raise Refused(notices.SLOW_DOWN)
    when = dates_of(_, board.period)
    title = dotted(_("🏅 <b>Leaderboard</b>"), span_html(_, board.period))
    html = lines(title, *table_of(_, board.top))
    picture = BoardPicture(context.chat.title or "make24", when, tuple(board.top), language=_.code)
    await request.reply(Message(html, job=picture))


async def choose_naming(request: Request, pressed: ShowName) -> None:
    assert request.person
    is_named = pressed.choice == "yes"
    await request.context.store.people.add(request.person)
    Ratings(request.context.store).set_named(request.person.id, is_named=is_named)
    await top(request, "global")
    if is_named:
        await request.tell("The global board will show your name.")
    else:
        await request.tell("The global board won't show your name.")


def chat_board(_: Language, board: Board, today: date, page: int = 0) -> Message:
    title = dotted(_("🏅 <b>Leaderboard</b>"), span_html(_, board.period, today))
    none = (
        _("Nobody scored.")
        if board.is_over(today)
        else _("Nobody has scored yet. /24 deals a hand.")
    )
    rows = _rows(_, board) or [none]
    if gap := board.points_to_next(today):
        chase = _.plural("{n} point to the next place", "{n} points to the next place", gap)
        rows.append(f"<i>{chase}</i>")
    if board.period == Season():
        rows += ["", _(HOW_SEASONS_BEGIN)]
    extras = [ShowBoard("champions").button(_("🏆 Champions"))]
    if board.top:
        extras.append(DrawBoard(word_for(board.period), page).button(_("🖼 Picture")))
    turns = _turns(word_for(board.period), page, has_more=board.has_more)
    daily = Again("daily").button(_("📅 Play the daily: it counts here"))
    keyboard = (*turns, *_periods(_, board.period, today), tuple(extras), (daily,))
    return Message(lines(title, *rows), keyboard=keyboard)


def span_html(_: Language, span: Span | None, today: date | None = None) -> str:
    """Name a span by its dates, or as it is seen from `today`. A season's title is escaped."""
    if isinstance(span, Season) and span.title:
        return name(_, span.title)
    return period_name(_, span, today) if today else dates_of(_, span)


def global_board(_: Language, board: Board) -> Message:
    """It lists those who have chosen to be named, and the asker."""
    places = board.top
    if own := board.own:
        own = replace(own, line=replace(own.line, name=own.line.name or _("You")))
        others = (place for place in places if place.line.person_id != own.line.person_id)
        places = sorted([*others, own], key=lambda place: place.number)
    rows = _rows(_, Board(places, own))
    unrated = _("A /race or a /match with two players gives you a rating.")
    html = lines(
        f"<b>{_('🌍 Global ratings')}</b>",
        *rows,
        None if own else unrated,
        _("<i>Others are listed only if they choose to show their name.</i>"),
    )
    buttons = ShowName("yes").button(_("Show my name")), ShowName("no").button(_("Hide my name"))
    return Message(html, keyboard=(buttons,))


async def _champions(request: Request, page: int) -> Message:
    if request.in_private:
        raise Refused(notices.GROUPS_ONLY)
    _ = request.language
    honours = Honours(request.context.store)
    titles = await honours.champions(request.context.chat.id, BOARD_LENGTH + 1, page * BOARD_LENGTH)
    rows = []
    for period, line in titles[:BOARD_LENGTH]:
        points = _.plural("{n} point", "{n} points", line.points)
        rows.append(
            dotted(f"{_SIGNS[period.unit]} {name(_, line.name)}", span_html(_, period), points)
        )
    none = _("None yet. Each week and month in which two or more score has a champion.")
    turns = _turns("champions", page, has_more=len(titles) > BOARD_LENGTH)
    html = lines(f"<b>{_('🏆 Champions')}</b>", *rows or [none])
    past = (await Boards(request.context.store).seasons(request.context.chat.id))[-2::-1]
    tables = [ShowBoard(each.name).button(dates_of(_, each)) for each in past[:BOARD_LENGTH]]
    return Message(html, keyboard=(*turns, *in_rows(tables), (ShowBoard("").button(_("Back")),)))


async def _own_groups(request: Request, words: str, today: date) -> Message:
    """It has the sender's places in each group: for all time, and this week or as they ask."""
    _ = request.language
    context = request.context
    asked = periods.read_period(words, today, _) if words else None
    when = period_name(_, asked, today) if asked else _("This week")
    parts = []
    for group in await context.store.members.groups_of(request.sender_id, GROUPS_LISTED):
        week = periods.week_of(await context.date_for(group.id, context.now))
        rows = [name(_, group.title or _("A group"))]
        for label, period in ((when, asked or week), (_("All time"), None)):
            place = await Boards(context.store).place_of(group.id, period, request.sender_id)
            rows.append(_own_place(_, label, place) if place else f"{label}: –")
        parts.append(lines(*rows))
    none = _("Play in a group that I am in, and your place there shows here.")
    html = "\n\n".join([_("🏅 <b>Your groups</b>"), *(parts or [none])])
    return Message(html, keyboard=((ShowBoard("global").button(_("🌍 Global ratings")),),))


def _own_place(_: Language, when: str, place: Place) -> str:
    points = _.plural("{n} point", "{n} points", place.line.points)
    return dotted(_("{when}: place {place}", when=when, place=place.number), points)


def _periods(_: Language, shown: Span | None, today: date) -> Keyboard:
    """A board of an earlier month leads on to the month before it."""
    week, month = periods.periods_around(today)
    if isinstance(shown, periods.Period) and shown.unit is Unit.MONTH and shown.first < month.first:
        month = shown

    def button(span: Span | None) -> Button:
        word = word_for(span)
        return ShowBoard(word).button(
            period_name(_, span, today), is_chosen=word == word_for(shown)
        )

    rows = (week, week.previous, None), (month, month.previous, Season())
    return tuple(tuple(map(button, row)) for row in rows)


def _turns(words: str, page: int, *, has_more: bool) -> Keyboard:
    back = [ShowBoard(words, page - 1).button("◀")] if page else []
    onward = [ShowBoard(words, page + 1).button("▶")] if has_more else []
    return ((*back, *onward),) if back or onward else ()


def table_of(_: Language, places: list[Place]) -> list[str]:
    """A row for each place. Its numbers come first, since names have no width to rely on."""
    place_width = max((len(str(place.number)) for place in places), default=0)
    points_width = max((len(str(place.line.points)) for place in places), default=0)
    rows = []
    for place in places:
        line = place.line
        numbers = f"{place.number}.".ljust(place_width + 2) + number(line.points).rjust(
            points_width
        )
        wins = _.plural("{n} win", "{n} wins", line.wins) if line.wins else None
        arrow = f"{'↑' if place.rise > 0 else '↓'}{abs(place.rise)}" if place.rise else None
        rows.append(dotted(f"<code>{numbers}</code>  {name(_, line.name)}", wins, arrow))
    return rows


def _rows(_: Language, board: Board) -> list[str]:
    below = board.beyond_the_page
    places = [*board.top, *below]
    rows = table_of(_, places)
    if board.own in places:
        rows[places.index(board.own)] += " 👈"
    if below and below[0].number > board.top[-1].number + 1:
        rows.insert(len(board.top), "⋯")
    return rows


_EXAMPLE = "/top last week"
FEATURE = ChatFeature(
    listeners={WeekOver: announce_recap},
    commands={
        "top": Route(top, translatable("the leaderboard"), words=_TOP, example=_EXAMPLE),
        "leaderboard": Route(top, example=_EXAMPLE),
        "season": Route(
            season,
            translatable("crown a champion and start a new table"),
            Access.RIGHTS_MATTER,
            is_for_groups=True,
            example="/season new Spring",
        ),
    },
    buttons={
        ShowBoard: Route(choose_board),
        DrawBoard: Route(draw),
        ShowName: Route(choose_naming),
    },
)
