"""The words with which a question states its rules, in any of the languages."""

import re
from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import NamedTuple

from bot.features.solving.notation import FACE_CARDS
from bot.features.solving.vocabulary import AND, EDGE, HINT, NO_FRACTIONS
from bot.text.language import folded, translatable
from bot.text.reading.rules import WHOLE
from bot.text.reading.words import LETTER, translations
from solver import Extra


class Kind(Enum):
    """The value of each kind is the text that lists its words."""

    # Translators: in each of these, | stands between all the words that a player may type for one
    # thing. A word that ends in * may have any ending.
    ANY_OPERATION = translatable("any function*|anything goes|advanced operat*|any math*")
    SIGN = translatable(
        "add|adding|addition*|plus|subtract*|minus|multipl*|times|divide|dividing|division*"
    )
    MARK = None  # it has no words
    NOT = translatable("no|not|don't|dont|doesn't|doesnt|isn't|aren't|can't|cant|cannot|never")
    WITHOUT = translatable(
        "without|forbidden|banned|not allowed|not permitted|must not|mustn't|may not|except|avoid|"
        "can't use|cannot use|don't use|not use"
    )
    OPTIONAL = translatable(
        "don't have to|dont have to|not have to|doesn't have to|don't need|dont need|not need*|"
        "need not|needn't|no need|not necessar*|not required|optional"
    )
    ALLOWED = translatable("with|but|allow*|permitted|may|can|ok|okay|fine|fair game")
    MUST = translatable("must|have to use|has to|required|at least")
    ONLY = translatable("only|just use|just using|using just|with just|nothing but")
    OR = translatable("or|nor")
    ORDER = translatable("order|sequence|position*|places")
    # Translators: beside a word for "order", these fix it, as in "this order".
    KEEP = translatable("this|that|same|given|shown|written|keep*|stay*|fixed|matter*|original")
    IN_ORDER = translatable("in order|in sequence|left to right|in place|as given|as written")
    # Translators: beside a word for "order", these free it, as in "any order".
    CHANGE = translatable("any|whatever|chang*|different|free|random|irrelevant|mix*")
    REORDER = translatable("rearrang*|reorder*|re-order*|shuffl*|swap*|move the|moving the")
    # Translators: the words of an exercise in which the numbers stay where they are.
    FILL_IN = translatable(
        "between the numbers|between the digits|between these|between them|between the cards|"
        "insert|fill in"
    )
    ALL = translatable("all|every number|every card|every one")
    SOME = translatable(
        "some of the*|some or all|any of the*|at most once|once at most|subset|fewest|as few|"
        "leave out|leave some|left out|leave one out|skip|unused|some cards|some numbers"
    )
    COUNTDOWN = translatable("countdown|numbers round")
    YES_OR_NO = translatable(
        "solvable|doable|is it possible|is this possible|possible or not|even possible|yes or no|"
        "yes/no|spoil*|is there a solution|have a solution|has a solution|can it be done|"
        "can it be solved|can be solved|don't tell|dont tell|do not tell|don't show|don't give|"
        "without telling|without the answer|without the solution"
    )
    # Translators: things that the solver cannot be told to do without.
    USUALLY_ALLOWED = translatable("bracket*|parenthes*|parens|negative*")
    # Translators: things that the solver cannot be told to use.
    UNKNOWN_RULE = translatable(
        "log|logs|logarithm*|sine|cosine|cos|trig*|mod|modul*|remainder*|floor|ceiling|rounding|"
        "round down|round up|absolute|cube root*|double factorial*|decimal point*|percent*|"
        "upside down|flip*|binary|red card*|red is|red are|reuse*|reusing|repeat*|more than once|"
        "twice|many times|number of times|"
        "different operat*|different sign*|same operat*|same sign|exactly one|integer division|"
        "be different|reverse*|backwards|starting with|start with the|ending with"
    )
    # Translators: things that cannot be a card.
    UNKNOWN_CARD = translatable(
        "joker|wild card|wildcard|pi|half|a third|one third|thirds|a quarter|quarters"
    )
    FRACTIONS = translatable("fraction*|decimals")
    # Translators: ways to say that every step makes a whole number.
    EXACT = translatable(
        "exact division*|divisions must be exact|division must be exact|divide evenly|"
        "divide exactly|must be whole|must be an integer|must be integers|must be a whole|"
        "stay whole|no remainder*"
    )
    # Translators: words which show that a demand is about the puzzle, and not about homework.
    TOPIC = translatable(
        "number*|digit*|card*|use|used|using|result*|step*|total|value*|first|last"
    )
    OPERATION = translatable("operation*|operator*|sign|signs|symbol*")
    EACH = translatable("each|every")
    ANSWER = translatable("answer|solution|expression")
    # Translators: the usual rules, and everyday phrases with a word that would otherwise be a rule.
    HARMLESS = translatable(
        "once|one time|in order to|the root of|four operations|basic operations|four basic|"
        "order of operations|at all|no idea|no clue|not sure|don't know|can't solve|can't do|"
        "can't find|can't get|no solution*|half an hour"
    )


