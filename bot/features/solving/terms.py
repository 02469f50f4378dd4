"""The rules that a question states: those that the solver has, and those that it lacks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from bot.features.solving.phrases import (
    CUES,
    GOVERNORS,
    NEGATIONS,
    REACH,
    Phrase,
    Statement,
    count_words,
)
from bot.features.solving.question import FURTHER_OPERATIONS, Extras
from bot.features.solving.rule_words import Kind, Word
from bot.features.solving.vocabulary import Role, has, number_words, tokens_in
from bot.game.hand import SIZES, STANDARD
from bot.text.reading.rules import AFTER_SIZE
from bot.text.reading.words import LETTER, any_of, one_of
from solver import MAX_CARDS, Extra

_OF_ORDER = (Kind.ORDER, Kind.IN_ORDER, Kind.REORDER)
_DEMANDS = {Kind.WITHOUT, Kind.OPTIONAL, Kind.MUST, Kind.ONLY}
_ON_TOPIC = {Kind.TOPIC, Kind.OPERATION, Kind.ANSWER}
_RULES = {*Kind, *Extra} - {*GOVERNORS, *CUES, Kind.MARK, Kind.CHANGE, Kind.ANSWER}
_WITH_NUMBERS = (*Extra, Kind.SOME, Kind.UNKNOWN_RULE, Kind.YES_OR_NO)
_SIGNS = 4


@dataclass(slots=True)
class Terms:
    rest: str
    """The text without those phrases, such as "two-digit", whose numbers are no cards."""
    in_order: tuple[bool, ...] = ()
    """It is empty if nothing is said of the order, and has both values if that is in doubt."""
    some_cards: bool = False
    whole: bool = False
    extras: Extras = ()
    is_yes_or_no: bool = False
    unknown_rules: list[str] = field(default_factory=list)
    unknown_cards: list[str] = field(default_factory=list)

    def counts_below(self, size: int) -> list[str]:
        """Find the likes of "three cards", which for a larger hand is a rule."""
        counts = _count_pattern().finditer(self.rest)
        return [
            found[0]
            for found in counts
            if 1 < (number_words().get(found[1]) or int(found[1])) < size
        ]


def read_terms(text: str) -> Terms:
    said = Statement(text)
    terms = Terms(_without_rules(said), _order(said))
    unknown = [*filter(None, (_unknown(said, phrase) for phrase in said.phrases))]
    unknown += [*_unknown_demands(said), *_limits_on_signs(said)]
    terms.unknown_rules = [said.as_typed(span) for span in _apart(unknown)]
    for phrase in said.phrases:
        first = phrase.words[0]
        terms.some_cards |= phrase.has(Kind.ALL) and _spares_cards(said, first)
        terms.is_yes_or_no |= phrase.has(Kind.YES_OR_NO)
        if phrase.is_under(*NEGATIONS):
            terms.whole |= phrase.has(Kind.FRACTIONS)
            terms.is_yes_or_no |= phrase.has(Kind.ANSWER)
            continue
        # In "each sign at most once", it is not the cards that may be left out.
        is_of_signs = any(span.start < first.start < span.stop + REACH for span in unknown)
        terms.some_cards |= phrase.has(Kind.SOME, Kind.COUNTDOWN) and not is_of_signs
        terms.whole |= phrase.has(Kind.COUNTDOWN, Kind.EXACT)
        if phrase.has(*Extra) and not _is_only_talk(said, phrase):
            terms.extras += tuple(extra for extra in Extra if phrase.has(extra))
        terms.extras += FURTHER_OPERATIONS if phrase.has(Kind.ANY_OPERATION) else ()
        if phrase.has(Kind.UNKNOWN_CARD):
            terms.unknown_cards.append(said.as_typed(slice(first.start, first.end)))
    return terms


def _order(said: Statement) -> tuple[bool, ...]:
    """Each of "any", "change" and "not" turns the meaning round. The last statement counts."""
    is_an_exercise = any(phrase.has(Kind.FILL_IN) for phrase in said.phrases)
    in_order: tuple[bool, ...] = (True,) if is_an_exercise else ()
    for phrase in (phrase for phrase in said.phrases if phrase.has(*_OF_ORDER)):
        near = said.near(phrase.words[0])
        kinds = {word.kind for word in near}
        is_freed = bool(kinds & {Kind.CHANGE, Kind.REORDER})
        is_negated = any(
            other.words[0] in near and other.is_under(*NEGATIONS)
            for other in said.phrases
            if other.has(Kind.CHANGE, *_OF_ORDER)
        )
        if is_freed or kinds & {Kind.KEEP, Kind.IN_ORDER}:
            in_order = (is_freed == is_negated,)
        else:  # a bare "order" may be about anything
            in_order = in_order or (True, False)
    return in_order


def _is_only_talk(said: Statement, phrase: Phrase) -> bool:
    """Whether it is like the "powers" of "this is quite beyond my powers", and so no rule."""
    word, clause = phrase.words[0], said.clause(phrase.words[0])
    if phrase.governor or len(phrase.words) > 1 or phrase.has(Extra.FACTORIALS):
        return False
    is_cued = any(other.kind in (Kind.ALLOWED, *_ON_TOPIC) for other in said.near(word))
    before = re.split(r"\d", said.plain[clause.start : word.start])[-1]
    after = re.split(r"\d", said.plain[word.end : clause.stop])[0]
    return not is_cued and count_words(f"{before} {after}") > REACH


def _spares_cards(said: Statement, every: Word) -> bool:
    """Whether this is the "all" of "not all", or of "you need not use all"."""
    is_optional = any(word.kind is Kind.OPTIONAL for word in said.near(every, 2 * REACH))
    negations = (word for word in said.near(every, 1) if word.kind in NEGATIONS)
    return is_optional or any(word.start < every.start for word in negations)


def _unknown(said: Statement, phrase: Phrase) -> slice | None:
    """The solver cannot do without one of the four signs, nor be made to use an operation."""
    signs = sum(word.kind in (Kind.SIGN, Kind.MARK) for word in phrase.words)
    is_forbidden = phrase.is_under(Kind.NOT, Kind.WITHOUT)
    if phrase.has(Kind.SIGN) and signs < _SIGNS:
        if signs > 1 or is_forbidden or phrase.is_under(Kind.MUST, Kind.ONLY):
            return phrase.span
        clause = said.clause(phrase.words[0])
        kinds = said.kinds_in(clause)
        is_about_it = len(phrase.words) == 1 and {Kind.OPERATION, Kind.TOPIC} <= kinds
        is_a_demand = kinds & _DEMANDS or is_about_it  # "the last operation is a division"
        return clause if is_a_demand and Kind.EXACT not in kinds else None
    if is_forbidden:
        return phrase.span if phrase.has(Kind.USUALLY_ALLOWED) else None
    is_required = phrase.has(*Extra) and phrase.is_under(Kind.MUST)
    return phrase.span if is_required or phrase.has(Kind.UNKNOWN_RULE) else None


def _limits_on_signs(said: Statement) -> Iterator[slice]:
    """Find "each" where it is said of the signs, and not of the cards."""
    subjects = [word for word in said.words if word.kind in (Kind.OPERATION, Kind.TOPIC)]
    for each in (word for word in said.words if word.kind is Kind.EACH):
        subject = next((word for word in subjects if word.start > each.start), None)
        if subject and subject.kind is Kind.OPERATION and said.distance(each, subject) <= REACH:
            yield slice(each.start, said.clause(each).stop)


def _unknown_demands(said: Statement) -> Iterator[slice]:
    """Find each clause that demands something of a solution, in words that name no known rule."""
    for word in (word for word in said.idle_governors if word.kind in _DEMANDS):
        clause = said.clause(word)
        rest = said.plain[word.end : clause.stop]
        is_known = said.kinds_in(slice(word.end, clause.stop)) & _RULES
        is_on_topic = said.kinds_in(clause) & _ON_TOPIC or re.search(r"\d", rest)
        if is_on_topic and not is_known and not _names_the_puzzle(rest, said.plain[clause.stop :]):
            yield slice(word.start, clause.stop) if count_words(rest) > 1 else clause


def _apart(spans: list[slice]) -> list[slice]:
    """Make one span of any that overlap."""
    merged: list[slice] = []
    for span in sorted(spans, key=lambda span: span.start):
        if merged and span.start < merged[-1].stop:
            merged[-1] = slice(merged[-1].start, max(merged[-1].stop, span.stop))
        else:
            merged.append(span)
    return merged


def _names_the_puzzle(rest: str, later: str) -> bool:
    """Whether a demand goes on with the cards or the target, as "must make 36" does."""
    words = re.split(r"\d", rest)[0]
    if words == rest:
        return False
    numbers = re.split(r"[^\d\W]", (rest + later)[len(words) :])[0]
    has_cards = len(re.findall(r"\d", numbers)) >= SIZES[0]
    is_aiming = has(tokens_in(words)[-2:], Role.BEFORE_TARGET)
    return has_cards or is_aiming or str(STANDARD.target) in rest


@cache
def _count_pattern() -> re.Pattern[str]:
    """A number after another, or before one as in 两张3, is a card and no count."""
    count = one_of(word for word, number in number_words().items() if 1 < number < MAX_CARDS)
    start = rf"(?<!{LETTER}|\d)(?<!\d[ ,])(?<!\d, )"
    return re.compile(rf"{start}(\d|{count}) ?{any_of(AFTER_SIZE)}(?! ?(?:\d|[ajqk](?!{LETTER})))")


def _without_rules(said: Statement) -> str:
    plain = said.plain
    for word in reversed(said.words):
        if word.kind in _WITH_NUMBERS:
            plain = f"{plain[: word.start]} ! {plain[word.end :]}"
    return plain
