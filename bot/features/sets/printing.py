"""Sheets of hands and reports, as PDFs and as a picture."""

from collections.abc import Sequence
from io import BytesIO
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from bot.features.sets.report import GRADE_NAMES, PEEKED, Grade, Pupil, Report
from bot.game.hand import Hand
from bot.text.language import Language
from bot.text.markup import arithmetic, cards_text, dotted, steps_text
from bot.text.pictures.cards import suit_shapes
from bot.text.pictures.paper import HEIGHT, MARGIN, WIDTH, Paper, printable
from bot.text.teaching import technique_name

_RIGHT, _TOP = WIDTH - MARGIN, 38
_HANDS_A_PAGE, _ROW = 10, 22.4
_CARD_WIDTH, _CARD_HEIGHT, _CARD_GAP = 13, 18, 1.8
_ANSWERS_A_PAGE, _ANSWER_ROW = 25, 8.9
_SOLUTIONS_SHOWN = 2

_REPORT_RIGHT = WIDTH - MARGIN
_REPORT_TOP = 42
_REPORT_ROW = 6
_PUPILS_A_PAGE = 33
_NAME_ROOM = 48
_GRID_LEFT = MARGIN + _NAME_ROOM + 12
_LEGEND_CELL = 4
_STROKES: dict[Grade, list[list[tuple[float, float]]]] = {
    Grade.SOLVED: [[(-1, 0), (-0.3, 0.8), (1, -0.8)]],
    Grade.HINTED: [[(-1, 0), (1, 0)]],
    Grade.MISSED: [[(-0.8, -0.8), (0.8, 0.8)], [(-0.8, 0.8), (0.8, -0.8)]],
    Grade.NOT_REACHED: [],
}

_PAPER, _INK = (255, 255, 255), (28, 32, 44)
_COLOURS = {
    Grade.SOLVED: (46, 160, 87),
    Grade.HINTED: (250, 204, 66),
    Grade.MISSED: (214, 58, 58),
    Grade.NOT_REACHED: (228, 230, 234),
}
_LARGEST_CELL, _LONGEST_SIDE = 56, 2560  # Telegram shrinks a larger photo
_SMALLEST_WITH_EVERY_NUMBER = 20
_LABEL_CELLS = 3  # the width of a pupil's number
_FEWEST_ROWS_TO_SPLIT = 40
_SCALE = 4  # drawn large and then reduced, as Pillow does not smooth the edges of shapes


def write_sheet(
    _: Language, hands: Sequence[Hand], title: str = "", *, has_key: bool = True
) -> bytes:
    _, rules = printable(_), hands[0].rules
    heading = dotted(title, _("Make {target}", target=rules.target))
    task = dotted(_("Use each card once, with + − × ÷ and brackets."), steps_text(_, rules))
    sheet = _Sheet(title or heading)
    for index, hand in enumerate(hands):
        page, row = divmod(index, _HANDS_A_PAGE)
        if row == 0:
            sheet.begin(heading, task, page, ceil(len(hands) / _HANDS_A_PAGE))
            sheet.ask_for_name(_("Name"))
        sheet.question(index + 1, hand, _TOP + row * _ROW)
    for index, hand in enumerate(hands if has_key else ()):
        page, row = divmod(index, _ANSWERS_A_PAGE)
        if row == 0:
            sheet.begin(_("Answers"), heading, page, ceil(len(hands) / _ANSWERS_A_PAGE))
        sheet.answer(index + 1, hand, _TOP + row * _ANSWER_ROW)
    return bytes(sheet.output())


class _Sheet(Paper):
    def begin(self, heading: str, subheading: str, page: int, pages: int) -> None:
        self.add_page()
        self.put(heading, MARGIN, 22, 18, style="B", room=105)
        self.put(subheading, MARGIN, 30, 11, room=_RIGHT - MARGIN)
        self.put(f"{page + 1} / {pages}", WIDTH / 2, HEIGHT - 12, 9, anchor=0.5)
        self.rule(MARGIN, _RIGHT, 33.5, 0.5)

    def ask_for_name(self, label: str) -> None:
        self.put(label, 126, 22, 11)
        self.rule(128 + self.get_string_width(label), _RIGHT, 22.5)

    def question(self, number: int, hand: Hand, top: float) -> None:
        self.put(f"{number}.", MARGIN + 6, top + 10.5, 11, anchor=1)
        left: float = MARGIN + 9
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
        self.put(f"{number}.", MARGIN + 6, top + 4, 11, anchor=1)
        self.put("  ".join(map(str, hand.cards)), MARGIN + 9, top + 4, 11, style="B", room=30)
        for column, solution in enumerate(hand.solutions[:_SOLUTIONS_SHOWN]):
            text = f"{arithmetic(solution)} = {hand.rules.target}"
            self.put(text, MARGIN + 42 + 68 * column, top + 4, 11, room=64)


def write_report(_: Language, report: Report) -> bytes:
    _ = printable(_)
    title = report.hand_set.title or _("A set of hands")
    printout = _Printout(title, len(report.hand_set.hands))
    pages = ceil(len(report.pupils) / _PUPILS_A_PAGE) or 1
    for page in range(pages):
        printout.begin(_, title, page, pages)
        for row, pupil in enumerate(report.pupils[page * _PUPILS_A_PAGE :][:_PUPILS_A_PAGE]):
            printout.pupil(pupil, _REPORT_TOP + row * _REPORT_ROW)
    printout.hardest(_, report)
    return bytes(printout.output())


