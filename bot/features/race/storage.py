"""A race as it is stored, and the rules that follow from that row alone."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import inf
from typing import Self

from sqlalchemy import (
    BigInteger,
    Boolean,
    Double,
    Integer,
    Text,
    bindparam,
    case,
    false,
    select,
)

from bot.features.classes.play import classes
from bot.features.contest.play import Contest, contest_table
from bot.game.chat import Room
from bot.game.hand import Hand, Rules
from bot.game.run import EndedHand, Run
from bot.game.scoring import BASE_POINTS, Place, untimed_points
from bot.play.context import Context
from bot.storage.columns import (
    LEVEL_TYPE,
    ChatId,
    Lookup,
    PartOf,
    PersonId,
    Values,
    key,
    optional,
    required,
    table,
)
from bot.storage.database import Store
from bot.storage.games import runs
from bot.storage.queries import Queries, matching
from solver import Level

DEFAULT_MINUTES = 3
MINUTES = range(1, 16)

races = contest_table(
    "races",
    "race",
    optional("chat_id", BigInteger, ChatId(), index=True),
    required("topic", BigInteger),
    optional(
        "starter_id",
        BigInteger,
        PersonId(True, clears=("starter_id",), keeps_guest=True),
        index=True,
    ),
    required("minutes", Integer),
    optional("level", LEVEL_TYPE),
    required("created_at", Double),
    required("has_other_rules", Boolean),
    required("is_scheduled", Boolean),
    required("in_lobby", Boolean, server_default=false()),
    required("waits_for_host", Boolean, server_default=false()),
    required("is_locked", Boolean, server_default=false()),
    optional("next_code", Text, index=True),
    optional("class_code", Text, PartOf(classes), index=True),
)
# A name that a host has given someone holds in all of that host's races.
given_names = table(
    "given_names",
    key("host_id", BigInteger, PersonId()),
    key("person_id", BigInteger, PersonId(), index=True),
    required("name", Text),
)


@dataclass(kw_only=True)
class Race(Contest):
    name = "race"
    by_code = Lookup(races, "code")
    gives_points = True
    seconds_for_late_moves = 5  # a whole school may answer in its last second

    chat_id: int | None
    """Its group. A race without one counts on no board and moves no rating."""
    topic: int
    starter_id: int | None
    minutes: int
    level: Level | None
    created_at: float
    has_other_rules: bool
    is_scheduled: bool
    in_lobby: bool = True
    waits_for_host: bool
    """Its lobby never starts by itself: at `starts_at` it is called off."""
    is_locked: bool = False
    next_code: str | None = None
    """The race in which its players play again."""
    class_code: str | None
    """The class whose pupils alone may join."""

    @classmethod
    async def unfinished_in(cls, store: Store, chat_id: int) -> Self | None:
        """A group has one race at a time, in any topic, since a member can run only one."""
        return next(iter(await cls.found_by(store, _UNFINISHED_IN, chat_id=chat_id)), None)

    @classmethod
    async def unfinished_for(cls, store: Store, class_code: str) -> list[Self]:
        return await cls.found_by(store, _UNFINISHED.filter_by(class_code=class_code))

    @classmethod
    async def unfinished_with(cls, store: Store, person_id: int, since: float = inf) -> list[Self]:
        """Those that this person plays in or hosts, latest first, with any that ended `since`."""
        joined = select(runs.c.key).filter_by(
            course=cls.name, person_id=person_id, is_excluded=False
        )
        hosted = select(races.c.code).filter_by(starter_id=person_id, chat_id=None).correlate(None)
        is_wanted = ~races.c.is_over | (races.c.ends_at > since)
        query = select(races).where(is_wanted, races.c.code.in_(joined.union(hosted)))
        return await cls.found_by(store, query.order_by(races.c.created_at.desc()))

    @property
    def room(self) -> Room | None:
        return None if self.chat_id is None else Room(self.chat_id, self.topic)

    @property
    def rules(self) -> Rules:
        return self.hands[0].rules

    @property
    def is_called_off(self) -> bool:
        return self.ends_at < self.starts_at

    @property
    def group_id(self) -> int | None:
        return self.chat_id

    @property
    def counts(self) -> bool:
        return not self.has_other_rules

    @property
    def due_at(self) -> float | None:
        return self.starts_at if self.in_lobby else super().due_at

    def is_open(self, at: float) -> bool:
        return not self.in_lobby and super().is_open(at)

    @property
    def host_id(self) -> int | None:
        """A group's race has no host: the group's admins decide who plays."""
        return self.starter_id if self.chat_id is None else None

    def is_hosted_by(self, person_id: int) -> bool:
        return self.host_id == person_id

    def has_removed(self, run: Run) -> bool:
        """Whether its host has put this racer out. One whom an admin excludes still gets hands."""
        return self.chat_id is None and run.is_excluded

    async def next_hand(self, context: Context, run: Run) -> tuple[int, Hand] | None:
        return None if self.has_removed(run) else await super().next_hand(context, run)

    async def after_hand(self, context: Context, run: Run, ended: EndedHand) -> Run:
        if context.now >= self.ends_at and not run.in_chat:  # more may be queued behind this move
            self.set_timer(context.store, context.now + self.seconds_for_late_moves)
        return run

    def worth(self, run: Run, seconds: float) -> int:
        """The live hand pays its level's base, less hints.

        The n-th hand that a player solves pays no more than the race's n-th hand, so passing on
        to the dearer ones gains nothing.
        """
        levels = (self.hands[position].level for position in (run.position, run.solved))
        return untimed_points(min(filter(None, levels), key=BASE_POINTS.__getitem__), run.hints)

    def hardest(self, played: Sequence[Run]) -> tuple[Hand, int] | None:
        """The hand that beat the most players, and how many. Of equals, it is the latest."""
        misses = Counter(at for run in played if not run.is_excluded for at in run.misses)
        position = max(misses, key=lambda at: (misses[at], at), default=None)
        return None if position is None else (self.hands[position], misses[position])

    async def standings(self, store: Store) -> list[Place]:
        return (await store.runs.standings(self.name, [self.code]))[self.code]


def by_person(standings: Sequence[Place]) -> dict[int, Place]:
    return {place.line.person_id: place for place in standings}


_UNFINISHED = select(races).where(~races.c.is_over)
_UNFINISHED_IN = _UNFINISHED.where(matching(races, "chat_id"))
_STATES = select(
    case((races.c.is_over, "over"), (races.c.in_lobby, "lobby"), else_="running").label("phase"),
    *races.c["code", "starts_at", "ends_at", "waits_for_host", "is_locked", "next_code"],
).where(races.c.code.in_(bindparam("codes")))
_BEFORE = select(races.c.code).where(matching(races, "next_code"))
_GIVEN_NAME = Lookup(given_names, "host_id", "person_id")


class Races(Queries):
    async def count_started_by(self, starter_id: int, since: float) -> int:
        query = select(races.c.code).filter_by(starter_id=starter_id)
        return len((await self._db.execute(query.where(races.c.created_at >= since))).all())

    async def code_before(self, code: str) -> str | None:
        """The code of the race whose players play again in this one."""
        before: str | None = await self._db.scalar(_BEFORE, {"next_code": code})
        return before

    async def name_given(self, host_id: int, person_id: int) -> str | None:
        row = await self._find_one(_GIVEN_NAME, host_id, person_id)
        return row["name"] if row else None

    def give_name(self, host_id: int, person_id: int, name: str) -> None:
        self._db.put(given_names, {"host_id": host_id, "person_id": person_id, "name": name})

    async def states(self, codes: Collection[str]) -> list[Values]:
        """Each race's code and all of it that can change, without the cost of reading its hands."""
        return await self._rows(races, _STATES, {"codes": list(codes)})
