"""What became of a hand in a run. Nothing here is in <code>, which marks the next hand."""

from bot.chat.views import results
from bot.game.hand import Hand
from bot.game.ideas import FRACTION, idea_of
from bot.game.run import Ended, Fate
from bot.text.language import Language
from bot.text.markup import arithmetic, cards_text, dotted, lines, seconds, signed, step
from solver import Expression


def verdict(_: Language, ended: Ended, *, shows_solution: bool) -> str:
    hand, mark = ended.hand, ended.mark
    if mark.is_solved:
        points = signed(mark.points) if mark.points or mark.is_capped else None
        headline = dotted(_("✅ Right!"), seconds(_, float(mark.seconds)), points)
        return lines(headline, results.cap_note(_, [mark]))
    if mark.fate is Fate.FORFEITED:
        return _(
            "👀 I showed you <b>{hand}</b>, or a hand close to it, so it is forfeited.",
            hand=cards_text(hand.cards),
        )
    title = _("⏭ Skipped <b>{hand}</b>", hand=cards_text(hand.cards))
    return lines(title, *_worked(_, hand)) if shows_solution else title


def solved_hand(hand: Hand) -> str:
    """The cards, and their easiest solution."""
    return f"<b>{cards_text(hand.cards)}</b>: {arithmetic(hand.solutions[0])} = {hand.rules.target}"


def idea_name(_: Language, idea: str) -> str:
    if idea == FRACTION:
        return _("a fraction")
    first, is_product, second = idea.partition("*")
    return _("make {a} and {b}", a=first, b=second) if is_product else arithmetic(idea)


def idea_line(_: Language, solution: Expression) -> str:
    return _("💡 The idea: {idea}", idea=idea_name(_, idea_of(solution)))


def _worked(_: Language, hand: Hand) -> list[str]:
    solution = hand.easiest_solution
    return [*map(step, solution.steps), idea_line(_, solution)]
