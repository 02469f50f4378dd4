"""The words that ask for rules and a level. They are the same wherever a game starts."""

import re
from dataclasses import dataclass, replace
from functools import cache

import solver
from bot.game.hand import RANKS, SIZES, STANDARD, TARGETS, Cards, Rules
from bot.text.language import folded, translatable
from bot.text.reading.words import any_of, refuse_long
from bot.text.refusals import UNKNOWN_WORD, misread
from solver import HandError, Level

_RANK = r"\d+|(?<![^\W\d])[ajqk](?![^\W\d])"
_FACES = {"a": "1", "j": "11", "q": "12", "k": "13"}

# Translators: these are all the words that a player may type for one thing, with | between them.
_LEVELS = {
    Level.EASY: translatable("easy"),
    Level.MEDIUM: translatable("medium"),
    Level.HARD: translatable("hard"),
    Level.EXPERT: translatable("expert"),
}
BEFORE_TARGET = translatable("to|target|make")
AFTER_SIZE = translatable("cards|card")
_UNITS = translatable("hands|hand|minutes|minute|mins|min")
WHOLE = translatable(
    "whole|whole numbers|whole numbers only|no fractions|without fractions|integers"
)
FRACTIONS = translatable("fractions|with fractions")
_STANDARD = translatable("standard|classic")

_TWICE = translatable("{word} contradicts another word in your command.")
_BAD_TARGET = translatable("{word}: the target is from 0 to 999.")
_BAD_SIZE = translatable("{word}: a hand has 3 to 5 cards.")
_RANGE_OR_TARGET = translatable(
    "{word}: write <code>1-9</code> for a range of cards, or <code>=9</code> for a target."
)
_BAD_RANGE = translatable("{word}: cards run from 1 to 13, the lower first.")


@dataclass(frozen=True, slots=True)
class RuleWords:
    """What the words after a command ask for."""

    rules: Rules
    level: Level | None
    rest: str
    """What is left: a number or some cards, to be read by one of the methods."""

    def number(self, default: int) -> int:
        words = self.rest.split()
        for index, word in enumerate(words):
            if index or not re.fullmatch(r"-?\d+", word):
                raise misread(word)
        return int(words[0]) if words else default

    def refuse_rest(self) -> None:
        for word in self.rest.split():
            raise misread(word)

    def refuse_words(self) -> None:
        """Refuse the first word left that is not made of numbers and faces."""
        for word in self.rest.split():
            if re.search(r"[^\W\dajqk]", word):
                raise misread(word)

    def cards(self) -> Cards | None:
        """Read the rest as a chosen hand, if there is any."""
        if not self.rest:
            return None
        try:
            cards = solver.read_puzzle(self.rest).cards
        except HandError:
            self.refuse_words()
            raise misread(self.rest) from None
        if len(cards) not in SIZES:
            raise misread(self.rest, _BAD_SIZE)
        return cards


def read_rule_words(text: str, own: Rules, *, targets: range = TARGETS) -> RuleWords:
    """Read the words after a command as changes to the chat's `own` rules."""
    refuse_long(text)
    if not text:  # so a bare command does not wait for the words of every language
        return RuleWords(own, None, "")
    choices: dict[str, int] = {}
    levels: set[Level] = set()
    text = folded(text)
    for found in _words().finditer(text):
        kind = found.lastgroup or ""
        new = _choices(kind, found[0], targets)
        levels |= {Level(kind)} if kind in list(Level) else set()
        own = STANDARD if kind == "standard" else own
        if len(levels) > 1 or any(choices.get(name, new[name]) != new[name] for name in new):
            raise misread(found[0], _TWICE)
        choices |= new
    rest = " ".join(re.sub("[,;!?、。،]", " ", _words().sub(" ", text)).split()).rstrip(".")
    _refuse_range_or_target(text, rest, choices.get("target"))
    whole = bool(choices.pop("whole", own.whole))
    return RuleWords(replace(own, **choices, whole=whole), next(iter(levels), None), rest)


def words_for(rules: Rules | None, level: Level | None = None) -> str:
    """Write words that ask for these rules in any chat, or for its own if there are none."""
    words = [level] if level else []
    if rules is None:
        return " ".join(words)
    steps = "whole" if rules.whole else "fractions"
    ranks = f"{rules.lowest}-{rules.highest}"
    return " ".join([*words, f"={rules.target}", f"{rules.size}cards", ranks, steps])


def _refuse_range_or_target(text: str, rest: str, target: int | None) -> None:
    """Refuse `1 to 9`, which may be a range of cards, or a count and a target."""
    if not (rest.isdecimal() and int(rest) < (target or 0) <= RANKS[-1]):
        return
    if found := re.search(rf"{rest} ?[^\W\d]+ ?{target}(?!\d)", text):
        raise misread(found[0], _RANGE_OR_TARGET)


def _choices(kind: str, word: str, targets: range) -> dict[str, int]:
    """Return the values that this word gives to fields of `Rules`."""
    numbers = [int(_FACES.get(rank, rank)) for rank in re.findall(_RANK, word)]
    match kind:
        case "target":
            if numbers[-1] not in targets or not re.fullmatch(r"[^-\d]*\d+点?", word):
                raise misread(word, _BAD_TARGET if targets is TARGETS else UNKNOWN_WORD)
            return {"target": numbers[-1]}
        case "size":
            if numbers[0] not in SIZES:
                raise misread(word, _BAD_SIZE)
            return {"size": numbers[0]}
        case "range":
            if not RANKS[0] <= numbers[0] <= numbers[1] <= RANKS[-1]:
                raise misread(word, _BAD_RANGE)
            return {"lowest": numbers[0], "highest": numbers[1]}
        case "whole" | "fractions":
            return {"whole": kind == "whole"}
    return {}


@cache
def _words() -> re.Pattern[str]:
    dash = r"(?:[-\u2010-\u2015−~]|\.\.)"
    kinds = {
        "target": rf"(?:=|→|{any_of(BEFORE_TARGET)})[ =:]*-?\d+(?:[./]\d+)?点?",
        "size": rf"\d+[ -]?{any_of(AFTER_SIZE)}",
        # Not within `3-3-8-8`, which is a hand.
        "range": rf"(?<![-\d])(?:{_RANK}) ?{dash} ?(?:{_RANK})(?![-\d])",
        "whole": any_of(WHOLE),
        "fractions": any_of(FRACTIONS),
        "standard": any_of(_STANDARD),
        "unit": any_of(_UNITS),
        **{level.value: any_of(name) for level, name in _LEVELS.items()},
    }
    return re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items()))
