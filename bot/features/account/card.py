"""The picture of a player's statistics."""

from dataclasses import dataclass
from itertools import pairwise

from bot.game.history import LEVEL_BANDS
from bot.text.language import Language
from bot.text.markup import level_name, seconds
from bot.text.pictures.drawing import (
    DEEP_FELT,
    GOLD,
    INK,
    MARGIN,
    MUTED,
    PAPER,
    TRACK,
    WIDTH,
    Drawing,
    Picture,
)
from solver import Level

Figure = tuple[str, str]
"""A label, and a value."""

_COLOURS = ("#2ea05c", "#3478dc", "#ee8c1e", "#d6363e")
_TINTS = ("#dcefdd", "#dde7f3", "#fceacf", "#f8dcd8")
_FIGURES_TOP, _SKILL_TOP = 160, 356
_SKILL_HEIGHT, _ROW = 220, 56
_LEFT, _RIGHT = MARGIN + 24, WIDTH - MARGIN - 24
_LABELS = 170


@dataclass(frozen=True, slots=True)
class AtLevel:
    tried: int = 0
    solved: int = 0
    usual_seconds: float | None = None
    """The median time of the hands solved."""


@dataclass(frozen=True)
class StatsCard(Picture):
    """The card shows a few figures, the player's skill hand by hand, and a bar for each level."""

    name = "chart"
    skills: tuple[float, ...]
    levels: tuple[AtLevel, ...]
    title: Figure = ("make24", "")
    figures: tuple[Figure, ...] = ()

    def draw(self, _: Language) -> bytes | None:
        tried = [(level, at) for level, at in zip(Level, self.levels, strict=True) if at.tried]
        bottom = _SKILL_TOP + _SKILL_HEIGHT + 40 + len(tried) * _ROW
        drawing = Drawing(_, bottom + MARGIN)
        drawing.heading(*self.title)
        width = (WIDTH - 2 * MARGIN + 12) / max(len(self.figures), 1)
        room = width - 12
        for index, (label, value) in enumerate(self.figures):
            left = MARGIN + index * width
            drawing.box(left, _FIGURES_TOP, room, 116, DEEP_FELT)
            drawing.text(left + room / 2, _FIGURES_TOP + 44, value, 46, PAPER, "middle", room - 16)
            drawing.text(left + room / 2, _FIGURES_TOP + 92, label, 22, GOLD, "middle", room - 16)
        drawing.box(MARGIN, _SKILL_TOP - 64, WIDTH - 2 * MARGIN, bottom - _SKILL_TOP + 64, PAPER)
        _draw_skill(_, drawing, self.skills)
        for index, (level, at) in enumerate(tried):
            _draw_level(_, drawing, level, at, _SKILL_TOP + _SKILL_HEIGHT + 48 + index * _ROW)
        return drawing.png()


def usual_time(_: Language, at: AtLevel) -> str | None:
    time = at.usual_seconds
    return None if time is None else _("usually {time}", time=seconds(_, float(time)))


def _draw_skill(_: Language, drawing: Drawing, skills: tuple[float, ...]) -> None:
    def y_of(value: float) -> float:
        share = (value - LEVEL_BANDS[0]) / (LEVEL_BANDS[-1] - LEVEL_BANDS[0])
        return _SKILL_TOP + _SKILL_HEIGHT * (1 - min(max(share, 0), 1))

    drawing.text(_LEFT, _SKILL_TOP - 30, _("Your skill, hand by hand"), 26)
    for level, tint, (low, high) in zip(Level, _TINTS, pairwise(LEVEL_BANDS), strict=True):
        drawing.box(_LEFT, y_of(high), _RIGHT - _LEFT, y_of(low) - y_of(high), tint, 0)
        drawing.text(
            _LEFT + 12, y_of((low + high) / 2), level_name(_, level), 22, room=_LABELS - 24
        )
    step = (_RIGHT - _LEFT - _LABELS - 20) / max(len(skills) - 1, 1)
    points = [(_LEFT + _LABELS + index * step, y_of(skill)) for index, skill in enumerate(skills)]
    drawing.line(points, INK, 4)
    drawing.disc(*points[-1], 9, INK)


def _draw_level(_: Language, drawing: Drawing, level: Level, at: AtLevel, y: float) -> None:
    left = _LEFT + _LABELS
    length = 270
    drawing.text(_LEFT, y, level_name(_, level), 26, room=_LABELS - 12)
    drawing.box(left, y - 14, length, 28, TRACK, 6)
    if at.solved:
        colour = _COLOURS[list(Level).index(level)]
        drawing.box(left, y - 14, length * at.solved / at.tried, 28, colour, 6)
    drawing.text(left + length + 16, y, _.format("{}/{}", at.solved, at.tried), 26, room=110)
    if usual := usual_time(_, at):
        drawing.text(_RIGHT, y, usual, 22, MUTED, "end", room=205)
