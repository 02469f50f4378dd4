"""A player's statistics, in words and for their card."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.chat.outgoing.messages import Drills, Job, Message, Rendered
from bot.chat.playing import notices
from bot.chat.playing.request import Request
from bot.engine.slow import SlowWork
from bot.features.account.play import AtLevel, Progress, progress_of
from bot.features.boards.honours import Honours
from bot.features.boards.periods import Unit
from bot.features.boards.ratings import Ratings
from bot.features.daily.play import daily_streak
from bot.features.sprint.play import Sprints
from bot.game.history import LEVEL_BANDS
from bot.game.people import Person
from bot.game.record import Record, total
from bot.play.context import Context
from bot.play.refusals import Refused
from bot.storage.database import Database
from bot.text.language import ENGLISH, Language, load_languages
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
)
from bot.text.teaching import technique_name
from solver import Level, Technique

_DOTS = {Level.EASY: "🟢", Level.MEDIUM: "🔵", Level.HARD: "🟠", Level.EXPERT: "🔴"}
_BARS = "▁▂▃▄▅▆▇█"
_POINTS_FOR_A_FULL_BAR = 160

Figure = tuple[str, str]
"""A label, and a value."""

_COLOURS = ("#2ea05c", "#3478dc", "#ee8c1e", "#d6363e")
_TINTS = ("#dcefdd", "#dde7f3", "#fceacf", "#f8dcd8")
_FIGURES_TOP, _SKILL_TOP, _SKILL_HEIGHT, _ROW = 160, 356, 220, 56
_LEFT, _RIGHT, _LABELS = MARGIN + 24, WIDTH - MARGIN - 24, 170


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


def figures_of(_: Language, stats: Statistics, progress: Progress) -> tuple[Figure, ...]:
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


@dataclass(frozen=True)
class ChartJob(Job):
    name = "chart"
    skills: tuple[float, ...]
    levels: tuple[AtLevel, ...]
    language: str = ENGLISH
    title: Figure = ("make24", "")
    figures: tuple[Figure, ...] = ()

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        given = self.language, self.title, self.figures, self.skills, self.levels
        return Rendered(html, await slow.in_process(draw_card, *given))


async def statistics(request: Request, argument: str) -> None:
    context, _, person = request.context, request.language, request.quoted_person or request.person
    if person is None:
        raise Refused(notices.ANONYMOUS)
    if context.chat.is_private:
        stats = await _over_all_games(context, person)
    else:
        stats = await _in_group(context, person, context.chat.id, person.id == request.sender_id)
    card = None
    if (progress := stats.progress) and progress.tried:
        title, figures = (stats.name, scope(_, stats)), figures_of(_, stats, progress)
        card = ChartJob(progress.skills, tuple(progress.levels.values()), _.code, title, figures)
    keyboard = ((Drills().button(_("🎯 Drill one technique")),),) if stats.is_private else ()
    await request.reply(Message(caption(_, stats), keyboard=keyboard, job=card))


async def _in_group(context: Context, person: Person, group_id: int, is_own: bool) -> Statistics:
    record = await context.store.scores.record(group_id, person.id)
    return Statistics(
        person.name,
        total([record, await context.store.history.bests(person.id, group_id)]),
        await Honours(context.store).titles_of(person.id, group_id),
        await progress_of(context, person.id, group_id) if is_own else None,
        best_sprint=await Sprints(context.store).best(person.id) if is_own else 0,
    )


async def _over_all_games(context: Context, person: Person) -> Statistics:
    store = context.store
    records, rated = (
        await store.scores.records_of(person.id),
        await Ratings(store).of([person.id]),
    )
    in_groups = (record for chat_id, record in records.items() if chat_id != person.id)
    mastery = await store.history.mastery(person.id)
    return Statistics(
        person.name,
        total([*in_groups, await store.history.bests(person.id, None)]),
        await Honours(store).titles_of(person.id, None),
        await progress_of(context, person.id),
        is_private=True,
        rating=rated[person.id].shown if rated else None,
        streak=await daily_streak(context, person.id),
        mastered=[technique for technique, at in mastery.items() if at.is_mastered],
        best_sprint=await Sprints(store).best(person.id),
    )


def draw_card(
    code: str,
    title: Figure,
    figures: Sequence[Figure],
    skills: Sequence[float],
    levels: Sequence[AtLevel],
) -> bytes | None:
    _ = load_languages().closest(code)
    tried = [(level, at) for level, at in zip(Level, levels, strict=True) if at.tried]
    bottom = _SKILL_TOP + _SKILL_HEIGHT + 40 + len(tried) * _ROW
    drawing = Drawing(_, bottom + MARGIN)
    drawing.heading(*title)
    width = (WIDTH - 2 * MARGIN + 12) / max(len(figures), 1)
    for index, (label, value) in enumerate(figures):
        left, room = MARGIN + index * width, width - 12
        drawing.box(left, _FIGURES_TOP, room, 116, DEEP_FELT)
        drawing.text(left + room / 2, _FIGURES_TOP + 44, value, 46, PAPER, "middle", room - 16)
        drawing.text(left + room / 2, _FIGURES_TOP + 92, label, 22, GOLD, "middle", room - 16)
    drawing.box(MARGIN, _SKILL_TOP - 64, WIDTH - 2 * MARGIN, bottom - _SKILL_TOP + 64, PAPER)
    _draw_skill(_, drawing, skills)
    for index, (level, at) in enumerate(tried):
        _draw_level(_, drawing, level, at, _SKILL_TOP + _SKILL_HEIGHT + 48 + index * _ROW)
    return drawing.png()


def _draw_skill(_: Language, drawing: Drawing, skills: Sequence[float]) -> None:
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
    left, length = _LEFT + _LABELS, 270
    drawing.text(_LEFT, y, level_name(_, level), 26, room=_LABELS - 12)
    drawing.box(left, y - 14, length, 28, TRACK, 6)
    if at.solved:
        colour = _COLOURS[list(Level).index(level)]
        drawing.box(left, y - 14, length * at.solved / at.tried, 28, colour, 6)
    drawing.text(left + length + 16, y, _.format("{}/{}", at.solved, at.tried), 26, room=110)
    if at.usual_seconds is not None:
        usual = _("usually {time}", time=seconds(_, float(at.usual_seconds)))
        drawing.text(_RIGHT, y, usual, 22, MUTED, "end", room=205)
