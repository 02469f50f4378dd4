"""The modes of a table: a single hand, the match and the hunt."""

from dataclasses import dataclass, field, replace
from typing import Self

from bot.game.hand import STANDARD, Hand, Rules
from bot.game.mode import Mode, Outcome
from bot.game.people import Names
from bot.game.round import Round, omit
from bot.game.scoring import Line, Place, Score, anonymised, placed, share_after
from solver import Level

_UNTRIED_HANDS_TO_END = 2
_SECONDS_FOR_THE_OTHERS = 20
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
        return self._credit(score.person_id, score.points, wins=not score.is_runner_up)

    def after_hand(self, round_: Round, score: Score | None) -> Self:
        untried = 0 if round_.was_tried else self.untried_in_a_row + 1
        return replace(self, played=self.played + 1, untried_in_a_row=untried)

    def without(self, person_id: int) -> Self:
        return replace(self, lines=omit(self.lines, person_id))

    def _credit(self, person_id: int, points: int = 0, wins: int = 0, late: int = 0) -> Self:
        old = self.lines.get(person_id, Tally())
        new = Tally(old.points + points, old.wins + wins, old.late + late)
        return replace(self, lines=self.lines | {person_id: new})


@dataclass(frozen=True)
class OpenMatch(Match):
    """In this match a hand stays open after its win, for any solution the chat has not seen."""

    name = "open_match"
    scores: tuple[Score, ...] = ()
    """The scores of the latest hand, in the order made."""
    shown: tuple[Score, ...] = ()
    """The right answers that have been typed for that hand, scored or not."""

    @property
    def seconds_open(self) -> int:
        return _SECONDS_FOR_THE_OTHERS

    @property
    def first_score(self) -> Score | None:
        return self.scores[0] if self.scores else None

    def has_scored(self, person_id: int) -> bool:
        return any(score.person_id == person_id for score in self.scores)

    def earlier_score(self, hand: Hand, solution: str) -> Score | None:
        return _with_same_idea(self.shown, hand, solution)

    def is_hand_over(self, round_: Round) -> bool:
        """A hand ends once all have solved it, except the first, whose players are unknown."""
        return self.played > 0 and self.person_ids | round_.participants <= round_.solved_in.keys()

    def after_score(self, score: Score, now: float) -> Self:
        return replace(super().after_score(score, now), scores=(*self.scores, score))

    def after_showing(self, hand: Hand, answer: Score) -> Self:
        is_new = self.scores and self.earlier_score(hand, answer.expression or "") is None
        return replace(self, shown=(*self.shown, answer)) if is_new else self

    def before_hand(self) -> Self:
        return replace(self, scores=(), shown=())

    def without(self, person_id: int) -> Self:
        scores, shown = anonymised(self.scores, person_id), anonymised(self.shown, person_id)
        return replace(super().without(person_id), scores=scores, shown=shown)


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

    @property
    def announcement_due_at(self) -> float | None:
        return self.announce_at

    def missing(self, hand: Hand) -> list[str]:
        return [idea for idea in hand.solutions if self.earlier_score(hand, idea) is None]

    def hinted_solution(self, hand: Hand) -> str:
        return self.missing(hand)[0]

    def earlier_score(self, hand: Hand, solution: str) -> Score | None:
        return _with_same_idea(self.finds, hand, solution)

    def worth(self, hand: Hand, solution: str, seconds: float, hints: int) -> int:
        """There is no bonus for speed, so that a harder idea is always worth more."""
        easier = [hand.is_same_idea(idea, solution) for idea in hand.solutions].index(True)
        return round((_FIRST_IDEA_POINTS + _HARDER_IDEA_POINTS * easier) * share_after(hints))

    def is_hand_over(self, round_: Round) -> bool:
        return not self.missing(round_.hand)

    def after_score(self, score: Score, now: float) -> Self:
        announce_at = self.announce_at or now + _SECONDS_TO_GATHER_FINDS
        return replace(self, finds=(*self.finds, score), announce_at=announce_at)

    def take_unannounced(self) -> tuple[Self, tuple[Score, ...]]:
        scores = self.finds[self.announced :]
        return replace(self, announced=len(self.finds), announce_at=None), scores

    def without(self, person_id: int) -> Self:
        return replace(self, finds=anonymised(self.finds, person_id))


def _with_same_idea(scores: tuple[Score, ...], hand: Hand, solution: str) -> Score | None:
    same = (score for score in scores if hand.is_same_idea(score.expression or "", solution))
    return next(same, None)
