"""A player's statistics, in words and as a picture."""

from dataclasses import dataclass
from itertools import pairwise

from bot.features.account.play import AtLevel, Statistics
from bot.features.boards.periods import Unit
from bot.game.history import LEVEL_BANDS
from bot.text.language import Language
from bot.text.markup import cards_text, dotted, level_name, lines, name, number, seconds
from bot.text.pictures.drawing import (
    DEEP_FELT,
    GOLD,
    INK,
    MARGIN,
    MUTED,
    PAPER,
    TRACK,
    WIDTH,
    Drawing,
    Picture,
)
from bot.text.teaching import technique_name
from solver import Level

_DOTS = {Level.EASY: "🟢", Level.MEDIUM: "🔵", Level.HARD: "🟠", Level.EXPERT: "🔴"}
_BARS = "▁▂▃▄▅▆▇█"
_POINTS_FOR_A_FULL_BAR = 160

Figure = tuple[str, str]
"""A label, and a value."""

_COLOURS = ("#2ea05c", "#3478dc", "#ee8c1e", "#d6363e")
_TINTS = ("#dcefdd", "#dde7f3", "#fceacf", "#f8dcd8")
_FIGURES_TOP, _SKILL_TOP = 160, 356
_SKILL_HEIGHT, _ROW = 220, 56
_LEFT, _RIGHT = MARGIN + 24, WIDTH - MARGIN - 24
_LABELS = 170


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
            dotted(f"{_DOTS[level]} {level_name(_, level)} {at.solved}/{at.tried}", _usual(_, at))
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


def _usual(_: Language, at: AtLevel) -> str | None:
    time = at.usual_seconds
    return None if time is None else _("usually {time}", time=seconds(_, float(time)))


def _bar(points: int) -> str:
    return _BARS[min(points * len(_BARS) // _POINTS_FOR_A_FULL_BAR, len(_BARS) - 1)]


@dataclass(frozen=True)
class StatsCard(Picture):
    """The card shows a few figures, the player's skill hand by hand, and a bar for each level."""

    name = "chart"
    skills: tuple[float, ...]
    levels: tuple[AtLevel, ...]
    title: Figure = ("make24", "")
    figures: tuple[Figure, ...] = ()

    def draw(self, _: Language) -> bytes | None:
        tried = [(level, at) for level, at in zip(Level, self.levels, strict=True) if at.tried]
        bottom = _SKILL_TOP + _SKILL_HEIGHT + 40 + len(tried) * _ROW
        drawing = Drawing(_, bottom + MARGIN)
        drawing.heading(*self.title)
        width = (WIDTH - 2 * MARGIN + 12) / max(len(self.figures), 1)
        room = width - 12
        for index, (label, value) in enumerate(self.figures):
            left = MARGIN + index * width
            drawing.box(left, _FIGURES_TOP, room, 116, DEEP_FELT)
            drawing.text(left + room / 2, _FIGURES_TOP + 44, value, 46, PAPER, "middle", room - 16)
            drawing.text(left + room / 2, _FIGURES_TOP + 92, label, 22, GOLD, "middle", room - 16)
        drawing.box(MARGIN, _SKILL_TOP - 64, WIDTH - 2 * MARGIN, bottom - _SKILL_TOP + 64, PAPER)
        _draw_skill(_, drawing, self.skills)
        for index, (level, at) in enumerate(tried):
            _draw_level(_, drawing, level, at, _SKILL_TOP + _SKILL_HEIGHT + 48 + index * _ROW)
        return drawing.png()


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


def _draw_skill(_: Language, drawing: Drawing, skills: tuple[float, ...]) -> None:
    def y_of(value: float) -> float:
        share = (value - LEVEL_BANDS[0]) / (LEVEL_BANDS[-1] - LEVEL_BANDS[0])
        return _SKILL_TOP + _SKILL_HEIGHT * (1 - min(max(share, 0), 1))

    drawing.text(_LEFT, _SKILL_TOP - 30, _("Your skill, hand by hand"), 26)
    for level, tint, (low, high) in zip(Level, _TINTS, pairwise(LEVEL_BANDS), strict=True):
        drawing.box(_LEFT, y_of(high), _RIGHT - _LEFT, y_of(low) - y_of(high), tint, 0)
        drawing.text(
            _LEFT + 12, y_of((low + high) / 2), level_name(_, level), 22, room=_LABELS - 24
        )
    step = (_RIGHT - _LEFT - _LABELS - 20) / max(len(skills) - 1, 1)
    points = [(_LEFT + _LABELS + index * step, y_of(skill)) for index, skill in enumerate(skills)]
    drawing.line(points, INK, 4)
    drawing.disc(*points[-1], 9, INK)


def _draw_level(_: Language, drawing: Drawing, level: Level, at: AtLevel, y: float) -> None:
    left = _LEFT + _LABELS
    length = 270
    drawing.text(_LEFT, y, level_name(_, level), 26, room=_LABELS - 12)
    drawing.box(left, y - 14, length, 28, TRACK, 6)
    if at.solved:
        colour = _COLOURS[list(Level).index(level)]
        drawing.box(left, y - 14, length * at.solved / at.tried, 28, colour, 6)
    drawing.text(left + length + 16, y, _.format("{}/{}", at.solved, at.tried), 26, room=110)
    if usual := _usual(_, at):
        drawing.text(_RIGHT, y, usual, 22, MUTED, "end", room=205)
