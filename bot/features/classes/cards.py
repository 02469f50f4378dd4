"""The cards that a teacher prints and cuts out, each with a pupil's name, key and QR code."""

from collections.abc import Sequence
from itertools import groupby

from bot.text.language import Language
from bot.text.pictures.paper import HEIGHT, MARGIN, WIDTH, Paper, printable

_COLUMNS, _ROWS = 2, 5
_CARD_WIDTH = (WIDTH - 2 * MARGIN) / _COLUMNS
_CARD_HEIGHT = (HEIGHT - 2 * MARGIN) / _ROWS
_PADDING = 4
_QR = 30
_LONGEST_LINE = 22


def write_cards(_: Language, title: str, link: str, cards: Sequence[tuple[str, str]]) -> bytes:
    """Write a PDF from names and keys. A key is in its link's fragment, which no server is sent."""
    _ = printable(_)
    paper = Paper(title)
    for index, (name, key) in enumerate(cards):
        row, column = divmod(index % (_COLUMNS * _ROWS), _COLUMNS)
        if row == column == 0:
            paper.pdf.add_page()
        left, top = MARGIN + column * _CARD_WIDTH, MARGIN + row * _CARD_HEIGHT
        with paper.pdf.local_context(dash_pattern={"dash": 1, "gap": 1}, line_width=0.2):
            paper.pdf.rect(left, top, _CARD_WIDTH, _CARD_HEIGHT)
        _draw_qr(paper, f"{link}#pupil={key}", left + _PADDING, top + _PADDING)
        x = left + _QR + 2 * _PADDING
        room = _CARD_WIDTH - _QR - 3 * _PADDING
        lines = _lines_of(name)
        for y, line in zip((8, 13)[-len(lines) :], lines, strict=True):
            paper.put(line, x, top + y, 12 if lines[1:] else 16, style="B", room=room)
        paper.put(title, x, top + 19, 10, room=room)
        paper.put(key, x, top + 32, 18, style="B", room=room)
        for y, text in ((40, _("Scan the code, or type the key here:")), (45, link)):
            paper.put(text, left + _PADDING, top + y, 8, room=_CARD_WIDTH - 2 * _PADDING)
    return paper.output()


def _lines_of(name: str) -> list[str]:
    """A long name is broken at the space nearest to its middle, so that it stays legible."""
    spaces = [at for at, character in enumerate(name) if character == " "]
    if len(name) <= _LONGEST_LINE or not spaces:
        return [name]
    middle = min(spaces, key=lambda at: abs(2 * at - len(name)))
    return [name[:middle], name[middle + 1 :]]


def _draw_qr(paper: Paper, link: str, left: float, top: float) -> None:
    import segno  # only a process that prints needs it

    matrix = segno.make_qr(link).matrix
    size = _QR / len(matrix)
    for y, row in enumerate(matrix):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                paper.pdf.rect(left + x * size, top + y * size, length * size, size, "F")
            x += length
