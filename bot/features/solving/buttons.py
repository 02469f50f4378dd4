"""The buttons under a reply to a question. Each holds the whole of its own question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Self

from pydantic import Field, field_validator

from bot.chat.outgoing.messages import ButtonData, Keyboard
from bot.features.solving.question import Finding, Question
from bot.game.scoring import MAX_HINTS
from bot.text.language import Language
from solver import MAX_TARGET, Card, Extra, read_cards

_LONGEST_DATA = 64
# The bits of `AskByRules.rules`, lowest first. Buttons that were sent hold them in this order.
_SWITCHES = ("whole", "in_order", "some_cards", "is_yes_or_no")
_EXTRAS = (Extra.POWERS, Extra.ROOTS, Extra.FACTORIALS, Extra.JOINING)


@dataclass(frozen=True)
class Ask(ButtonData):
    """Buttons under earlier releases' messages hold a standard hand in this form."""

    prefix = "ask"
    cards: Annotated[str, Field(pattern=r"^[0-9]{1,3}(-[0-9]{1,3}){1,5}$")]
    target: Annotated[int, Field(ge=0, le=MAX_TARGET)]
    whole: bool
    hints: Annotated[int, Field(ge=0, le=MAX_HINTS)]

    @property
    def question(self) -> Question:
        return Question(tuple(map(int, self.cards.split("-"))), self.target, self.whole, self.hints)


@dataclass(frozen=True)
class AskByRules(ButtonData):
    """This button asks for so many hints on a puzzle, or with none, for its solution."""

    prefix = "q"
    cards: str
    target: Annotated[int, Field(ge=0, le=MAX_TARGET)]
    rules: Annotated[int, Field(ge=0, lt=2 ** len(_SWITCHES + _EXTRAS))]
    hints: Annotated[int, Field(ge=0, le=MAX_HINTS)]

    @field_validator("cards")
    @classmethod
    def _is_a_hand(cls, cards: str) -> str:
        if cards_as_text(cards_from(cards.split())) != cards.split():
            raise ValueError(cards)
        return cards

    @classmethod
    def about(cls, question: Question) -> Self:
        switches = [getattr(question, name) for name in _SWITCHES]
        bits = [*switches, *(extra in question.extras for extra in _EXTRAS)]
        rules = sum(bit << place for place, bit in enumerate(bits))
        return cls(" ".join(cards_as_text(question.cards)), question.target, rules, question.hints)

    @property
    def question(self) -> Question:
        on = [name for place, name in enumerate(_SWITCHES + _EXTRAS) if self.rules >> place & 1]
        return Question(
            cards_from(self.cards.split()),
            self.target,
            hints=self.hints,
            extras=tuple(extra for extra in _EXTRAS if extra in on),
            **{name: name in on for name in _SWITCHES},  # type: ignore[arg-type]
        )


def cards_as_text(cards: Sequence[Card]) -> list[str]:
    return list(map(str, cards))


def cards_from(written: Sequence[int | str]) -> tuple[Card, ...]:
    """Read cards back as `cards_as_text` wrote them. Raises `HandError`."""
    return read_cards(" ".join(f"({card})" for card in written))[0]


def row(*asked: tuple[str, Question]) -> Keyboard:
    """Make a row of labelled questions. Six cards of eight characters each do not fit a button."""
    buttons = [AskByRules.about(question).button(label) for label, question in asked]
    fitting = tuple(button for button in buttons if len(button.data or "") <= _LONGEST_DATA)
    return (fitting,) if fitting else ()


def next_steps(_: Language, question: Question, finding: Finding | None) -> Keyboard:
    """Choose the buttons for a reply. That to a wrong answer has no finding."""
    solution = replace(question, hints=0, answer=None, is_yes_or_no=False)
    if finding and not finding.solutions:
        further = (_("With powers, roots or factorials"), question.with_further_operations())
        return row(further) if finding.needs_further_operations else ()
    if finding and question.answer:
        has_more = len(finding.solutions) > 1 or not finding.is_complete
        return row((_("Other ways"), solution)) if has_more and question.standard_cards else ()
    if not (question.answer or question.hints or question.is_yes_or_no):
        return ()
    hint = (
        _("Next hint") if question.hints else _("Hint"),
        replace(solution, hints=question.hints + 1),
    )
    return row(*[hint][: MAX_HINTS - question.hints], (_("Answer"), solution))
