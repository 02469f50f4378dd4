"""How much of a group's message budget one member may spend."""

from cachetools import TTLCache

from bot.clock import Clock
from bot.delivery.budget import MINUTE, Window

_MOST_MEMBERS = 100_000


class Allowances:
    """Kept in memory: a restart only forgives, and the chat's own budget still holds."""

    def __init__(self, messages_a_minute: int, clock: Clock) -> None:
        self._messages_a_minute = messages_a_minute
        self._spent = TTLCache[tuple[int, int], Window](_MOST_MEMBERS, MINUTE, clock.now)

    def has_room(self, chat_id: int, sender_id: int, at: float) -> bool:
        spent = self._spent.get((chat_id, sender_id))
        return spent is None or spent.count(at) < self._messages_a_minute

    def spend(self, chat_id: int, sender_id: int, at: float, messages: int) -> None:
        spent = self._spent.get((chat_id, sender_id)) or Window(MINUTE)
        for _ in range(messages):
            spent.add(at)
        self._spent[chat_id, sender_id] = spent
