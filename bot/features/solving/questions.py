"""What someone is asking: for a solution, for a hint, or whether their arithmetic is right."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import pairwise

import solver
from bot.features.solving.sentences import Reading, named_in, puzzles_in, wholes_in
from bot.features.solving.vocabulary import Role, Token, has, tokens_in
from bot.features.solving.working import Working, working_in
from bot.game.hand import RANKS, SIZES, STANDARD, Cards, Rules
from bot.play.refusals import Refused
from bot.text.language import Language
from bot.text.reading.rules import WHOLE, read_rule_words
from bot.text.reading.words import refuse_long, synonyms
from bot.text.refusals import misread
from solver import MAX_TARGET, Answer, Flaw, HandError, Reason, Verdict

TARGETS = range(MAX_TARGET + 1)
_FAULTS_OF_THE_CARDS = (Reason.WRONG_CARDS, Reason.WRONG_VALUE, Reason.CORRECT)


@dataclass(frozen=True, slots=True)
class Question:
    cards: Cards
    target: int = STANDARD.target
    whole: bool = False
    hints: int = 0
    """How many hints are wanted. With none, the solution is."""
    answer: str | None = None
    """Arithmetic to check, in place of either."""
    left_out: tuple[str, ...] = field(default=(), compare=False)
    """The numbers in the text that had no part in it."""

    @property
    def rules(self) -> Rules:
        return Rules(self.target, len(self.cards), whole=self.whole)

    @property
    def verdict(self) -> Verdict:
        return solver.check(self.answer or "", self.cards, self.target, whole=self.whole)

    @property
    def reveals(self) -> bool:
        """Whether the reply gives the hand away. Being told that an answer is wrong does not."""
        return self.answer is None or self.verdict.correct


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
    if questions := _about_its_arithmetic(text, own, _, is_check=False):
        return questions
    fewest = solver.MIN_CARDS if is_command else SIZES[0]
    try:
        questions = [_in_plain_terms(text, own)]
    except (HandError, Refused) as error:
        if not re.search(r"[^\W\d]|[?？؟]", text):
            raise
        questions = _in_a_sentence(text, own, _, error, is_command=is_command)
    if questions := [question for question in questions if len(question.cards) >= fewest]:
        return questions
    raise HandError(Flaw.CARD_COUNT)


def read_checks(text: str, own: Rules, _: Language) -> list[Question]:
    """Read as `read_questions` does, where the text is known to hold arithmetic to check."""
    refuse_long(text)
    if questions := _about_its_arithmetic(text, own, _, is_check=True):
        return questions
    _refuse_bad_arithmetic(text)
    raise HandError(Flaw.CARD_COUNT)


def _about_its_arithmetic(text: str, own: Rules, _: Language, *, is_check: bool) -> list[Question]:
    """Read any arithmetic as a try at the cards that the words name, or else at its own."""
    working = working_in(text, own, is_check=is_check)
    if not working.arithmetic:
        return []
    answer = solver.read_answer(working.without_cards)
    used = answer.cards if answer else ()
    tokens = list(tokens_in(working.words, _))
    own = replace(own, whole=all(wholes_in(tokens, own)))
    readings = named_in(tokens, own, used)
    others = [reading for reading in readings if reading.cards not in ((), used)]
    if others and not is_check and _is_beside_the_point(working, used, others[0].cards, _):
        return [_to_solve(reading, tokens, own) for reading in others]
    if not answer:
        _refuse_unreadable(working)
    if not readings[0].cards and len(used) < (solver.MIN_CARDS if is_check else SIZES[0]):
        return []
    if len({reading.target for reading in readings}) > 1:  # in "1+2 makes 3", 3 is only a result
        results = working.results
        aimed = [reading for reading in readings if reading.target not in results]
        readings = aimed or readings[-1:]
    if len(readings) > 1:
        unsure = (reading._replace(cards=reading.cards or used) for reading in readings)
        return [replace(_to_solve(reading, (), own), answer=text) for reading in unsure]
    check = _to_check(working, answer, readings[0], own)
    wants_a_hint = has(tokens_in(working.parts[0], _), Role.HINT) and not check.verdict
    return [replace(check, answer=None, hints=1) if wants_a_hint else check]


def _is_beside_the_point(working: Working, used: Cards, cards: Cards, _: Language) -> bool:
    """Whether the arithmetic is an earlier hand's, or an example that is no try at these cards."""
    after = list(tokens_in(f". {working.parts[-1].replace('!', '.')}", _))
    if any(Role.PAUSE in one.roles and Role.MOVING_ON in two.roles for one, two in pairwise(after)):
        return True
    is_a_try = (Counter(cards) - Counter(used)).total() <= 1
    return not is_a_try and has(tokens_in(working.parts[0], _), Role.EXAMPLE)


