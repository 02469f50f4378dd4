"""What the daily stores: each date's hands, people's tries and streaks, and groups' posts."""

from dataclasses import dataclass

from sqlalchemy import BigInteger, Double, Integer, delete, func, select

from bot.game.calendar import DAY, day_in
from bot.game.hand import Hand
from bot.game.people import GUEST_IDS, is_guest
from bot.game.run import Run
from bot.storage.chats import IS_COUNTED, members
from bot.storage.columns import (
    ChatId,
    Expiry,
    Lookup,
    PersonId,
    RunKey,
    Values,
    key,
    optional,
    required,
    table,
)
from bot.storage.documents import Document
from bot.storage.queries import Queries, as_row

COURSE = "daily"
SECONDS_OPEN = 2 * DAY  # from the date's start in UTC, until it has ended in every time zone


@dataclass(frozen=True, slots=True)
class Streak:
    """A streak is the days in a row on which someone has solved a daily hand."""

    length: int = 0
    last_day: int = 0
    begun_at: float = 0
    """It is when the try at `last_day` began. In another time zone, that may be another date."""
    time_zone: str = "UTC"
    """It is the person's zone at that try."""

    def length_at(self, now: float, time_zone: str) -> int:
        """It lasts until the end of the next day, by the later of the old zone and the new."""
        is_alive = any(
            day_in(now, zone) <= max(self.last_day, day_in(self.begun_at, zone)) + 1
            for zone in (self.time_zone, time_zone)
        )
        return self.length if is_alive else 0


@dataclass(frozen=True, slots=True)
class Try:
    day: int
    person_id: int
    begun_at: float
    points: int | None = None
    times: tuple[float | None, ...] | None = None
    """These are the seconds for each hand so far, with `None` for one that was not solved."""


@dataclass(frozen=True, slots=True)
class Post:
    chat_id: int
    day: int
    topic: int
    posted_at: float
    message_id: int | None = None


_EXPIRY = Expiry(SECONDS_OPEN, unit=DAY)
daily_tries = table(
    "daily_tries",
    key("day", Integer, _EXPIRY),
    # The row outlasts /forget, which would otherwise give a second try.
    key("person_id", BigInteger, PersonId(True, clears=("points", "times")), index=True),
    required("begun_at", Double, server_default="0"),
    optional("points", Integer),
    optional("times", Document(tuple[float | None, ...])),
)
days = table(
    "daily_hands",
    key("day", Integer, _EXPIRY, RunKey(COURSE)),
    required("hands", Document(list[Hand])),
    required("drawn_at", Double, server_default="0"),
)
posts = table(
    "daily_posts",
    key("chat_id", BigInteger, ChatId(follows_upgrade=False)),  # message ids do not survive one
    key("day", Integer, _EXPIRY),
    required("topic", BigInteger),
    required("posted_at", Double),
    optional("message_id", BigInteger),
)
# A try's points are on a group's boards to this extent.
credits = table(
    "daily_credits",
    key("chat_id", BigInteger, ChatId()),
    key("person_id", BigInteger, PersonId(), index=True),
    key("day", Integer, _EXPIRY, index=True),
    required("points", Integer),
)
streaks = table(
    "streaks", key("person_id", BigInteger, PersonId()), required("streak", Document(Streak))
)
_TRIES = Lookup(daily_tries, "person_id")
_DAY = Lookup(days, "day")
_POST = Lookup(posts, "chat_id", "day")
_CREDIT = Lookup(credits, "chat_id", "person_id", "day")
_STREAK = Lookup(streaks, "person_id")


class DailyQueries(Queries):
    async def hands(self, day: int) -> Values | None:
        return await self._find_one(_DAY, day)

    def set_hands(self, day: int, hands: list[Hand], now: float) -> None:
        self._db.put(days, {"day": day, "hands": hands, "drawn_at": now})

    async def tries_of(self, person_id: int) -> dict[int, Try]:
        return {row["day"]: Try(**row) for row in await self._find(_TRIES, person_id)}

    def save(self, value: Try | Post) -> None:
        self._db.put(posts if isinstance(value, Post) else daily_tries, as_row(value))

    async def take_credit(self, chat_id: int, made: Try) -> int:
        """Return the try's points that the group has yet to count, and note them as counted."""
        row = await self._find_one(_CREDIT, chat_id, made.person_id, made.day)
        if owed := (made.points or 0) - (row["points"] if row else 0):
            counted = {"person_id": made.person_id, "day": made.day, "points": made.points}
            self._db.put(credits, {"chat_id": chat_id} | counted)
        return owed

    async def streak(self, person_id: int) -> Streak:
        row = await self._find_one(_STREAK, person_id)
        return row["streak"] if row else Streak()

    def set_streak(self, person_id: int, streak: Streak) -> None:
        self._db.put(streaks, {"person_id": person_id, "streak": streak})

    async def place(self, day: int, run: Run) -> tuple[int, int]:
        """The run's place so far, and among how many. Guests are placed among guests."""
        tries = daily_tries.c
        of_guest = tries.person_id >= GUEST_IDS.start
        is_peer = of_guest if is_guest(run.person_id) else ~of_guest
        counts = select(func.count().filter(tries.points > run.points), func.count(tries.points))
        ahead, everyone = (await self._db.execute(counts.where(tries.day == day, is_peer))).one()
        return ahead + 1, everyone

    async def in_group(self, day: int, chat_id: int) -> list[Try]:
        """The tries of those whom the group counts, best first."""
        tries = daily_tries.c
        query = (
            select(daily_tries)
            .join_from(members, daily_tries, tries.person_id == members.c.person_id)
            .where(members.c.chat_id == chat_id, tries.day == day, IS_COUNTED)
            .where(tries.points.is_not(None))
            .order_by(tries.points.desc(), members.c.person_id)
        )
        return [Try(**row) for row in await self._rows(daily_tries, query)]

    async def post(self, chat_id: int, day: int) -> Post | None:
        row = await self._find_one(_POST, chat_id, day)
        return Post(**row) if row else None

    async def forget_post(self, post: Post) -> None:
        await self._db.execute(delete(posts).filter_by(chat_id=post.chat_id, day=post.day))

    async def posts_that_list(self, person_id: int, **match: int) -> list[Post]:
        """The matching posts of a person's groups, for the days on which they have points."""
        tries = await self.tries_of(person_id)  # one read serves a whole batch of newcomers
        if not (scored := [day for day, made in tries.items() if made.points is not None]):
            return []
        groups = select(members.c.chat_id).filter_by(person_id=person_id)
        query = select(posts).where(posts.c.chat_id.in_(groups), posts.c.day.in_(scored))
        return [Post(**row) for row in await self._rows(posts, query.filter_by(**match))]
