"""Hands as a PDF to print, with an answer key on pages of its own."""

from collections.abc import Sequence
from math import ceil

from bot.features.sets.paper import HEIGHT, MARGIN, WIDTH, Paper, printable
from bot.game.hand import Hand
from bot.text.language import Language
from bot.text.markup import arithmetic, dotted, steps_text
from bot.text.picture import suit_shapes

_RIGHT, _TOP = WIDTH - MARGIN, 38
_HANDS_A_PAGE, _ROW = 10, 22.4
_CARD_WIDTH, _CARD_HEIGHT, _CARD_GAP = 13, 18, 1.8
_ANSWERS_A_PAGE, _ANSWER_ROW = 25, 8.9
_SOLUTIONS_SHOWN = 2


def write_sheet(
    _: Language, hands: Sequence[Hand], title: str = "", *, has_key: bool = True
) -> bytes:
    _, rules = printable(_), hands[0].rules
    heading = dotted(title, _("Make {target}", target=rules.target))
    task = dotted(_("Use each card once, with + − × ÷ and brackets."), steps_text(_, rules))
    sheet = _Sheet(title or heading)
    for index, hand in enumerate(hands):
        page, row = divmod(index, _HANDS_A_PAGE)
        if row == 0:
            sheet.begin(heading, task, page, ceil(len(hands) / _HANDS_A_PAGE))
            sheet.ask_for_name(_("Name"))
        sheet.question(index + 1, hand, _TOP + row * _ROW)
    for index, hand in enumerate(hands if has_key else ()):
        page, row = divmod(index, _ANSWERS_A_PAGE)
        if row == 0:
            sheet.begin(_("Answers"), heading, page, ceil(len(hands) / _ANSWERS_A_PAGE))
        sheet.answer(index + 1, hand, _TOP + row * _ANSWER_ROW)
    return bytes(sheet.output())


class _Sheet(Paper):
    def begin(self, heading: str, subheading: str, page: int, pages: int) -> None:
        self.add_page()
        self.put(heading, MARGIN, 22, 18, style="B", room=105)
        self.put(subheading, MARGIN, 30, 11, room=_RIGHT - MARGIN)
        self.put(f"{page + 1} / {pages}", WIDTH / 2, HEIGHT - 12, 9, anchor=0.5)
        self.rule(MARGIN, _RIGHT, 33.5, 0.5)

    def ask_for_name(self, label: str) -> None:
        self.put(label, 126, 22, 11)
        self.rule(128 + self.get_string_width(label), _RIGHT, 22.5)

    def question(self, number: int, hand: Hand, top: float) -> None:
        self.put(f"{number}.", MARGIN + 6, top + 10.5, 11, anchor=1)
        left: float = MARGIN + 9
        for place, card in enumerate(hand.cards):
            self.card(card, (sum(hand.cards) + place) % 4, left, top)
            left += _CARD_WIDTH + _CARD_GAP
        result = f"= {hand.rules.target}"
        self.put(result, _RIGHT, top + _CARD_HEIGHT - 1, 15, style="B", anchor=1)
        self.rule(left + 3, _RIGHT - self.get_string_width(result) - 2, top + _CARD_HEIGHT)

    def card(self, value: int, suit: int, left: float, top: float) -> None:
        self.set_line_width(0.35)
        self.rect(left, top, _CARD_WIDTH, _CARD_HEIGHT, round_corners=True, corner_radius=1.6)
        middle = left + _CARD_WIDTH / 2
        self.put(str(value), middle, top + 9.2, 22, style="B", anchor=0.5, room=_CARD_WIDTH - 2)
        for shape in suit_shapes(suit):
            self.polygon([(middle + 2 * x, top + 13.6 + 2 * y) for x, y in shape], style="F")

    def answer(self, number: int, hand: Hand, top: float) -> None:
        self.put(f"{number}.", MARGIN + 6, top + 4, 11, anchor=1)
        self.put("  ".join(map(str, hand.cards)), MARGIN + 9, top + 4, 11, style="B", room=30)
        for column, solution in enumerate(hand.solutions[:_SOLUTIONS_SHOWN]):
            text = f"{arithmetic(solution)} = {hand.rules.target}"
            self.put(text, MARGIN + 42 + 68 * column, top + 4, 11, room=64)
