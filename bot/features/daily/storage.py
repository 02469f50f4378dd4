"""Days in a row on which someone has solved a daily hand."""

from dataclasses import dataclass

from sqlalchemy import BigInteger, Double, Integer, delete, func, select

from bot.game.calendar import DAY, day_in
from bot.game.hand import Hand
from bot.game.people import GUEST_IDS, is_guest
from bot.storage.batching import Lookup
from bot.storage.chats import IS_COUNTED, members
from bot.storage.columns import ChatId, Expiry, PersonId, RunKey, key, optional, required, table
from bot.storage.documents import Document, Values
from bot.storage.queries import Queries, as_row

COURSE = "daily"


@dataclass(frozen=True, slots=True)
class Streak:
    length: int = 0
    last_day: int = 0
    begun_at: float = 0
    """When the try at `last_day` began. In another time zone, that may be on another date."""
    time_zone: str = "UTC"
    """The zone of that try."""

    def length_at(self, now: float, time_zone: str) -> int:
        """It lasts until the end of the next day, by the later of the old zone and the new."""
        is_alive = any(
            day_in(now, zone) <= max(self.last_day, day_in(self.begun_at, zone)) + 1
            for zone in (self.time_zone, time_zone)
        )
        return self.length if is_alive else 0

    def after(self, day: int, begun_at: float, time_zone: str) -> "Streak":
        """The streak once a hand is solved in the try at this day."""
        if day <= self.last_day:
            return self
        return Streak(self.length_at(begun_at, time_zone) + 1, day, begun_at, time_zone)


DAYS_A_DAILY_IS_OPEN = 2
"""They count from the date's start in UTC. By then it has ended in every time zone."""

daily_tries = table(
    "daily_tries",
    key("day", Integer, Expiry(DAYS_A_DAILY_IS_OPEN * DAY, unit=DAY)),
    # That the try was used stays, or /forget would give a second one.
    key("person_id", BigInteger, PersonId(True, clears=("points", "times")), index=True),
    required("begun_at", Double, server_default="0"),
    optional("points", Integer),
    optional("times", Document(tuple[float | None, ...])),
)

days = table(
    "daily_hands",
    key("day", Integer, Expiry(DAYS_A_DAILY_IS_OPEN * DAY, unit=DAY), RunKey(COURSE)),
    required("hands", Document(list[Hand])),
    required("drawn_at", Double, server_default="0"),
)

posts = table(
    "daily_posts",
    key("chat_id", BigInteger, ChatId(follows_upgrade=False)),  # message ids do not survive one
    key("day", Integer, Expiry(DAYS_A_DAILY_IS_OPEN * DAY, unit=DAY)),
    required("topic", BigInteger),
    required("posted_at", Double),
    optional("message_id", BigInteger),
)
_POST = Lookup(posts, "chat_id", "day")
_DAY, _OF_PERSON = Lookup(days, "day"), Lookup(daily_tries, "person_id")


@dataclass(frozen=True, slots=True)
class Try:
    day: int
    person_id: int
    begun_at: float
    points: int | None = None
    times: tuple[float | None, ...] | None = None
    """The seconds for each hand so far, or `None` where it was not solved."""


@dataclass(frozen=True, slots=True)
class Post:
    chat_id: int
    day: int
    topic: int
    posted_at: float
    message_id: int | None = None


streaks = table(
    "streaks", key("person_id", BigInteger, PersonId()), required("streak", Document(Streak))
)
_STREAK = Lookup(streaks, "person_id")


class DailyQueries(Queries):
    async def streak(self, person_id: int) -> Streak:
        row = await self._find_one(_STREAK, person_id)
        return row["streak"] if row else Streak()

    def set_streak(self, person_id: int, streak: Streak) -> None:
        self._db.put(streaks, {"person_id": person_id, "streak": streak})

    async def post(self, chat_id: int, day: int) -> Post | None:
        row = await self._find_one(_POST, chat_id, day)
        return Post(**row) if row else None

    def save_post(self, post: Post) -> None:
        self._db.put(posts, as_row(post))

    async def forget_post(self, post: Post) -> None:
        await self._db.execute(delete(posts).filter_by(chat_id=post.chat_id, day=post.day))

    async def posts_that_list(self, person_id: int) -> list[Post]:
        """The posts of their groups, for the days on which they have points."""
        if not await self.tries_of(person_id):  # which a whole batch of newcomers looks up at once
            return []
        query = (
            select(posts)
            .join(members, members.c.chat_id == posts.c.chat_id)
            .join(
                daily_tries,
                (daily_tries.c.day == posts.c.day)
                & (daily_tries.c.person_id == members.c.person_id),
            )
            .where(members.c.person_id == person_id, daily_tries.c.points.is_not(None))
        )
        return [Post(**row) for row in await self._rows(posts, query)]

    async def hands(self, day: int) -> Values | None:
        return await self._find_one(_DAY, day)

    def set_hands(self, day: int, hands: list[Hand], now: float) -> None:
        self._db.put(days, {"day": day, "hands": hands, "drawn_at": now})

    async def tries_of(self, person_id: int) -> dict[int, Try]:
        return {row["day"]: Try(**row) for row in await self._find(_OF_PERSON, person_id)}

    def save(self, made: Try) -> None:
        self._db.put(daily_tries, as_row(made))

    async def place(self, day: int, person_id: int, points: int) -> tuple[int, int]:
        """The place of these points so far, and among how many. Guests are placed among guests."""
        counts = (
            func.count().filter(daily_tries.c.points > points),
            func.count(daily_tries.c.points),
        )
        of_guest = daily_tries.c.person_id >= GUEST_IDS.start
        peers = select(*counts).where(
            daily_tries.c.day == day, of_guest if is_guest(person_id) else ~of_guest
        )
        ahead, everyone = (await self._db.execute(peers)).one()
        return ahead + 1, everyone

    async def in_group(self, day: int, chat_id: int) -> list[Try]:
        """The tries of those whom the group counts, best first."""
        query = (
            select(daily_tries)
            .select_from(members)
            .join(
                daily_tries,
                (daily_tries.c.person_id == members.c.person_id) & (daily_tries.c.day == day),
            )
            .where(members.c.chat_id == chat_id, daily_tries.c.points.is_not(None), IS_COUNTED)
        )
        return [
            Try(**row)
            for row in await self._rows(
                daily_tries, query.order_by(daily_tries.c.points.desc(), members.c.person_id)
            )
        ]
