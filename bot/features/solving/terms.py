"""Reading the rules that a question states.

Words that are listed together, like "powers, roots or factorials", are a phrase. A word such as
"without" or "only" governs the phrase after it, or failing that, the one before.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.features.solving.question import FURTHER_OPERATIONS
from bot.features.solving.rule_words import Kind, Word, plainly, words_in
from bot.text.reading.words import IDEOGRAPH, LETTER
from solver import Extra

_NEGATIONS = (Kind.NOT, Kind.WITHOUT, Kind.OPTIONAL)
_GOVERNORS = (*_NEGATIONS, Kind.ALLOWED, Kind.MUST, Kind.ONLY)
_OPERATIONS = (*Extra, Kind.SIGN, Kind.MARK, Kind.USUALLY_ALLOWED, Kind.UNKNOWN_RULE)
_WITH_NUMBERS = (*Extra, Kind.SOME, Kind.UNKNOWN_RULE, Kind.YES_OR_NO)
_PAUSE = re.compile(r"[,;.!?。،؛؟]| - ")
_WORD = re.compile(rf"{LETTER}+|{IDEOGRAPH}{{1,2}}")
_REACH = 3  # words between a governor and its phrase
_SIGNS = 4


@dataclass(slots=True)
class Terms:
    rest: str
    """The text without those phrases, such as "two-digit", whose numbers are no cards."""
    in_order: bool | None = None
    """It is `None` if nothing is said."""
    some_cards: bool = False
    whole: bool = False
    extras: tuple[Extra, ...] = ()
    is_yes_or_no: bool = False
    unknown_rules: list[str] = field(default_factory=list)
    unknown_cards: list[str] = field(default_factory=list)


@dataclass(slots=True)
class _Phrase:
    words: list[Word]
    governor: Word | None = None

    def has(self, *kinds: Kind | Extra) -> bool:
        return any(word.kind in kinds for word in self.words)

    def is_under(self, *kinds: Kind) -> bool:
        return self.governor is not None and self.governor.kind in kinds

    @property
    def span(self) -> slice:
        words = [*self.words, *filter(None, [self.governor])]
        return slice(min(word.start for word in words), max(word.end for word in words))


def read_terms(text: str) -> Terms:
    plain = plainly(text)
    words = list(words_in(plain))
    phrases = _phrases(plain, words)
    idle = _govern(plain, words, phrases)
    terms = Terms(_without_rules(plain, words), _order(plain, phrases))
    unknown = [phrase.span for phrase in phrases if _is_unknown(phrase)]
    unknown += _unknown_demands(plain, idle, phrases)
    for phrase in phrases:
        if phrase.has(Kind.ALL):
            terms.some_cards |= _spares_cards(plain, phrase, words)
        terms.is_yes_or_no |= phrase.has(Kind.YES_OR_NO)
        if phrase.is_under(*_NEGATIONS):
            continue
        terms.some_cards |= phrase.has(Kind.SOME, Kind.COUNTDOWN)
        terms.whole |= phrase.has(Kind.COUNTDOWN)
        terms.extras += tuple(extra for extra in Extra if phrase.has(extra))
        terms.extras += FURTHER_OPERATIONS if phrase.has(Kind.ANY_OPERATION) else ()
        if phrase.has(Kind.UNKNOWN_CARD):
            terms.unknown_cards.append(_as_typed(plain[slice(*phrase.words[0][1:])], text))
    terms.unknown_rules = [*dict.fromkeys(_as_typed(plain[span], text) for span in unknown)]
    return terms


def _distance(plain: str, first: Word, second: Word) -> int:
    """Count the words between the two. A pause or a number puts them out of reach."""
    between = plain[min(first.end, second.end) : max(first.start, second.start)]
    return len(plain) if _PAUSE.search(between) or re.search(r"\d", between) else _count(between)


def _count(text: str) -> int:
    return len(_WORD.findall(text))


def _phrases(plain: str, words: list[Word]) -> list[_Phrase]:
    phrases: list[_Phrase] = []
    kept = [word for word in words if word.kind is not Kind.OR]
    for before, word, after in zip([None, *kept], kept, [*kept[1:], None], strict=False):
        if word.kind in _GOVERNORS:
            continue
        if before and before.kind in _OPERATIONS and word.kind in _OPERATIONS:
            between = plain[before.end : word.start]
            ors = sum(
                each.kind is Kind.OR for each in words if before.start < each.start < word.end
            )
            # In "no powers, roots allowed", the comma ends the list.
            is_its_own = "," in between and after and after.kind in _GOVERNORS and not ors
            is_its_own = is_its_own and after and _distance(plain, word, after) <= 1
            if _count(between) <= ors and not is_its_own and not re.search(r"[\d.;。]", between):
                phrases[-1].words.append(word)
                continue
        phrases.append(_Phrase([word]))
    return [phrase for phrase in phrases if {word.kind for word in phrase.words} != {Kind.MARK}]


def _govern(plain: str, words: list[Word], phrases: list[_Phrase]) -> list[Word]:
    """Give each phrase its governor, and return the governors that have no phrase."""
    idle = []
    for word in _governors(plain, words):
        after = next((phrase for phrase in phrases if phrase.words[0].start > word.start), None)
        earlier = [phrase for phrase in phrases if phrase.words[0].start < word.start]
        if after and _distance(plain, word, after.words[0]) <= _REACH:
            after.governor = word
        elif word.kind is Kind.ALLOWED:
            continue
        elif earlier and _distance(plain, earlier[-1].words[-1], word) < _REACH:
            # In "with powers it can't be done", the powers are allowed.
            if not (word.kind is Kind.NOT and earlier[-1].governor):
                earlier[-1].governor = word
        else:
            idle.append(word)
    return idle


def _governors(plain: str, words: list[Word]) -> Iterator[Word]:
    """Only the first of two together counts, as in "don't allow" or "only with"."""
    last = None
    for word in (word for word in words if word.kind in _GOVERNORS):
        is_weaker = last and last.kind is not Kind.ALLOWED and word.kind not in _NEGATIONS
        if not (last and is_weaker and _distance(plain, last, word) == 0):
            yield (last := word)


def _order(plain: str, phrases: list[_Phrase]) -> bool | None:
    """Each of "any", "change" and "not" turns the meaning round. The last statement counts."""
    in_order = True if any(phrase.has(Kind.FILL_IN) for phrase in phrases) else None
    for phrase in (phrase for phrase in phrases if phrase.has(Kind.ORDER, Kind.REORDER)):
        near = [
            other
            for other in phrases
            if other.has(Kind.CHANGE, Kind.REORDER, Kind.ORDER)
            and _distance(plain, phrase.words[0], other.words[0]) <= _REACH
        ]
        is_freed = any(other.has(Kind.CHANGE, Kind.REORDER) for other in near)
        in_order = is_freed == any(other.is_under(*_NEGATIONS) for other in near)
    return in_order


def _spares_cards(plain: str, phrase: _Phrase, words: list[Word]) -> bool:
    """Whether this is the "all" of "not all", or of "you need not use all"."""
    (every,) = phrase.words
    return any(
        _distance(plain, word, every) <= 2 * _REACH
        if word.kind is Kind.OPTIONAL
        else word.start < every.start and _distance(plain, word, every) <= 1
        for word in words
        if word.kind in _NEGATIONS
    )


def _is_unknown(phrase: _Phrase) -> bool:
    """The solver cannot do without one of the four signs, nor be made to use an operation."""
    signs = sum(word.kind in (Kind.SIGN, Kind.MARK) for word in phrase.words)
    is_forbidden = phrase.is_under(Kind.NOT, Kind.WITHOUT)
    if phrase.has(Kind.SIGN) and signs < _SIGNS:
        return signs > 1 or is_forbidden or phrase.is_under(Kind.MUST, Kind.ONLY)
    if is_forbidden:
        return phrase.has(Kind.USUALLY_ALLOWED)
    return phrase.has(Kind.UNKNOWN_RULE) or (phrase.has(*Extra) and phrase.is_under(Kind.MUST))


def _unknown_demands(plain: str, idle: list[Word], phrases: list[_Phrase]) -> Iterator[slice]:
    """Find each clause that demands something, but names no rule, nor the cards, nor a target."""
    pauses = [pause.start() for pause in _PAUSE.finditer(plain)]
    for word in idle:
        start = max((at + 1 for at in pauses if at < word.start), default=0)
        end = min((at for at in pauses if at >= word.end), default=len(plain))
        rest = plain[word.end : end]
        is_known = any(word.start < phrase.words[0].start < end for phrase in phrases)
        is_the_puzzle = re.search(r"\d\d|\d\D+\d|\d\W*$", rest) and _count(rest) <= _REACH
        if word.kind in (Kind.WITHOUT, Kind.MUST, Kind.ONLY) and not (is_known or is_the_puzzle):
            yield slice(word.start if _count(rest) else start, end)


def _without_rules(plain: str, words: list[Word]) -> str:
    for word in reversed(words):
        if word.kind in _WITH_NUMBERS:
            plain = f"{plain[: word.start]} ! {plain[word.end :]}"
    return plain


def _as_typed(phrase: str, text: str) -> str:
    """Give the phrase back the capitals and accents that it was typed with."""
    typed = {plainly(word): word for word in re.findall(r"[\w\u200c]+", text)}
    return re.sub(r"\w+", lambda word: typed.get(word[0], word[0]), phrase).strip()