def _refuse_unreadable(working: Working) -> None:
    """Refuse broken arithmetic, so that it is not taken for cards, nor a part for the whole."""
    for text in (working.without_cards, *working.arithmetic):
        _refuse_bad_arithmetic(text)
    if solver.read_answer("\n".join(working.arithmetic)):  # as in "(1+2+3)*4 doubled"
        raise BadArithmetic(Verdict(reason=Reason.MALFORMED))


def _to_solve(reading: Reading, tokens: Sequence[Token], own: Rules) -> Question:
    target = own.target if reading.target is None else reading.target
    hints = int(has(tokens, Role.HINT))
    return Question(reading.cards, target, own.whole, hints, left_out=reading.left_out)


def _to_check(working: Working, answer: Answer | None, reading: Reading, own: Rules) -> Question:
    """Make a check. Unless the words name a target, it is what the arithmetic is said to make."""
    cards = reading.cards or (answer.cards if answer else ())
    target = own.target if reading.target is None else reading.target
    likeliest = answer.text if answer else "\n".join(working.arithmetic)
    check = Question(cards, target, own.whole, answer=likeliest, left_out=reading.left_out)
    claimed = answer.claimed if answer and reading.target is None else None
    if claimed is not None and claimed.denominator == 1 and not check.verdict.is_step:
        check = replace(check, target=int(claimed) if int(claimed) in TARGETS else target)
    read_every_way = replace(check, answer=working.without_cards)
    return read_every_way if not check.verdict and read_every_way.verdict else check


def _refuse_bad_arithmetic(text: str) -> None:
    verdict = solver.check(text, (0, 0))
    if verdict.is_arithmetic and verdict.reason not in _FAULTS_OF_THE_CARDS:
        raise BadArithmetic(verdict)


def _in_plain_terms(text: str, own: Rules) -> Question:
    """Read bare cards and words for rules. Here `4-6` is two cards, and not a range."""
    try:
        cards, target = solver.read_puzzle(text)
    except HandError as error:
        has_words = re.search(r"[^\W\d]", text)
        if error.flaw not in (Flaw.UNREADABLE, Flaw.TARGET_RANGE) or not has_words:
            raise
        asked = read_rule_words(text, own, targets=TARGETS)
        asked.refuse_words()
        cards = solver.read_puzzle(asked.rest).cards
        if len(cards) == own.size - 1 and asked.rules.target in RANKS and "=" not in text:
            raise  # in "make 3 3 8 8", the first 3 is no target
        return Question(cards, asked.rules.target, asked.rules.whole)
    return Question(cards, own.target if target is None else target, own.whole)


def _in_a_sentence(
    text: str, own: Rules, _: Language, earlier: Exception, *, is_command: bool
) -> list[Question]:
    tokens = list(tokens_in(text, _))
    if not has(tokens, Role.NUMBER):
        raise earlier
    _refuse_misspelt_rule(tokens)
    _refuse_arithmetic_in_words(tokens)
    is_asked = is_command or has(tokens, Role.HINT)
    fewest = min(own.size, STANDARD.size)
    return [
        _to_solve(reading, tokens, replace(own, whole=whole))
        for reading in puzzles_in(tokens, own)
        for whole in wholes_in(tokens, own)
        if is_asked or reading.target is not None or len(reading.cards) >= fewest
    ]


def _refuse_arithmetic_in_words(tokens: list[Token]) -> None:
    """Refuse "three times eight". To solve its hand would show it to one who wanted a check."""
    for left, sign, right in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if left.is_number and Role.SIGN in sign.roles and right.is_number and not right.is_doubtful:
            raise BadArithmetic(Verdict(reason=Reason.NOT_ARITHMETIC))


def _refuse_misspelt_rule(tokens: list[Token]) -> None:
    """Refuse a word like "hwole", since to ignore it would be to answer another question."""
    unknown = [token.text for token in tokens if Role.OTHER in token.roles]
    if len(unknown) == 1 and get_close_matches(unknown[0], synonyms(WHOLE), 1, 0.8):
        raise misread(unknown[0])
