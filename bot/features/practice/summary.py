"""What a player has done since they sat down to practise."""

from itertools import groupby
from statistics import median

from bot.game.history import PlayedHand
from bot.game.run import Run
from bot.storage.store import Store
from bot.text.language import Language
from bot.text.markup import dotted, seconds

_MOST_HANDS = 500
_SECONDS_OF_A_BREAK = 1800


async def summary_of_sitting(_: Language, store: Store, run: Run) -> list[str]:
    """There are no lines if no hand has ended since their last break."""
    hands: list[PlayedHand] = []
    later = run.round.dealt_at if run.round else None
    for hand in reversed(await store.history.latest(run.person_id, _MOST_HANDS)):
        if hand.occasion != run.course or (later or hand.at) - hand.at > _SECONDS_OF_A_BREAK:
            break
        hands.append(hand)
        later = hand.at
    if not hands:
        return []
    solved = [it for it in hands if it.is_solved]
    times = [it.seconds for it in solved if it.is_timed]
    runs = groupby(hands, lambda it: it.is_solved)
    longest = max((len([*alike]) for is_solved, alike in runs if is_solved), default=0)
    total = dotted(
        _("Solved: {solved} of your last {tried}", solved=len(solved), tried=len(hands)),
        _("usually {time}", time=seconds(_, float(median(times)))) if times else None,
    )
    return [total, _("Most in a row: {count}", count=longest)] if longest > 1 else [total]
