"""A list of pupils' names, as a teacher types it or pastes it from a spreadsheet."""

import csv
import re

from bot.features.sets.classes.play import too_many_or_none
from bot.game.school import MOST_IN_A_CLASS
from bot.text.language import load_languages, translatable
from bot.text.markup import clean_line, clean_name
from bot.text.refusals import misread

# Translators: headings over a column of names, with | between them.
_NAME = translatable(
    "name|names|full name|first name|last name|surname|pupil|pupils|student|students|student name"
)
_LABEL = re.compile(r"^(?:[-*•]\s|\d{1,3}(?:[.)、]\s*|\s+))(?=\D)")
_TOO_LONG = translatable("{word} is too long for a name. Keep it to 24 letters.")


def read_names(text: str) -> list[str]:
    """One line is names with commas between them. Of several, each is one name."""
    lines = [line for line in text.lstrip("\ufeff").splitlines() if re.search(r"\w", line)]
    if len(lines) == 1:
        lines = [it for it in re.split("[,;，；、،\t]", lines[0]) if it.strip()]
    rows = [_cells(line) for line in lines]
    headed = [at for at, it in enumerate(rows[0] if rows else []) if _is_heading(it)]
    if headed:
        rows = [[cell for at, cell in enumerate(row) if at in headed] or row for row in rows[1:]]
    names = [_name(row) for row in rows]
    if not 1 <= len(names) <= MOST_IN_A_CLASS:
        raise too_many_or_none()
    return names


def _cells(line: str) -> list[str]:
    delimiter = next((mark for mark in "\t|;," if mark in line), ",")
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]


def _is_heading(cell: str) -> bool:
    return load_languages().means(cell.rstrip(":："), _NAME)


def _name(cells: list[str]) -> str:
    """Beside a name, a cell with a number or an address is no part of it."""
    words = [it for it in cells if not re.fullmatch(r"[\W\d]*|\S+@\S+", it)] or cells
    name = clean_line(_LABEL.sub("", " ".join(words)))
    if not name or clean_name(name) != name:
        raise misread(name, _TOO_LONG) if name else misread(" ".join(cells))
    return name
