"""Reading the rules that a question states.

Words that are listed together, like "powers, roots or factorials", are a phrase. A word such as
"without" or "only" governs the phrase after it, or failing that, the one before.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from bot.features.solving.question import FURTHER_OPERATIONS
from bot.features.solving.rule_words import Kind, Word, plainly, words_in
from bot.features.solving.vocabulary import is_aiming, number_words
from bot.game.hand import SIZES, STANDARD
from bot.text.reading.rules import AFTER_SIZE
from bot.text.reading.words import IDEOGRAPH, LETTER, any_of, one_of
from solver import MAX_CARDS, Extra

_NEGATIONS = (Kind.NOT, Kind.WITHOUT, Kind.OPTIONAL)
_GOVERNORS = (*_NEGATIONS, Kind.ALLOWED, Kind.MUST, Kind.ONLY)
_OPERATIONS = (
    *Extra,
    Kind.SIGN,
    Kind.MARK,
    Kind.FRACTIONS,
    Kind.USUALLY_ALLOWED,
    Kind.UNKNOWN_RULE,
)
_OF_ORDER = (Kind.ORDER, Kind.IN_ORDER, Kind.REORDER)
_WITH_NUMBERS = (*Extra, Kind.SOME, Kind.UNKNOWN_RULE, Kind.YES_OR_NO)
_NAMED = {*Kind, *Extra} - {*_GOVERNORS, Kind.OR, Kind.TOPIC, Kind.MARK, Kind.CHANGE, Kind.KEEP}
_PAUSE = re.compile(r"[,;.!?。،؛؟]| - ")
_WORD = re.compile(rf"{LETTER}+|{IDEOGRAPH}{{1,2}}")
_REACH = 3  # words between a governor and its phrase
_SIGNS = 4


@dataclass(slots=True)
class Terms:
    rest: str
    """The text without those phrases, such as "two-digit", whose numbers are no cards."""
    in_order: tuple[bool, ...] = ()
    """It is empty if nothing is said of the order, and has both values if that is in doubt."""
    some_cards: bool = False
    whole: bool = False
    extras: tuple[Extra, ...] = ()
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
    terms = Terms(_without_rules(plain, words), _order(plain, phrases, words))
    unknown = [phrase.span for phrase in phrases if _is_unknown(phrase)]
    unknown += _unknown_demands(plain, idle, words)
    for phrase in phrases:
        if phrase.has(Kind.ALL):
            terms.some_cards |= _spares_cards(plain, phrase, words)
        terms.is_yes_or_no |= phrase.has(Kind.YES_OR_NO)
        if phrase.is_under(*_NEGATIONS):
            terms.whole |= phrase.has(Kind.FRACTIONS)
            continue
        # In "each sign at most once", it is not the cards that may be left out.
        is_of_signs = any(phrase.words[0].start - span.stop in range(_REACH) for span in unknown)
        terms.some_cards |= phrase.has(Kind.SOME, Kind.COUNTDOWN) and not is_of_signs
        terms.whole |= phrase.has(Kind.COUNTDOWN, Kind.EXACT)
        if phrase.has(*Extra) and not _is_only_talk(plain, phrase, words):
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


def _clause(plain: str, word: Word) -> slice:
    pauses = [pause.start() for pause in _PAUSE.finditer(plain)]
    start = max((at + 1 for at in pauses if at < word.start), default=0)
    return slice(start, min((at for at in pauses if at >= word.end), default=len(plain)))


def _count(text: str) -> int:
    return len(_WORD.findall(text))


def _phrases(plain: str, words: list[Word]) -> list[_Phrase]:
    phrases: list[_Phrase] = []
    kept = [word for word in words if word.kind not in (Kind.OR, Kind.TOPIC, Kind.KEEP)]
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
    marks = [each for each in phrases if all(word.kind is Kind.MARK for word in each.words)]
    return [phrase for phrase in phrases if phrase not in marks and plain[phrase.span] != "!"]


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
            # In "with powers it can't be done" they are allowed, but not in "but powers no".
            ends_a_clause = not _count(plain[word.end : _clause(plain, word).stop])
            if ends_a_clause or not (word.kind is Kind.NOT and earlier[-1].governor):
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


def _order(plain: str, phrases: list[_Phrase], words: list[Word]) -> tuple[bool, ...]:
    """Each of "any", "change" and "not" turns the meaning round. The last statement counts."""
    in_order: tuple[bool, ...] = (True,) if any(each.has(Kind.FILL_IN) for each in phrases) else ()
    for phrase in (each for each in phrases if each.has(*_OF_ORDER)):
        near = [word for word in words if _distance(plain, phrase.words[0], word) <= _REACH]
        kinds = {word.kind for word in near}
        is_freed = bool(kinds & {Kind.CHANGE, Kind.REORDER})
        is_negated = any(
            other.words[0] in near and other.is_under(*_NEGATIONS)
            for other in phrases
            if other.has(Kind.CHANGE, *_OF_ORDER)
        )
        if is_freed or is_negated or kinds & {Kind.KEEP, Kind.IN_ORDER}:
            in_order = (is_freed == is_negated,)
        else:  # a bare "order" may be about anything
            in_order = in_order or (True, False)
    return in_order


def _is_only_talk(plain: str, phrase: _Phrase, words: list[Word]) -> bool:
    """Whether it is like the "powers" of "this is quite beyond my powers", and so no rule."""
    word, clause = phrase.words[0], _clause(plain, phrase.words[0])
    if phrase.governor or len(phrase.words) > 1 or not phrase.has(Extra.POWERS, Extra.ROOTS):
        return False
    cues = (other for other in words if other.kind in (Kind.ALLOWED, Kind.TOPIC))
    is_cued = any(_distance(plain, word, cue) <= _REACH for cue in cues)
    around = re.split(r"\d", plain[clause.start : word.start])[-1] + " "
    around += re.split(r"\d", plain[word.end : clause.stop])[0]
    return not is_cued and _count(around) > _REACH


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


def _unknown_demands(plain: str, idle: list[Word], words: list[Word]) -> Iterator[slice]:
    """Find each clause that demands something of a solution, in words that name no known rule."""
    for word in (word for word in idle if word.kind in (Kind.WITHOUT, Kind.MUST, Kind.ONLY)):
        start, end, _ = _clause(plain, word).indices(len(plain))
        kinds = {other.kind for other in words if start <= other.start < end}
        is_known = any(word.start < other.start < end for other in words if other.kind in _NAMED)
        rest = plain[word.end : end]
        is_on_topic = Kind.TOPIC in kinds or re.search(r"\d", rest)
        if is_on_topic and not is_known and not _names_the_puzzle(rest, plain[end:]):
            yield slice(word.start if _count(rest) > 1 else start, end)


def _names_the_puzzle(rest: str, later: str) -> bool:
    """Whether a demand goes on with the cards or the target, as "must make 36" does."""
    words = re.split(r"\d", rest)[0]
    numbers = re.match(r"[\d\W]*", (rest + later)[len(words) :])
    has_cards = numbers and words != rest and len(re.findall(r"\d", numbers[0])) >= SIZES[0]
    return bool(has_cards or (words != rest and is_aiming(words)) or str(STANDARD.target) in rest)


@cache
def _count_pattern() -> re.Pattern[str]:
    """A number after another, or before one as in 两张3, is a card and no count."""
    count = one_of(word for word, number in number_words().items() if 1 < number < MAX_CARDS)
    start = rf"(?<!{LETTER}|\d)(?<!\d[ ,])(?<!\d, )"
    return re.compile(rf"{start}(\d|{count}) ?{any_of(AFTER_SIZE)}(?! ?(?:\d|[ajqk](?!{LETTER})))")


def _without_rules(plain: str, words: list[Word]) -> str:
    for word in reversed(words):
        if word.kind in _WITH_NUMBERS:
            plain = f"{plain[: word.start]} ! {plain[word.end :]}"
    return plain


def _as_typed(phrase: str, text: str) -> str:
    """Give the phrase back the capitals and accents that it was typed with."""
    typed = {plainly(word): word for word in re.findall(r"[\w\u200c]+", text)}
    return re.sub(r"\w+", lambda word: typed.get(word[0], word[0]), phrase).strip()
