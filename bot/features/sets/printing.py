"""Sheets of hands and reports, as PDFs and as a picture.

Pillow is imported where it is used, so that only a process that draws loads it.
"""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from math import ceil
from typing import TYPE_CHECKING

from bot.features.sets.report import GRADE_NAMES, PEEKED, Grade, Report
from bot.game.hand import Hand
from bot.text.language import Language
from bot.text.markup import arithmetic, cards_text, dotted, steps_text
from bot.text.pictures.paper import MARGIN, WIDTH, Paper, printable

if TYPE_CHECKING:
    from PIL.Image import Image

# Lengths on paper are in millimetres.
_RIGHT = WIDTH - MARGIN
_SHEET_TOP = 38
_HANDS_A_PAGE, _HAND_ROW = 10, 22.4
_ANSWERS_A_PAGE, _ANSWER_ROW = 25, 8.9
_CARD_WIDTH, _CARD_HEIGHT, _CARD_GAP = 13, 18, 1.8
_SOLUTIONS_SHOWN = 2

_REPORT_TOP = 42
_PUPILS_A_PAGE, _PUPIL_ROW = 33, 6
_NAME_ROOM = 48
_GRID_LEFT = MARGIN + _NAME_ROOM + 12
_LEGEND_CELL = 4
# A grade's sign is a tick, a dash or a cross, in a square that runs from -1 to 1.
_STROKES: dict[Grade, list[list[tuple[float, float]]]] = {
    Grade.SOLVED: [[(-1, 0), (-0.3, 0.8), (1, -0.8)]],
    Grade.HINTED: [[(-1, 0), (1, 0)]],
    Grade.MISSED: [[(-0.8, -0.8), (0.8, 0.8)], [(-0.8, 0.8), (0.8, -0.8)]],
    Grade.NOT_REACHED: [],
}

_WHITE, _INK = (255, 255, 255), (28, 32, 44)
_COLOURS = {
    Grade.SOLVED: (46, 160, 87),
    Grade.HINTED: (250, 204, 66),
    Grade.MISSED: (214, 58, 58),
    Grade.NOT_REACHED: (228, 230, 234),
}
_LARGEST_CELL = 56
_LONGEST_SIDE = 2560  # Telegram shrinks a larger photo
_SMALLEST_WITH_EVERY_NUMBER = 20
_LABEL_CELLS = 3  # the width of a pupil's number
_FEWEST_ROWS_TO_SPLIT = 40
_SCALE = 4  # drawn large and then reduced, as Pillow does not smooth the edges of shapes


def write_sheet(_: Language, hands: Sequence[Hand], title: str = "", has_key: bool = True) -> bytes:
    """Write a PDF of hands to solve, with their answers on pages of their own."""
    _ = printable(_)
    rules = hands[0].rules
    heading = dotted(title, _("Make {target}", target=rules.target))
    task = dotted(_("Use each card once, with + − × ÷ and brackets."), steps_text(_, rules))
    paper = Paper(title or heading)
    for page in paper.paged(hands, _HANDS_A_PAGE, heading, room=105):
        _subheading(paper, task)
        paper.put(_("Name"), 126, 22, 11)
        paper.rule(128 + paper.pdf.get_string_width(_("Name")), _RIGHT, 22.5)
        for row, (number, hand) in enumerate(page):
            _question(paper, number, hand, _SHEET_TOP + row * _HAND_ROW)
    for page in paper.paged(hands, _ANSWERS_A_PAGE, _("Answers")) if has_key else ():
        _subheading(paper, heading)
        for row, (number, hand) in enumerate(page):
            _answer(paper, number, hand, _SHEET_TOP + row * _ANSWER_ROW + 4)
    return paper.output()


def _subheading(paper: Paper, text: str) -> None:
    paper.put(text, MARGIN, 30, 11, room=_RIGHT - MARGIN)
    paper.rule(MARGIN, _RIGHT, 33.5, 0.5)


def _question(paper: Paper, number: int, hand: Hand, top: float) -> None:
    from bot.text.pictures.cards import suit_shapes

    paper.put(f"{number}.", MARGIN + 6, top + 10.5, 11, anchor=1)
    paper.pdf.set_line_width(0.35)
    left: float = MARGIN + 9
    for place, card in enumerate(hand.cards):
        middle = left + _CARD_WIDTH / 2
        paper.pdf.rect(left, top, _CARD_WIDTH, _CARD_HEIGHT, round_corners=True, corner_radius=1.6)
        paper.put(str(card), middle, top + 9.2, 22, style="B", anchor=0.5, room=_CARD_WIDTH - 2)
        for shape in suit_shapes((sum(hand.cards) + place) % 4):
            paper.pdf.polygon([(middle + 2 * x, top + 13.6 + 2 * y) for x, y in shape], style="F")
        left += _CARD_WIDTH + _CARD_GAP
    result = f"= {hand.rules.target}"
    paper.put(result, _RIGHT, top + _CARD_HEIGHT - 1, 15, style="B", anchor=1)
    paper.rule(left + 3, _RIGHT - paper.pdf.get_string_width(result) - 2, top + _CARD_HEIGHT)


def _answer(paper: Paper, number: int, hand: Hand, y: float) -> None:
    paper.put(f"{number}.", MARGIN + 6, y, 11, anchor=1)
    paper.put("  ".join(map(str, hand.cards)), MARGIN + 9, y, 11, style="B", room=30)
    for column, solution in enumerate(hand.solutions[:_SOLUTIONS_SHOWN]):
        text = f"{arithmetic(solution)} = {hand.rules.target}"
        paper.put(text, MARGIN + 42 + 68 * column, y, 11, room=64)


