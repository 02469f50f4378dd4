"""Several hands of rising difficulty, with standings."""

from dataclasses import dataclass, field, replace
from typing import Self

from bot.game.boards import Line, Place, placed
from bot.game.mode import Mode
from bot.game.people import Names
from bot.game.rating import Contest
from bot.game.round import Round, omit
from bot.game.rules import STANDARD, Rules
from bot.game.scoring import Score
from solver import Level

DEFAULT_LENGTH = 10
MAX_LENGTH = 50
UNTRIED_HANDS_TO_END = 2


@dataclass(frozen=True, slots=True)
class Tally:
    points: int = 0
    wins: int = 0
    late: int = 0


@dataclass(frozen=True)
class Match(Mode):
    length: int
    rules: Rules = STANDARD
    asked_level: Level | None = None
    is_scheduled: bool = False
    played: int = 0
    untried_in_a_row: int = 0
    lines: dict[int, Tally] = field(default_factory=dict)
    """The tally of each person who has made an attempt."""

    def standings(self, names: Names) -> list[Place]:
        lines = self.lines.items()
        return placed([Line(id_, names.get(id_), it.points, it.wins, it.late) for id_, it in lines])

    @property
    def person_ids(self) -> set[int]:
        return set(self.lines)

    @property
    def contest(self) -> Contest:
        results = {place.line.person_id: place.line.result for place in self.standings({})}
        return Contest(self.rules, results, self.is_scheduled)

    @property
    def is_abandoned(self) -> bool:
        return self.untried_in_a_row >= UNTRIED_HANDS_TO_END

    def after_attempt(self, person_id: int) -> Self:
        return self._credit(person_id)

    def after_late_answer(self, person_id: int) -> Self:
        return self._credit(person_id, late=1)

    def after_score(self, score: Score, now: float) -> Self:
        assert score.person_id
        return self._credit(score.person_id, score.points, wins=1)

    def after_hand(self, round_: Round, score: Score | None) -> Self:
        untried = 0 if round_.was_tried else self.untried_in_a_row + 1
        return replace(self, played=self.played + 1, untried_in_a_row=untried)

    def without(self, person_id: int) -> Self:
        return replace(self, lines=omit(self.lines, person_id))

    def _credit(self, person_id: int, points: int = 0, wins: int = 0, late: int = 0) -> Self:
        old = self.lines.get(person_id, Tally())
        new = Tally(old.points + points, old.wins + wins, old.late + late)
        return replace(self, lines=self.lines | {person_id: new})
