"""Progress as a picture: skill over time, and each level's share solved and usual time.

It has no words, since Pillow's font lacks most scripts. The caption's dots are its legend.
"""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

from bot.game.progress import AtLevel
from bot.game.skill import LEVEL_BANDS
from solver import Level

DOTS = {Level.EASY: "🟢", Level.MEDIUM: "🔵", Level.HARD: "🟠", Level.EXPERT: "🔴"}
_COLOURS = ((46, 160, 92), (52, 120, 220), (238, 140, 30), (214, 54, 62))
_PAPER, _INK, _TRACK = (255, 253, 247), (28, 32, 44), (232, 228, 218)

_SCALE = 2  # drawn large and then reduced, as Pillow does not smooth lines
_WIDTH, _MARGIN, _LINE_HEIGHT, _ROW_HEIGHT = 720, 28, 260, 56
_BAR_LEFT, _BAR_RIGHT = 108, 480


def draw_chart(skills: Sequence[float], levels: Sequence[AtLevel]) -> bytes:
    height = 3 * _MARGIN + _LINE_HEIGHT + len(levels) * _ROW_HEIGHT - 12
    image = Image.new("RGB", (_WIDTH * _SCALE, height * _SCALE), _PAPER)
    pen = ImageDraw.Draw(image)
    _draw_skill(pen, skills)
    for index, at in enumerate(levels):
        _draw_level(pen, index, at, 2 * _MARGIN + _LINE_HEIGHT + (index + 0.4) * _ROW_HEIGHT)
    png = BytesIO()
    image.reduce(_SCALE).save(png, "PNG", compress_level=3)
    return png.getvalue()


def _draw_skill(pen: ImageDraw.ImageDraw, skills: Sequence[float]) -> None:
    def y_of(value: float) -> float:
        share = (value - LEVEL_BANDS[0]) / (LEVEL_BANDS[-1] - LEVEL_BANDS[0])
        return _MARGIN + _LINE_HEIGHT * (1 - min(max(share, 0), 1))

    for index, (low, high) in enumerate(pairwise(LEVEL_BANDS)):
        tint = tuple(
            (own + 5 * paper) // 6 for own, paper in zip(_COLOURS[index], _PAPER, strict=True)
        )
        pen.rectangle((_scaled(_MARGIN, y_of(high)), _scaled(_WIDTH - _MARGIN, y_of(low))), tint)
        _draw_pips(pen, index, y_of((low + high) / 2), _MARGIN + 12)
    left, right = _BAR_LEFT + 12, _WIDTH - _MARGIN - 20
    step = (right - left) / max(len(skills) - 1, 1)
    points = [(left + index * step, y_of(skill)) for index, skill in enumerate(skills)]
    pen.line([_scaled(*point) for point in points], _INK, width=4 * _SCALE, joint="curve")
    pen.circle(_scaled(*points[-1]), 9 * _SCALE, _INK)


def _draw_level(pen: ImageDraw.ImageDraw, index: int, at: AtLevel, y: float) -> None:
    def bar(right: float, colour: tuple[int, ...]) -> None:
        pen.rounded_rectangle(
            (_scaled(_BAR_LEFT, y - 14), _scaled(right, y + 14)), 6 * _SCALE, colour
        )

    _draw_pips(pen, index, y, _MARGIN)
    bar(_BAR_RIGHT, _TRACK)
    if at.solved:
        bar(_BAR_LEFT + (_BAR_RIGHT - _BAR_LEFT) * at.solved / at.tried, _COLOURS[index])
    share = f"{at.solved / at.tried:.0%}" if at.tried else "-"
    pen.text(_scaled(_BAR_RIGHT + 96, y), share, _INK, _font(), "rm")
    if at.usual_seconds is not None:
        time = "{}:{:02}".format(*divmod(round(at.usual_seconds), 60))
        pen.text(_scaled(_WIDTH - _MARGIN, y), time, _INK, _font(), "rm")


def _draw_pips(pen: ImageDraw.ImageDraw, index: int, y: float, left: float) -> None:
    """Draw one to four pips for a level, so that colour is not its only sign."""
    for pip in range(index + 1):
        pen.circle(_scaled(left + 7 + 17 * pip, y), 7 * _SCALE, _COLOURS[index])


def _scaled(x: float, y: float) -> tuple[float, float]:
    return x * _SCALE, y * _SCALE


@cache
def _font() -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(30 * _SCALE)
