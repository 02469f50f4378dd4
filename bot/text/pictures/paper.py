"""Writing a PDF, and choosing fonts for its text."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import TypeVar

from bot.text.language import ENGLISH, Language, load_languages
from bot.text.pictures.drawing import has_fonts, runs_of

# In millimetres. The page is as wide as A4 and as tall as Letter, and so fits both unscaled.
WIDTH, HEIGHT, MARGIN = 210, 279, 16
_BASELINE = 0.8  # of a line's height, from its top
_ENCODING = "windows-1252"
_Item = TypeVar("_Item")


class Paper:
    """A PDF in black on white, with text in any script that the host has a font for."""

    def __init__(self, title: str) -> None:
        from fpdf import FPDF  # it is slow to load, and only a process that prints needs it

        self.pdf = FPDF(format=(WIDTH, HEIGHT))
        self.pdf.core_fonts_encoding = _ENCODING
        self.pdf.c_margin = 0
        self.pdf.set_auto_page_break(False)
        self.pdf.set_title(title)

    def paged(
        self, items: Sequence[_Item], per_page: int, heading: str, room: float = WIDTH - 2 * MARGIN
    ) -> Iterator[list[tuple[int, _Item]]]:
        """Begin each page, with its heading and number, and yield its items, numbered from 1."""
        numbered = list(enumerate(items, 1))
        pages = ceil(len(items) / per_page) or 1
        for page in range(pages):
            self.pdf.add_page()
            self.put(heading, MARGIN, 22, 18, style="B", room=room)
            self.put(f"{page + 1} / {pages}", WIDTH / 2, HEIGHT - 12, 9, anchor=0.5)
            yield numbered[page * per_page :][:per_page]

    def put(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        style: str = "",
        anchor: float = 0,
        room: float = WIDTH,
    ) -> None:
        """Write a line, shrunk to its room. The `anchor` is the share of it left of `x`."""
        if not (text := self._choose_fonts(text.replace("−", "–"), style, size)):
            return
        self.pdf.set_font_size(size * min(1, room / (self.pdf.get_string_width(text) or 1)))
        self.pdf.set_xy(
            x - anchor * self.pdf.get_string_width(text), y - _BASELINE * self.pdf.font_size
        )
        self.pdf.cell(text=text)

    def rule(self, start: float, end: float, y: float, thickness: float = 0.2) -> None:
        self.pdf.set_line_width(thickness)
        self.pdf.line(start, y, end, y)

    def output(self) -> bytes:
        return bytes(self.pdf.output())

    def _choose_fonts(self, text: str, style: str, size: float) -> str:
        """Set fonts for the text, and return what they can draw of it. Helvetica needs no file."""
        self.pdf.set_text_shaping(not _is_western(text))
        if _is_western(text):
            self.pdf.set_font("Helvetica", style, size)
            return text
        runs = runs_of(text)
        fonts = list(dict.fromkeys(font for font, _ in runs))
        for font in fonts:
            if font.family.lower() not in self.pdf.fonts:
                self.pdf.add_font(font.family, fname=font.path, collection_font_number=font.index)
        if fonts:
            self.pdf.set_font(fonts[0].family, "", size)
            self.pdf.set_fallback_fonts([font.family for font in fonts[1:]])
        return "".join(run for _, run in runs)


def printable(_: Language) -> Language:
    """On a host without fonts, a language with other letters gives way to English."""
    return _ if has_fonts() or _is_western(_("Answers")) else load_languages()[ENGLISH]


def _is_western(text: str) -> bool:
    return text.encode(_ENCODING, "replace").decode(_ENCODING) == text
