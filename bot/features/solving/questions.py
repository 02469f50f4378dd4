"""What someone is asking: for a solution, for a hint, or whether their arithmetic is right."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import pairwise

import solver
from bot.features.solving.notation import (
    FACES_AS_TEN,
    Notation,
    UnknownCard,
    read_notation,
    unusual_faces,
)
from bot.features.solving.question import TARGETS, Extras, Question
from bot.features.solving.rule_words import spellings_of_operations
from bot.features.solving.sentences import Cards, Reading, named_in, puzzles_in, wholes_in
from bot.features.solving.terms import Terms, read_terms
from bot.features.solving.vocabulary import Role, Token, card_count, has, tokens_in
from bot.features.solving.working import Working, working_in
from bot.game.hand import RANKS, SIZES, STANDARD, Rules
from bot.play.refusals import Refused
from bot.text.language import Language
from bot.text.reading.rules import WHOLE, read_rule_words
from bot.text.reading.words import refuse_long, synonyms
from bot.text.refusals import misread
from solver import Answer, Flaw, HandError, Reason, Verdict

_FAULTS_OF_THE_CARDS = (Reason.WRONG_CARDS, Reason.WRONG_VALUE, Reason.CORRECT)
_OPERAND = r"\(*[0-9]{1,3}\)*"
_BARE_ARITHMETIC = re.compile(
    r"(?!(?=.* / ).*\d/\d)"  # `1/2 / 3 / 4` may be a list of cards
    rf"{_OPERAND}(?:( ?)[-+*/×÷−]\1{_OPERAND})+(?: ?= ?[0-9]+)?"
)
_SEVENTH_NUMBER = re.compile(r"((?:\d+[ ,]+){6})(?=\d{3}\b)")


class BadArithmetic(ValueError):
    """The text is arithmetic, but has no value, or uses what the game does not allow."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


def read_questions(text: str, own: Rules, _: Language, *, is_command: bool) -> list[Question]:
    """Find each likely reading, or raise `HandError`, `BadArithmetic` or `Refused`.

    Without a command the text may be no question at all, so it takes more cards to make one.
    """
    if len(text) > solver.MAX_LENGTH:
        raise HandError(Flaw.CARD_COUNT)
    notation = read_notation(text)
    if questions := _about_its_arithmetic(notation, own, _, (), is_check=False):
        return questions
    terms = read_terms(notation.text)
    if terms.unknown_cards and card_count(notation.text) >= SIZES[0]:
        raise UnknownCard(terms.unknown_cards[0])
    fewest = solver.MIN_CARDS if is_command else SIZES[0]
    readings = _without_arithmetic(notation.text, terms, own, _, is_command=is_command)
    if not (questions := [question for question in readings if len(question.cards) >= fewest]):
        raise HandError(Flaw.CARD_COUNT)
    return _under(terms, notation, questions)


def read_checks(text: str, own: Rules, _: Language, extras: Extras = ()) -> list[Question]:
    """Read as `read_questions` does, where the text is known to hold arithmetic to check."""
    refuse_long(text)
    # With no words or cards beside it, no language need be loaded to read it.
    if _BARE_ARITHMETIC.fullmatch(text) and (answer := solver.read_answer(text)):
        asked = Question(answer.cards, own.target, own.whole, extras=extras)
        return [_to_check(asked, Working(("", text, "")), answer, Notation(text), has_target=False)]
    if questions := _about_its_arithmetic(read_notation(text), own, _, extras, is_check=True):
        return questions
    _refuse_bad_arithmetic(text, extras)
    raise HandError(Flaw.CARD_COUNT)


