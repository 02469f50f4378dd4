"""A race as its runs follow it, and who may join."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from bot.game.codes import read_code
from bot.game.hand import Hand
from bot.game.people import Player, is_guest
from bot.game.race import MOST_PLAYERS, Phase, Race
from bot.game.run import Run
from bot.play.context import Context
from bot.play.course import Course
from bot.storage.races import Races
from bot.storage.store import Store


class Barred(Enum):
    OVER = auto()
    FULL = auto()
    OUTSIDER = auto()
    EXCLUDED = auto()


@dataclass(frozen=True)
class RaceCourse(Course):
    name = "race"
    gives_points = True
    shows_solutions = False
    race: Race

    @property
    def key(self) -> str:
        return self.race.code

    @property
    def is_scored(self) -> bool:
        return self.race.chat_id is not None

    @property
    def group_id(self) -> int | None:
        return self.race.chat_id

    @property
    def counts(self) -> bool:
        return not self.race.has_other_rules

    @classmethod
    async def load(cls, context: Context, key: str) -> Self | None:
        race = await Races(context.store.transaction).get(read_code(key))
        return cls(race) if race else None

    @classmethod
    async def read_ahead(cls, store: Store, keys: Collection[str]) -> dict[str, int]:
        found = await Races(store.transaction).get_all(keys)
        return {race.code: race.chat_id for race in found if race.chat_id}

    async def bars(
        self, context: Context, player: Player, *, is_member: bool | None
    ) -> Barred | None:
        """Why they cannot join, or go on. Only Telegram's own word makes someone an outsider."""
        store, race = context.store, self.race
        if await store.runs.get(self.name, self.key, player.id):
            return None
        if race.phase is Phase.OVER or context.now >= race.ends_at:
            return Barred.OVER
        if race.chat_id and (is_member is False or is_guest(player.id)):
            return Barred.OUTSIDER
        if race.chat_id and player.id in await store.scores.excluded(race.chat_id):
            return Barred.EXCLUDED
        return Barred.FULL if await store.runs.count(self.name, self.key) >= MOST_PLAYERS else None

    async def next_hand(self, context: Context, run: Run) -> tuple[int, Hand] | None:
        has_one = self.is_open(context.now) and run.played < len(self.race.hands)
        return (run.played, self.race.hands[run.played]) if has_one else None

    async def has_company(self, context: Context) -> bool:
        return await context.store.runs.count(self.name, self.key) > 1

    def is_open(self, at: float) -> bool:
        return self.race.phase is Phase.RUNNING and at < self.race.ends_at

    def peeks_count_from(self, run: Run) -> float:
        return self.race.starts_at  # a quicker player may have told them a later hand

    def worth(self, run: Run, seconds: float) -> int:
        return self.race.worth(run)
