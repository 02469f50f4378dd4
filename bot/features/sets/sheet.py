"""Hands as a PDF to print, in black on white, with an answer key on pages of its own.

A PDF's core fonts have only Western European letters. A title that they cannot draw is left out,
and the sheet's few words are then in English.
"""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from math import ceil

from fpdf import FPDF

from bot.game.hand import Hand
from bot.text.language import ENGLISH, Language, load_languages
from bot.text.markup import arithmetic, dotted, steps_text
from bot.text.picture import suit_shapes

_ENCODING = "windows-1252"
# In millimetres. The page is as wide as A4 and as tall as Letter, and so fits both unscaled.
_WIDTH, _HEIGHT, _MARGIN = 210, 279, 16
_RIGHT, _TOP = _WIDTH - _MARGIN, 38
_HANDS_A_PAGE, _ROW = 10, 22.4
_CARD_WIDTH, _CARD_HEIGHT, _CARD_GAP = 13, 18, 1.8
_ANSWERS_A_PAGE, _ANSWER_ROW = 25, 8.9
_SOLUTIONS_SHOWN = 2


@dataclass(frozen=True, slots=True)
class _Words:
    heading: str
    task: str
    name: str
    answers: str

    @classmethod
    def of(cls, _: Language, hand: Hand) -> "_Words":
        return cls(
            _("Make {target}", target=hand.rules.target),
            dotted(_("Use each card once, with + − × ÷ and brackets."), steps_text(_, hand.rules)),
            _("Name"),
            _("Answers"),
        )


def write_sheet(_: Language, hands: Sequence[Hand], title: str = "") -> bytes:
    words = _Words.of(_, hands[0])
    if not all(map(_is_drawable, astuple(words))):
        words = _Words.of(load_languages()[ENGLISH], hands[0])
    heading = dotted(title if _is_drawable(title) else None, words.heading)
    sheet = _Sheet(format=(_WIDTH, _HEIGHT))
    sheet.core_fonts_encoding = _ENCODING
    sheet.set_title(title or words.heading)
    for index, hand in enumerate(hands):
        page, row = divmod(index, _HANDS_A_PAGE)
        if row == 0:
            sheet.begin(heading, words.task, page, ceil(len(hands) / _HANDS_A_PAGE))
            sheet.ask_for_name(words.name)
        sheet.question(index + 1, hand, _TOP + row * _ROW)
    for index, hand in enumerate(hands):
        page, row = divmod(index, _ANSWERS_A_PAGE)
        if row == 0:
            sheet.begin(words.answers, heading, page, ceil(len(hands) / _ANSWERS_A_PAGE))
        sheet.answer(index + 1, hand, _TOP + row * _ANSWER_ROW)
    return bytes(sheet.output())


class _Sheet(FPDF):
    def begin(self, heading: str, subheading: str, page: int, pages: int) -> None:
        self.add_page()
        self.put(heading, _MARGIN, 22, 18, style="B", room=105)
        self.put(subheading, _MARGIN, 30, 11, room=_RIGHT - _MARGIN)
        self.put(f"{page + 1} / {pages}", _WIDTH / 2, _HEIGHT - 12, 9, anchor=0.5)
        self.rule(_MARGIN, _RIGHT, 33.5, 0.5)

    def ask_for_name(self, label: str) -> None:
        self.put(label, 126, 22, 11)
        self.rule(128 + self.get_string_width(label), _RIGHT, 22.5)

    def question(self, number: int, hand: Hand, top: float) -> None:
        self.put(f"{number}.", _MARGIN + 6, top + 10.5, 11, anchor=1)
        left: float = _MARGIN + 9
        for place, card in enumerate(hand.cards):
            self.card(card, (sum(hand.cards) + place) % 4, left, top)
            left += _CARD_WIDTH + _CARD_GAP
        result = f"= {hand.rules.target}"
        self.put(result, _RIGHT, top + _CARD_HEIGHT - 1, 15, style="B", anchor=1)
        self.rule(left + 3, _RIGHT - self.get_string_width(result) - 2, top + _CARD_HEIGHT)

    def card(self, value: int, suit: int, left: float, top: float) -> None:
        self.set_line_width(0.35)
        self.rect(left, top, _CARD_WIDTH, _CARD_HEIGHT, round_corners=True, corner_radius=1.6)
        middle = left + _CARD_WIDTH / 2
        self.put(str(value), middle, top + 9.2, 22, style="B", anchor=0.5, room=_CARD_WIDTH - 2)
        for shape in suit_shapes(suit):
            self.polygon([(middle + 2 * x, top + 13.6 + 2 * y) for x, y in shape], style="F")

    def answer(self, number: int, hand: Hand, top: float) -> None:
        self.put(f"{number}.", _MARGIN + 6, top + 4, 11, anchor=1)
        self.put("  ".join(map(str, hand.cards)), _MARGIN + 9, top + 4, 11, style="B", room=30)
        for column, solution in enumerate(hand.solutions[:_SOLUTIONS_SHOWN]):
            text = f"{arithmetic(solution)} = {hand.rules.target}"
            self.put(text, _MARGIN + 42 + 68 * column, top + 4, 11, room=64)

    def put(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        style: str = "",
        anchor: float = 0,
        room: float = _WIDTH,
    ) -> None:
        """Write a line, shrunk to its room. The `anchor` is the share of it left of `x`."""
        text = _with_dashes(text)
        self.set_font("Helvetica", style, size)
        self.set_font_size(size * min(1, room / self.get_string_width(text)))
        self.text(x - anchor * self.get_string_width(text), y, text)

    def rule(self, start: float, end: float, y: float, thickness: float = 0.2) -> None:
        self.set_line_width(thickness)
        self.line(start, y, end, y)


def _with_dashes(text: str) -> str:
    """The fonts have no minus sign."""
    return text.replace("−", "–")


def _is_drawable(text: str) -> bool:
    text = _with_dashes(text)
    return text.encode(_ENCODING, "replace").decode(_ENCODING) == text
