"""The messages that answer questions, and the jobs that finish them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from functools import partial
from itertools import chain
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

import solver
from bot.chat.outgoing.messages import Job, Message, Rendered
from bot.engine.slow import SlowWork
from bot.features.solving import wording
from bot.features.solving.buttons import cards_from, next_steps, row
from bot.features.solving.question import Question, is_light, is_quick, look_further, look_up
from bot.game.hand import STANDARD, Rules
from bot.game.scoring import MAX_HINTS
from bot.play.refusals import Cause, Refused
from bot.storage.database import Database
from bot.text.language import Language, load_languages, translatable
from bot.text.markup import dotted, lines, rules_text
from solver import MAX_CARD, MAX_CARDS, MAX_TARGET, MIN_CARDS, Card, Flaw

_READINGS_OFFERED = 4
_FLAWS = {
    Flaw.UNREADABLE: translatable("Cards are numbers, or A, J, Q and K."),
    Flaw.AMBIGUOUS: translatable("I can read that in more than one way. Put spaces between cards."),
    Flaw.CARD_COUNT: translatable("Give me {fewest} to {most} cards."),
    Flaw.CARD_RANGE: translatable("A card is at most {card}."),
    Flaw.SPECIAL_CARD: translatable("A card is from −{card} to {card}, with up to three decimals."),
    Flaw.TARGET_RANGE: translatable("The target is a whole number from 0 to {target}."),
}


def _as_stored(cards: tuple[Card, ...]) -> list[int | str]:
    """JSON has no exact number but a whole one."""
    return [card if isinstance(card, int) else str(card) for card in cards]


@dataclass(frozen=True, kw_only=True)
class SearchJob(Question, Job):
    """This job answers a question that a handler has no time to search for."""

    name = "big_hand"
    cards: Annotated[tuple[Card, ...], PlainValidator(cards_from), PlainSerializer(_as_stored)]
    language: str
    hide: bool
    looks_further: bool = True

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        # Another process would have to import the chat to unpickle the job itself.
        question = Question(**{part.name: getattr(self, part.name) for part in fields(Question)})
        run = slow.in_thread if is_light(question) else slow.in_process
        finding = await run(look_further if self.looks_further else look_up, question)
        _ = load_languages().closest(self.language)
        text = wording.of_finding(_, question, finding, hide=self.hide)
        return Rendered(text, keyboard=next_steps(_, question, finding))


def reply(_: Language, question: Question, *, hide: bool, looks_further: bool = False) -> Message:
    """Answer a question. With `hide`, whatever gives the hand away is under a spoiler.

    With `looks_further`, a hand with no solution is tried with further operations, for a button.
    """
    if not question.reveals:
        return Message(wording.of_a_miss(_, question), keyboard=next_steps(_, question, None))
    html = ""
    if is_quick(question):
        finding = look_up(question)
        html = wording.of_finding(_, question, finding, hide=hide)
        if finding.solutions or not looks_further:
            return Message(html, keyboard=next_steps(_, question, finding))
    job = SearchJob(**asdict(question), language=_.code, hide=hide, looks_further=looks_further)
    return Message(html, job=job)


def which_one(_: Language, questions: Sequence[Question]) -> Message:
    """Ask which reading is meant. A check must be sent again, as no button can hold it."""
    offered = questions[:_READINGS_OFFERED]
    readings = [wording.aimed(_, question) for question in offered]
    if offered[0].answer:
        advice = _("Name one hand and one target, and I'll check your answer.")
        return Message(lines(_("Which do you mean?"), *readings, advice))
    rows = [
        row((dotted(f"\u200e{reading}", *wording.rule_names(_, question)), question))
        for reading, question in zip(readings, offered, strict=True)
    ]
    html = lines(_("Which do you mean?"), wording.unknown_rules(_, offered[0]))
    return Message(html, keyboard=tuple(chain(*rows)))


def flaw(found: Flaw) -> Refused:
    limits = {"fewest": MIN_CARDS, "most": MAX_CARDS, "card": MAX_CARD, "target": MAX_TARGET}
    return Refused(_FLAWS[found], Cause.MISREAD, **limits)


def inline_reply(_: Language, question: Question, *, hide: bool) -> tuple[str, Message]:
    """Make a title and a message. It can have no buttons, so it has every hint, each hidden."""
    hand = wording.puzzle(_, question)
    if question.hints:
        question, hide = replace(question, hints=MAX_HINTS), True
        title = _("Hints for {hand}", hand=hand)
    elif question.answer or question.is_yes_or_no:
        title = _("Check {hand}", hand=hand)
    else:
        title = _("Solve {hand}", hand=hand)
    return title, replace(reply(_, question, hide=hide), keyboard=())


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
