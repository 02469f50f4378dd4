"""Finding the hands among the columns of a pasted table."""

import re
from collections.abc import Sequence

from bot.game.rules import SIZES
from bot.text.reading.tables import Row, columns_of
from solver import HandError, plain_characters, read_puzzle

CARD = r"\d{1,3}|[ajqk]"


def size_of(row: str) -> int:
    """How many cards the row has, or 0 if it is no hand."""
    try:
        return len(read_puzzle(row).cards)
    except HandError:
        return 0


def column_of_hands(rows: Sequence[Row], size: int) -> Sequence[str] | None:
    """That column's cell in each row, if the rows are a table with just one column of hands."""
    columns = columns_of(rows)
    spaced = [column for column in columns if any(map(_is_spaced_hand, set(column)))]
    usual = [column for column in spaced if size in map(size_of, set(column))]
    packed = [column for column in columns if all(_is_packed(cell, size) for cell in column[1:])]
    found = usual or spaced or packed
    is_table = len(rows) > 1 and 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)
    return found[0] if is_table and len(found) == 1 else None


def columns_of_cards(rows: Sequence[Row], size: int) -> Sequence[str] | None:
    """Each row without its words, dates and answers, if a table has a card to a column."""
    columns = columns_of(rows)
    with_cards = [column for column in columns if any(map(_is_card, set(column)))]
    others = [column for column in columns if any(column) and column not in with_cards]
    heading = next((at for at, row in enumerate(rows) if sum(map(bool, row.cells)) > size), 0)
    are_headed = all(re.match(r"[^\W\d]\D*$", column[heading]) for column in others)
    if len(rows) > 1 and len(with_cards) >= size and others and are_headed:
        return [",".join(cells) for cells in zip(*with_cards, strict=True)]
    return None


def _is_packed(cell: str, size: int) -> bool:
    """Whether it is a hand with nothing between its cards, as `3388` is."""
    return cell.isalnum() and size_of(cell) == size


def _is_card(cell: str) -> bool:
    return bool(re.fullmatch(rf"(?:{CARD})(?:\.0+)?", plain_characters(cell)))


def _is_spaced_hand(cell: str) -> bool:
    """A solution such as `8/(3-8/3)`, or a date, could be read as cards, but is none."""
    is_arithmetic = re.search(r"[/:*+×÷]|.\(|\).", cell)
    return size_of(cell) in SIZES and bool(re.search(r"\w\W+\w", cell)) and not is_arithmetic
