"""A refusal in words, and the refusal of a word that someone typed."""

from bot.game.dealing import Source
from bot.game.hand import Hand, Rules
from bot.play.refusals import Cause, Refused, Unsolvable
from bot.text.language import Language, translatable
from bot.text.markup import at_most, dotted, lines, quoted, rules_text
from bot.text.verdicts import no_solution

UNKNOWN_WORD = translatable("I don't understand {word}.")
_UNSOLVABLE_NAMED = 10


class _TypedWord(str):
    """This is text that a person typed, which must be escaped before it is shown."""


def misread(word: str, text: str = UNKNOWN_WORD) -> Refused:
    return Refused(text, Cause.MISREAD, word=_TypedWord(word))


def explain(_: Language, refused: Refused, example: str = "") -> str:
    """Word a refusal and any notes added to it, with the example if a word was misread."""
    if isinstance(refused, Unsolvable):
        hands = [_unsolvable(_, hand, source) for hand, source in refused.hands]
        return lines(*at_most(_, hands, _UNSOLVABLE_NAMED))
    text = _(refused.text, **{name: _shown(_, value) for name, value in refused.values.items()})
    text = _at_line(_, refused.line, text) if refused.line else text
    advice = for_example(_, example) if example and refused.cause is Cause.MISREAD else None
    return lines(text, advice, *getattr(refused, "__notes__", ()))


def for_example(_: Language, example: str) -> str:
    return _("For example: <code>{example}</code>", example=example)


def _unsolvable(_: Language, hand: Hand, source: Source | None) -> str:
    verdict = no_solution(_, hand.cards, hand.rules)
    if source is None:
        return verdict
    return _at_line(_, source.number, dotted(str(_shown(_, _TypedWord(source.text))), verdict))


def _at_line(_: Language, number: int, text: str) -> str:
    return _("Line {number}: {text}", number=number, text=text)


def _shown(_: Language, value: object) -> object:
    if isinstance(value, _TypedWord):
        return quoted(value)
    return rules_text(_, value) if isinstance(value, Rules) else value
