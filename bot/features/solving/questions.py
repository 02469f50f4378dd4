"""What someone is asking: for a solution, for a hint, or whether their arithmetic is right."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

import solver
from bot.features.solving.sentences import puzzles_in
from bot.features.solving.vocabulary import Role, Token, tokens_in
from bot.game.rules import RANKS, SIZES, STANDARD, Cards, Rules
from bot.play.refusals import Refused
from bot.text.language import Language, load_languages
from bot.text.refusals import misread
from bot.text.rule_words import WHOLE, read_rule_words
from solver import MAX_LENGTH, MAX_TARGET, Flaw, HandError, Reason, Verdict

TARGETS = range(MAX_TARGET + 1)
_ARITHMETIC = re.compile(r"[\d(][-−+*×/÷^\d() ]*")
_CLAIM = re.compile(
    r"(?<=[\d)])(?: (?:[^\W\d]{2,12} ){0,3}|(?:是|得|等于|等於))(\d{1,4})[吗嗎]?\s?[?？؟]$"
)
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

    @property
    def rules(self) -> Rules:
        return Rules(self.target, len(self.cards), whole=self.whole)

    @property
    def verdict(self) -> Verdict:
        return solver.check(self.answer or "", self.cards, self.target, whole=self.whole)

    @property
    def reveals(self) -> bool:
        """Being told that an answer is wrong gives nothing away."""
        return self.answer is None or self.verdict.correct


class BadArithmetic(ValueError):
    """It is arithmetic, but has no value, or uses what the game does not allow."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


def read_questions(text: str, own: Rules, _: Language, *, is_command: bool) -> list[Question]:
    """Each likely reading. It raises `HandError`, `BadArithmetic` or `Refused` if there is none.

    Without a command the text may be no question at all, so it takes more cards to make one.
    """
    if len(text) > MAX_LENGTH:
        raise HandError(Flaw.CARD_COUNT)
    fewest = solver.MIN_CARDS if is_command else SIZES[0]
    answer = solver.read_answer(_with_its_claim(text))
    if answer and len(answer.cards) >= SIZES[0] and not _is_a_list(answer.text):
        return [read_check(text, own)]
    if not answer and not _is_a_list(text):
        _refuse_bad_arithmetic(text)
    for piece in _ARITHMETIC.findall(solver.plain_characters(text)):
        if not (_is_a_list(piece) or solver.read_answer(piece)) and re.search(
            r"\d\D+\d\D+\d", piece
        ):
            _refuse_bad_arithmetic(piece)
    try:
        questions = [_in_plain_terms(text, own)]
    except (HandError, Refused) as error:
        if not re.search(r"[^\W\d]|[?？؟]", text):
            raise
        questions = _in_a_sentence(text, own, _, error, is_command=is_command)
    if questions := [it for it in questions if len(it.cards) >= fewest]:
        return questions
    raise HandError(Flaw.CARD_COUNT)


def read_check(text: str, own: Rules) -> Question:
    """What the arithmetic is said to make is its target."""
    if (answer := solver.read_answer(_with_its_claim(text))) is None:
        _refuse_bad_arithmetic(text)
        raise HandError(Flaw.CARD_COUNT)
    claimed = answer.claimed
    is_target = claimed is not None and claimed.denominator == 1 and claimed.numerator in TARGETS
    target = int(claimed or 0) if is_target else own.target
    return Question(answer.cards, target, own.whole, answer=answer.text)


def _with_its_claim(text: str) -> str:
    """To ask whether 2*3*6 makes 36 is to claim `2*3*6=36`."""
    return text if "=" in text or len(text) > MAX_LENGTH else _CLAIM.sub(r"=\1", text)


def _is_a_list(text: str) -> bool:
    """One kind of mark between cards, as in `3-3-8-8` or `3/3/8/8`, only keeps them apart."""
    plain = solver.plain_characters(text).strip("() ")
    kinds = sum(bool(re.search(marks, plain)) for marks in ("[-−]", "[/÷]", "[()]"))
    return kinds <= 1 and not re.search(r"[\d)] ?[+*×x^] ?[\d(]", plain)


def _refuse_bad_arithmetic(text: str) -> None:
    verdict = solver.check(text, (0, 0))
    if verdict.is_arithmetic and verdict.reason not in _FAULTS_OF_THE_CARDS:
        raise BadArithmetic(verdict)


def _in_plain_terms(text: str, own: Rules) -> Question:
    """Cards and the words for rules. Cards come first, since `4-6` is two of them here."""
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
    roles = {role for token in tokens for role in token.roles}
    if Role.NUMBER not in roles:
        raise earlier
    _refuse_misspelt_rule(tokens)
    whole, hints = own.whole or Role.WHOLE in roles, int(Role.HINT in roles)
    return [
        Question(cards, own.target if target is None else target, whole, hints)
        for cards, target in puzzles_in(tokens, own)
        if is_command or hints or target is not None or len(cards) >= min(own.size, STANDARD.size)
    ]


def _refuse_misspelt_rule(tokens: list[Token]) -> None:
    """Ignoring "hwole" would answer another question than the one that was asked."""
    unknown = [token.text for token in tokens if Role.OTHER in token.roles]
    if len(unknown) == 1 and get_close_matches(unknown[0], load_languages().words(WHOLE), 1, 0.8):
        raise misread(unknown[0])
