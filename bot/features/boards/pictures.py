"""The pictures of a board and of a week's podium."""

from dataclasses import dataclass

from bot.game.scoring import Place
from bot.text.language import Language
from bot.text.markup import number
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
    Picture,
)

_TOP, _ROW = 168, 76
_HEIGHT, _FLOOR, _GAP = 640, 604, 12
_STEPS = {1: 270, 2: 205, 3: 150}  # their heights, by place


@dataclass(frozen=True)
class BoardPicture(Picture):
    """It shows each place as a row."""

    name = "board"
    title: str
    subtitle: str
    places: tuple[Place, ...]

    def draw(self, _: Language) -> bytes | None:
        drawing = Drawing(_, _TOP + len(self.places) * _ROW + MARGIN - 8)
        drawing.heading(self.title, self.subtitle)
        for index, place in enumerate(self.places):
            top = _TOP + index * _ROW
            middle = top + (_ROW - 8) / 2
            drawing.box(MARGIN, top, WIDTH - 2 * MARGIN, _ROW - 8, PAPER)
            drawing.disc(MARGIN + 42, middle, 26, MEDALS.get(place.number, TRACK))
            rank = _.format("{}", place.number)
            drawing.text(MARGIN + 42, middle, rank, 28, anchor="middle", room=46)
            drawing.text(MARGIN + 88, middle, place.line.name or _("A player"), 34, room=440)
            wins = _.plural("{n} win", "{n} wins", place.line.wins) if place.line.wins else ""
            drawing.text(WIDTH - MARGIN - 160, middle, wins, 22, MUTED, "end", room=130)
            points = number(_.format("{:,}", place.line.points))
            drawing.text(WIDTH - MARGIN - 22, middle, points, 36, anchor="end", room=126)
        return drawing.png()


@dataclass(frozen=True)
class PodiumPicture(BoardPicture):
    """It shows each place as a step, with the winner in the middle."""

    name = "podium"

    def draw(self, _: Language) -> bytes | None:
        drawing = Drawing(_, _HEIGHT)
        drawing.heading(self.title, self.subtitle)
        width = (WIDTH - 2 * MARGIN) / max(len(self.places), len(_STEPS))
        left = (WIDTH - width * len(self.places)) / 2
        room = width - _GAP
        drawing.box(MARGIN - _GAP, _FLOOR - 4, WIDTH - 2 * MARGIN + 2 * _GAP, 16, DEEP_FELT, 8)
        for index, place in enumerate([*self.places[1::2][::-1], *self.places[::2]]):
            middle, top = left + (index + 0.5) * width, _FLOOR - _STEPS[place.number]
            drawing.box(middle - room / 2, top, room, _FLOOR - top, MEDALS[place.number], 12)
            drawing.text(middle, top + 56, _.format("{}", place.number), 72, anchor="middle")
            points = _.plural("{n} point", "{n} points", place.line.points)
            drawing.text(middle, top + 118, points, 28, anchor="middle", room=room - _GAP)
            name = place.line.name or _("A player")
            drawing.text(middle, top - 36, name, 38, PAPER, "middle", room)
            if place.number == 1:
                drawing.text(middle, top - 112, "🏆", 76, GOLD, "middle")
        return drawing.png()
