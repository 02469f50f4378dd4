"""`make24 sheet` writes a PDF of hands. It needs no token and no database."""

from pathlib import Path
from random import Random

from bot.cli import BadInput
from bot.errors import OperatorError
from bot.features.sets.printing import write_sheet
from bot.features.sets.reading import LONGEST_TEXT, read_order
from bot.game.dealing import deal
from bot.game.hand import STANDARD
from bot.play.refusals import Refused, Unsolvable, no_hand_by
from bot.text.language import load_languages
from bot.text.markup import cards_text, plain
from bot.text.reading.words import read_title
from bot.text.refusals import explain

_EXAMPLE = "make24 sheet 20 easy whole -o sheet.pdf"


def sheet(
    words: list[str],
    output: Path,
    hands: Path | None,
    title: str,
    seed: int | None,
    lang: str,
    has_key: bool,
) -> int:
    """Write a sheet, and print the hands that are on it."""
    _ = load_languages().closest(lang)
    text = " ".join(words) + (f"\n{_read(hands)}" if hands else "")
    try:
        order = read_order(text, STANDARD)
        title = read_title(title)
        if hands and not order.chosen:
            raise OperatorError(f"{hands} has no hands in it.")
        if not (dealt := deal(order, Random(seed))):
            raise no_hand_by(order.rules)
        if not all(hand.solutions for hand in dealt):
            raise Unsolvable(order, dealt)
    except Refused as refused:
        raise BadInput(plain(explain(_, refused, _EXAMPLE))) from None
    try:
        output.write_bytes(write_sheet(_, dealt, title, has_key))
    except OSError as error:
        raise OperatorError(f"Cannot write {output}: {error.strerror}.") from None
    print(*(cards_text(hand.cards) for hand in dealt), sep="\n")
    return 0


def _read(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return file.read(LONGEST_TEXT + 1)
    except OSError as error:
        raise OperatorError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise OperatorError(f"{path} is not UTF-8. Save it as CSV UTF-8, or as text.") from None
