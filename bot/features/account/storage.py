"""The results that a person has dismissed from the first screen."""

from sqlalchemy import BigInteger, Double, Text

from bot.game.history import SECONDS_A_RESULT_IS_LISTED
from bot.storage.columns import Expiry, Lookup, PersonId, key, required, table
from bot.storage.queries import Queries

dismissals = table(
    "dismissals",
    key("person_id", BigInteger, PersonId()),
    key("place", Text),
    required("ended_at", Double, Expiry(SECONDS_A_RESULT_IS_LISTED), index=True),
)
_OF_PERSON = Lookup(dismissals, "person_id")


class Dismissals(Queries):
    async def places(self, person_id: int) -> set[str]:
        return {row["place"] for row in await self._find(_OF_PERSON, person_id)}

    def add(self, person_id: int, place: str, ended_at: float) -> None:
        self._db.put(dismissals, {"person_id": person_id, "place": place, "ended_at": ended_at})
