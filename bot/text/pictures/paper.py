"""A PDF in black on white, with text in any script that the host has a font for."""

from fpdf import FPDF

from bot.text.language import ENGLISH, Language, load_languages
from bot.text.pictures.drawing import has_fonts, runs_of

_ENCODING = "windows-1252"
# In millimetres. The page is as wide as A4 and as tall as Letter, and so fits both unscaled.
WIDTH, HEIGHT, MARGIN = 210, 279, 16
_BASELINE = 0.8  # of a line's height, from its top


class Paper(FPDF):
    def __init__(self, title: str) -> None:
        super().__init__(format=(WIDTH, HEIGHT))
        self.core_fonts_encoding = _ENCODING
        self.c_margin = 0
        self.set_auto_page_break(False)
        self.set_title(title)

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
        self.set_font_size(size * min(1, room / (self.get_string_width(text) or 1)))
        self.set_xy(x - anchor * self.get_string_width(text), y - _BASELINE * self.font_size)
        self.cell(text=text)

    def rule(self, start: float, end: float, y: float, thickness: float = 0.2) -> None:
        self.set_line_width(thickness)
        self.line(start, y, end, y)

    def _choose_fonts(self, text: str, style: str, size: float) -> str:
        """It gives what of the text they can draw. Helvetica needs no file, so it comes first."""
        self.set_text_shaping(not _is_western(text))
        if _is_western(text):
            self.set_font("Helvetica", style, size)
            return text
        runs = runs_of(text)
        fonts = list(dict.fromkeys(font for font, _ in runs))
        for font in fonts:
            if font.family.lower() not in self.fonts:
                self.add_font(font.family, fname=font.path, collection_font_number=font.index)
        if fonts:
            self.set_font(fonts[0].family, "", size)
            self.set_fallback_fonts([font.family for font in fonts[1:]])
        return "".join(run for _, run in runs)


def printable(_: Language) -> Language:
    """On a host without fonts, a language with other letters gives way to English."""
    return _ if has_fonts() or _is_western(_("Answers")) else load_languages()[ENGLISH]


def _is_western(text: str) -> bool:
    return text.encode(_ENCODING, "replace").decode(_ENCODING) == text
