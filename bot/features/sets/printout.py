"""A report as a PDF, for a page inside Telegram, which cannot print."""

from math import ceil

from bot.features.sets.paper import HEIGHT, MARGIN, WIDTH, Paper, printable
from bot.features.sets.report import GRADE_NAMES, PEEKED, Grade, Pupil, Report
from bot.text.language import Language
from bot.text.markup import cards_text, dotted
from bot.text.teaching import technique_name

_RIGHT = WIDTH - MARGIN
_TOP = 42
_ROW = 6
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


def write_report(_: Language, report: Report) -> bytes:
    _ = printable(_)
    title = report.hand_set.title or _("A set of hands")
    printout = _Printout(title, len(report.hand_set.hands))
    pages = ceil(len(report.pupils) / _PUPILS_A_PAGE) or 1
    for page in range(pages):
        printout.begin(_, title, page, pages)
        for row, pupil in enumerate(report.pupils[page * _PUPILS_A_PAGE :][:_PUPILS_A_PAGE]):
            printout.pupil(pupil, _TOP + row * _ROW)
    printout.hardest(_, report)
    return bytes(printout.output())


class _Printout(Paper):
    def __init__(self, title: str, hands: int) -> None:
        super().__init__(title)
        self._hands = hands
        self._cell = min(_ROW, (_RIGHT - _GRID_LEFT) / hands)

    def begin(self, _: Language, title: str, page: int, pages: int) -> None:
        self.add_page()
        self.put(title, MARGIN, 22, 18, style="B", room=_RIGHT - MARGIN)
        self.put(f"{page + 1} / {pages}", WIDTH / 2, HEIGHT - 12, 9, anchor=0.5)
        meanings = [*GRADE_NAMES.items(), (None, PEEKED)]
        room = (_RIGHT - MARGIN) / len(meanings)
        for index, (grade, meaning) in enumerate(meanings):
            left = MARGIN + index * room
            self._sign(grade, left, 27, _LEGEND_CELL, _LEGEND_CELL)
            self.put(_(meaning), left + _LEGEND_CELL + 1.5, 30, 9, room=room - 8)
        for position in range(self._hands):
            middle = _GRID_LEFT + (position + 0.5) * self._cell
            self.put(str(position + 1), middle, _TOP - 1.5, 8, anchor=0.5, room=0.8 * self._cell)

    def pupil(self, pupil: Pupil, top: float) -> None:
        self.put(pupil.name, MARGIN, top + 4.2, 10, room=_NAME_ROOM)
        self.put(f"{pupil.solved}/{self._hands}", _GRID_LEFT - 2, top + 4.2, 9, anchor=1)
        for position, cell in enumerate(pupil.cells):
            left = _GRID_LEFT + position * self._cell
            self._sign(None if cell.is_peeked else cell.grade, left, top, self._cell, _ROW)

    def hardest(self, _: Language, report: Report) -> None:
        top = _TOP + (len(report.pupils) % _PUPILS_A_PAGE or _PUPILS_A_PAGE) * _ROW + 7
        if report.hardest:
            self.put(_("Hardest hands"), MARGIN, top, 10, style="B")
        for line, hard in enumerate(report.hardest, 1):
            text = dotted(
                f"{hard.position + 1}. {cards_text(report.hand_set.hands[hard.position].cards)}",
                _("{count} of {total} solved it unaided", count=hard.unaided, total=hard.reached),
                technique_name(_, hard.technique),
            )
            self.put(text, MARGIN, top + 5 * line, 10, room=_RIGHT - MARGIN)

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
