"""How much has been played, in all chats and at the card table."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import func, select

from bot.storage.database import Store
from bot.storage.scores import history

_LATEST = select(func.max(history.c.at).label("at"))
_LATEST_OF_EACH = (
    _LATEST.where(history.c.chat_id < 0).group_by(history.c.chat_id),
    _LATEST.group_by(history.c.person_id),
    _LATEST.group_by(history.c.round_id, history.c.cards),
)


class Activity(NamedTuple):
    groups: int
    players: int
    hands: int
    """A hand counts once somebody has tried it, and once however many did."""


async def activity_since(store: Store, times: Sequence[float]) -> list[Activity]:
    """Count what has been played since each of these times."""
    columns = []
    for query in _LATEST_OF_EACH:
        latest = query.subquery().c.at
        counts = select(*(func.count().filter(latest >= since) for since in times))
        columns.append((await store.execute(counts)).one())
    return [Activity(*counts) for counts in zip(*columns, strict=True)]
