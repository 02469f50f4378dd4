"""The modes in which a table shares one hand: a single hand, a match for it, and the hunt."""

from dataclasses import dataclass, field, replace
from typing import Self

from bot.game.hand import STANDARD, Hand, Rules
from bot.game.mode import Mode, Outcome
from bot.game.people import Names
from bot.game.round import Round, omit
from bot.game.scoring import Line, Place, Score, anonymised, placed, share_after
from solver import Level

_UNTRIED_HANDS_TO_END = 2
_FIRST_IDEA_POINTS = 40
_HARDER_IDEA_POINTS = 15
_SECONDS_TO_GATHER_FINDS = 3


@dataclass(frozen=True)
class Single(Mode):
    """A single hand is won by the first right answer."""

    asked_level: Level | None = None
    is_real_deck: bool = False

    @property
    def takes_claims(self) -> bool:
        return self.is_real_deck


@dataclass(frozen=True, slots=True)
class Tally:
    points: int = 0
    wins: int = 0
    late: int = 0


@dataclass(frozen=True)
class Match(Mode):
    """A match is a series of hands with standings. The first right answer ends each hand."""

    length: int
    rules: Rules = STANDARD
    asked_level: Level | None = None
    is_scheduled: bool = False
    played: int = 0
    untried_in_a_row: int = 0
    lines: dict[int, Tally] = field(default_factory=dict)
    """The tally of each person who has made an attempt."""

    def standings(self, names: Names) -> list[Place]:
        lines = [
            Line(person_id, names.get(person_id), tally.points, tally.wins, tally.late)
            for person_id, tally in self.lines.items()
        ]
        return placed(lines)

    @property
    def person_ids(self) -> set[int]:
        return set(self.lines)

    @property
    def outcome(self) -> Outcome:
        results = {place.line.person_id: place.line.result for place in self.standings({})}
        return Outcome(self.rules, results, self.is_scheduled)

    @property
    def is_abandoned(self) -> bool:
        return self.untried_in_a_row >= _UNTRIED_HANDS_TO_END

    def after_attempt(self, person_id: int) -> Self:
        return self._credit(person_id)

    def after_late_answer(self, person_id: int) -> Self:
        return self._credit(person_id, late=1)

    def after_score(self, score: Score, now: float) -> Self:
        assert score.person_id
        return self._credit(score.person_id, score.points, wins=1)

    def after_hand(self, round_: Round, now: float) -> Self:
        untried = 0 if round_.was_tried else self.untried_in_a_row + 1
        return replace(self, played=self.played + 1, untried_in_a_row=untried)

    def without(self, person_id: int) -> Self:
        return replace(self, lines=omit(self.lines, person_id))

    def _credit(self, person_id: int, points: int = 0, wins: int = 0, late: int = 0) -> Self:
        old = self.lines.get(person_id, Tally())
        new = Tally(old.points + points, old.wins + wins, old.late + late)
        return replace(self, lines=self.lines | {person_id: new})


@dataclass(frozen=True)
class Hunt(Mode):
    """In a hunt, players look for every solution of one hand, and each scores once."""

    asked_level: Level | None = None
    finds: tuple[Score, ...] = ()
    """The score for each solution that has been found, in the order found."""
    announced: int = 0
    announce_at: float | None = None

    @property
    def person_ids(self) -> set[int]:
        return {find.person_id for find in self.finds if find.person_id}

    def due_at(self, round_: Round) -> float | None:
        return self.announce_at

    def missing(self, hand: Hand) -> list[str]:
        return [idea for idea in hand.solutions if self.earlier_score(hand, idea) is None]

    def hinted_solution(self, hand: Hand) -> str:
        return self.missing(hand)[0]

    def earlier_score(self, hand: Hand, solution: str) -> Score | None:
        same = (find for find in self.finds if hand.is_same_idea(find.expression or "", solution))
        return next(same, None)

    def worth(self, hand: Hand, solution: str, seconds: float, hints: int) -> int:
        """There is no bonus for speed, so that a harder idea is always worth more."""
        easier = [hand.is_same_idea(idea, solution) for idea in hand.solutions].index(True)
        return round((_FIRST_IDEA_POINTS + _HARDER_IDEA_POINTS * easier) * share_after(hints))

    def is_hand_over(self, round_: Round, now: float) -> bool:
        return not self.missing(round_.hand)

    def after_score(self, score: Score, now: float) -> Self:
        announce_at = self.announce_at or now + _SECONDS_TO_GATHER_FINDS
        return replace(self, finds=(*self.finds, score), announce_at=announce_at)

    def take_unannounced(self) -> tuple[Self, tuple[Score, ...]]:
        scores = self.finds[self.announced :]
        return replace(self, announced=len(self.finds), announce_at=None), scores

    def without(self, person_id: int) -> Self:
        return replace(self, finds=anonymised(self.finds, person_id))
