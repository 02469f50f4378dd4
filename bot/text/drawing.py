"""Pictures with words in any script. They are written as SVG, which resvg shapes and draws."""

from html import escape
from typing import Literal

from fpdf.bidi import BidiParagraph
from fpdf.enums import TextDirection
from resvg_py import svg_to_bytes

from bot.text.fonts import Font, has_fonts, runs_of
from bot.text.language import Language

FELT, DEEP_FELT, PAPER, INK, MUTED = "#146c4a", "#0c4a32", "#fffdf7", "#1c202c", "#666a73"
GOLD, SILVER, BRONZE, TRACK = "#f2c94c", "#d5d9e0", "#e0a370", "#e8e4da"
MEDALS = {1: GOLD, 2: SILVER, 3: BRONZE}
WIDTH, MARGIN = 900, 36
_SMALLEST_SHARE = 0.7  # of its size, to which a long text shrinks before it is cut

Anchor = Literal["start", "middle", "end"]


class Drawing:
    """Its x runs in the language's direction, so a picture for Persian is mirrored."""

    def __init__(self, _: Language, height: float) -> None:
        self._is_mirrored = _.is_right_to_left
        self._height = round(height)
        self._shapes: list[str] = []
        self._fonts: dict[str, None] = {}

    def box(
        self, x: float, y: float, width: float, height: float, fill: str, radius: float = 16
    ) -> None:
        left = min(self._x(x), self._x(x + width))
        size = f'width="{width}" height="{height}" rx="{radius}"'
        self._shapes.append(f'<rect x="{left}" y="{y}" {size} fill="{fill}"/>')

    def disc(self, x: float, y: float, radius: float, fill: str) -> None:
        self.box(x - radius, y - radius, 2 * radius, 2 * radius, fill, radius)

    def line(self, points: list[tuple[float, float]], stroke: str, width: float) -> None:
        path = " ".join(f"{self._x(x)},{y}" for x, y in points)
        style = f'stroke="{stroke}" stroke-width="{width}" stroke-linejoin="round"'
        self._shapes.append(f'<polyline points="{path}" fill="none" {style}/>')

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        fill: str = INK,
        anchor: Anchor = "start",
        room: float = WIDTH - 2 * MARGIN,
    ) -> None:
        """`y` is its middle. It shrinks to fit its room, and past that is cut short."""
        size = max(size * _SMALLEST_SHARE, min(size, room / (_width_of(text) or 1)))
        while (width := _width_of(text) * size) > room + 1:
            text = text.rstrip("…")[:-1] + "…"
        before = {"start": 0, "middle": 0.5, "end": 1}[anchor]
        left = self._x(x) - width * (1 - before if self._is_mirrored else before)
        # One element for each font, since resvg can fail where fonts meet within one.
        for font, run in _from_left_to_right(text):
            self._fonts[str(font.path)] = None
            style = f'font-family="{font.family}" font-size="{size}" fill="{fill}"'
            place = f'x="{left}" y="{y + 0.36 * size}" xml:space="preserve"'
            self._shapes.append(f"<text {place} {style}>{escape(run)}</text>")
            left += font.width_of(run) * size

    def heading(self, title: str, subtitle: str) -> None:
        self.text(WIDTH / 2, 62, title, 46, PAPER, "middle")
        self.text(WIDTH / 2, 120, subtitle, 30, GOLD, "middle")

    def png(self) -> bytes | None:
        """There is none on a host without Noto, where the caption must do alone."""
        if not has_fonts():
            return None
        size = f'width="{WIDTH}" height="{self._height}"'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(self._shapes)}</svg>'
        return svg_to_bytes(svg, background=FELT, skip_system_fonts=True, font_files=[*self._fonts])

    def _x(self, x: float) -> float:
        return WIDTH - x if self._is_mirrored else x


def _width_of(text: str) -> float:
    return sum(font.width_of(run) for font, run in runs_of(text))


def _from_left_to_right(text: str) -> list[tuple[Font, str]]:
    """The text's runs in the order in which they stand. Its first letter sets its direction."""
    paragraph, pieces = BidiParagraph(text, preserve_bn_chars=True), []
    for fragment, direction in paragraph.get_bidi_fragments():
        runs = runs_of(fragment)
        if direction is TextDirection.RTL:  # resvg must be told so, for brackets and spaces
            runs = [(font, f"\u202b{run}\u200f\u202c") for font, run in reversed(runs)]
        pieces.append(runs)
    is_reversed = paragraph.base_direction is TextDirection.RTL
    return [run for runs in (pieces[::-1] if is_reversed else pieces) for run in runs]
