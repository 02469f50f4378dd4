"""A race: the same hands for everyone, until one time. Duels and sprints are races too."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar

from sqlalchemy import (
    BigInteger,
    Boolean,
    Double,
    Enum,
    Executable,
    Integer,
    Text,
    bindparam,
    false,
    select,
)

from bot.features.classes.play import classes
from bot.game.calendar import DAY
from bot.game.chat import Room
from bot.game.dealing import Order
from bot.game.hand import Hand, Rules
from bot.game.run import Run
from bot.game.scoring import BASE_POINTS, untimed_points
from bot.storage.batching import Lookup
from bot.storage.columns import (
    LEVEL_TYPE,
    ChatId,
    Expiry,
    PartOf,
    PersonId,
    RunKey,
    key,
    optional,
    required,
    table,
)
from bot.storage.documents import SharedDocument, Values
from bot.storage.queries import Queries, as_row, matching
from bot.storage.runs import runs
from solver import Level

DUEL, SPRINT = "duel", "sprint"
DEFAULT_MINUTES = 3
MINUTES = range(1, 16)
MOST_PLAYERS = 1000
_HANDS_A_MINUTE = 10
_MOST_HANDS = 120
_WARM_UP_HANDS = 5
_SPARE_HANDS = 20
_CHANGING = ("phase", "starts_at", "ends_at", "waits_for_host", "is_locked", "next_code")


class Phase(StrEnum):
    LOBBY = auto()
    RUNNING = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Race:
    COURSE: ClassVar[str] = "race"

    code: str
    chat_id: int | None
    """Its group. One without counts on no board and moves no rating."""
    topic: int
    starter_id: int | None
    minutes: int
    level: Level | None
    hands: tuple[Hand, ...]
    """They come easiest first."""
    created_at: float
    starts_at: float
    ends_at: float
    phase: Phase = Phase.LOBBY
    has_other_rules: bool = False
    is_scheduled: bool = False
    waits_for_host: bool = False
    """Its lobby never starts by itself: at `starts_at` it is called off."""
    is_locked: bool = False
    next_code: str | None = None
    """The race in which its players play again."""
    class_code: str | None = None
    """The class whose pupils alone may join."""
    course: str = COURSE
    """What its players' runs follow: `COURSE`, `DUEL` or `SPRINT`."""

    @property
    def room(self) -> Room | None:
        return None if self.chat_id is None else Room(self.chat_id, self.topic)

    @property
    def rules(self) -> Rules:
        return self.hands[0].rules

    @property
    def is_called_off(self) -> bool:
        return self.ends_at < self.starts_at

    def is_hosted_by(self, person_id: int) -> bool:
        """A group's race has no host: the group's admins decide who plays."""
        return self.chat_id is None and self.starter_id == person_id

    def has_removed(self, run: Run) -> bool:
        """Whether its host has put this racer out. One whom an admin excludes may be let back."""
        return self.chat_id is None and run.is_excluded

    def worth(self, run: Run) -> int:
        """The live hand's base, less hints.

        The n-th hand that a player solves pays no more than the race's n-th hand, so passing on
        to the dearer ones gains nothing.
        """
        levels = (self.hands[position].level for position in (run.position, run.solved))
        return untimed_points(min(filter(None, levels), key=BASE_POINTS.__getitem__), run.hints)

    def hardest(self, runs: Sequence[Run]) -> tuple[Hand, int] | None:
        """The hand that beat the most players, and how many. Of equals, the latest."""
        misses = Counter(position for run in runs if not run.is_excluded for position in run.misses)
        position = max(misses, key=lambda each: (misses[each], each), default=None)
        return None if position is None else (self.hands[position], misses[position])


def order_for(minutes: int, rules: Rules, level: Level | None) -> Order:
    """Order more hands than the race needs, for `rising` to choose from."""
    count = min(_HANDS_A_MINUTE * (minutes + 1), _MOST_HANDS)
    return Order(rules, (level,) * (count + _SPARE_HANDS))


def rising(drawn: Sequence[Hand]) -> tuple[Hand, ...]:
    """The very easiest few, so that a beginner solves some, and then an even spread of the rest."""
    first, rest = drawn[:_WARM_UP_HANDS], drawn[_WARM_UP_HANDS:]
    count = max(len(rest) - _SPARE_HANDS, min(len(rest), _HANDS_A_MINUTE))
    return (*first, *(rest[index * len(rest) // count] for index in range(count)))


races = table(
    "races",
    key("code", Text, RunKey(Race.COURSE, SPRINT)),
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
    required("hands", SharedDocument(tuple[Hand, ...])),
    required("created_at", Double),
    required("starts_at", Double),
    required("ends_at", Double, Expiry(2 * DAY), index=True),
    required("phase", Enum(Phase, native_enum=False, length=16)),
    required("has_other_rules", Boolean),
    required("is_scheduled", Boolean),
    required("waits_for_host", Boolean, server_default=false()),
    required("is_locked", Boolean, server_default=false()),
    optional("next_code", Text, index=True),
    optional("class_code", Text, PartOf(classes), index=True),
    required("course", Text, server_default=Race.COURSE),
)

_RACE = Lookup(races, "code")
_UNFINISHED = select(races).where(matching(races, "chat_id"), races.c.phase != Phase.OVER)
_STATES = select(*races.c["code", *_CHANGING]).where(races.c.code.in_(bindparam("codes")))
_BEFORE = select(races.c.code).where(matching(races, "next_code"))


class Races(Queries):
    async def get(self, code: str, course: str | None = Race.COURSE) -> Race | None:
        """With no course, it may be of any."""
        row = await self._find_one(_RACE, code)
        return Race(**row) if row and course in (None, row["course"]) else None

    async def unfinished_in(self, chat_id: int) -> Race | None:
        """A group has one race at a time, in any topic, since a member can run only one."""
        return next(iter(await self._all(_UNFINISHED, chat_id=chat_id)), None)

    async def started_by(self, starter_id: int, since: float) -> list[Race]:
        query = select(races).filter_by(starter_id=starter_id, course=Race.COURSE)
        return await self._all(query.where(races.c.created_at >= since))

    async def unfinished_with(self, person_id: int, course: str = Race.COURSE) -> list[Race]:
        """Those that this person plays in or hosts, the latest first."""
        joined = select(runs.c.key).filter_by(course=course, person_id=person_id, is_excluded=False)
        hosted = select(races.c.code).filter_by(starter_id=person_id, chat_id=None).correlate(None)
        query = select(races).where(races.c.code.in_(joined.union(hosted)))
        unfinished = query.where(races.c.phase != Phase.OVER, races.c.course == course)
        return await self._all(unfinished.order_by(races.c.created_at.desc()))

    async def unfinished_for(self, class_code: str) -> list[Race]:
        query = select(races).where(races.c.class_code == class_code, races.c.phase != Phase.OVER)
        return await self._all(query)

    async def code_before(self, code: str) -> str | None:
        """The code of the race whose players play again in this one."""
        before: str | None = await self._db.scalar(_BEFORE, {"next_code": code})
        return before

    async def states(self, codes: Collection[str]) -> list[Values]:
        """Each one's code and all of it that can change, for which its hands need not be read."""
        return await self._rows(races, _STATES, {"codes": list(codes)})

    def save(self, race: Race) -> None:
        self._db.put(races, as_row(race))

    async def _all(self, query: Executable, **values: object) -> list[Race]:
        return [Race(**row) for row in await self._rows(races, query, values)]
