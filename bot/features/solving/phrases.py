"""How the words for rules hang together in a text.

Words that are listed together, like "powers, roots or factorials", are a phrase. A word such as
"without" or "only" governs the phrase after it, or failing that, the one before.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from bot.features.solving.rule_words import Kind, Word, plainly, words_in
from bot.text.reading.words import IDEOGRAPH, LETTER
from solver import Extra

REACH = 3
"""So many words may stand between two that belong together."""
NEGATIONS = (Kind.NOT, Kind.WITHOUT, Kind.OPTIONAL)
GOVERNORS = (*NEGATIONS, Kind.ALLOWED, Kind.MUST, Kind.ONLY)
CUES = (Kind.OR, Kind.TOPIC, Kind.OPERATION, Kind.EACH, Kind.KEEP)
"""These words only bear on others, and are in no phrase."""

_LISTED = (*Extra, Kind.SIGN, Kind.MARK, Kind.FRACTIONS, Kind.USUALLY_ALLOWED, Kind.UNKNOWN_RULE)
_PAUSE = re.compile(r"[,;.!?。،؛؟]| - ")
_WORD = re.compile(rf"{LETTER}+|{IDEOGRAPH}{{1,2}}")


@dataclass(slots=True)
class Phrase:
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


class Statement:
    """A text is folded, and its words for rules are found and put into phrases."""

    def __init__(self, text: str) -> None:
        self._typed = text
        self.plain = plainly(text)
        self.words = list(words_in(self.plain))
        self.phrases = self._phrases()
        self.idle_governors = [word for word in self._governors() if not self._governs(word)]

    def distance(self, first: Word, second: Word) -> float:
        """Count the words between the two. A pause or a number puts them out of reach."""
        between = self.plain[min(first.end, second.end) : max(first.start, second.start)]
        return inf if _PAUSE.search(between) or re.search(r"\d", between) else count_words(between)

    def near(self, word: Word, reach: int = REACH) -> list[Word]:
        return [other for other in self.words if self.distance(word, other) <= reach]

    def clause(self, word: Word) -> slice:
        pauses = [pause.start() for pause in _PAUSE.finditer(self.plain)]
        start = max((at + 1 for at in pauses if at < word.start), default=0)
        return slice(start, min((at for at in pauses if at >= word.end), default=len(self.plain)))

    def kinds_in(self, span: slice) -> set[Kind | Extra]:
        return {word.kind for word in self.words if span.start <= word.start < span.stop}

    def as_typed(self, span: slice) -> str:
        """Give that part back the capitals and accents that it was typed with."""
        typed = {plainly(word): word for word in re.findall(r"[\w\u200c]+", self._typed)}
        return re.sub(r"\w+", lambda word: typed.get(word[0], word[0]), self.plain[span]).strip()

    def _phrases(self) -> list[Phrase]:
        phrases: list[Phrase] = []
        kept = [word for word in self.words if word.kind not in CUES]
        for before, word, after in zip([None, *kept], kept, [*kept[1:], None], strict=False):
            if before and self._continues_a_list(before, word, after):
                phrases[-1].words.append(word)
            elif word.kind not in GOVERNORS:
                phrases.append(Phrase([word]))
        # Outside a list of signs, a dash or a "!" is only punctuation.
        return [
            phrase
            for phrase in phrases
            if self.kinds_in(phrase.span) - {Kind.MARK} and self.plain[phrase.span] != "!"
        ]

    def _continues_a_list(self, before: Word, word: Word, after: Word | None) -> bool:
        between = self.plain[before.end : word.start]
        if (
            before.kind not in _LISTED
            or word.kind not in _LISTED
            or re.search(r"[\d.;。]", between)
        ):
            return False
        if Kind.OR in self.kinds_in(slice(before.end, word.start)):
            return count_words(between) <= 1
        # In "no powers, roots allowed", the comma ends the list.
        has_its_own = after and after.kind in GOVERNORS and self.distance(word, after) <= 1
        return not count_words(between) and not ("," in between and has_its_own)

    def _governors(self) -> Iterator[Word]:
        """Only the first of two together counts, as in "don't allow" or "only with"."""
        last = None
        for word in (word for word in self.words if word.kind in GOVERNORS):
            is_weaker = last and last.kind is not Kind.ALLOWED and word.kind not in NEGATIONS
            if not (last and is_weaker and self.distance(last, word) == 0):
                yield (last := word)

    def _governs(self, word: Word) -> bool:
        """Give the word to its phrase, and say whether it has one."""
        earlier = [phrase for phrase in self.phrases if phrase.words[0].start < word.start]
        for after in self.phrases[len(earlier) :][:1]:
            if self.distance(word, after.words[0]) <= REACH:
                after.governor = word
                return True
        if word.kind is Kind.ALLOWED or not earlier:
            return False
        if self.distance(earlier[-1].words[-1], word) >= REACH:
            return False
        # In "with powers it can't be done" they are allowed, but not in "but powers no".
        ends_a_clause = not count_words(self.plain[word.end : self.clause(word).stop])
        is_in_doubt = earlier[-1].governor or earlier[-1].has(Kind.FRACTIONS, Kind.ANSWER)
        if ends_a_clause or not (word.kind is Kind.NOT and is_in_doubt):
            earlier[-1].governor = word
        return True


def count_words(text: str) -> int:
    return len(_WORD.findall(text))
