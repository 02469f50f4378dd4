"""Challenges, the messages that carry them, and the score between two people.

A duel's players are its runs. Its hands are a race's, drawn when the first of them sits down.
"""

from dataclasses import dataclass

from sqlalchemy import BigInteger, Double, Integer, Text

from bot.game.calendar import DAY
from bot.game.race import DUEL
from bot.game.rules import STANDARD, Rules
from bot.storage.columns import ChatId, Expiry, PersonId, RunKey, key, optional, required
from bot.storage.documents import Document
from bot.storage.lookups import Lookup
from bot.storage.queries import Queries, as_row
from bot.storage.schema import table
from solver import Level


@dataclass(frozen=True, slots=True)
class Terms:
    rules: Rules = STANDARD
    level: Level | None = None


@dataclass(frozen=True, slots=True)
class Challenge:
    code: str
    terms: Terms
    ends_at: float


@dataclass(frozen=True, slots=True)
class DuelPost:
    """The message in which a duel was offered."""

    code: str
    chat_id: int
    """An inline message's chat is unknown, so its edits queue under an id that no chat has."""
    topic: int
    message_id: int | None
    inline_key: str | None
    """Telegram's `inline_message_id`."""
    language: str
    ends_at: float


_AFTER_ITS_RACE = Expiry(3 * DAY)

duels = table(
    "duels",
    key("code", Text, RunKey(DUEL)),
    required("terms", Document(Terms)),
    required("ends_at", Double, _AFTER_ITS_RACE, index=True),
)
posts = table(
    "duel_posts",
    key("code", Text),
    required("chat_id", BigInteger, ChatId(follows_upgrade=False), index=True),
    required("topic", BigInteger),
    optional("message_id", BigInteger),
    optional("inline_key", Text),
    required("language", Text),
    required("ends_at", Double, _AFTER_ITS_RACE, index=True),
)
rivals = table(
    "rivals",
    key("person_id", BigInteger, PersonId()),
    key("rival_id", BigInteger, PersonId(), index=True),
    required("wins", Integer),
)

_CHALLENGE, _POST = Lookup(duels, "code"), Lookup(posts, "code")
_WINS = Lookup(rivals, "person_id", "rival_id")


class Duels(Queries):
    async def get(self, code: str) -> Challenge | None:
        row = await self._find_one(_CHALLENGE, code)
        return Challenge(**row) if row else None

    def save(self, challenge: Challenge) -> None:
        self._db.put(duels, as_row(challenge))

    async def post_of(self, code: str) -> DuelPost | None:
        row = await self._find_one(_POST, code)
        return DuelPost(**row) if row else None

    def save_post(self, post: DuelPost) -> None:
        self._db.put(posts, as_row(post))

    async def wins(self, person_id: int, rival_id: int) -> int:
        row = await self._find_one(_WINS, person_id, rival_id)
        return row["wins"] if row else 0

    async def add_win(self, person_id: int, rival_id: int) -> None:
        wins = await self.wins(person_id, rival_id) + 1
        self._db.put(rivals, {"person_id": person_id, "rival_id": rival_id, "wins": wins})
