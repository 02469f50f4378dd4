"""The files of a set, which both surfaces hand out."""

from collections.abc import Sequence

from bot.game.hand import Hand
from bot.text.language import Language

SHEET_NAME = "make24-sheet.pdf"


def csv_name(code: str) -> str:
    return f"make24-{code}.csv"


def write_sheet(_: Language, hands: Sequence[Hand], title: str) -> bytes:
    from bot.features.sets import sheet  # fpdf2 is big, and many bots never print

    return sheet.write_sheet(_, hands, title)
