"""How a hand ended."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.chat.outgoing.messages import Button, Keyboard, Kind, Message
from bot.game.facts import Ending, GameOver, HandOver, RatingChanges, ScoresGathered
from bot.game.hand import Hand
from bot.game.mode import Mode
from bot.game.people import Names
from bot.game.run import Run
from bot.game.scoring import Line, Milestone, Place, Score
from bot.play.links import Links
from bot.play.runs import Course
from bot.storage.database import Store
from bot.text.feedback import cap_note, no_solution
from bot.text.language import Language, translatable
from bot.text.markup import (
    cards_text,
    dotted,
    equation,
    level_name,
    lines,
    more,
    name,
    number,
    seconds,
    signed,
)

_WAYS_SHOWN = 3
_UNSOLVED = {
    Ending.TIMED_OUT: translatable("⌛ Time's up for <b>{hand}</b>"),
    Ending.SKIPPED: translatable("⏭ Skipped <b>{hand}</b>"),
    Ending.STOPPED: translatable("⏹ Stopped at <b>{hand}</b>"),
}
_MILESTONES = {
    Milestone.FIRST_WIN: translatable("🌟 A first win here!"),
    Milestone.TOP_OF_THE_WEEK: translatable("🔝 That takes the top of the week!"),
    Milestone.PERSONAL_BEST: translatable("⚡ A personal best!"),
}

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

OwnMode = TypeVar("OwnMode", bound=Mode)
OwnCourse = TypeVar("OwnCourse", bound=Course)


def result(html: str, *buttons: Button) -> Message:
    return Message(html, Kind.RESULT, (buttons,) if buttons else ())


def outcome(_: Language, over: HandOver, names: Names) -> str:
    """The winner and the other ways, or else the solutions."""
    hand, score, target = over.round.hand, over.score, over.round.hand.rules.target
    if score is None:
        ways = _ways(_, hand.solutions, hand.solution_count, target)
        return lines(unsolved(_, over), *ways or [_("It has no solution.")])
    title = dotted(
        headline(_, over.mode, score, names), _("practice") if over.room.is_private else None
    )
    if score.expression is None:
        return lines(
            title,
            milestone(_, score),
            no_solution(_, hand.cards, hand.rules),
            cap_note(_, [score]),
        )
    own = next((way for way in hand.solutions if hand.is_same_idea(way, score.expression)), None)
    others = [way for way in hand.solutions if way != own]
    return lines(
        title,
        milestone(_, score),
        equation(score.expression, target),
        _("Other ways:") if others else _("That's the only way."),
        *_ways(_, others, hand.solution_count - 1, target),
        cap_note(_, [score]),
    )


def headline(_: Language, mode: Mode, score: Score, names: Names) -> str:
    winner, time = name(_, names.get(score.person_id)), seconds(_, score.seconds)
    return dotted(
        _("🏆 {name} got it in {time}", name=winner, time=time),
        signed(score.points) if mode.gives_points else None,
        _("no points") if mode.has_other_rules and not mode.gives_points else None,
    )


def milestone(_: Language, score: Score) -> str | None:
    return _(_MILESTONES[score.milestone]) if score.milestone else None


def unsolved(_: Language, over: HandOver) -> str:
    return _(_UNSOLVED[over.ending], hand=cards_text(over.round.hand.cards))


def _ways(_: Language, solutions: Sequence[str], count: int, target: int) -> list[str]:
    shown = [equation(solution, target) for solution in solutions[:_WAYS_SHOWN]]
    return [*shown, more(_, count - len(shown))] if count > len(shown) else shown


def table_of(_: Language, places: Sequence[Place]) -> list[str]:
    """A board's rows. Numbers come first, since names have no width to rely on."""
    place_width = max((len(str(place.number)) for place in places), default=0)
    points_width = max((len(str(place.line.points)) for place in places), default=0)
    rows = []
    for place in places:
        line = place.line
        points = number(line.points).rjust(points_width)
        numbers = f"{place.number}.".ljust(place_width + 2) + points
        wins = _.plural("{n} win", "{n} wins", line.wins) if line.wins else None
        rows.append(
            dotted(
                f"<code>{numbers}</code>  {name(_, line.name)}", wins, _late(_, line), _arrow(place)
            )
        )
    return rows


def podium(_: Language, places: Sequence[Place], ratings: RatingChanges) -> list[str]:
    """A group reads no bad news: nobody is listed for nothing, and only a rise in rating shows."""
    rows = []
    for place in (it for it in places if it.line.wins or it.line.late or it.line.points > 0):
        line, change = place.line, ratings.get(place.line.person_id)
        has_risen = change and change[1] > change[0]
        rating = rating_line(_, *change) if change and has_risen else None
        mark = (
            _MEDALS.get(place.number) if line.wins or line.points else None
        ) or f"{place.number}."
        points = _.plural("{n} point", "{n} points", line.points)
        rows.append(dotted(f"{mark} {name(_, line.name)}", points, _late(_, line), rating))
    return rows


def rating_line(_: Language, before: int, after: int) -> str:
    change = signed(after - before)
    return _("rating {rating} ({change})", rating=after, change=change)


def _arrow(place: Place) -> str | None:
    return f"{'↑' if place.rise > 0 else '↓'}{abs(place.rise)}" if place.rise else None


def _late(_: Language, line: Line) -> str | None:
    return _("👏 {count} just too late", count=line.late) if line.late else None


@dataclass(frozen=True, slots=True)
class Reader:
    """What a view knows of whoever will read it."""

    language: Language
    time_zone: str
    now: float
    links: Links


class ModeView(Generic[OwnMode]):
    """A feature overrides what its mode does differently."""

    def terms(self, _: Language, mode: OwnMode, hand: Hand) -> list[str]:
        """What a deal says under its cards."""
        return [level_name(_, hand.level)] if hand.level else []

    def advice(self, _: Language, mode: OwnMode) -> str | None:
        """A last line for a deal."""

    def scores(self, _: Language, mode: OwnMode, gathered: ScoresGathered, names: Names) -> Message:
        """The scores that did not end the hand, for a mode in which some do not."""
        raise NotImplementedError

    def result(self, _: Language, mode: OwnMode, over: HandOver, names: Names) -> Message:
        return result(outcome(_, over, names))

    def ending(self, _: Language, mode: OwnMode, over: GameOver, names: Names) -> Message | None:
        """What follows the result of the game's last hand."""


class CourseView(ABC, Generic[OwnCourse]):
    @abstractmethod
    def terms(self, reader: Reader, course: OwnCourse, run: Run) -> list[str]:
        """What a deal says under its cards, before the level."""

    def advice(self, reader: Reader, run: Run) -> str | None:
        """A last line for a deal."""

    async def way_back(self, _: Language, course: OwnCourse, run: Run, store: Store) -> str | None:
        """What a player is told when they put the run aside."""
        return _("Paused. Send /{command} to go on.", command=course.name)

    def offers(self, reader: Reader) -> Keyboard:
        """Buttons for the message with which a run is taken up."""
        return ()

    @abstractmethod
    async def without_hand(
        self, reader: Reader, course: OwnCourse, run: Run, store: Store
    ) -> Message:
        """The message for a run that has yet to begin, or is over."""
