"""Reading a list of hands, as people type one or paste it from a spreadsheet."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise
from typing import NamedTuple

from bot.features.sets.storage import MOST_HANDS
from bot.game.dealing import Order, Source
from bot.game.hand import SIZES, STANDARD, Cards, Rules
from bot.play.refusals import Refused
from bot.text.language import translatable
from bot.text.reading.tables import Row, columns_of, read_table
from bot.text.reading.words import means
from bot.text.refusals import misread
from solver import HandError, plain_characters, read_puzzle

_NO_HAND = translatable("I can't read {word} as a hand.")
_NO_HANDS = translatable(
    "I see no hand in {word}. If that is a heading, put the hands on the lines below it."
)
TOO_MANY = translatable("{word}: a set or a sheet has 1 to 50 hands.")
_UNLIKE = translatable("{word} has another target or number of cards than the other hands.")
_ONE_TOO_MANY = translatable(
    "{word} has a fifth number. If it is a card, write <code>5 cards</code> first."
    " If not, put a comma between the hand and each other column."
)

_LABEL = re.compile(
    r"""^(?: [-*•·–—]\s                      # a bullet
           | (?:\#|no\.?\s?|№\s?)\d+[.):]?\s   # a line's number
           | (?:[^\W\d]{2,}\s?|第|q)?\d+题?\s?:
           | \(?\d+\)
           | \d+、(?=\w+\ )
           | \d+\.(?!\d+\.|0) )""",
    re.VERBOSE,
)
_NOTE = re.compile(r"[\s,;|](?![ajqk]+\b)[^\W\d]{2}.*")  # a last column of words
_OVER_NUMBERS = translatable("no|#|nr|number")
_FEWEST_ROWS_THAT_COUNT = 3  # two hands may well begin with 1 and 2

_CARD = r"\d{1,3}|[ajqk]"
_SOLUTION = re.compile(  # a column of arithmetic, after at least three cards
    rf"^((?:\W*(?:{_CARD})\b){{3,}}?)[\s,;|]+"
    r"(?:\(*\d+ ?[-−] ?)*\(*\d+\)* ?[+*/×÷](?:[-−+*/×÷=() ]|\d(?! \d))*$"
)


class _Row(NamedTuple):
    text: str
    source: Source | None
    """It is `None` where all was typed on one line."""

    def refusal(self, why: str) -> Refused:
        refused = misread(self.source.text if self.source else self.text, why)
        refused.line = self.source.number if self.source else None
        return refused


def read_hands(text: str, rules: Rules = STANDARD) -> Order:
    """Read the hands, in the order written. They must all be of one size."""
    table = read_table(text)
    column = _column_of_hands(table, rules.size)
    texts = column or _columns_of_cards(table, rules.size) or [row.text for row in table]
    lines = [
        _Row(_tidy(cell), Source(row.number, row.text) if len(table) > 1 else None)
        for cell, row in zip(texts, table, strict=True)
    ]
    body = list(dropwhile(lambda line: _is_heading(line.text), lines))
    heading = lines[len(lines) - len(body) - 1].text if len(body) < len(lines) else None
    if column:
        rows = [line._replace(text=_LABEL.sub("", line.text)) for line in body]
    else:
        rows = _rows_in(body, rules.size, heading)
    if not rows:
        raise misread(" ".join(text.split()), _NO_HANDS)
    if len(rows) > MOST_HANDS:
        raise misread(str(len(rows)), TOO_MANY)
    hands = [_hand(row, rules.target) for row in rows]
    sizes = Counter(map(len, hands))
    size = rules.size if rules.size in sizes else sizes.most_common(1)[0][0]
    for row, cards in zip(rows, hands, strict=True):
        if len(cards) != size:
            raise row.refusal(_UNLIKE)
    if size > max(rules.size, STANDARD.size) and not column and _may_have_a_column(rows, heading):
        raise rows[0].refusal(_ONE_TOO_MANY)
    return Order(rules, chosen=tuple(hands), sources=tuple(row.source for row in rows))


def _tidy(line: str) -> str:
    """Drop the quotes and the `.0` that spreadsheets add."""
    bare = re.sub(r"""=(?=")|["'“”‘’]""", "", plain_characters(line))
    return re.sub(r"(?<=\d)\.0+(?!\d)", "", bare).strip()


def _is_heading(line: str) -> bool:
    """Tell a heading, such as `Card 1, Card 2`, from a mistyped hand, such as `1o 1o 4 4`."""
    words = re.findall(r"\d{4}-\d\d-\d\d|\w+", _LABEL.sub("", line))
    are_cards = [bool(re.fullmatch(r"[\dajqk]+|[oil]?\d[oil]?", word)) for word in words]
    is_mostly_words = 2 * sum(are_cards) + any(are_cards[:1]) <= len(words)
    return is_mostly_words and not re.search(rf"(?:\b(?:{_CARD})\b[\s,;|]*){{3}}", line)


def _rows_in(body: list[_Row], size: int, heading: str | None) -> list[_Row]:
    if heading and 2 * sum(bool(_NOTE.search(line.text)) for line in body) > max(2, len(body)):
        body = [line._replace(text=_NOTE.sub("", line.text)) for line in body]
    rows = [line._replace(text=hand) for line in body for hand in _hands_in(line.text)]
    if rows and len(rows) == len(body) and rows[0].source:
        texts = _without_row_numbers([row.text for row in rows], size, heading)
        return [row._replace(text=text) for row, text in zip(rows, texts, strict=True)]
    return rows


def _hands_in(line: str) -> Iterator[str]:
    """Split a line into hands. Its cells are hands, unless they are single cards."""
    line = _SOLUTION.sub(r"\1", _LABEL.sub("", line.strip()).strip())
    line = re.sub(r"[)\]][\s,]*[(\[]", ";", line).strip("()[] ")
    if re.match(rf"(?:(?:{_CARD}) ?\| ?){{2}}", line):  # the bars part cards, and not hands
        line = line.replace("|", " ")
    cells = [cell for row in read_table(line) for cell in row.cells if re.search(r"\w", cell)]
    cards = sum(bool(re.fullmatch(rf"(?:{_CARD})(?: ?= ?\d+)?\.?", cell)) for cell in cells)
    are_cards = cards > 1 and 2 * cards >= len(cells) and " " not in "".join(cells[:-1])
    if are_cards or cells == [line]:
        yield " ".join(cells)
    else:
        for cell in cells:
            yield from _hands_in(cell)


def _without_row_numbers(rows: list[str], size: int, heading: str | None) -> list[str]:
    """Drop a column of row numbers. Telegram drops tabs, so its heading or counting must tell."""
    table = [row.split() for row in rows]
    titles = re.findall(r"[^\s,;|.]+", heading or "")
    for column in (0, -1):
        numbers = [row[column] for row in table if row and re.fullmatch(r"\d{1,3}", row[column])]
        rest = [" ".join(cells[1:] if column == 0 else cells[:-1]) for cells in table]
        is_headed = len(titles) > 1 and means(titles[column], _OVER_NUMBERS)
        counts = len(rows) >= _FEWEST_ROWS_THAT_COUNT and _counts_up(numbers)
        is_spare = heading is None and any(size_of(row) == size for row in rest)
        if len(numbers) == len(rows) and (is_headed or (counts and is_spare)):
            return rest
    return rows


def _counts_up(numbers: list[str]) -> bool:
    return all(int(after) == int(before) + 1 for before, after in pairwise(numbers))


def _may_have_a_column(rows: list[_Row], heading: str | None) -> bool:
    """Tell whether five numbers in a row may be a hand and something else."""
    firsts = [row.text.split()[0] for row in rows]
    is_numbered = len(rows) > 1 and all(map(str.isdecimal, firsts)) and _counts_up(firsts)
    return heading is not None or is_numbered


def _hand(row: _Row, target: int) -> Cards:
    if size_of(row.text) not in SIZES:
        raise row.refusal(_NO_HAND)
    puzzle = read_puzzle(row.text)
    if puzzle.target not in (None, target):
        raise row.refusal(_UNLIKE)
    return puzzle.cards


def size_of(row: str) -> int:
    """Count the row's cards, or give 0 if it is no hand."""
    try:
        return len(read_puzzle(row).cards)
    except HandError:
        return 0


def _column_of_hands(rows: Sequence[Row], size: int) -> Sequence[str] | None:
    """Find the cells of the column of hands, if the rows are a table that has just one."""
    columns = columns_of(rows)
    spaced = [column for column in columns if any(map(_is_spaced_hand, set(column)))]
    usual = [column for column in spaced if size in map(size_of, set(column))]
    packed = [column for column in columns if all(_is_packed(cell, size) for cell in column[1:])]
    found = usual or spaced or packed
    is_table = len(rows) > 1 and 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)
    return found[0] if is_table and len(found) == 1 else None


def _columns_of_cards(rows: Sequence[Row], size: int) -> Sequence[str] | None:
    """Strip each row of its words, dates and answers, if the table has a card to a column."""
    columns = columns_of(rows)
    with_cards = [column for column in columns if any(map(_is_card, set(column)))]
    others = [column for column in columns if any(column) and column not in with_cards]
    heading = next((at for at, row in enumerate(rows) if sum(map(bool, row.cells)) > size), 0)
    are_headed = all(re.match(r"[^\W\d]\D*$", column[heading]) for column in others)
    if len(rows) > 1 and len(with_cards) >= size and others and are_headed:
        return [",".join(cells) for cells in zip(*with_cards, strict=True)]
    return None


def _is_packed(cell: str, size: int) -> bool:
    """Tell whether the cell is a hand with nothing between its cards, as `3388` is."""
    return cell.isalnum() and size_of(cell) == size


def _is_card(cell: str) -> bool:
    return bool(re.fullmatch(rf"(?:{_CARD})(?:\.0+)?", plain_characters(cell)))


def _is_spaced_hand(cell: str) -> bool:
    """Tell a hand such as `3 3 8 8` from a solution or a date, which also read as cards."""
    is_arithmetic = re.search(r"[/:*+×÷]|.\(|\).", cell)
    return size_of(cell) in SIZES and bool(re.search(r"\w\W+\w", cell)) and not is_arithmetic
