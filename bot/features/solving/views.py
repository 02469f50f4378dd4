"""Replies to questions: solutions, hints, and verdicts on arithmetic."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Self

from pydantic import Field

import solver
from bot.chat.outgoing.messages import ButtonData, Job, Keyboard, Message, Rendered
from bot.engine.slow import SlowWork
from bot.features.solving.play import Finding, is_quick, look_up
from bot.features.solving.questions import Question
from bot.game.hand import STANDARD, Cards, Rules
from bot.game.scoring import MAX_HINTS
from bot.play.refusals import Cause, Refused
from bot.storage.database import Database
from bot.text.feedback import feedback, no_solution
from bot.text.language import Language, load_languages, translatable
from bot.text.markup import (
    arithmetic,
    at_most,
    cards_text,
    dotted,
    equation,
    level_name,
    lines,
    rules_text,
    step,
    steps_text,
)
from bot.text.teaching import hint_lines, idea_line, taught
from solver import MAX_CARD, MAX_CARDS, MAX_TARGET, MIN_CARDS, Expression, Flaw

_SOLUTIONS_SHOWN = 12
_READINGS_OFFERED = 4
_FLAWS = {
    Flaw.UNREADABLE: translatable("Cards are whole numbers, or A, J, Q and K."),
    Flaw.AMBIGUOUS: translatable("I can read that in more than one way. Put spaces between cards."),
    Flaw.CARD_COUNT: translatable("Give me {fewest} to {most} cards."),
    Flaw.CARD_RANGE: translatable("A card is from 0 to {card}."),
    Flaw.TARGET_RANGE: translatable("The target is a whole number from 0 to {target}."),
}


@dataclass(frozen=True)
class Ask(ButtonData):
    """This button asks for so many hints on a hand, or with none, for its solution."""

    prefix = "ask"
    cards: Annotated[str, Field(pattern=r"^[0-9]{1,3}(-[0-9]{1,3}){1,5}$")]
    target: Annotated[int, Field(ge=0, le=MAX_TARGET)]
    whole: bool
    hints: Annotated[int, Field(ge=0, le=MAX_HINTS)]

    @classmethod
    def about(cls, question: Question, hints: int) -> Self:
        return cls("-".join(map(str, question.cards)), question.target, question.whole, hints)

    @property
    def question(self) -> Question:
        cards = tuple(sorted(map(int, self.cards.split("-"))))
        return Question(cards, self.target, self.whole, self.hints)


@dataclass(frozen=True)
class BigHandJob(Job):
    """This job answers a question about more cards than a handler has time to solve."""

    name = "big_hand"
    cards: Cards
    target: int
    language: str
    hide: bool
    whole: bool = False
    hints: int = 0
    answer: str | None = None
    left_out: tuple[str, ...] = ()

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        question = Question(self.cards, self.target, self.whole, self.hints, self.answer)
        finding = await slow.in_process(look_up, question)
        _ = load_languages().closest(self.language)
        text = text_of(_, question, finding, hide=self.hide)
        return Rendered(lines(text, left_out_line(_, self.left_out)))


def reply(_: Language, question: Question, *, hide: bool) -> Message:
    """Answer a question. With `hide`, whatever gives the hand away is under a spoiler."""
    buttons = _buttons(_, question)
    left_out = left_out_line(_, question.left_out)
    if not question.reveals:
        verdict = feedback(_, question.verdict, question.target)
        return Message(lines(verdict, _title(_, question), left_out), keyboard=buttons)
    if not is_quick(question):
        cards, target, whole = question.cards, question.target, question.whole
        job = BigHandJob(
            cards, target, _.code, hide, whole, question.hints, question.answer, question.left_out
        )
        return Message(keyboard=buttons, job=job)
    finding = look_up(question)
    has_more = len(finding.solutions) > bool(question.answer)
    html = lines(text_of(_, question, finding, hide=hide), left_out)
    return Message(html, keyboard=buttons if has_more else ())


def which_one(_: Language, questions: Sequence[Question]) -> Message:
    """Ask which reading is meant. A check must be sent again, as no button can hold it."""
    offered = questions[:_READINGS_OFFERED]
    if offered[0].answer:
        advice = _("Name one hand and one target, and I'll check your answer.")
        return Message(lines(_("Which do you mean?"), *map(_aimed, offered), advice))
    rows = []
    for question in offered:
        label = dotted(f"\u200e{_aimed(question)}", steps_text(_, question.rules))
        rows.append((Ask.about(question, question.hints).button(label),))
    return Message(_("Which do you mean?"), keyboard=tuple(rows))


def flaw(found: Flaw) -> Refused:
    limits = {"fewest": MIN_CARDS, "most": MAX_CARDS, "card": MAX_CARD, "target": MAX_TARGET}
    return Refused(_FLAWS[found], Cause.MISREAD, **limits)


def inline_reply(_: Language, question: Question, *, hide: bool) -> tuple[str, Message]:
    """Make a title and a message. It can have no buttons, so it has every hint, each hidden."""
    hand = _puzzle(question)
    if question.hints:
        title = _("Hints for {hand}", hand=hand)
        return title, replace(reply(_, replace(question, hints=MAX_HINTS), hide=True), keyboard=())
    title = _("Check {hand}", hand=hand) if question.answer else _("Solve {hand}", hand=hand)
    return title, replace(reply(_, question, hide=hide), keyboard=())


def left_out_line(_: Language, numbers: Sequence[str]) -> str | None:
    shown = f"<code>{' '.join(numbers)}</code>"
    return _("I left out: {numbers}", numbers=shown) if numbers else None


def _buttons(_: Language, question: Question) -> Keyboard:
    if question.answer and question.reveals:
        return ((Ask.about(question, 0).button(_("Other ways")),),)
    if not (question.answer or question.hints):
        return ()
    hint = Ask.about(question, min(question.hints + 1, MAX_HINTS))
    more = [hint.button(_("Next hint") if question.hints else _("Hint"))]
    return ((*more[: MAX_HINTS - question.hints], Ask.about(question, 0).button(_("Answer"))),)


def text_of(_: Language, question: Question, finding: Finding, *, hide: bool) -> str:
    found = finding.solutions
    if not found:
        return no_solution(_, question.cards, question.rules, finding.closest)
    if question.answer:
        return _praise(_, question, finding)
    if question.hints:
        first, *rest = hint_lines(_, found[0], question.hints)
        hidden = (_hidden(hint, hide=hide) for hint in rest)
        count = _("💡 Hint {number} of {count}", number=question.hints, count=MAX_HINTS)
        return lines(_title(_, question, count), first, *hidden)
    if finding.level is None:
        return lines(_title(_, question, _("One way to do it")), _worked(_, found, hide=hide))
    count = _.plural("{n} solution", "{n} solutions", len(found))
    title = _title(_, question, count, level_name(_, finding.level))
    return lines(title, _worked(_, found, hide=hide))


def _praise(_: Language, question: Question, finding: Finding) -> str:
    own = question.verdict.expression
    assert own
    others = len(finding.solutions) - 1
    ways = _.plural("There is {n} other way.", "There are {n} other ways.", others)
    return lines(
        f"✅ {equation(own, question.target)}",
        _title(_, question),
        idea_line(_, own),
        (ways if others else _("That's the only way.")) if finding.is_complete else None,
    )


def _title(_: Language, question: Question, *facts: str) -> str:
    return dotted(f"<b>{_puzzle(question)}</b>", *facts, steps_text(_, question.rules))


def _puzzle(question: Question) -> str:
    return cards_text(question.cards) if question.target == STANDARD.target else _aimed(question)


def _aimed(question: Question) -> str:
    return f"{cards_text(question.cards)} → {question.target}"


def _worked(_: Language, found: tuple[Expression, ...], *, hide: bool) -> str:
    mark = "{}" if hide else "<code>{}</code>"  # code cannot sit inside a spoiler
    ways = [mark.format(f"{arithmetic(way)} = {way.value}") for way in found]
    steps = [mark.format(step(worked)) for worked in taught(found[0]).steps]
    lesson = [_("Step by step:"), *steps, idea_line(_, found[0])]
    return _hidden(lines(*at_most(_, ways, _SOLUTIONS_SHOWN), "", *lesson), hide=hide)


def _hidden(html: str, *, hide: bool) -> str:
    return f"<tg-spoiler>{html}</tg-spoiler>" if hide else html


@dataclass(frozen=True)
class OddsJob(Job):
    name = "odds"
    target: int
    language: str
    deck: Rules = STANDARD
    """The rules, apart from the target, which may be higher than any game's."""

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        count = partial(solver.census, size=self.deck.size, whole=self.deck.whole)
        census = await slow.in_process(count, self.target, self.deck.ranks)
        _ = load_languages().closest(self.language)
        share = census.solvable_draws / (census.draws or 1)
        if replace(self.deck, target=STANDARD.target) == STANDARD:
            title = _(
                "🎲 <b>{share:.2%}</b> of four-card draws can make {target}",
                share=share,
                target=self.target,
            )
        else:
            odds = _("🎲 <b>{share:.2%}</b> of draws can be solved", share=share)
            title = lines(odds, rules_text(_, replace(self.deck, target=self.target)))
        draws = _("{some:,} of {all:,} draws", some=census.solvable_draws, all=census.draws)
        hands = _(
            "{some:,} of {all:,} distinct hands", some=census.solvable_hands, all=census.hands
        )
        return Rendered(lines(title, draws, hands))
