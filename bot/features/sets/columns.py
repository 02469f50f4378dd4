"""Finding the one column of a pasted table that holds whole hands."""

import csv
import re
from collections.abc import Sequence

from bot.game.rules import SIZES
from solver import HandError, read_puzzle

_DELIMITERS = "\t|;,"


def size_of(row: str) -> int:
    """How many cards the row has, or 0 if it is no hand."""
    try:
        return len(read_puzzle(row).cards)
    except HandError:
        return 0


def column_of_hands(lines: Sequence[str], size: int) -> list[str] | None:
    """That column's cell in each line, if the lines are a table with just one such column."""
    for delimiter in _DELIMITERS if len(lines) > 1 else "":
        rows = [_cells(line, delimiter) for line in lines]
        columns = [
            [row[at] if at < len(row) else "" for row in rows] for at in range(len(rows[-1]))
        ]
        spaced = [it for it in columns if any(_is_spaced_hand(cell) for cell in it)]
        usual = [it for it in spaced if any(size_of(cell) == size for cell in it)] or spaced
        found = usual or [it for it in columns if all(size_of(cell) == size for cell in it[1:])]
        is_alone = sum(
            _is_spaced_hand(it) and size_of(it) == size for row in rows for it in row
        ) <= len(rows)
        if len(columns) > 1 and len(found) == 1 and is_alone and _is_regular(rows):
            return found[0]
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    bare = line.strip("| ") if delimiter == "|" else line
    return [cell.strip() for cell in next(csv.reader([bare], delimiter=delimiter), [])]


def _is_spaced_hand(cell: str) -> bool:
    """A solution such as `8/(3-8/3)`, or a date, could be read as cards, but is none."""
    is_arithmetic = re.search(r"[/:]|.\(|\).", cell)
    return size_of(cell) in SIZES and bool(re.search(r"\w\W+\w", cell)) and not is_arithmetic


def _is_regular(rows: Sequence[list[str]]) -> bool:
    """No row may have a hand beyond the columns that were looked at."""
    return not any(_is_spaced_hand(cell) for row in rows for cell in row[len(rows[-1]) :])
