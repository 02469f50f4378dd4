"""Each person's plan, for each set of rules that they practise by."""

from sqlalchemy import BigInteger, Double, Text

from bot.features.practice.plan import Plan
from bot.game.calendar import DAY
from bot.storage.columns import Expiry, PersonId, RunKey, key, required
from bot.storage.documents import Document
from bot.storage.lookups import Lookup
from bot.storage.queries import Queries
from bot.storage.schema import table

COURSE = "practice"

plans = table(
    "practice_plans",
    key("person_id", BigInteger, PersonId()),
    key("key", Text, RunKey(COURSE)),
    required("plan", Document(Plan)),
    required("at", Double, Expiry(180 * DAY), index=True),
)

_PLAN = Lookup(plans, "person_id", "key")


class Plans(Queries):
    async def get(self, person_id: int, key: str) -> Plan | None:
        row = await self._find_one(_PLAN, person_id, key)
        return row["plan"] if row else None

    def save(self, person_id: int, plan: Plan, now: float) -> None:
        self._db.put(
            plans, {"person_id": person_id, "key": plan.rules.key, "plan": plan, "at": now}
        )