def _under(terms: Terms, notation: Notation, questions: list[Question]) -> list[Question]:
    """Apply the rules that the text states to questions whose cards are still in their order."""
    unknown = (*notation.given, *terms.unknown_rules, *terms.unknown_cards)
    ruled = (
        replace(
            question,
            cards=tuple(worth.get(card, card) for card in question.cards),
            whole=question.whole or terms.whole,
            in_order=in_order and question.in_order,
            some_cards=terms.some_cards,
            extras=terms.extras,
            is_yes_or_no=terms.is_yes_or_no and not (question.hints or question.answer),
            faces=unusual_faces(worth),
            unknown_rules=(*unknown, *terms.counts_below(len(question.cards))),
        )
        for question in questions
        for in_order in terms.in_order or [notation.has_blanks]
        # A 10 that has no other use may be what the faces count.
        for worth in [notation.worth, *[FACES_AS_TEN] * ("10" in question.left_out)]
    )
    return list(dict.fromkeys(ruled))


def _about_its_arithmetic(
    notation: Notation, own: Rules, _: Language, extras: Extras, *, is_check: bool
) -> list[Question]:
    """Read any arithmetic as a try at the cards that the words name, or else at its own."""
    working = working_in(notation.text, own, is_check=is_check)
    if not working.arithmetic:
        return []
    answer = working.answer
    used = answer.cards if answer else ()
    terms = read_terms(working.words)
    terms.extras += extras
    tokens = tokens_in(terms.rest, _.code)
    own = replace(own, whole=all(wholes_in(tokens, own)))
    readings = named_in(tokens, own, used)
    others = [reading for reading in readings if sorted(reading.cards) not in ([], [*used])]
    if others and not is_check and _is_beside_the_point(working, used, others[0].cards):
        return _under(terms, notation, [_to_solve(reading, tokens, own) for reading in others])
    if not answer and all(isinstance(card, int) for card in readings[0].cards):
        _refuse_unreadable(working, terms.extras)
    if not readings[0].cards and len(used) < (solver.MIN_CARDS if is_check else SIZES[0]):
        return []
    if len({reading.target for reading in readings}) > 1:  # in "1+2 makes 3", 3 is only a result
        results = working.results
        aimed = [reading for reading in readings if reading.target not in results]
        readings = aimed or readings[-1:]
    unread = [replace(_to_solve(each, (), own, used), answer=notation.text) for each in readings]
    checks = _under(terms, notation, unread)
    if len(checks) > 1:
        return checks
    has_target = readings[0].target is not None
    check = _to_check(checks[0], working, answer, notation, has_target=has_target)
    wants_a_hint = has(tokens_in(working.parts[0]), Role.HINT) and not check.verdict
    return [check.for_a_hint() if wants_a_hint else check]


def _is_beside_the_point(working: Working, used: Cards, cards: Cards) -> bool:
    """Whether the arithmetic is an earlier hand's, or an example that is no try at these cards."""
    after = tokens_in(f". {working.parts[-1].replace('!', '.')}")
    if any(Role.PAUSE in one.roles and Role.MOVING_ON in two.roles for one, two in pairwise(after)):
        return True
    is_a_try = (Counter(cards) - Counter(used)).total() <= 1
    return not is_a_try and has(tokens_in(working.parts[0]), Role.EXAMPLE)


def _refuse_unreadable(working: Working, extras: Extras) -> None:
    """Refuse broken arithmetic, so that it is not taken for cards, nor a part for the whole."""
    for text in (working.without_cards, *working.arithmetic):
        _refuse_bad_arithmetic(text, extras)
    if solver.read_answer("\n".join(working.arithmetic)):  # as in "(1+2+3)*4 doubled"
        raise BadArithmetic(Verdict(reason=Reason.MALFORMED))


def _to_solve(reading: Reading, tokens: Sequence[Token], own: Rules, used: Cards = ()) -> Question:
    """Keep the order of cards that are named, since the rules may turn out to ask for it."""
    return Question(
        reading.cards or used,
        own.target if reading.target is None else reading.target,
        own.whole,
        hints=int(has(tokens, Role.HINT)),
        in_order=bool(reading.cards),
        left_out=reading.left_out,
    )


