"""The picture of a round in which each player has their own hand."""

from dataclasses import dataclass

from bot.game.hand import Cards
from bot.text.language import Language
from bot.text.pictures.drawing import DEEP_FELT, INK, MARGIN, PAPER, WIDTH, Drawing, Picture

MOST_ROWS = 8
"""With more, a phone shows the picture too small to read."""

_TOP, _ROW = 160, 128
_CARD_WIDTH, _CARD_HEIGHT, _GAP = 84, 100, 10
_PIXELS_WIDE = 600  # which is enough for such large type, and halves the time that a deal waits
_RED = "#cd202c"


@dataclass(frozen=True)
class RoundPicture(Picture):
    name = "round"
    title: str
    subtitle: str
    rows: tuple[tuple[str, Cards], ...]

    def draw(self, _: Language) -> bytes | None:
        drawing = Drawing(_, _TOP + len(self.rows) * _ROW + MARGIN - _GAP)
        drawing.heading(self.title, self.subtitle)
        for index, (player, cards) in enumerate(self.rows):
            top = _TOP + index * _ROW
            middle = top + (_ROW - _GAP) / 2
            first = WIDTH - MARGIN - len(cards) * (_CARD_WIDTH + _GAP)
            drawing.box(MARGIN, top, WIDTH - 2 * MARGIN, _ROW - _GAP, DEEP_FELT)
            drawing.text(MARGIN + 24, middle, player, 46, PAPER, room=first - MARGIN - 44)
            # The drawing is mirrored for a language that runs right to left, and hands are not.
            for place, card in enumerate(cards[::-1] if _.is_right_to_left else cards):
                left = first + place * (_CARD_WIDTH + _GAP)
                drawing.box(left, middle - _CARD_HEIGHT / 2, _CARD_WIDTH, _CARD_HEIGHT, PAPER, 10)
                ink = _RED if (sum(cards) + place) % 2 else INK
                drawing.text(left + _CARD_WIDTH / 2, middle, str(card), 62, ink, "middle")
        return drawing.png(_PIXELS_WIDE)
