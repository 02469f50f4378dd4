"""Each date's hands, and the tries at them."""

from dataclasses import dataclass

from sqlalchemy import BigInteger, Double, Exists, Integer, Table, exists, func, select

from bot.game.calendar import DAY
from bot.game.hand import Hand
from bot.game.people import GUEST_IDS, is_guest
from bot.storage.columns import Expiry, PersonId, RunKey, key, optional, required
from bot.storage.documents import Document, Values
from bot.storage.lookups import Lookup
from bot.storage.queries import Queries, as_row
from bot.storage.schema import exclusions, history, records, table

COURSE = "daily"
DAYS_OPEN = 2
"""They count from the date's start in UTC. By then it has ended in every time zone."""

_WHEN_CLOSED = Expiry(DAYS_OPEN * DAY, unit=DAY)

days = table(
    "daily_hands",
    key("day", Integer, _WHEN_CLOSED, RunKey(COURSE)),
    required("hands", Document(list[Hand])),
    required("drawn_at", Double, server_default="0"),
)

tries = table(
    "daily_tries",
    key("day", Integer, _WHEN_CLOSED),
    # That the try was used stays, or /forget would give a second one.
    key("person_id", BigInteger, PersonId(True, clears=("points", "times")), index=True),
    required("begun_at", Double, server_default="0"),
    optional("points", Integer),
    optional("times", Document(tuple[float | None, ...])),
)

_DAY, _OF_PERSON = Lookup(days, "day"), Lookup(tries, "person_id")


@dataclass(frozen=True, slots=True)
class Try:
    day: int
    person_id: int
    begun_at: float
    points: int | None = None
    times: tuple[float | None, ...] | None = None
    """The seconds for each hand so far, or `None` where it was not solved."""


class DailyQueries(Queries):
    async def hands(self, day: int) -> Values | None:
        return await self._find_one(_DAY, day)

    def set_hands(self, day: int, hands: list[Hand], now: float) -> None:
        self._db.put(days, {"day": day, "hands": hands, "drawn_at": now})

    async def tries_of(self, person_id: int) -> dict[int, Try]:
        return {row["day"]: Try(**row) for row in await self._find(_OF_PERSON, person_id)}

    def save(self, made: Try) -> None:
        self._db.put(tries, as_row(made))

    async def place(self, day: int, person_id: int, points: int) -> tuple[int, int]:
        """The place of these points so far, and among how many. Guests are placed among guests."""
        counts = func.count().filter(tries.c.points > points), func.count(tries.c.points)
        of_guest = tries.c.person_id >= GUEST_IDS.start
        peers = select(*counts).where(
            tries.c.day == day, of_guest if is_guest(person_id) else ~of_guest
        )
        ahead, everyone = (await self._db.execute(peers)).one()
        return ahead + 1, everyone

    async def in_group(self, day: int, chat_id: int) -> list[Try]:
        """The tries of those who have played in the group, and are not excluded there."""

        def is_in(other: Table) -> Exists:
            return exists().where(
                other.c.chat_id == chat_id, other.c.person_id == tries.c.person_id
            )

        is_listed = (is_in(records) | is_in(history)) & ~is_in(exclusions)
        query = select(tries).where(tries.c.day == day, tries.c.points.is_not(None), is_listed)
        return [Try(**row) for row in await self._rows(tries, query.order_by(tries.c.person_id))]
