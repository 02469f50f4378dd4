"""A player's statistics, in words and for their card."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.stats.chart import Figure
from bot.game.periods import Unit
from bot.game.progress import Progress
from bot.game.record import Record
from bot.text.language import Language
from bot.text.markup import cards_text, dotted, level_name, lines, name, number, seconds
from bot.text.teaching import technique_name
from solver import Level, Technique

_DOTS = {Level.EASY: "🟢", Level.MEDIUM: "🔵", Level.HARD: "🟠", Level.EXPERT: "🔴"}
_BARS = "▁▂▃▄▅▆▇█"
_POINTS_FOR_A_FULL_BAR = 160


@dataclass(frozen=True, slots=True)
class Statistics:
    """What one group, or the player in private, may be shown."""

    name: str
    record: Record
    """Its best time and hardest hand are of all that they have solved, won or not."""
    titles: Counter[Unit]
    progress: Progress | None = None
    """It tells of mistakes, so it is shown only when the player asks."""
    is_private: bool = False
    rating: int | None = None
    """A rating can fall, so it is shown only in private, like all that follows."""
    streak: int = 0
    mastered: Sequence[Technique] = ()
    best_sprint: int = 0


def caption(_: Language, stats: Statistics) -> str:
    parts = (_progress(_, stats), _in_groups(_, stats))
    body = "\n\n".join(filter(None, parts))
    if stats.is_private:
        none = _("No results yet. /practice deals a hand.")
    else:
        none = _("No results yet. /24 deals a hand.")
    return lines(dotted(f"📊 {name(_, stats.name)}", scope(_, stats)), body or none)


def scope(_: Language, stats: Statistics) -> str:
    return _("in all your games") if stats.is_private else _("in this group")


def figures(_: Language, stats: Statistics, progress: Progress) -> tuple[Figure, ...]:
    """The four that matter most, of those that the player has."""
    record = stats.record
    counts = {
        _("Points"): record.points,
        _("Wins"): record.wins,
        _("Titles"): stats.titles.total(),
        _("Rating"): stats.rating,
        _("Daily streak"): stats.streak,
    }
    solved = _("Solved"), _.format("{:.0%}", progress.solved / progress.tried)
    others = ((label, number(_.format("{:,}", count))) for label, count in counts.items() if count)
    return (solved, *others)[:4]


def _progress(_: Language, stats: Statistics) -> str:
    progress, rows = stats.progress, []
    if progress and progress.tried:
        solved, tried = progress.solved, progress.tried
        rows.append(_("Solved: {solved} of your last {tried}", solved=solved, tried=tried))
        for level, at in (it for it in progress.levels.items() if it[1].tried):
            time = at.usual_seconds
            usual = None if time is None else _("usually {time}", time=seconds(_, float(time)))
            rows.append(
                dotted(f"{_DOTS[level]} {level_name(_, level)} {at.solved}/{at.tried}", usual)
            )
    if (best := stats.record.best_seconds) is not None:
        rows.append(_("Best time: {time}", time=seconds(_, float(best))))
    if hardest := stats.record.hardest:
        rows.append(_("Hardest hand: {hand}", hand=cards_text(hardest)))
    if stats.mastered:
        names = dotted(*(technique_name(_, it) for it in stats.mastered))
        rows.append(_("Mastered: {names}", names=names))
    if stats.is_private and progress and progress.most_missed:
        rows.append(_("Most often missed: {idea}", idea=technique_name(_, progress.most_missed)))
    if stats.streak:
        rows.append(_.plural("🔥 Daily streak: {n} day", "🔥 Daily streak: {n} days", stats.streak))
    if stats.best_sprint:
        rows.append(
            _.plural("⚡ Best sprint: {n} hand", "⚡ Best sprint: {n} hands", stats.best_sprint)
        )
    return lines(*rows)


def _in_groups(_: Language, stats: Statistics) -> str:
    record = stats.record
    weeks, months = (stats.titles[unit] for unit in Unit)
    rows = []
    if record.points > 0 or record.form:
        rows.append(_("Points: <b>{points}</b>", points=record.points))
    if record.wins:
        rows.append(_("Wins: {wins}", wins=record.wins))
        if not stats.progress:
            counts = ((level, record.wins_by_level.get(level, 0)) for level in Level)
            rows.append(dotted(*(f"{level_name(_, level)} {count}" for level, count in counts)))
        rows.append(_("Streak: {now} (best {best})", now=record.streak, best=record.best_streak))
    if weeks:
        rows.append(_.plural("🏆 Champion of {n} week", "🏆 Champion of {n} weeks", weeks))
    if months:
        rows.append(_.plural("👑 Champion of {n} month", "👑 Champion of {n} months", months))
    if bars := "".join(_bar(points) for __, points in record.form):
        rows.append(_("Recent form: {chart}", chart=bars))
    if stats.rating:
        rows.append(_("Rating: {rating}", rating=stats.rating))
    return lines(_("<b>In groups</b>") if rows and stats.is_private else None, *rows)


def _bar(points: int) -> str:
    return _BARS[min(points * len(_BARS) // _POINTS_FOR_A_FULL_BAR, len(_BARS) - 1)]
