"""A refusal in words, and the refusal of a word that someone typed."""

import html

from bot.game.rules import Rules
from bot.play.refusals import Cause, Refused, Unsolvable
from bot.text.language import Language, translatable
from bot.text.markup import at_most, lines, rules_text
from bot.text.verdicts import no_solution

UNKNOWN_WORD = translatable("I don't understand {word}.")
_LONGEST_WORD_SHOWN = 30
_UNSOLVABLE_NAMED = 10


class _TypedWord(str):
    """What a person typed, as opposed to markup."""


def misread(word: str, text: str = UNKNOWN_WORD) -> Refused:
    return Refused(text, Cause.MISREAD, word=_TypedWord(word))


def explain(_: Language, refused: Refused, example: str = "") -> str:
    """The example is shown where a word was at fault. Notes added on the way are shown too."""
    if isinstance(refused, Unsolvable):
        hands = [no_solution(_, hand.cards, hand.rules) for hand in refused.hands]
        return lines(*at_most(_, hands, _UNSOLVABLE_NAMED))
    text = _(refused.text, **{name: _shown(_, it) for name, it in refused.values.items()})
    advice = for_example(_, example) if example and refused.cause is Cause.MISREAD else None
    return lines(text, advice, *getattr(refused, "__notes__", ()))


def for_example(_: Language, example: str) -> str:
    return _("For example: <code>{example}</code>", example=example)


def _shown(_: Language, value: object) -> object:
    if isinstance(value, _TypedWord):
        cut = value[:_LONGEST_WORD_SHOWN] + "…" * (len(value) > _LONGEST_WORD_SHOWN)
        return f"<code>{html.escape(cut, quote=False)}</code>"
    return rules_text(_, value) if isinstance(value, Rules) else value