def _to_check(
    asked: Question,
    working: Working,
    answer: Answer | None,
    notation: Notation,
    *,
    has_target: bool,
) -> Question:
    """Make a check. Unless the words name a target, it is what the arithmetic is said to make."""
    alone = "\n".join(working.arithmetic)
    likeliest = answer.text if answer and asked.standard_cards else alone
    check = replace(asked, answer=notation.with_faces_counted(likeliest))
    claimed = answer.claimed if answer and not has_target else None
    if claimed is not None and claimed.denominator == 1 and not check.verdict.is_step:
        check = replace(check, target=int(claimed) if int(claimed) in TARGETS else asked.target)
    # A last "!" that `read_answer` took for a cheer may be a factorial.
    for text in (likeliest, working.without_cards, *[alone] * alone.endswith("!")):
        other = replace(check, answer=notation.with_faces_counted(text))
        if other.verdict or other.with_further_operations().verdict:
            return other
    return check


def _refuse_bad_arithmetic(text: str, extras: Extras) -> None:
    verdict = solver.check(text, (0, 0), extras=extras)
    if verdict.is_arithmetic and verdict.reason not in _FAULTS_OF_THE_CARDS:
        raise BadArithmetic(verdict)


def _without_arithmetic(
    text: str, terms: Terms, own: Rules, _: Language, *, is_command: bool
) -> list[Question]:
    # Countdown's target may simply follow its six cards.
    rest = _SEVENTH_NUMBER.sub(r"\1 = ", terms.rest) if terms.some_cards else terms.rest
    try:
        return [_in_plain_terms(text, own)]
    except (HandError, Refused):
        tokens = tokens_in(rest, _.code)
        if not (re.search(r"[^\W\d]|[?？؟^√]", text) and has(tokens, Role.NUMBER)):
            raise
    _refuse_misspelt_rule(tokens)
    _refuse_arithmetic_in_words(tokens)
    is_asked = is_command or terms.is_yes_or_no or has(tokens, Role.HINT)
    fewest = min(own.size, STANDARD.size)
    return [
        _to_solve(reading, tokens, replace(own, whole=whole))
        for reading in puzzles_in(tokens, own)
        for whole in wholes_in(tokens, own)
        if is_asked or reading.target is not None or len(reading.cards) >= fewest
    ]


def _in_plain_terms(text: str, own: Rules) -> Question:
    """Read bare cards and words for rules. Here `4-6` is two cards, and not a range."""
    try:
        cards, target = solver.read_cards(text)
    except HandError as error:
        has_words = re.search(r"[^\W\d]", text)
        if error.flaw not in (Flaw.UNREADABLE, Flaw.TARGET_RANGE) or not has_words:
            raise
        asked = read_rule_words(re.sub(r"(?<=\d) (?=-\d)", ", ", text), own, targets=TARGETS)
        asked.refuse_words()
        cards, _ = solver.read_cards(asked.rest)
        if len(cards) == own.size - 1 and asked.rules.target in RANKS and "=" not in text:
            raise  # in "make 3 3 8 8", the first 3 is no target
        return Question(cards, asked.rules.target, asked.rules.whole, in_order=True)
    return Question(cards, own.target if target is None else target, own.whole, in_order=True)


def _refuse_arithmetic_in_words(tokens: list[Token]) -> None:
    """Refuse "three times eight". To solve its hand would show it to one who wanted a check."""
    for left, sign, right in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if left.is_number and Role.SIGN in sign.roles and right.is_number and not right.is_doubtful:
            raise BadArithmetic(Verdict(reason=Reason.NOT_ARITHMETIC))


def _refuse_misspelt_rule(tokens: list[Token]) -> None:
    """Refuse a word like "hwole", since to ignore it would be to answer another question."""
    unknown = [word.text for word in tokens if Role.OTHER in word.roles and len(word.text) > 3]
    rules = [*synonyms(WHOLE), *spellings_of_operations()]
    if len(unknown) == 1 and get_close_matches(unknown[0], rules, 1, 0.8):
        raise misread(unknown[0])
