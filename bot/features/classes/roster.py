"""Reading pupils' names from a pasted class list, whose headings may be in any language."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from bot.features.classes.play import MOST_IN_A_CLASS, too_many_or_none
from bot.play.refusals import Cause, Refused
from bot.text.language import folded, translatable
from bot.text.markup import clean_line
from bot.text.reading.tables import Row, columns_of, read_table
from bot.text.reading.words import IDEOGRAPH, one_of, synonyms
from bot.text.refusals import misread

# Translators: words of the headings over pupils' names, with | between them. A heading may be
# made of several, as "student last name" is.
_NAME = translatable("name|names|full name|pupil|pupils|student|students|learner|child")
_GIVEN = translatable("first|given name|given names|forename|forenames")
_MIDDLE = translatable("middle name|middle names")
_FAMILY = translatable("last|family name|surname")
_JOINING = translatable("of|the|and|s|legal|list")
# Translators: the headings of a class list's other columns.
_OTHER = translatable(
    "id|username|login|email|email address|gender|sex|date of birth|age|role|notes|score"
    "|class|group|section|grade|year|form|school|teacher|date|total"
)
# Translators: the rows that Canvas, Moodle and Google Classroom put among the pupils.
_NO_PUPIL = translatable(
    "date|points|points possible|test student|average|class average|overall average|total"
)
# Translators: what a column of pupils' genders holds.
_GENDER = translatable("m|f|male|female|boy|girl")

_LONGEST_NAME = 64
_MOST_PARTS_OF_A_NAME = 3
_MOST_ROWS = 3 * MOST_IN_A_CLASS  # with room for titles and repeated headings
_TOO_LONG = translatable("{word} is too long for a name. Keep it to 64 letters.")
_NO_NAMES = translatable("I see no pupil's name in {word}. Paste the names too, one on each line.")

_GAP_IN_A_NAME = re.compile(rf"\b(?![男女])({IDEOGRAPH})[ \u3000]+({IDEOGRAPH})")
_GAP_BETWEEN_CELLS = re.compile(
    rf"(?<={IDEOGRAPH})[ \u3000]+(?=\d)|(?<={IDEOGRAPH}|\d)[ \u3000]+(?={IDEOGRAPH})"
)
_SPACED_CELLS = re.compile(rf"(?:{IDEOGRAPH}{{3}}|\d| {IDEOGRAPH}+) +{IDEOGRAPH}")
_LABEL = re.compile(r"^(?:[-*•·–]\s|\(?\d{1,3}(?:[.)）．]\s*|\s+(?:[-–]\s)?))(?=\D)")
_ADDRESS = re.compile(r"(?<!\S)\S+@\S+\.\S+")
_CODE = re.compile(r"[\W\d]*|\S*\d\S*|\w+://\S+")
_TITLE = re.compile(r"\b\d\d?[- º°]*[^\W\d]\b|\d{4}|[:：]$|.班|名[单單]")

_Reader = Callable[[Row], list[str]]
"""A function that gives the names in one row."""


class _Heading(Enum):
    NAME = auto()
    """The column holds whole names or, beside a column of family names, given names."""
    GIVEN = auto()
    MIDDLE = auto()
    FAMILY = auto()
    OTHER = auto()


class Roster(NamedTuple):
    names: list[str]
    left_out: list[str]
    """These are the lines, other than the heading, in which no pupil was found."""


def read_roster(text: str) -> Roster:
    rows = read_table(_with_plain_commas(text))
    if len(rows) > _MOST_ROWS:
        raise too_many_or_none()
    heading = _heading_of(rows)
    below = rows[rows.index(heading) + 1 :] if heading else _without_titles(rows)
    body = [row for row in below if not _is_caption(row)]
    read = (heading and _reader_under(heading, body)) or _reader_for(body, heading)
    found = {row.number: [name for name in read(row) if _is_pupil(name)] for row in body}
    names = [name for names_in_row in found.values() for name in names_in_row]
    if rows and not names:
        raise misread(clean_line(text), _NO_NAMES)
    left_out = [row for row in rows if row is not heading and not found.get(row.number)]
    return Roster(read_names(names), [clean_line(row.text).strip(",; ") for row in left_out])


def read_names(typed: str | list[str]) -> list[str]:
    """Read pasted text, or take a list that the teacher has confirmed with no guessing."""
    if isinstance(typed, str):
        return read_roster(typed).names
    if not 1 <= len(typed) <= MOST_IN_A_CLASS:
        raise too_many_or_none()
    return [exact_name(name) for name in typed]


def exact_name(typed: str) -> str:
    if not (name := clean_line(typed)):
        raise Refused("Type the pupil's name.", Cause.MALFORMED)
    if len(name) > _LONGEST_NAME:
        raise misread(name, _TOO_LONG)
    return name


def _read_heading(cell: str) -> _Heading | None:
    """Tell what a heading is over. One over names has only known words, unlike "Parent's name"."""
    bare = _bare(cell)
    words = _any_word_of_a_heading().findall(bare)
    if "".join(words) != bare or _words(_JOINING).issuperset(words):
        return _Heading.OTHER if bare in _words(_OTHER) else None
    parts = {_Heading.GIVEN: _GIVEN, _Heading.MIDDLE: _MIDDLE, _Heading.FAMILY: _FAMILY}
    named = [part for part, message in parts.items() if _words(message).intersection(words)]
    return named[0] if len(named) == 1 else _Heading.NAME


def _is_caption_text(text: str) -> bool:
    """Tell whether the text is a heading, or a line such as "Class 5B" or "Points Possible"."""
    label, *details = re.split(r"[\d:：]", text)
    return _bare(label) in _words(_OTHER if details else _NO_PUPIL) or _is_over_names(text)


def _is_over_names(cell: str) -> bool:
    return _read_heading(cell) not in (None, _Heading.OTHER)


def _bare(text: str) -> str:
    """Keep only letters and digits, so that `First name` and `FIRST_NAME` are one heading."""
    return re.sub(r"[\W_]", "", folded(text))


@cache
def _words(*messages: str) -> frozenset[str]:
    return frozenset(_bare(word) for message in messages for word in synonyms(message))


@cache
def _any_word_of_a_heading() -> re.Pattern[str]:
    return re.compile(one_of(_words(_NAME, _GIVEN, _MIDDLE, _FAMILY, _JOINING)))


def _with_plain_commas(text: str) -> str:
    """Put commas for spaces between Chinese names, but not in `王 芳`. Drop that of `King, Jr.`"""
    is_one_a_line = "\n" in text.strip() and not _SPACED_CELLS.search(text.replace("\u3000", " "))
    if not (is_one_a_line or re.search(r"[\t|;,]", text)):
        text = _GAP_BETWEEN_CELLS.sub("，", _GAP_IN_A_NAME.sub(r"\1\2", text))
    return re.sub(r", (?=(?:Jr|Sr|II|III)\b)", " ", text).replace("、", "，")


def _heading_of(rows: Sequence[Row]) -> Row | None:
    """Find the row with most headings. "Student" in most of the rows is a role, not a heading."""
    counts = Counter(cell for row in rows for cell in set(row.cells))
    known = {
        cell
        for cell, count in counts.items()
        if count <= max(1, len(rows) / 2) and _read_heading(cell)
    }

    def fit(row: Row) -> tuple[bool, int]:
        headings = known.intersection(row.cells)
        has_names = any(map(_is_over_names, headings))
        is_labelled = row.cell(0).endswith(":")  # as `Teacher:, Ms Li` is
        may_head = has_names or (row is rows[0] and len(row.cells) > 1 and not is_labelled)
        return has_names, len(headings) if may_head else 0

    best = max(rows, key=fit, default=None)
    return best if best and fit(best)[1] else None


def _without_titles(rows: Sequence[Row]) -> Sequence[Row]:
    """Drop first lines such as `5B Maths`, if they are unlike the others."""
    titles = [bool(_TITLE.search(row.cell(0))) and not any(row.cells[1:]) for row in rows]
    return rows[titles.index(False) :] if 2 * sum(titles) < len(rows) else rows


def _is_caption(row: Row) -> bool:
    """`Year 4` is a caption, and so is `Teacher:, Ms Li`, but `Year 4, Ann` holds a pupil."""
    first, *others = [cell for cell in row.cells if cell] or [""]
    return _is_caption_text(first) and (":" in first or not any(map(_may_be_a_name, others)))


def _reader_under(heading: Row, rows: Sequence[Row]) -> _Reader | None:
    """Read names from the columns that a heading gives them. A lone cell is only a title."""
    if not any(heading.cells[1:]):
        return None
    columns: dict[_Heading | None, list[int]] = {kind: [] for kind in (*_Heading, None)}
    for column, cell in enumerate(heading.cells):
        columns[_read_heading(cell)].append(column)
    whole = columns[_Heading.NAME]
    whole = [at for at in whole if any(_may_be_a_name(row.cell(at)) for row in rows)] or whole
    given = (columns[_Heading.GIVEN] or whole)[:1] + columns[_Heading.MIDDLE]
    family = columns[_Heading.FAMILY]

    def in_parts(row: Row) -> list[str]:
        return [_name(_joined(map(row.cell, given), map(row.cell, family)))]

    def side_by_side(row: Row) -> list[str]:
        alike = [at for at in whole if heading.cells[at] == heading.cells[whole[0]]]
        return [_name(_uncut(row, at, len(heading.cells))) for at in alike]

    return side_by_side if whole and not family else in_parts if given or family else None


def _uncut(row: Row, column: int, width: int) -> str:
    """Rejoin a `Lee, Ann` that had no quotes, and so made its row wider than the heading."""
    both = f"{row.cell(column)}, {row.cell(column + 1)}"
    is_cut = len(row.cells) > width and both in row.text and _may_be_a_name(row.cell(column + 1))
    return both if is_cut else row.cell(column)


def _reader_for(rows: Sequence[Row], heading: Row | None) -> _Reader:
    """Find the names by what the cells hold. A row may be several pupils, or one in parts."""
    columns = [list(filter(None, column)) for column in columns_of(rows)]
    filled = [at for at, cells in enumerate(columns) if cells]
    free = [at for at in filled if not heading or _read_heading(heading.cell(at)) != _Heading.OTHER]
    named = [at for at in free if _holds_names(columns[at])] or free[:1]
    capitalised = [at for at in named if not "".join(columns[at]).islower()]  # not usernames
    named = capitalised or named
    is_typed = any(re.search(r"[,;] |[，、،；؛]", row.text) for row in rows)
    inverted = [row for row in rows if len(row.cells) == 2 and ", ".join(row.cells) in row.text]
    if len(rows) == 1 and free == filled and (is_typed or named == filled):
        return _each_cell
    if all(_is_whole_name(cell) for at in named for cell in columns[at]):
        return lambda row: [_name(row.cell(at)) for at in named]
    if named == filled == [0, 1] and 2 * len(inverted) > len(rows):  # as `Lee, Ann` is
        return lambda row: [_name(", ".join(filter(None, row.cells)))]
    if named == filled and (is_typed or len(named) > _MOST_PARTS_OF_A_NAME):
        return _each_cell
    parts = [at for count, at in enumerate(named) if at == named[0] + count]
    return lambda row: [_name(_joined(map(row.cell, parts)))]


def _each_cell(row: Row) -> list[str]:
    return [_name(cell) for cell in row.cells]


def _holds_names(cells: Sequence[str]) -> bool:
    """Tell whether a column holds names. One with a few recurring values holds houses or groups."""
    recurs = len(set(cells)) <= min(4, len(cells) / 3)
    names = sum(map(_may_be_a_name, cells))
    are_genders = _words(_GENDER).issuperset(map(_bare, cells))
    return 2 * names > len(cells) and not recurs and not are_genders


def _may_be_a_name(cell: str) -> bool:
    return not _CODE.fullmatch(_name(cell)) and _is_pupil(_name(cell))


def _is_whole_name(cell: str) -> bool:
    return bool(re.search(rf" |{IDEOGRAPH}{{3}}", _name(cell)))


def _is_pupil(name: str) -> bool:
    return any(map(str.isalnum, name)) and not _is_caption_text(name)


def _name(cell: str) -> str:
    """Drop a line's number or label and an address, and turn `Lee, Ann` into `Ann Lee`."""
    label, _colon, rest = cell.replace("：", ":").partition(":")
    bare = rest if _is_over_names(label.rstrip("0123456789")) and rest else _LABEL.sub("", cell)
    bare = _ADDRESS.sub("", bare).strip(" ,;-–")
    family, _comma, given = bare.partition(",")
    return _joined([given], [family])


def _joined(given: Iterable[str], family: Iterable[str] = ()) -> str:
    """Join the parts of a name. A Chinese name has the family's first, and no space."""
    first = clean_line(" ".join(given))
    last = clean_line(" ".join(family))
    if re.fullmatch(rf"(?:{IDEOGRAPH}| )+", last + first):
        return (last + first).replace(" ", "")
    return first if first.endswith(f" {last}") else f"{first} {last}".strip()
