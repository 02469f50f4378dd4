"""A deal, and the keypad under it."""

from collections.abc import Sequence

from bot.chat.outgoing.messages import Button, Key, Keyboard, Kind, Message
from bot.game.hand import RANKS, Hand
from bot.game.mode import Mode
from bot.game.round import BACKSPACE, BRACKETS, OPERATORS, Round
from bot.text.language import Language
from bot.text.markup import arithmetic, cards_text, dotted, lines, seconds, steps_text
from bot.text.pictures.cards import HandPicture


def deal(
    _: Language,
    round_: Round,
    terms: Sequence[str],
    *,
    takes_claims: bool,
    with_picture: bool,
    hears_everything: bool,
) -> Message:
    html = lines(
        _heading(_, round_.hand, [*terms, seconds(_, round_.time_limit)]),
        None if hears_everything else _("<i>Reply to this message, or tap the keys.</i>"),
    )
    keys = keypad(_, round_, takes_claims=takes_claims)
    return Message(html, Kind.DEAL, keys, _picture(round_.hand) if with_picture else None)


def in_run(_: Language, round_: Round, terms: Sequence[str], *, with_picture: bool) -> Message:
    *keys, editing = keypad(_, round_, takes_claims=False)
    keys.append((*editing, Key(round_.id, Key.PASS).button(_("Pass"))))
    picture = _picture(round_.hand) if with_picture else None
    return Message(_heading(_, round_.hand, terms), Kind.DEAL, tuple(keys), picture)


def stakes(_: Language, mode: Mode) -> str:
    """It says why a game does not count, and is empty for one that does."""
    if mode.is_chosen:
        return _("Chosen hand, no points")
    if mode.counts:
        return ""
    return (
        _("Other rules, no points for the board") if mode.outcome else _("Other rules, no points")
    )


def _heading(_: Language, hand: Hand, terms: Sequence[str]) -> str:
    cards, target = cards_text(hand.cards), hand.rules.target
    return lines(
        _("🃏 Make {target} from <code>{hand}</code>", target=target, hand=cards),
        dotted(*terms, steps_text(_, hand.rules)),
    )


def _picture(hand: Hand) -> HandPicture | None:
    is_drawable = all(card in RANKS for card in hand.cards)
    return HandPicture(hand.cards, hand.rules.target) if is_drawable else None


def keypad(_: Language, round_: Round, *, takes_claims: bool) -> Keyboard:
    def key(label: str, value: str) -> Button:
        return Key(round_.id, value).button(label)

    cards = tuple(key(card, card) for card in map(str, round_.hand.cards))
    operators = tuple(key(arithmetic(sign), sign) for sign in OPERATORS)
    editing = (*(key(sign, sign) for sign in BRACKETS), key("⌫", BACKSPACE))
    if takes_claims:
        return cards, operators, editing, (key(_("No solution"), Key.CLAIM),)
    return cards, operators, (*editing, key(_("Hint"), Key.HINT))
