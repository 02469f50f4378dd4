"""What both surfaces say about the daily hands."""

from collections.abc import Sequence

from bot.features.daily.play import LEVELS
from bot.features.daily.storage import Streak
from bot.game.calendar import date_of
from bot.game.run import Run
from bot.game.scoring import HINT_COST
from bot.text import feedback
from bot.text.language import Language
from bot.text.markup import dotted, lines


def stakes(_: Language) -> list[str]:
    return [
        _("You get one try."),
        _("Speed counts: the quicker you solve a hand, the more it pays."),
        _("A hint costs {cost:.0%} of the hand's points.", cost=HINT_COST),
    ]


def title(_: Language, day: int) -> str:
    return _("📅 <b>Daily 24</b> · {date}", date=date_of(day))


def hand_number(_: Language, run: Run) -> str:
    return _("Daily {number} of {count}", number=run.played + 1, count=len(LEVELS))


def shareable(_: Language, day: int, run: Run, streak: Streak) -> str:
    """A result that gives no hand away."""
    return lines(
        title(_, day),
        dotted(squares(run.times), _.plural("{n} point", "{n} points", run.points)),
        _.plural("🔥 Streak: {n} day", "🔥 Streak: {n} days", streak.length)
        if streak.last_day >= day
        else None,
    )


def squares(times: Sequence[float | None]) -> str:
    return feedback.squares(times, len(LEVELS))
