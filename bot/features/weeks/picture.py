"""A week's podium."""

from collections.abc import Sequence

from bot.game.boards import Place
from bot.text.drawing import DEEP_FELT, GOLD, MARGIN, MEDALS, PAPER, WIDTH, Drawing
from bot.text.language import load_languages

_HEIGHT, _FLOOR, _GAP = 640, 604, 12
_STEPS = {1: 270, 2: 205, 3: 150}  # their heights, by place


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
