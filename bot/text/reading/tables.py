"""A table, as people type one or paste it from a spreadsheet, a CSV file or Markdown."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

_DELIMITERS = "\t|;,、"  # the strongest first
_PLAIN_MARKS = str.maketrans("｜；؛，،", "|;;,,", "\ufeff")
_QUOTED = re.compile(r'"[^"]*"')


class Row(NamedTuple):
    number: int
    """This is the number of the line on which the row begins, from 1."""
    text: str
    cells: Sequence[str]

    def cell(self, column: int) -> str:
        """Give the cell in this column, which is empty if the row is too short to have one."""
        return self.cells[column] if column < len(self.cells) else ""


def read_table(text: str) -> list[Row]:
    """Read the rows that have a letter or a digit. One delimiter parts the cells of them all."""
    return [row for row in _rows(text) if any(map(str.isalnum, row.text))]


def columns_of(rows: Sequence[Row]) -> list[tuple[str, ...]]:
    return list(zip_longest(*(row.cells for row in rows), fillvalue=""))


def _rows(text: str) -> Iterator[Row]:
    typed = text.splitlines()
    plain = text.translate(_PLAIN_MARKS)
    has_stray_quote = plain.count('"') % 2  # it would swallow the lines that follow it
    reader = csv.reader(
        (f"{line}\n" for line in plain.splitlines()),
        delimiter=_delimiter(plain),
        skipinitialspace=True,
        quoting=csv.QUOTE_NONE if has_stray_quote else csv.QUOTE_MINIMAL,
    )
    start = 0
    for cells in reader:
        lines = typed[start : reader.line_num]
        yield Row(start + 1, " ".join(lines), [_bare(cell) for cell in cells])
        start = reader.line_num


def _delimiter(text: str) -> str:
    """Choose the mark that most lines have. A tab counts double, as no cell holds one."""
    lines = [line.rstrip() for line in _QUOTED.sub("x", text).splitlines()]
    counts = {mark: sum(mark in line for line in lines) for mark in _DELIMITERS}
    counts["\t"] *= 2
    return max(counts, key=counts.__getitem__)


def _bare(cell: str) -> str:
    """Drop spare spaces, and the `="…"` with which an export keeps a cell as text."""
    return " ".join(re.sub(r'^="(.*)"$', r"\1", cell).split())
