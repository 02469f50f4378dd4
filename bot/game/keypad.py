"""Building an expression key by key. A draft is always the start of valid arithmetic."""

from dataclasses import dataclass

from bot.game.rules import Cards

Draft = tuple[str, ...]

OPERATORS = ("+", "-", "*", "/")
BRACKETS = ("(", ")")
BACKSPACE = "<"
_MAX_OPEN_BRACKETS = 6


@dataclass(frozen=True, slots=True)
class Drafted:
    """A player's draft after a key."""

    draft: Draft
    key_fitted: bool = True
    is_complete: bool = False


def press(draft: Draft, key: str, cards: Cards) -> Drafted:
    after = _with_key(draft, key, cards)
    if after is None:
        return Drafted(draft, key_fitted=False)
    return Drafted(after, is_complete=not _unused(after, cards) and not _open_brackets(after))


def is_key(key: str, cards: Cards) -> bool:
    return key in (*map(str, cards), *OPERATORS, *BRACKETS, BACKSPACE)


def _with_key(draft: Draft, key: str, cards: Cards) -> Draft | None:
    """The draft after a key, or `None` if that key cannot come next."""
    if key == BACKSPACE:
        return draft[:-1]
    last = draft[-1] if draft else "("
    if key in OPERATORS and last in OPERATORS:
        return _with_key(draft[:-1], key, cards)  # a change of mind
    follows_value = last.isdigit() or last == ")"
    unused = _unused(draft, cards)
    if key == ")":
        fits = follows_value and _open_brackets(draft) > 0
    elif key == "(":
        fits = bool(unused) and _open_brackets(draft) < _MAX_OPEN_BRACKETS
    elif key in OPERATORS:
        fits = bool(unused) and (follows_value or key == "-")
    else:
        fits = int(key) in unused and not last.isdigit()
    return (*draft, key) if fits else None


def _unused(draft: Draft, cards: Cards) -> set[int]:
    return {card for card in cards if draft.count(str(card)) < cards.count(card)}


def _open_brackets(draft: Draft) -> int:
    return draft.count("(") - draft.count(")")
