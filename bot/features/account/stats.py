"""A player's statistics, as a caption and the figures for their card."""

from bot.features.account.card import StatsCard, usual_time
from bot.features.account.play import Statistics
from bot.features.boards.periods import Unit
from bot.text.language import Language
from bot.text.markup import cards_text, dotted, level_name, lines, name, number, seconds
from bot.text.teaching import technique_name
from solver import Level

_DOTS = {Level.EASY: "🟢", Level.MEDIUM: "🔵", Level.HARD: "🟠", Level.EXPERT: "🔴"}
_BARS = "▁▂▃▄▅▆▇█"
_POINTS_FOR_A_FULL_BAR = 160


def caption(_: Language, stats: Statistics) -> str:
    parts = (_progress(_, stats), _in_groups(_, stats))
    body = "\n\n".join(filter(None, parts))
    if stats.is_private:
        none = _("No results yet. /practice deals a hand.")
    else:
        none = _("No results yet. /24 deals a hand.")
    return lines(dotted(f"📊 {name(_, stats.name)}", _scope(_, stats)), body or none)


def _scope(_: Language, stats: Statistics) -> str:
    return _("in all your games") if stats.is_private else _("in this group")


def _progress(_: Language, stats: Statistics) -> str:
    progress = stats.progress
    rows = []
    if progress and progress.tried:
        solved, tried = progress.solved, progress.tried
        rows.append(_("Solved: {solved} of your last {tried}", solved=solved, tried=tried))
        rows += [
            dotted(
                f"{_DOTS[level]} {level_name(_, level)} {at.solved}/{at.tried}", usual_time(_, at)
            )
            for level, at in progress.levels.items()
            if at.tried
        ]
    if (best := stats.record.best_seconds) is not None:
        rows.append(_("Best time: {time}", time=seconds(_, float(best))))
    if hardest := stats.record.hardest:
        rows.append(_("Hardest hand: {hand}", hand=cards_text(hardest)))
    if stats.mastered:
        names = dotted(*(technique_name(_, technique) for technique in stats.mastered))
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
    rows = []
    if record.points > 0 or record.form:
        rows.append(_("Points: <b>{points}</b>", points=record.points))
    if record.wins:
        rows.append(_("Wins: {wins}", wins=record.wins))
        if not stats.progress:
            counts = ((level, record.wins_by_level.get(level, 0)) for level in Level)
            rows.append(dotted(*(f"{level_name(_, level)} {count}" for level, count in counts)))
        rows.append(_("Streak: {now} (best {best})", now=record.streak, best=record.best_streak))
    if weeks := stats.titles[Unit.WEEK]:
        rows.append(_.plural("🏆 Champion of {n} week", "🏆 Champion of {n} weeks", weeks))
    if months := stats.titles[Unit.MONTH]:
        rows.append(_.plural("👑 Champion of {n} month", "👑 Champion of {n} months", months))
    if seasons := stats.titles[Unit.SEASON]:
        rows.append(_.plural("🎖 Champion of {n} season", "🎖 Champion of {n} seasons", seasons))
    if bars := "".join(_bar(points) for __, points in record.form):
        rows.append(_("Recent form: {chart}", chart=bars))
    if stats.rating:
        rows.append(_("Rating: {rating}", rating=stats.rating))
    return lines(_("<b>In groups</b>") if rows and stats.is_private else None, *rows)


def _bar(points: int) -> str:
    return _BARS[min(points * len(_BARS) // _POINTS_FOR_A_FULL_BAR, len(_BARS) - 1)]


def card(_: Language, stats: Statistics) -> StatsCard | None:
    """A card has the first four figures that the player has. With no progress, there is none."""
    progress = stats.progress
    if not (progress and progress.tried):
        return None
    counts = {
        _("Points"): stats.record.points,
        _("Wins"): stats.record.wins,
        _("Titles"): stats.titles.total(),
        _("Rating"): stats.rating,
        _("Daily streak"): stats.streak,
    }
    solved = _("Solved"), _.format("{:.0%}", progress.solved / progress.tried)
    others = ((label, number(_.format("{:,}", count))) for label, count in counts.items() if count)
    title = stats.name, _scope(_, stats)
    levels = tuple(progress.levels.values())
    return StatsCard(progress.skills, levels, title, (solved, *others)[:4], language=_.code)
