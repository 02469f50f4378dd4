"""A deal, and the keypad under it."""

import solver
from bot.game import keypad
from bot.game.chat import KING
from bot.game.modes import AnyMode
from bot.game.modes.daily import LEVELS, Daily
from bot.game.modes.hunt import Hunt
from bot.game.modes.match import Match
from bot.game.outcomes import Dealt
from bot.messages import Button, Keyboard, Kind, Message, PictureJob
from bot.views.language import Language
from bot.views.markup import arithmetic, button, dotted, hand, level_name, lines, seconds

HINT_KEY = "hint"
CLAIM_KEY = "none"


def deal(_: Language, dealt: Dealt, *, with_picture: bool, hears_everything: bool) -> Message:
    cards = dealt.round.cards
    html = lines(
        _("🃏 Make 24 from <code>{hand}</code>", hand=hand(cards)),
        dotted(*_terms(_, dealt), seconds(_, dealt.round.time_limit)),
        None if hears_everything else _("<i>Reply to this message, or tap the keys.</i>"),
    )
    is_drawable = with_picture and all(1 <= card <= KING for card in cards)
    return Message(html, Kind.DEAL, _keypad(_, dealt), PictureJob(cards) if is_drawable else None)


def _terms(_: Language, dealt: Dealt) -> list[str]:
    mode, cards = dealt.mode, dealt.round.cards
    level = solver.level(cards)
    if mode.takes_claims or level is None:
        return [_("Real deck: there may be no solution")]
    if isinstance(mode, Hunt):
        return [_("Hunt: find all {count} solutions", count=len(solver.solve(cards)))]
    return [_occasion(_, mode), level_name(_, level)]


def _occasion(_: Language, mode: AnyMode) -> str:
    match mode:
        case Match():
            return _("Hand {number} of {count}", number=mode.played + 1, count=mode.length)
        case Daily():
            return _("Daily {number} of {count}", number=len(mode.times) + 1, count=len(LEVELS))
        case _:
            return "" if mode.counts else _("Chosen hand, no points")


def _keypad(_: Language, dealt: Dealt) -> Keyboard:
    def key(label: str, value: object) -> Button:
        return button(label, "key", dealt.round.id, value)

    cards = tuple(key(str(card), card) for card in dealt.round.cards)
    operators = tuple(key(arithmetic(sign), sign) for sign in keypad.OPERATORS)
    editing = (*(key(sign, sign) for sign in keypad.BRACKETS), key("⌫", keypad.BACKSPACE))
    if dealt.mode.takes_claims:
        return cards, operators, editing, (key(_("No solution"), CLAIM_KEY),)
    return cards, operators, (*editing, key(_("Hint"), HINT_KEY))
