"""Who has said that they are in for a scheduled game."""

from sqlalchemy import BigInteger, select

from bot.game.calendar import DAY
from bot.storage.columns import ChatId, Expiry, PersonId, key
from bot.storage.queries import Queries
from bot.storage.schema import people, table

signups = table(
    "signups",
    key("chat_id", BigInteger, ChatId()),
    key("starts_at", BigInteger, Expiry(DAY)),  # its game may wait for a long match to end
    key("person_id", BigInteger, PersonId()),
)


class Signups(Queries):
    def add(self, chat_id: int, starts_at: int, person_id: int) -> None:
        self._db.put(signups, {"chat_id": chat_id, "starts_at": starts_at, "person_id": person_id})

    async def names(self, chat_id: int, starts_at: int) -> dict[int, str]:
        coming = select(signups.c.person_id).filter_by(chat_id=chat_id, starts_at=starts_at)
        query = select(people.c.id, people.c.name).where(people.c.id.in_(coming))
        return {row.id: row.name for row in await self._db.execute(query.order_by(people.c.id))}
