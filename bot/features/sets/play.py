"""A set as its runs follow it. A peek forfeits nothing, and is marked for the report."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from bot.features.sets.handset import MOST_PUPILS, HandSet
from bot.features.sets.storage import COURSE, Sets
from bot.game.codes import read_code
from bot.game.hand import Hand
from bot.game.peeking import Peek
from bot.game.people import Player
from bot.game.run import Run
from bot.play.context import Context
from bot.play.course import Course


class Barred(Enum):
    GONE = auto()
    CLOSED = auto()
    FULL = auto()


@dataclass(frozen=True)
class SetCourse(Course):
    name = COURSE
    shows_solutions = False
    hand_set: HandSet
    starts_over: bool = False
    """Whether a run that has been through the list goes back to the hands that it passed."""

    @property
    def key(self) -> str:
        return self.hand_set.code

    @classmethod
    async def load(cls, context: Context, key: str) -> Self | None:
        hand_set = await Sets(context.store.transaction).get(read_code(key))
        return cls(hand_set) if hand_set else None

    async def bars(self, context: Context) -> Barred | None:
        """Why a new pupil cannot begin."""
        if not self.is_open(context.now):
            return Barred.CLOSED
        pupils = await context.store.runs.count(self.name, self.key)
        return Barred.FULL if pupils >= MOST_PUPILS else None

    async def enrol(self, context: Context, player: Player) -> None:
        """Others may have told them the hands, so peeks count from when the set was made."""
        store, hand_set = context.store, self.hand_set
        peeks = await store.players.peeks_after(player.id, hand_set.created_at)
        await store.players.add(player)
        await store.runs.save(
            Run(self.name, self.key, player, peeked=hand_set.given_away_by(peeks))
        )

    async def next_hand(self, context: Context, run: Run) -> tuple[int, Hand] | None:
        if not self.is_open(context.now):
            return None
        hands = self.hand_set.hands
        first = run.position + 1 if run.marks and not self.starts_over else 0
        left = (at for at in range(first, len(hands)) if at not in _solved(run))
        return next(((at, hands[at]) for at in left), None)

    def is_open(self, at: float) -> bool:
        return self.hand_set.is_open(at)

    def peeks_count_from(self, run: Run) -> None:
        return None


async def mark_peeks(context: Context, player: Player, peeks: Sequence[Peek]) -> None:
    """In every open set that they have begun, on the hands that they have yet to solve."""
    store = context.store
    for hand_set in await Sets(store.transaction).open_to(player.id, context.now):
        shown = hand_set.given_away_by(peeks)
        if shown and (run := await store.runs.get(COURSE, hand_set.code, player.id)):
            await store.runs.save(replace(run, peeked=run.peeked | (shown - _solved(run))))


def _solved(run: Run) -> set[int]:
    return {position for position, mark in run.marks.items() if mark.is_solved}
