"""Finding the commands that plain words name, as "what are the rules?" names /help."""

import re
from collections.abc import Iterator, Mapping

from bot.chat.feature import Route
from bot.chat.incoming.reading import Invocation
from bot.game.hand import STANDARD
from bot.play.refusals import Refused
from bot.text.language import folded, translatable
from bot.text.reading.rules import read_rule_words
from bot.text.reading.words import LETTER, any_of, is_question

# Translators: words that a request may have beside a command's name, with | between them.
_POLITE = translatable(
    "please|hi|hey|let's|lets|i want|i want to|i need|can i|can we|can you|play|start|show|give"
    "|tell|see|change|me|us|my|a|an|the|this|it|new|game|now"
)
# Translators: the same for a question, which starts no game.
_ASKING = translatable("what|what's|whats|who|who's|is|are|at|of|on")
_FIRST_IN_A_QUESTION = translatable("what|how|why|who|where")
_LONGEST_TEXT = 200


def is_asking(text: str) -> bool:
    """People often leave out the question mark."""
    return is_question(text) or bool(re.match(any_of(_FIRST_IN_A_QUESTION), text.lstrip()))


def commands_named_in(text: str, commands: Mapping[str, Route]) -> list[str]:
    return [name for name, _ in _named(text, commands)]


def command_in(text: str, commands: Mapping[str, Route]) -> Invocation | None:
    """Find the command that the text asks for, if that accounts for every word of it."""
    for name, rest in _named(text, commands):
        route = commands[name]
        starts_a_game = route.deals or route.is_offered
        if not route.is_final:
            rest = re.sub(any_of(_POLITE), " ", rest)
        if not (starts_a_game or route.is_final):
            rest = re.sub(any_of(_ASKING), " ", rest)
        if not re.search(r"\w", rest):
            return Invocation(name, "", None)
        if starts_a_game and route.example and _is_rule_words(rest):
            return Invocation(name, rest.strip(), None)
    return None


def _named(text: str, commands: Mapping[str, Route]) -> Iterator[tuple[str, str]]:
    """Yield each command that the text names, with the rest of the text."""
    text = folded(text).replace("’", "'") if len(text) <= _LONGEST_TEXT else ""
    for name, route in commands.items():
        patterns = [any_of(route.words)] if route.words else []
        if route.summary and name.isalpha() and len(name) > 1:
            patterns.append(f"(?<!{LETTER}){name}(?!{LETTER})")
        rest, count = re.subn("|".join(patterns), " ", text) if patterns else (text, 0)
        if count:
            yield name, rest


def _is_rule_words(text: str) -> bool:
    try:
        read_rule_words(text, STANDARD).number(default=0)
    except Refused:
        return False
    return True