class Word(NamedTuple):
    kind: Kind | Extra
    start: int
    end: int


_WORDS: dict[str, Kind | Extra] = {
    translatable("power*|exponent*|indices|squaring|square|squares"): Extra.POWERS,
    translatable("root|roots|square root*|sqrt|radical*"): Extra.ROOTS,
    translatable("factorial*"): Extra.FACTORIALS,
    translatable(
        "join|joining|joined|concatenat*|glue|gluing|side by side|two-digit|two digit|2-digit|"
        "multi-digit|multidigit|combine digits|combining digits|digits together|stick"
    ): Extra.JOINING,
    **{kind.value: kind for kind in Kind if kind.value},
    AND: Kind.OR,
    FACE_CARDS: Kind.UNKNOWN_RULE,
    **dict.fromkeys((WHOLE, NO_FRACTIONS, HINT), Kind.HARMLESS),
}
_MARKS: dict[str, Kind | Extra] = {
    r"(?<![\d^_])\^(?![\d^_])": Extra.POWERS,
    r"√(?![\d(])": Extra.ROOTS,
    r"(?:(?<=[-+*/×÷^√][ ,、])|(?<=[-+*/×÷^√], ))!|(?<= )!(?= \w)": Extra.FACTORIALS,
    r"(?<!\d)(?:[+×÷]|(?<!\*)\*(?!\*))(?!\d)": Kind.SIGN,
    r"(?<![\d:])(?:[-−–—/:·]|\b[xх]\b)(?!\d)": Kind.MARK,  # a sign only among others
}
_SAME_LETTERS = str.maketrans("’يك", "'یک")


def plainly(text: str) -> str:
    """Write the text as `words_in` takes it."""
    return folded(text.replace("\n", " ; ")).translate(_SAME_LETTERS)


def words_in(plain: str) -> Iterator[Word]:
    for found in _pattern().finditer(plain):
        mark = (found.lastindex or 0) - 2
        kind = _kinds()[found[1]][0] if found[1] else [*_MARKS.values()][mark]
        yield Word(kind, *found.span())


def spellings_of_operations() -> list[str]:
    return [
        word for word, (kind, _) in _kinds().items() if kind in (Extra.POWERS, Extra.FACTORIALS)
    ]


@cache
def _kinds() -> dict[str, tuple[Kind | Extra, bool]]:
    """Map each spelling to its kind, and to whether it may have any ending."""
    return {
        plainly(spelling.rstrip("*")): (kind, word.endswith("*"))
        for message, kind in _WORDS.items()
        for word in sorted(translations(message))  # so that `opcional*` wins over `opcional`
        for spelling in (word, word.replace("\u200c", " "))  # the Persian half-space
    }


@cache
def _pattern() -> re.Pattern[str]:
    words = "|".join(
        re.escape(word) + (r"\b" if re.match(LETTER, word[-1]) and not is_stem else "")
        for word, (_, is_stem) in sorted(_kinds().items(), key=lambda item: -len(item[0]))
    )
    ending = rf"(?:(?<={LETTER}){LETTER}*+)?"
    return re.compile("|".join([f"{EDGE}({words}){ending}", *(f"({mark})" for mark in _MARKS)]))
