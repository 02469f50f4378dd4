"""The Monday recap, and the pictures of a podium and of a board."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.outgoing.messages import Job, Kind, Message, Rendered
from bot.chat.playing.context import ChatContext
from bot.chat.views import podium
from bot.engine.slow import SlowWork
from bot.features.boards.honours import Honour, WeekOfPlay
from bot.features.boards.periods import dates_of
from bot.features.boards.weeks import LeaguePlace, WeekOver
from bot.game.people import Names
from bot.game.scoring import Place
from bot.storage.database import Database
from bot.text.language import Language, load_languages
from bot.text.markup import cards_text, dotted, lines, name, number
from bot.text.pictures.drawing import (
    DEEP_FELT,
    GOLD,
    MARGIN,
    MEDALS,
    MUTED,
    PAPER,
    TRACK,
    WIDTH,
    Drawing,
)

_HEIGHT, _FLOOR, _GAP = 640, 604, 12
_STEPS = {1: 270, 2: 205, 3: 150}  # their heights, by place

_TOP, _ROW = 168, 76


@dataclass(frozen=True)
class PodiumJob(Job):
    name = "podium"
    language: str
    title: str
    subtitle: str
    places: tuple[Place, ...]

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        given = self.language, self.title, self.subtitle, self.places
        return Rendered(html, await slow.in_process(draw_podium, *given))


async def announce_recap(context: ChatContext, over: WeekOver) -> None:
    _, title = context.language, context.chat.title or "make24"
    names = await context.store.people.names([it.person_id for it in over.honours.values()])
    job = PodiumJob(_.code, title, dates_of(_, over.week), tuple(over.podium))
    await context.send(Message(caption(_, over, names), Kind.NEWS, job=job))


def caption(_: Language, over: WeekOver, names: Names) -> str:
    title = dotted(_("🏆 <b>The week is over</b>"), dates_of(_, over.week))
    honours = [_honour(_, *it, names) for it in over.honours.items()]
    crowned = ", ".join(name(_, place.line.name) for place in over.crowned)
    crown = _("👑 Champion of {month}: {name}", month=dates_of(_, over.month), name=crowned)
    league = _league(_, over.league_place) if over.league_place else None
    parts = (
        lines(title, *podium(_, over.podium, {})),
        lines(*honours),
        lines(crown if crowned else None, league),
        _("A new week has begun. /24 deals a hand."),
    )
    return "\n\n".join(filter(None, parts))


def _league(_: Language, place: LeaguePlace) -> str:
    figures = {"place": place.number, "count": place.among}
    if place.is_final:
        return _("⚔️ In the league: place {place} of {count}", **figures)
    return _("⚔️ In the league: place {place} of {count}, while others still play", **figures)


def _honour(_: Language, honour: Honour, week: WeekOfPlay, names: Names) -> str:
    who = name(_, names.get(week.person_id))
    match honour:
        case Honour.NEWCOMER:
            return _("🌱 Newcomer: {name}, with {points} points", name=who, points=week.points)
        case Honour.IMPROVED:
            return _("📈 {name} beat their last week by {gain}", name=who, gain=week.gain)
        case Honour.HARDEST:
            return _("🧠 {name} cracked {hand}", name=who, hand=cards_text(week.hardest or ()))
        case Honour.SURE:
            return _.plural(
                "🎯 {name} solved {n} hand at the first try",
                "🎯 {name} solved {n} hands at the first try",
                week.clean_solves,
                name=who,
            )
        case _:
            return _.plural(
                "📅 {name} played on {n} day", "📅 {name} played on {n} days", week.days, name=who
            )


def draw_podium(code: str, title: str, subtitle: str, places: Sequence[Place]) -> bytes | None:
    _ = load_languages().closest(code)
    drawing = Drawing(_, _HEIGHT)
    drawing.heading(title, subtitle)
    standing = [*places[1::2][::-1], *places[::2]]  # the winner in the middle
    width = (WIDTH - 2 * MARGIN) / max(len(places), len(_STEPS))
    left = (WIDTH - width * len(places)) / 2
    drawing.box(MARGIN - _GAP, _FLOOR - 4, WIDTH - 2 * MARGIN + 2 * _GAP, 16, DEEP_FELT, 8)
    for index, place in enumerate(standing):
        middle, top = left + (index + 0.5) * width, _FLOOR - _STEPS[place.number]
        room, points = width - _GAP, _.plural("{n} point", "{n} points", place.line.points)
        drawing.box(middle - room / 2, top, room, _FLOOR - top, MEDALS[place.number], 12)
        drawing.text(middle, top + 56, _.format("{}", place.number), 72, anchor="middle")
        drawing.text(middle, top + 118, points, 28, anchor="middle", room=room - _GAP)
        drawing.text(middle, top - 36, place.line.name or _("A player"), 38, PAPER, "middle", room)
        if place.number == 1:
            drawing.text(middle, top - 112, "🏆", 76, GOLD, "middle")
    return drawing.png()


def draw_board(code: str, title: str, subtitle: str, places: Sequence[Place]) -> bytes | None:
    _ = load_languages().closest(code)
    drawing = Drawing(_, _TOP + len(places) * _ROW + MARGIN - 8)
    drawing.heading(title, subtitle)
    for index, place in enumerate(places):
        y, line = _TOP + index * _ROW, place.line
        middle = y + (_ROW - 8) / 2
        drawing.box(MARGIN, y, WIDTH - 2 * MARGIN, _ROW - 8, PAPER)
        drawing.disc(MARGIN + 42, middle, 26, MEDALS.get(place.number, TRACK))
        drawing.text(
            MARGIN + 42, middle, _.format("{}", place.number), 28, anchor="middle", room=46
        )
        drawing.text(MARGIN + 88, middle, line.name or _("A player"), 34, room=440)
        wins = _.plural("{n} win", "{n} wins", line.wins) if line.wins else ""
        drawing.text(WIDTH - MARGIN - 160, middle, wins, 22, MUTED, "end", room=130)
        points = number(_.format("{:,}", line.points))
        drawing.text(WIDTH - MARGIN - 22, middle, points, 36, anchor="end", room=126)
    return drawing.png()
