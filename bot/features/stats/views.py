"""A player's statistics, in words."""

from collections.abc import Sequence

from bot.features.stats.chart import DOTS
from bot.game.progress import Progress
from bot.game.record import Record
from bot.text.language import Language
from bot.text.markup import cards_text, dotted, level_name, lines, name, seconds
from bot.text.teaching import technique_name
from solver import Level, Technique

_BARS = "▁▂▃▄▅▆▇█"
_POINTS_FOR_A_FULL_BAR = 160


def in_group(
    _: Language,
    player_name: str,
    record: Record,
    rating: int | None,
    progress: Progress,
    *,
    is_own: bool,
) -> str:
    """Only their own request shows a player's mistakes, and the rating that would name them."""
    title = dotted(f"📊 {name(_, player_name)}", _("in this group"))
    has_figures = record.attempts if is_own else record.wins
    figures = _figures(_, record, rating, is_own=is_own) if has_figures else []
    if is_own and progress.tried:
        return lines(title, *figures, "" if figures else None, *_progress(_, progress))
    return lines(title, *figures or [_("No results yet. /24 deals a hand.")])


def in_private(
    _: Language,
    player_name: str,
    in_groups: Record,
    rating: int | None,
    progress: Progress,
    streak: int,
    mastered: Sequence[Technique],
) -> str:
    title = dotted(f"📊 {name(_, player_name)}", _("in all your games"))
    parts = [title]
    if progress.tried:
        parts += _progress(_, progress)
    if mastered:
        parts.append(
            _("Mastered: {names}", names=dotted(*(technique_name(_, it) for it in mastered)))
        )
    if progress.most_missed:
        parts.append(_("Most often missed: {idea}", idea=technique_name(_, progress.most_missed)))
    if streak:
        parts.append(_.plural("🔥 Daily streak: {n} day", "🔥 Daily streak: {n} days", streak))
    if in_groups.attempts:
        figures = _figures(_, in_groups, rating, is_own=True)
        parts += ["", _("<b>In groups</b>"), *filter(None, figures)]
    return lines(*parts, None if parts[1:] else _("No results yet. /practice deals a hand."))


def _progress(_: Language, progress: Progress) -> list[str]:
    """The caption of the chart, which has no words of its own."""
    rows = [
        dotted(
            f"{DOTS[level]} {level_name(_, level)} {at.solved}/{at.tried}",
            None
            if at.usual_seconds is None
            else _("usually {time}", time=seconds(_, float(at.usual_seconds))),
        )
        for level, at in progress.levels.items()
        if at.tried
    ]
    solved = _(
        "Solved: {solved} of your last {tried}", solved=progress.solved, tried=progress.tried
    )
    return [solved, *rows, _("<i>The line is your skill, hand by hand.</i>")]


def _figures(_: Language, record: Record, rating: int | None, *, is_own: bool) -> list[str | None]:
    accuracy = _(
        "Accuracy: {share:.0%} ({wins} of {attempts})",
        share=record.wins / record.attempts,
        wins=record.wins,
        attempts=record.attempts,
    )
    return [
        _("Points: <b>{points}</b>", points=record.points),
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
        _("Hardest hand: {hand}", hand=cards_text(record.hardest)) if record.hardest else None,
        _("Recent form: {chart}", chart="".join(_bar(points) for __, points in record.form)),
    ]


def _bar(points: int) -> str:
    return _BARS[min(points * len(_BARS) // _POINTS_FOR_A_FULL_BAR, len(_BARS) - 1)]
