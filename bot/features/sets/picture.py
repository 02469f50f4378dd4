"""A report as a grid of pupils against hands. Its font lacks most scripts, so it has only numbers.

Each outcome has a shape as well as a colour, for those who cannot tell the colours apart.
"""

from io import BytesIO
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from bot.features.sets.report import Grade, Report

_PAPER, _INK = (255, 255, 255), (28, 32, 44)
_COLOURS = {
    Grade.SOLVED: (46, 160, 87),
    Grade.HINTED: (250, 204, 66),
    Grade.MISSED: (214, 58, 58),
    Grade.NOT_REACHED: (228, 230, 234),
}
_LARGEST_CELL, _LONGEST_SIDE = 56, 2560  # Telegram shrinks a larger photo
_SMALLEST_WITH_EVERY_NUMBER = 20
_LABEL_CELLS = 3  # the width of a pupil's number
_FEWEST_ROWS_TO_SPLIT = 40
_SCALE = 4  # drawn large and then reduced, as Pillow does not smooth the edges of shapes


def draw_report(report: Report) -> bytes:
    """A PNG. A big class goes into blocks, side by side."""
    pupils, hands = len(report.pupils), len(report.hand_set.hands)
    across = hands + _LABEL_CELLS
    blocks = min(
        range(1, ceil(pupils / _FEWEST_ROWS_TO_SPLIT) + 1),
        key=lambda count: max(count * across, ceil(pupils / count)),
    )
    rows = ceil(pupils / blocks)
    columns, lines = blocks * across + 1, rows + 3
    size = min(_LARGEST_CELL, _LONGEST_SIDE // max(columns, lines))
    image = Image.new("RGB", (columns * size, lines * size), _PAPER)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(max(size * 0.55, 14))
    tiles = {(it, peeked): _tile(it, peeked, size) for it in Grade for peeked in (False, True)}
    every = 1 if size >= _SMALLEST_WITH_EVERY_NUMBER else 5
    for index, pupil in enumerate(report.pupils):
        block, row = divmod(index, rows)
        left, top = (block * across + _LABEL_CELLS) * size, (row + 2) * size
        pen.text((left - size / 3, top + size / 2), str(index + 1), _INK, font, "rm")
        for position, cell in enumerate(pupil.cells):
            x = left + position * size
            image.paste(tiles[cell.grade, cell.is_peeked], (x, top))
            if row == 0 and (position + 1) % every == 0:
                pen.text((x + size / 2, top - size / 2), str(position + 1), _INK, font, "mm")
    png = BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()


def _tile(grade: Grade, is_peeked: bool, size: int) -> Image.Image:
    side = size * _SCALE
    tile = Image.new("RGB", (side, side), _PAPER)
    pen, gap = ImageDraw.Draw(tile), side // 16
    pen.rounded_rectangle((gap, gap, side - gap, side - gap), side // 8, _COLOURS[grade])

    def stroke(*points: tuple[float, float], ink: tuple[int, int, int] = _PAPER) -> None:
        pen.line([(x * side, y * side) for x, y in points], ink, side // 10, "curve")

    if is_peeked:
        pen.ellipse((side * 0.25, side * 0.25, side * 0.75, side * 0.75), _INK)
    elif grade is Grade.SOLVED:
        stroke((0.27, 0.52), (0.44, 0.69), (0.74, 0.33))
    elif grade is Grade.HINTED:
        stroke((0.28, 0.5), (0.72, 0.5), ink=_INK)
    elif grade is Grade.MISSED:
        stroke((0.3, 0.3), (0.7, 0.7))
        stroke((0.3, 0.7), (0.7, 0.3))
    return tile.reduce(_SCALE)
