"""A report as CSV, with a row for each pupil and hand."""

import csv
import re
from io import StringIO
from unicodedata import normalize

from bot.features.sets.report import GRADE_NAMES, PEEKED, Report
from bot.text.language import Language
from bot.text.markup import arithmetic, cards_text

_FORMULA_OR_NUMBER = re.compile(r"\s*[-=+@].*|[\W_]*\d[\d\We]*", re.IGNORECASE | re.DOTALL)


def write_csv(_: Language, report: Report) -> bytes:
    """The file starts with a byte order mark, without which Excel does not read UTF-8."""
    text = StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    headings = _("pupil|name|number|hand|result|answer|seconds|wrong tries|hints").split("|")
    writer.writerow([*headings, _(PEEKED)])
    hands = [cards_text(hand.cards) for hand in report.hand_set.hands]
    grades = {grade: _(name) for grade, name in GRADE_NAMES.items()}
    for number, pupil in enumerate(report.pupils, 1):
        name = _as_text(pupil.name)
        for position, cell in enumerate(pupil.cells):
            work: list[object] = [""] * 4
            if mark := cell.mark:
                answer = arithmetic(mark.answer or "")  # `12/1/2` would become a date
                work = [answer, round(mark.seconds), mark.wrong_tries, mark.hints]
            row = [number, name, position + 1, hands[position], grades[cell.grade]]
            writer.writerow([*row, *work, int(cell.is_peeked)])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """Where `;` is the separator, a spreadsheet would start a new cell at one."""
    name = re.sub(r";(?=\s*[-=+@])", ";'", name)
    return f"'{name}" if _FORMULA_OR_NUMBER.fullmatch(normalize("NFKC", name)) else name
