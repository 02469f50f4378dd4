"""A board as a picture."""

from collections.abc import Sequence

from bot.game.boards import Place
from bot.text.drawing import MARGIN, MEDALS, MUTED, PAPER, TRACK, WIDTH, Drawing
from bot.text.language import load_languages
from bot.text.markup import number

_TOP, _ROW = 168, 76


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
