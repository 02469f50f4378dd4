"""Several hands of rising difficulty, with standings."""

from dataclasses import dataclass, field, replace
from typing import Self

from bot.game.boards import Line, Place, placed
from bot.game.mode import Mode
from bot.game.people import Player
from bot.game.round import Round, omit
from bot.game.rules import STANDARD, Rules
from bot.game.scoring import Score
from solver import Level

DEFAULT_LENGTH = 10
MAX_LENGTH = 50
UNTRIED_HANDS_TO_END = 2


@dataclass(frozen=True)
class Match(Mode):
    name = "match"
    length: int
    rules: Rules = STANDARD
    asked_level: Level | None = None
    is_scheduled: bool = False
    played: int = 0
    untried_in_a_row: int = 0
    lines: dict[int, Line] = field(default_factory=dict)
    """Everyone who has made an attempt."""

    @property
    def standings(self) -> list[Place]:
        return placed(list(self.lines.values()))

    @property
    def player_ids(self) -> set[int]:
        return set(self.lines)

    @property
    def is_contest(self) -> bool:
        return True

    @property
    def is_abandoned(self) -> bool:
        return self.untried_in_a_row >= UNTRIED_HANDS_TO_END

    def after_attempt(self, player: Player) -> Self:
        return self._credit(player)

    def after_late_answer(self, player: Player) -> Self:
        return self._credit(player, late=1)

    def after_score(self, score: Score, now: float) -> Self:
        return self._credit(score.player, score.points, wins=1)

    def after_hand(self, round_: Round, score: Score | None) -> Self:
        untried = 0 if round_.was_tried else self.untried_in_a_row + 1
        return replace(self, played=self.played + 1, untried_in_a_row=untried)

    def without(self, user_id: int) -> Self:
        return replace(self, lines=omit(self.lines, user_id))

    def _credit(self, player: Player, points: int = 0, wins: int = 0, late: int = 0) -> Self:
        old = self.lines.get(player.id) or Line(player.id, player.name, points=0)
        new = Line(
            player.id, player.name, old.points + points, (old.wins or 0) + wins, old.late + late
        )
        return replace(self, lines=self.lines | {player.id: new})
