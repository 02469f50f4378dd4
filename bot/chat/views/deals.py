"""A deal, and the keypad under it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.buttons import Key
from bot.chat.messages import Button, Job, Keyboard, Kind, Message, Rendered
from bot.chat.views.markup import arithmetic, cards_text, dotted, lines, seconds
from bot.chat.views.picture import draw_hand
from bot.chat.workshop import Workshop
from bot.game import keypad
from bot.game.chat import KING
from bot.game.hand import Cards
from bot.game.round import Round
from bot.language import Language


@dataclass(frozen=True)
class PictureJob(Job):
    name = "picture"
    cards: Cards

    async def render(self, html: str, workshop: Workshop) -> Rendered:
        return Rendered(html, await workshop.draw(draw_hand, self.cards))


def deal(
    _: Language,
    round_: Round,
    terms: Sequence[str],
    *,
    takes_claims: bool,
    with_picture: bool,
    hears_everything: bool,
) -> Message:
    cards = round_.hand.cards
    html = lines(
        _("🃏 Make 24 from <code>{hand}</code>", hand=cards_text(cards)),
        dotted(*terms, seconds(_, round_.time_limit)),
        None if hears_everything else _("<i>Reply to this message, or tap the keys.</i>"),
    )
    is_drawable = with_picture and all(1 <= card <= KING for card in cards)
    keys = _keypad(_, round_, takes_claims=takes_claims)
    return Message(html, Kind.DEAL, keys, PictureJob(cards) if is_drawable else None)


def _keypad(_: Language, round_: Round, *, takes_claims: bool) -> Keyboard:
    def key(label: str, value: str) -> Button:
        return Key(round_.id, value).button(label)

    cards = tuple(key(card, card) for card in map(str, round_.hand.cards))
    operators = tuple(key(arithmetic(sign), sign) for sign in keypad.OPERATORS)
    editing = (*(key(sign, sign) for sign in keypad.BRACKETS), key("⌫", keypad.BACKSPACE))
    if takes_claims:
        return cards, operators, editing, (key(_("No solution"), Key.CLAIM),)
    return cards, operators, (*editing, key(_("Hint"), Key.HINT))
