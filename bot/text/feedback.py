"""What a player is told about their own move, and about how a hand ended."""

from collections.abc import Sequence
from math import ceil

from bot.game.facts import Feedback, Hinted, Repeated
from bot.game.hand import Hand
from bot.game.history import SOLO_WINS_A_DAY
from bot.game.people import Ineligible
from bot.game.round import Draft, Drafted, Stepped
from bot.game.run import EndedHand, Fate, Mark, Run
from bot.game.scoring import MAX_HINTS, Feat, Score, share_after
from bot.text.language import Language, translatable
from bot.text.markup import (
    LONGEST_TOAST,
    arithmetic,
    at_most,
    cards_text,
    count_that_fit,
    displayed,
    dotted,
    isolated,
    lines,
    name,
    number,
    seconds,
    signed,
    step,
)
from bot.text.teaching import hint_lines, idea_line, taught
from bot.text.verdicts import fault
from solver import Verdict

INELIGIBLE = {
    Ineligible.EXCLUDED: translatable("An admin has excluded you from scoring here."),
    Ineligible.PEEKED: translatable("I showed you this hand elsewhere, so you can't score it."),
    Ineligible.BENCHED: translatable(
        "You claimed that it has no solution, so wait for the next hand."
    ),
    Ineligible.PASSED: translatable("⏭ You passed. Its solution comes when the round ends."),
    Ineligible.SCORED: translatable("✅ You have solved this hand."),
}

_QUICK_SECONDS = 30
_MISSES_SHOWN = 10


def feedback(_: Language, what: Feedback, target: int) -> str:
    match what:
        case Verdict():
            return fault(_, what, target)
        case Ineligible():
            return _(INELIGIBLE[what])
        case Repeated(earlier):
            return _(
                "🔁 That's the same idea as {name}'s <code>{solution}</code>",
                name=name(_, what.name),
                solution=arithmetic(earlier.expression),
            )
        case Drafted() if not what.draft:
            return _("Start with a card or a bracket")
        case Drafted():
            shown = f"{draft(_, what.draft)}▏"
            return shown if what.key_fitted else f"🚫 {shown}"
        case Hinted():
            return _hint(_, what)
        case Stepped():
            left = "  ".join(map(number, what.left))
            return _("👍 Now make {target} from <b>{left}</b>", target=target, left=left)
        case Score():
            return _score(_, what)


def draft(_: Language, keys: Draft) -> str:
    """Show the keys pressed so far. Brackets may be open, so all of it is set left to right."""
    return isolated(_, arithmetic("".join(keys)))


def _score(_: Language, score: Score) -> str:
    if score.feat is not Feat.FALSE_CLAIM:
        return dotted(_("✅ Right!"), signed(score.points) if score.points else None)
    if not score.points:
        return _("❌ It has a solution. You sit this hand out.")
    return _(
        "❌ It has a solution. That costs {points} points, and you sit this hand out.",
        points=-score.points,
    )


def _hint(_: Language, hinted: Hinted) -> str:
    """Word a hint, with as many earlier ones as fit, since an alert is gone once it is closed."""
    title = _("💡 Hint {number} of {count}", number=hinted.taken, count=MAX_HINTS)
    cost = None
    if hinted.costs_points:
        cost = _("You now play for {share:.0%} of the points.", share=share_after(hinted.taken))
    elif hinted.seconds_left is not None:
        cost = _("⏱ {time} left", time=minutes_left(hinted.seconds_left))
    hints = hint_lines(_, hinted.solution, hinted.taken)
    texts = [lines(title, *hints[first:], cost) for first in range(len(hints))]
    fitting = (text for text in texts if count_that_fit([displayed(text)], LONGEST_TOAST))
    return next(fitting, texts[-1])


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
    if not shows_solution:
        return title
    solution = hand.easiest_solution
    return lines(title, *map(step, taught(solution).steps), idea_line(_, solution))


def forfeit_note(_: Language, run: Run) -> str | None:
    if not run.is_forfeited:
        return None
    return _("👀 I showed you this hand, or one close to it, so it is forfeited. Pass to go on.")


def cap_note(_: Language, scores: Sequence[Score | Mark]) -> str | None:
    if not any(score.is_capped for score in scores):
        return None
    return _(
        "<i>Playing alone, only the first {count} hands that you solve each day earn points."
        " Bring a friend!</i>",
        count=SOLO_WINS_A_DAY,
    )


def squares(times: Sequence[float | None], count: int) -> str:
    """Draw a square for each of `count` hands, by how fast it was solved. None is given away."""
    played = ("⬛" if time is None else "🟩" if time <= _QUICK_SECONDS else "🟨" for time in times)
    return "".join(played).ljust(count, "⬜")


def minutes_left(seconds_left: float) -> str:
    minutes, rest = divmod(max(0, ceil(seconds_left)), 60)
    return f"{minutes}:{rest:02}"


def missed_hands(_: Language, hands: Sequence[Hand]) -> list[str]:
    """List the hands that a player missed, with solutions, for the end of their own result."""
    shown = at_most(_, [solved_hand(hand) for hand in hands], _MISSES_SHOWN)
    return ["", _("Missed:"), *shown] if shown else []


def solved_hand(hand: Hand) -> str:
    """Write the cards and their easiest solution."""
    return f"<b>{cards_text(hand.cards)}</b>: {arithmetic(hand.solutions[0])} = {hand.rules.target}"
