"""A report as CSV, with a row for each pupil and hand."""

import csv
import re
from collections.abc import Iterable
from io import StringIO
from unicodedata import normalize

from babel.numbers import get_decimal_symbol

from bot.features.sets.report import GRADE_NAMES, PEEKED, Report
from bot.text.language import Language
from bot.text.markup import arithmetic, cards_text

_FORMULA_OR_NUMBER = re.compile(r"\s*[-=+@].*|[\W_]*\d[\d\We]*", re.IGNORECASE | re.DOTALL)


def write_csv(_: Language, report: Report) -> bytes:
    headings = _("pupil|name|number|hand|result|answer|seconds|wrong tries|hints").split("|")
    rows: list[list[object]] = [[*headings, _(PEEKED)]]
    hands = [cards_text(hand.cards) for hand in report.hand_set.hands]
    grades = {grade: _(name) for grade, name in GRADE_NAMES.items()}
    for number, pupil in enumerate(report.pupils, 1):
        name = as_text(pupil.name)
        for position, cell in enumerate(pupil.cells):
            work: list[object] = [""] * 4
            if mark := cell.mark:
                answer = arithmetic(mark.answer or "")  # `12/1/2` would become a date
                work = [answer, round(mark.seconds), mark.wrong_tries, mark.hints]
            row = [number, name, position + 1, hands[position], grades[cell.grade]]
            rows.append([*row, *work, int(cell.is_peeked)])
    return as_csv(_, rows)


def as_csv(_: Language, rows: Iterable[list[object]]) -> bytes:
    """Excel needs a byte order mark for UTF-8, and expects `;` where decimals have a comma."""
    text, delimiter = StringIO(), ";" if get_decimal_symbol(_.locale) == "," else ","
    csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """Where `;` is the separator, a spreadsheet would start a new cell at one."""
    name = re.sub(r";(?=\s*[-=+@])", ";'", name)
    return f"'{name}" if _FORMULA_OR_NUMBER.fullmatch(normalize("NFKC", name)) else name
