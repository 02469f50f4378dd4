"""A player's statistics."""

from bot.game.record import Record
from bot.views.language import Language
from bot.views.markup import dotted, hand, level_name, lines, name, number, seconds
from solver import Level

_BARS = "▁▂▃▄▅▆▇█"
_POINTS_FOR_A_FULL_BAR = 160


def group_stats(
    _: Language, player_name: str, record: Record, rating: int | None, *, is_own: bool
) -> str:
    """Only their own request shows a player's mistakes, and the rating that would name them."""
    title = dotted(f"📊 {name(_, player_name)}", _("in this group"))
    if not (record.attempts if is_own else record.wins):
        return lines(title, _("No results yet. /24 deals a hand."))
    return lines(title, *_figures(_, record, rating, is_own=is_own))


def private_stats(
    _: Language, player_name: str, in_groups: Record, practice: Record, rating: int | None
) -> str:
    title = dotted(f"📊 {name(_, player_name)}", _("in all your groups"))
    figures = _figures(_, in_groups, rating, is_own=True) if in_groups.attempts else []
    html = lines(title, *figures or [_("No results in a group yet.")])
    if practice.best_seconds is None:
        return html
    time = seconds(_, practice.best_seconds)
    practised = _("Practice: {count} solved, best {time}", count=practice.wins, time=time)
    return lines(html, "", practised)


def _figures(_: Language, record: Record, rating: int | None, *, is_own: bool) -> list[str | None]:
    accuracy = _(
        "Accuracy: {share:.0%} ({wins} of {attempts})",
        share=record.wins / record.attempts,
        wins=record.wins,
        attempts=record.attempts,
    )
    return [
        _("Points: <b>{points}</b>", points=number(record.points)),
        _("Wins: {wins}", wins=record.wins),
        accuracy if is_own else None,
        *_feats(_, record),
        _("Rating: {rating}", rating=_("none yet") if rating is None else rating)
        if is_own
        else None,
    ]


def _feats(_: Language, record: Record) -> list[str | None]:
    if record.best_seconds is None:
        return []
    best, mean = seconds(_, record.best_seconds), seconds(_, record.total_seconds / record.wins)
    by_level = (f"{level_name(_, each)} {record.wins_by_level.get(each, 0)}" for each in Level)
    return [
        _("Time: best {best}, mean {mean}", best=best, mean=mean),
        _("Streak: {now} (best {best})", now=record.streak, best=record.best_streak),
        dotted(*by_level),
        _("Hardest hand: {hand}", hand=hand(record.hardest)) if record.hardest else None,
        _("Recent form: {chart}", chart="".join(_bar(points) for __, points in record.form)),
    ]


def _bar(points: int) -> str:
    return _BARS[min(points * len(_BARS) // _POINTS_FOR_A_FULL_BAR, len(_BARS) - 1)]
