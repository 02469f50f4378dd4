"""What is said of a sprint before and after it, and its result as a picture to share."""

from dataclasses import dataclass

from bot.game.hand import Hand
from bot.text.language import Language
from bot.text.markup import cards_text, displayed, dotted, lines, seconds
from bot.text.pictures.drawing import (
    DEEP_FELT,
    GOLD,
    INK,
    MARGIN,
    MUTED,
    PAPER,
    WIDTH,
    Drawing,
    Picture,
)

SECONDS_LOST = 10
"""What a pass costs, and each hint."""
_CARD_WIDTH = 96
_GAP = 16


@dataclass(frozen=True, slots=True)
class Result:
    name: str
    solved: int
    today: int
    """This and the next two are the player's best sprints, with this one among them."""
    week: int
    ever: int
    slowest: Hand | None
    """The solved hand that took the longest."""
    slowest_seconds: float
    is_record: bool = False
    """Whether it beat all their earlier sprints. A tie does not."""


def stakes(_: Language) -> list[str]:
    return [
        _("The hands begin easy, and get harder."),
        _("A pass or a hint costs {count} s.", count=SECONDS_LOST),
        _("The clock starts when you tap, and does not pause."),
    ]


def caption(_: Language, result: Result) -> str:
    hand = result.slowest
    slowest = f"{_slowest(_, result)}: {cards_text(hand.cards)}" if hand else None
    return lines(
        dotted(_("⚡ <b>Sprint</b>"), score(_, result)),
        dotted(*(f"{label}: {best}" for label, best in bests(_, result))),
        slowest,
    )


def bests(_: Language, result: Result) -> list[tuple[str, str]]:
    labels = _("Best today"), _("Best this week"), _("Best ever")
    figures = result.today, result.week, result.ever
    return [(label, _.format("{}", best)) for label, best in zip(labels, figures, strict=True)]


@dataclass(frozen=True)
class SprintPicture(Picture):
    name = "sprint"
    result: Result

    def draw(self, _: Language) -> bytes | None:
        result = self.result
        drawing = Drawing(_, 800 if result.slowest else 590)
        middle = WIDTH / 2
        drawing.heading(result.name, dotted("make24", _("Sprint"), _record(_, result)))
        drawing.text(middle, 250, _.format("{}", result.solved), 180, GOLD, "middle")
        drawing.text(middle, 365, _("Hands solved"), 32, PAPER, "middle")
        width = (WIDTH - 2 * MARGIN - 2 * _GAP) / 3
        for index, (label, best) in enumerate(bests(_, result)):
            left = MARGIN + index * (width + _GAP)
            drawing.box(left, 420, width, 134, PAPER)
            drawing.text(left + width / 2, 468, best, 56, INK, "middle")
            drawing.text(left + width / 2, 522, label, 26, MUTED, "middle", width - _GAP)
        if result.slowest:
            drawing.box(MARGIN, 570, WIDTH - 2 * MARGIN, 194, DEEP_FELT)
            drawing.text(middle, 600, displayed(_slowest(_, result)), 26, PAPER, "middle")
            for index, card in enumerate(result.slowest.cards):
                centre = middle + (index - 1.5) * (_CARD_WIDTH + _GAP)
                drawing.box(centre - _CARD_WIDTH / 2, 630, _CARD_WIDTH, 118, PAPER, 12)
                drawing.text(centre, 689, str(card), 56, INK, "middle")
        return drawing.png()


def score(_: Language, result: Result) -> str:
    return dotted(
        _.plural("{n} hand solved", "{n} hands solved", result.solved), _record(_, result)
    )


def _record(_: Language, result: Result) -> str | None:
    return _("Your record!") if result.is_record else None


def _slowest(_: Language, result: Result) -> str:
    return _("Slowest hand, {time}", time=seconds(_, float(result.slowest_seconds)))
