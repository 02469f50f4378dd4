"""The host's Noto fonts, and which of them draws each character."""

from functools import cache
from itertools import groupby
from pathlib import Path
from unicodedata import category

import uharfbuzz as harfbuzz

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
_JOINERS = "\u200c\u200d\ufe0f"


class Font:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.index = _SIMPLIFIED_CHINESE if path.suffix == ".ttc" else 0
        face = harfbuzz.Face(harfbuzz.Blob.from_file_path(path), self.index)
        self.family: str = face.get_name(harfbuzz.OTNameIdPredefined.FONT_FAMILY)
        self.is_emoji = "Emoji" in self.family
        self._font, self._size = harfbuzz.Font(face), face.upem

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    def width_of(self, text: str) -> float:
        """As a share of the font's size."""
        buffer = harfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        harfbuzz.shape(self._font, buffer)
        return float(sum(glyph.x_advance for glyph in buffer.glyph_positions or ()) / self._size)


def has_fonts() -> bool:
    return any(path.name == _FILES[0] for path in _paths())


def runs_of(text: str) -> list[tuple[Font, str]]:
    """The text in pieces that one font draws. What no font has is left out."""
    placed: list[tuple[Font, str]] = []
    for character in text:
        before = placed[-1][0] if placed else None
        if before and _stays_with(before, character):
            placed.append((before, character))
        elif category(character) not in ("Cf", "Cc") and (font := _font_for(character)):
            placed.append((font, character))
    return [(font, "".join(it for _, it in run)) for font, run in groupby(placed, lambda it: it[0])]


def _stays_with(font: Font, character: str) -> bool:
    """An accent, a joiner or a space belongs with what comes before it."""
    is_attached = category(character) in ("Mn", "Me", "Cf") or (
        character == " " and not font.is_emoji
    )
    return character in _JOINERS or (is_attached and font.has(character))


@cache
def _font_for(character: str) -> Font | None:
    return next((font for font in map(_open, _paths()) if font.has(character)), None)


@cache
def _paths() -> list[Path]:
    found = sorted(path for folder in _FOLDERS for path in Path(folder).expanduser().rglob("Noto*"))
    return list(dict.fromkeys(path for name in _FILES for path in found if path.match(name)))


_open = cache(Font)
