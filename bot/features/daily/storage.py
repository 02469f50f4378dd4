"""Each date's hands, and the tries at them."""

from dataclasses import dataclass

from sqlalchemy import BigInteger, Double, Integer, delete, func, select

from bot.game.calendar import DAY
from bot.game.hand import Hand
from bot.game.people import GUEST_IDS, is_guest
from bot.storage.columns import ChatId, Expiry, RunKey, key, optional, required
from bot.storage.documents import Document, Values
from bot.storage.lookups import Lookup
from bot.storage.members import IS_COUNTED
from bot.storage.queries import Queries, as_row
from bot.storage.schema import DAYS_A_DAILY_IS_OPEN, members, table
from bot.storage.schema import daily_tries as tries

COURSE = "daily"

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
_DAY, _OF_PERSON = Lookup(days, "day"), Lookup(tries, "person_id")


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


class DailyQueries(Queries):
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
            .join(tries, (tries.c.day == posts.c.day) & (tries.c.person_id == members.c.person_id))
            .where(members.c.person_id == person_id, tries.c.points.is_not(None))
        )
        return [Post(**row) for row in await self._rows(posts, query)]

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
        """The tries of those whom the group counts, best first."""
        query = (
            select(tries)
            .select_from(members)
            .join(tries, (tries.c.person_id == members.c.person_id) & (tries.c.day == day))
            .where(members.c.chat_id == chat_id, tries.c.points.is_not(None), IS_COUNTED)
        )
        return [
            Try(**row)
            for row in await self._rows(
                tries, query.order_by(tries.c.points.desc(), members.c.person_id)
            )
        ]
