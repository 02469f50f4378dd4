"""What became of a hand. Nothing here is in <code>, which marks the next hand."""

from collections.abc import Sequence
from math import ceil

from bot.game.hand import Hand
from bot.game.record import SOLO_WINS_A_DAY
from bot.game.rules import Cards, Rules
from bot.game.run import EndedHand, Fate, Mark
from bot.game.scoring import Score
from bot.text.language import Language
from bot.text.markup import (
    arithmetic,
    at_most,
    cards_text,
    dotted,
    lines,
    number,
    seconds,
    signed,
    step,
)
from bot.text.teaching import idea_line, taught
from solver import Expression

_QUICK_SECONDS = 30
_MISSES_SHOWN = 10


def verdict(_: Language, ended: EndedHand, *, shows_solution: bool) -> str:
    hand, mark = ended.hand, ended.mark
    if mark.is_solved:
        points = signed(mark.points) if mark.points or mark.is_capped else None
        headline = dotted(_("✅ Right!"), seconds(_, float(mark.seconds)), points)
        return lines(headline, cap_note(_, [mark]))
    if mark.fate is Fate.FORFEITED:
        return _(
            "👀 I showed you <b>{hand}</b>, or a hand close to it, so it is forfeited.",
            hand=cards_text(hand.cards),
        )
    title = _("⏭ Skipped <b>{hand}</b>", hand=cards_text(hand.cards))
    return lines(title, *_worked(_, hand)) if shows_solution else title


def no_solution(_: Language, cards: Cards, rules: Rules) -> str:
    hand, target = cards_text(cards), rules.target
    if rules.whole:
        return _("<b>{hand}</b> can't make {target} with whole numbers.", hand=hand, target=target)
    return _("<b>{hand}</b> has no solution for {target}.", hand=hand, target=target)


def closest_line(_: Language, closest: Expression | None) -> str | None:
    if closest is None:
        return None
    way = f"{arithmetic(closest)} = {number(closest.value)}"
    return _("The closest you can get: {way}", way=way)


def cap_note(_: Language, scores: Sequence[Score | Mark]) -> str | None:
    if not any(score.is_capped for score in scores):
        return None
    return _(
        "<i>Playing alone, only the first {count} hands that you solve each day earn points."
        " Bring a friend!</i>",
        count=SOLO_WINS_A_DAY,
    )


def squares(times: Sequence[float | None], count: int) -> str:
    """A square for each of so many hands, which gives none of them away."""
    played = ("⬛" if time is None else "🟩" if time <= _QUICK_SECONDS else "🟨" for time in times)
    return "".join(played).ljust(count, "⬜")


def minutes_left(seconds_left: float) -> str:
    minutes, rest = divmod(max(0, ceil(seconds_left)), 60)
    return f"{minutes}:{rest:02}"


def missed_hands(_: Language, hands: Sequence[Hand]) -> list[str]:
    """The last lines of a racer's own result."""
    shown = at_most(_, [solved_hand(hand) for hand in hands], _MISSES_SHOWN)
    return ["", _("Missed:"), *shown] if shown else []


def solved_hand(hand: Hand) -> str:
    """The cards, and their easiest solution."""
    return f"<b>{cards_text(hand.cards)}</b>: {arithmetic(hand.solutions[0])} = {hand.rules.target}"


def _worked(_: Language, hand: Hand) -> list[str]:
    solution = hand.easiest_solution
    return [*map(step, taught(solution).steps), idea_line(_, solution)]
