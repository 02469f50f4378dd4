"""A duel's tables. Its seats and its post are erased with it, and the count of wins is kept."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import BigInteger, Boolean, Integer, Text, select

from bot.features.contest.play import contest_table
from bot.game.hand import STANDARD, Rules
from bot.storage.columns import ChatId, Lookup, PartOf, PersonId, key, optional, required, table
from bot.storage.documents import Document
from bot.storage.queries import Queries, as_row, matching
from solver import Level


@dataclass(frozen=True, slots=True)
class Terms:
    rules: Rules = STANDARD
    level: Level | None = None


@dataclass(frozen=True, slots=True)
class Seat:
    """A seat holds one player's result. It stays taken, without their name, if they are erased."""

    code: str
    number: int
    person_id: int | None
    name: str | None
    points: int = 0
    times: tuple[float | None, ...] = ()
    """The seconds for each hand that has ended, or `None` where it was not solved."""
    wins: int = 0
    """All the duels that they had won against the other player when this one closed."""


@dataclass(frozen=True, slots=True)
class Post:
    """The message in which a duel was offered."""

    code: str
    chat_id: int
    """An inline message's chat is unknown, so its edits queue under an id that no chat has."""
    topic: int
    message_id: int | None
    inline_key: str | None
    """Telegram's `inline_message_id`."""
    language: str


duels = contest_table(
    "duels",
    "duel",
    required("terms", Document(Terms)),
    optional("reserved_for", Integer),
    required("is_decided", Boolean),
)
seats = table(
    "duel_seats",
    key("code", Text, PartOf(duels)),
    key("number", Integer),
    optional(
        "person_id",
        BigInteger,
        PersonId(keeps_row=True, clears=("person_id", "name"), keeps_guest=True),
        index=True,
    ),
    optional("name", Text),
    required("points", Integer),
    required("times", Document(tuple[float | None, ...])),
    required("wins", Integer),
)
posts = table(
    "duel_posts",
    key("code", Text, PartOf(duels)),
    required("chat_id", BigInteger, ChatId(follows_upgrade=False), index=True),
    required("topic", BigInteger),
    optional("message_id", BigInteger),
    optional("inline_key", Text, index=True),
    required("language", Text),
)
rivals = table(
    "rivals",
    key("person_id", BigInteger, PersonId()),
    key("rival_id", BigInteger, PersonId(), index=True),
    required("wins", Integer),
)
WITH_A_SEAT = (
    select(duels)
    .join(seats, seats.c.code == duels.c.code)
    .where(matching(seats, "person_id"))
    .order_by(duels.c.starts_at.desc())
)
_SEATS = Lookup(seats, "code")
_POST = Lookup(posts, "code")
_WINS = Lookup(rivals, "person_id", "rival_id")


class Duels(Queries):
    async def seats_in(self, code: str) -> list[Seat]:
        rows = await self._find(_SEATS, code)
        return sorted((Seat(**row) for row in rows), key=lambda seat: seat.number)

    def save_seat(self, seat: Seat) -> None:
        self._db.put(seats, as_row(seat))

    async def post_of(self, code: str) -> Post | None:
        row = await self._find_one(_POST, code)
        return Post(**row) if row else None

    async def code_posted_inline(self, inline_key: str) -> str | None:
        query = select(posts.c.code).filter_by(inline_key=inline_key)
        code: str | None = await self._db.scalar(query)
        return code

    async def progress(self, codes: Collection[str]) -> dict[str, list[object]]:
        """Read what changes as these duels go on, without reading their hands."""
        query = select(seats.c.code, duels.c.is_over, seats.c.name, seats.c.times)
        query = query.join(duels, duels.c.code == seats.c.code).where(seats.c.code.in_(codes))
        found: dict[str, list[object]] = {code: [] for code in codes}
        for code, is_over, name, times in await self._db.execute(query.order_by(seats.c.number)):
            found[code].append([is_over, name is None, len(times)])
        return found

    async def add_post(self, post: Post) -> None:
        """A duel keeps the first post that it learns of."""
        if not await self.post_of(post.code):
            self._db.put(posts, as_row(post))

    async def count_wins(self, seat: Seat, rival: Seat, *, has_won: bool) -> int:
        """Add this duel to one player's wins against the other, and return them all."""
        if seat.person_id is None or rival.person_id is None:
            return int(has_won)
        row = await self._find_one(_WINS, seat.person_id, rival.person_id)
        wins: int = (row["wins"] if row else 0) + has_won
        if has_won:
            pair = {"person_id": seat.person_id, "rival_id": rival.person_id}
            self._db.put(rivals, pair | {"wins": wins})
        return wins