class _Printout(Paper):
    def __init__(self, title: str, hands: int) -> None:
        super().__init__(title)
        self._hands = hands
        self._cell = min(_REPORT_ROW, (_REPORT_RIGHT - _GRID_LEFT) / hands)

    def begin(self, _: Language, title: str, page: int, pages: int) -> None:
        self.add_page()
        self.put(title, MARGIN, 22, 18, style="B", room=_REPORT_RIGHT - MARGIN)
        self.put(f"{page + 1} / {pages}", WIDTH / 2, HEIGHT - 12, 9, anchor=0.5)
        meanings = [*GRADE_NAMES.items(), (None, PEEKED)]
        room = (_REPORT_RIGHT - MARGIN) / len(meanings)
        for index, (grade, meaning) in enumerate(meanings):
            left = MARGIN + index * room
            self._sign(grade, left, 27, _LEGEND_CELL, _LEGEND_CELL)
            self.put(_(meaning), left + _LEGEND_CELL + 1.5, 30, 9, room=room - 8)
        for position in range(self._hands):
            middle = _GRID_LEFT + (position + 0.5) * self._cell
            self.put(
                str(position + 1), middle, _REPORT_TOP - 1.5, 8, anchor=0.5, room=0.8 * self._cell
            )

    def pupil(self, pupil: Pupil, top: float) -> None:
        self.put(pupil.name, MARGIN, top + 4.2, 10, room=_NAME_ROOM)
        self.put(f"{pupil.solved}/{self._hands}", _GRID_LEFT - 2, top + 4.2, 9, anchor=1)
        for position, cell in enumerate(pupil.cells):
            left = _GRID_LEFT + position * self._cell
            self._sign(None if cell.is_peeked else cell.grade, left, top, self._cell, _REPORT_ROW)

    def hardest(self, _: Language, report: Report) -> None:
        top = (
            _REPORT_TOP + (len(report.pupils) % _PUPILS_A_PAGE or _PUPILS_A_PAGE) * _REPORT_ROW + 7
        )
        if report.hardest:
            self.put(_("Hardest hands"), MARGIN, top, 10, style="B")
        for line, hard in enumerate(report.hardest, 1):
            text = dotted(
                f"{hard.position + 1}. {cards_text(report.hand_set.hands[hard.position].cards)}",
                _("{count} of {total} solved it unaided", count=hard.unaided, total=hard.reached),
                technique_name(_, hard.technique),
            )
            self.put(text, MARGIN, top + 5 * line, 10, room=_REPORT_RIGHT - MARGIN)

    def _sign(
        self, grade: Grade | None, left: float, top: float, width: float, height: float
    ) -> None:
        """Draw a box with its grade's sign. With no grade, it has the dot of a hand looked up."""
        self.set_line_width(0.1)
        self.rect(left, top, width, height)
        x = left + width / 2
        y = top + height / 2
        reach = 0.28 * width
        self.set_line_width(0.3)
        if grade is None:
            self.circle(x, y, reach, style="F")
        else:
            for stroke in _STROKES[grade]:
                self.polyline([(x + reach * across, y + reach * down) for across, down in stroke])


def draw_report(report: Report) -> bytes:
    """A PNG. A big class goes into blocks, side by side."""
    pupils, hands = len(report.pupils), len(report.hand_set.hands)
    across = hands + _LABEL_CELLS
    blocks = min(
        range(1, ceil(pupils / _FEWEST_ROWS_TO_SPLIT) + 1),
        key=lambda count: max(count * across, ceil(pupils / count)),
    )
    rows = ceil(pupils / blocks)
    columns, lines = blocks * across + 1, rows + 3
    size = min(_LARGEST_CELL, _LONGEST_SIDE // max(columns, lines))
    image = Image.new("RGB", (columns * size, lines * size), _PAPER)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(max(size * 0.55, 14))
    tiles = {(it, peeked): _tile(it, peeked, size) for it in Grade for peeked in (False, True)}
    every = 1 if size >= _SMALLEST_WITH_EVERY_NUMBER else 5
    for index, pupil in enumerate(report.pupils):
        block, row = divmod(index, rows)
        left, top = (block * across + _LABEL_CELLS) * size, (row + 2) * size
        pen.text((left - size / 3, top + size / 2), str(index + 1), _INK, font, "rm")
        for position, cell in enumerate(pupil.cells):
            x = left + position * size
            image.paste(tiles[cell.grade, cell.is_peeked], (x, top))
            if row == 0 and (position + 1) % every == 0:
                pen.text((x + size / 2, top - size / 2), str(position + 1), _INK, font, "mm")
    png = BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()


def _tile(grade: Grade, is_peeked: bool, size: int) -> Image.Image:
    side = size * _SCALE
    tile = Image.new("RGB", (side, side), _PAPER)
    pen, gap = ImageDraw.Draw(tile), side // 16
    pen.rounded_rectangle((gap, gap, side - gap, side - gap), side // 8, _COLOURS[grade])

    def stroke(*points: tuple[float, float], ink: tuple[int, int, int] = _PAPER) -> None:
        pen.line([(x * side, y * side) for x, y in points], ink, side // 10, "curve")

    if is_peeked:
        pen.ellipse((side * 0.25, side * 0.25, side * 0.75, side * 0.75), _INK)
    elif grade is Grade.SOLVED:
        stroke((0.27, 0.52), (0.44, 0.69), (0.74, 0.33))
    elif grade is Grade.HINTED:
        stroke((0.28, 0.5), (0.72, 0.5), ink=_INK)
    elif grade is Grade.MISSED:
        stroke((0.3, 0.3), (0.7, 0.7))
        stroke((0.3, 0.7), (0.7, 0.3))
    return tile.reduce(_SCALE)
