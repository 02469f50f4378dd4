"""A list of hands, as people type one or paste it from a spreadsheet."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from bot.features.sets.handset import MOST_HANDS
from bot.game.rules import SIZES, STANDARD, Cards, Rules
from bot.text.language import load_languages, translatable
from bot.text.refusals import misread
from solver import HandError, plain_characters, read_puzzle

_NO_HAND = translatable("I can't read {word} as a hand.")
TOO_MANY = translatable("{word}: a set or a sheet has 1 to 50 hands.")
_UNLIKE = translatable("{word} has another target or number of cards than the other hands.")

_SEPARATORS = (r"[;؛]", r"[,、،]", r"\t|\|")  # the strongest first
_CARD = r"\d{1,3}|[ajqk]"
_LABEL = re.compile(
    r"""^(?: [-*•·–—]\s                      # a bullet
           | (?:\#|no\.?\s?|№\s?)\d+[.):]?\s   # a line's number
           | (?:[^\W\d]{2,}\s?|第|q)?\d+题?\s?:
           | \(?\d+\)
           | \d+\.(?!\d+\.|0) )""",
    re.VERBOSE,
)
_NOTE = re.compile(r"[\s,;|](?![ajqk]+\b)[^\W\d]{2}.*")  # a last column of words
_OVER_NUMBERS = translatable("no|#|nr|number")


def read_hands(text: str, rules: Rules = STANDARD) -> tuple[Cards, ...]:
    """The hands in the order written, which must all be of one size."""
    lines = [line for line in map(_tidy, text.splitlines()) if re.search(r"\w", line)]
    body = list(dropwhile(_is_heading, lines))
    headings = lines[: len(lines) - len(body)]
    if headings and 2 * sum(bool(_NOTE.search(line)) for line in body) > max(2, len(body)):
        body = [_NOTE.sub("", line) for line in body]
    rows = [row for line in body for row in _rows(line, _SEPARATORS)]
    if not rows:
        raise misread(" ".join(text.split()), _NO_HAND)
    if len(rows) > MOST_HANDS:
        raise misread(str(len(rows)), TOO_MANY)
    if len(rows) == len(body) and len(lines) > 1:
        rows = _without_row_numbers(rows, rules.size, headings[-1] if headings else "")
    hands = [_hand(row, rules.target) for row in rows]
    sizes = Counter(map(len, hands))
    size = rules.size if rules.size in sizes else sizes.most_common(1)[0][0]
    for row, cards in zip(rows, hands, strict=True):
        if len(cards) != size:
            raise misread(row, _UNLIKE)
    return tuple(hands)


def _tidy(line: str) -> str:
    """Drop the quotes and the `.0` that spreadsheets add."""
    bare = re.sub(r"""=(?=")|["'“”‘’]""", "", plain_characters(line))
    return re.sub(r"(?<=\d)\.0+(?!\d)", "", bare).strip()


def _is_heading(line: str) -> bool:
    """`Card 1, Card 2` is a heading. `1 2 3 x` is a mistyped hand, and must not be passed over."""
    words = re.findall(r"\d{4}-\d\d-\d\d|\w+", _LABEL.sub("", line))
    are_cards = [bool(re.fullmatch(r"[\dajqk]+", word)) for word in words]
    is_mostly_words = 2 * sum(are_cards) + any(are_cards[:1]) <= len(words)
    return is_mostly_words and not re.search(rf"(?:\b(?:{_CARD})\b[\s,;|]*){{3}}", line)


def _rows(text: str, separators: Sequence[str]) -> Iterator[str]:
    """A separator parts hands, unless what it parts are single cards."""
    text = re.sub(r"[)\]][\s,]*[(\[]", ";", _LABEL.sub("", text.strip())).strip("()[] ")
    if not separators:
        yield text
        return
    cells = [cell.strip() for cell in re.split(separators[0], text) if re.search(r"\w", cell)]
    cards = sum(bool(re.fullmatch(rf"(?:{_CARD})(?: ?= ?\d+)?\.?", cell)) for cell in cells)
    if cards > 1 and 2 * cards >= len(cells):
        yield " ".join(cells)
        return
    if len(cells) == 2 and re.fullmatch(r"\d{1,2}", cells[0]) and size_of(cells[1]) >= SIZES[0]:
        # A row's number or its first card: the other rows tell which.
        yield " ".join([cells[0], *map(str, read_puzzle(cells[1]).cards)]) + _target(cells[1])
        return
    for cell in cells:
        yield from _rows(cell, separators[1:])


def _target(row: str) -> str:
    return "".join(row.partition("=")[1:])


def _without_row_numbers(rows: list[str], size: int, heading: str) -> list[str]:
    """Telegram turns tabs into spaces, so such a column is known by its heading or its counting."""
    table = [re.split(r"[\s、]+", row) for row in rows]
    titles = re.split(r"[\s,;|.]+", heading)
    is_headed = len(titles) > 1 and load_languages().means(titles[0], _OVER_NUMBERS)
    for column in range(min(map(len, table))):
        numbers = [int(it[column]) for it in table if re.fullmatch(r"\d{1,3}", it[column])]
        if len(numbers) < len(rows):
            continue
        rest = [" ".join(cells[:column] + cells[column + 1 :]) for cells in table]
        first = numbers[0] if column == 0 else 1
        is_in_order = numbers == list(range(first, first + len(rows)))
        has_gaps = column == 0 and numbers[0] == 1 and numbers == sorted(set(numbers))
        leaves_hands = any(size_of(row) == size for row in rest)
        if (is_in_order or has_gaps) and (leaves_hands or (is_headed and column == 0)):
            return rest
    return rows


def size_of(row: str) -> int:
    """How many cards the row has, or 0 if it is no hand."""
    try:
        return len(read_puzzle(row).cards)
    except HandError:
        return 0


def _hand(row: str, target: int) -> Cards:
    if size_of(row) not in SIZES:
        raise misread(row, _NO_HAND)
    puzzle = read_puzzle(row)
    if puzzle.target not in (None, target):
        raise misread(row, _UNLIKE)
    return puzzle.cards