def write_report(_: Language, report: Report) -> bytes:
    """Write a PDF with a row for each pupil and a column for each hand, and then the hardest."""
    _ = printable(_)
    title = report.hand_set.title or _("A set of hands")
    hands = report.hand_set.hands
    width = min(_PUPIL_ROW, (_RIGHT - _GRID_LEFT) / len(hands))
    paper = Paper(title)
    for page in paper.paged(report.pupils, _PUPILS_A_PAGE, title):
        _legend(_, paper)
        top = _REPORT_TOP
        for position in range(len(hands)):
            middle = _GRID_LEFT + (position + 0.5) * width
            paper.put(str(position + 1), middle, top - 1.5, 8, anchor=0.5, room=0.8 * width)
        for _number, pupil in page:
            paper.put(pupil.name, MARGIN, top + 4.2, 10, room=_NAME_ROOM)
            paper.put(f"{pupil.solved}/{len(hands)}", _GRID_LEFT - 2, top + 4.2, 9, anchor=1)
            for position, cell in enumerate(pupil.cells):
                grade = None if cell.is_peeked else cell.grade
                _box(paper, grade, _GRID_LEFT + position * width, top, width, _PUPIL_ROW)
            top += _PUPIL_ROW
    if report.hardest:
        paper.put(_("Hardest hands"), MARGIN, top + 7, 10, style="B")
    for line, hard in enumerate(report.hardest, 1):
        hand = f"{hard.position + 1}. {cards_text(hands[hard.position].cards)}"
        text = dotted(hand, *hard.remarks(_))
        paper.put(text, MARGIN, top + 7 + 5 * line, 10, room=_RIGHT - MARGIN)
    return paper.output()


def _legend(_: Language, paper: Paper) -> None:
    meanings = [*GRADE_NAMES.items(), (None, PEEKED)]
    room = (_RIGHT - MARGIN) / len(meanings)
    for index, (grade, meaning) in enumerate(meanings):
        left = MARGIN + index * room
        _box(paper, grade, left, 27, _LEGEND_CELL, _LEGEND_CELL)
        paper.put(_(meaning), left + _LEGEND_CELL + 1.5, 30, 9, room=room - 8)


def _box(
    paper: Paper, grade: Grade | None, left: float, top: float, width: float, height: float
) -> None:
    """Draw a box with its grade's sign. With no grade, it has the dot of a hand looked up."""
    paper.pdf.set_line_width(0.1)
    paper.pdf.rect(left, top, width, height)
    x, y = left + width / 2, top + height / 2
    reach = 0.28 * width
    paper.pdf.set_line_width(0.3)
    if grade is None:
        paper.pdf.circle(x, y, reach, style="F")
    else:
        for stroke in _STROKES[grade]:
            paper.pdf.polyline([(x + reach * across, y + reach * down) for across, down in stroke])


def draw_report(report: Report) -> bytes:
    """Draw the grid as a PNG. A big class goes into blocks, side by side."""
    from PIL import Image, ImageDraw, ImageFont

    pupils = len(report.pupils)
    across = len(report.hand_set.hands) + _LABEL_CELLS
    blocks = min(
        range(1, ceil(pupils / _FEWEST_ROWS_TO_SPLIT) + 1),
        key=lambda count: max(count * across, ceil(pupils / count)),
    )
    rows = ceil(pupils / blocks)
    columns, lines = blocks * across + 1, rows + 3
    size = min(_LARGEST_CELL, _LONGEST_SIDE // max(columns, lines))
    image = Image.new("RGB", (columns * size, lines * size), _WHITE)
    pen = ImageDraw.Draw(image)
    font = ImageFont.load_default(max(size * 0.55, 14))
    every = 1 if size >= _SMALLEST_WITH_EVERY_NUMBER else 5
    for index, pupil in enumerate(report.pupils):
        block, row = divmod(index, rows)
        left, top = (block * across + _LABEL_CELLS) * size, (row + 2) * size
        pen.text((left - size / 3, top + size / 2), str(index + 1), _INK, font, "rm")
        for position, cell in enumerate(pupil.cells):
            x = left + position * size
            image.paste(_tile(cell.grade, cell.is_peeked, size), (x, top))
            if row == 0 and (position + 1) % every == 0:
                pen.text((x + size / 2, top - size / 2), str(position + 1), _INK, font, "mm")
    png = BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()


@lru_cache(maxsize=32)
def _tile(grade: Grade, is_peeked: bool, size: int) -> "Image":
    from PIL import Image, ImageDraw

    side = size * _SCALE
    gap = side // 16
    tile = Image.new("RGB", (side, side), _WHITE)
    pen = ImageDraw.Draw(tile)
    pen.rounded_rectangle((gap, gap, side - gap, side - gap), side // 8, _COLOURS[grade])
    if is_peeked:
        pen.ellipse((side * 0.25, side * 0.25, side * 0.75, side * 0.75), _INK)
    else:
        for stroke in _STROKES[grade]:
            points = [((0.5 + 0.23 * x) * side, (0.5 + 0.23 * y) * side) for x, y in stroke]
            pen.line(points, _INK if grade is Grade.HINTED else _WHITE, side // 10, "curve")
    return tile.reduce(_SCALE)
