"""Drawing pictures with shapes and text, in the host's Noto fonts.

The bot's own process only describes pictures, so each library is imported where it is used.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from html import escape
from pathlib import Path
from typing import ClassVar, Literal
from unicodedata import bidirectional, category

from bot.game.mode import Tagged
from bot.text.language import ENGLISH, Language, load_languages

_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.fonts", "~/.local/share/fonts"),
    *("/Library/Fonts", "~/Library/Fonts", "~/AppData/Local/Microsoft/Windows/Fonts"),
)
# The usual ones come first, so that the hundred others are seldom opened.
_FILES = (
    "NotoSans-Regular.ttf",
    "NotoSansArabic-Regular.ttf",
    "NotoColorEmoji.ttf",
    "NotoSansCJK-Regular.ttc",
    "NotoSans?*-Regular.ttf",
)
_SIMPLIFIED_CHINESE = 2  # its place among the faces of Noto's CJK collection
_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO", "RLI"}  # classes of Unicode's bidi algorithm
_JOINERS = "\u200c\u200d\ufe0f"

FELT, DEEP_FELT, PAPER, INK, MUTED = "#146c4a", "#0c4a32", "#fffdf7", "#1c202c", "#666a73"
GOLD, SILVER, BRONZE, TRACK = "#f2c94c", "#d5d9e0", "#e0a370", "#e8e4da"
MEDALS = {1: GOLD, 2: SILVER, 3: BRONZE}
WIDTH, MARGIN = 900, 36
_SMALLEST_SHARE = 0.7  # of its size, to which a long text shrinks before it is cut

Anchor = Literal["start", "middle", "end"]


class Font:
    def __init__(self, path: Path) -> None:
        import uharfbuzz as harfbuzz

        self.path = path
        self.index = _SIMPLIFIED_CHINESE if path.suffix == ".ttc" else 0
        face = harfbuzz.Face(harfbuzz.Blob.from_file_path(path), self.index)
        self.family: str = face.get_name(harfbuzz.OTNameIdPredefined.FONT_FAMILY)
        self.is_emoji = "Emoji" in self.family
        self._font = harfbuzz.Font(face)
        self._size = face.upem

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    def width_of(self, text: str) -> float:
        """Measure the text, as a share of the font's size."""
        import uharfbuzz as harfbuzz

        buffer = harfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        harfbuzz.shape(self._font, buffer)
        return float(sum(glyph.x_advance for glyph in buffer.glyph_positions or ()) / self._size)


@cache
def has_fonts() -> bool:
    return any(_installed(_FILES[0]))


def runs_of(text: str) -> list[tuple[Font, str]]:
    """Split the text into pieces that one font draws. What no font has is left out."""
    runs: list[tuple[Font, str]] = []
    for character in text:
        font = runs[-1][0] if runs else None
        if not (font and _stays_with(font, character)):
            font = None if category(character) in ("Cf", "Cc") else _font_for(character)
        if font:
            so_far = runs.pop()[1] if runs and runs[-1][0] is font else ""
            runs.append((font, so_far + character))
    return runs


def _stays_with(font: Font, character: str) -> bool:
    """Whether the character is an accent, a joiner or a space, and so keeps the font before it."""
    is_space = character == " " and not font.is_emoji
    is_attached = is_space or category(character) in ("Mn", "Me", "Cf")
    return character in _JOINERS or (is_attached and font.has(character))


@cache
def _font_for(character: str) -> Font | None:
    return next((font for font in map(_open, _paths()) if font.has(character)), None)


@cache
def _paths() -> list[Path]:
    found = sorted(_installed("Noto*"))
    return list(dict.fromkeys(path for name in _FILES for path in found if path.match(name)))


def _installed(pattern: str) -> Iterator[Path]:
    return (path for folder in _FOLDERS for path in Path(folder).expanduser().rglob(pattern))


_open = cache(Font)


class Drawing:
    """This is a canvas whose x runs in the language's direction, so that Persian is mirrored."""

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
        """Write a text centred on `y`. It shrinks to fit its room, and past that is cut short."""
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

    def png(self, width: int = WIDTH) -> bytes | None:
        """Render the drawing, or return `None` on a host without the Noto fonts."""
        from resvg_py import svg_to_bytes

        if not has_fonts():
            return None
        size = f'width="{WIDTH}" height="{self._height}"'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(self._shapes)}</svg>'
        return svg_to_bytes(
            svg, width=width, background=FELT, skip_system_fonts=True, font_files=[*self._fonts]
        )

    def _x(self, x: float) -> float:
        return WIDTH - x if self._is_mirrored else x


def _width_of(text: str) -> float:
    return sum(font.width_of(run) for font, run in runs_of(text))


def _from_left_to_right(text: str) -> list[tuple[Font, str]]:
    """Order the text's runs as they stand on the page. Its first letter sets its direction."""
    if _RIGHT_TO_LEFT.isdisjoint(map(bidirectional, text)):  # which spares loading fpdf, 35 MB
        return runs_of(text)
    from fpdf.bidi import BidiParagraph
    from fpdf.enums import TextDirection

    paragraph = BidiParagraph(text, preserve_bn_chars=True)
    pieces = []
    for fragment, direction in paragraph.get_bidi_fragments():
        runs = runs_of(fragment)
        if direction is TextDirection.RTL:  # resvg must be told so, for brackets and spaces
            runs = [(font, f"\u202b{run}\u200f\u202c") for font, run in reversed(runs)]
        pieces.append(runs)
    is_reversed = paragraph.base_direction is TextDirection.RTL
    return [run for runs in (pieces[::-1] if is_reversed else pieces) for run in runs]


@dataclass(frozen=True)
class Picture(Tagged):
    """A picture's fields are all that it shows. A subclass adds them, and says how to draw."""

    name = "blank"
    is_quick: ClassVar[bool] = False
    """A quick picture is drawn in a thread, and any other in another process."""
    language: str = field(default=ENGLISH, kw_only=True)

    def draw(self, _: Language) -> bytes | None:
        """Return a PNG, or `None` on a host with no fonts."""
        raise NotImplementedError

    def png(self) -> bytes | None:
        return self.draw(load_languages().closest(self.language))
