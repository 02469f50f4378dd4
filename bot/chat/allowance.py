"""How much of a group's message budget, and of the bot's slow work, one member may spend."""

from collections import Counter
from functools import partial
from weakref import WeakKeyDictionary

from cachetools import TTLCache

from bot.chat.outgoing.budget import MINUTE, Window
from bot.clock import Clock
from bot.storage.store import Store

Spender = tuple[int, int]
"""A chat's id and a sender's."""

JOBS = 0
"""In place of a chat's id: the allowance for slow work, which a sender has across all chats."""

_MOST_SPENDERS = 100_000


class Allowances:
    """Kept in memory: a restart gives everyone a fresh one, and the chat's budget still holds."""

    def __init__(self, messages_a_minute: int, clock: Clock) -> None:
        self._messages_a_minute = messages_a_minute
        self._spent = TTLCache[Spender, Window](_MOST_SPENDERS, MINUTE, clock.now)
        self._uncommitted = WeakKeyDictionary[Store, Counter[Spender]]()

    def has_room(self, store: Store, spender: Spender, at: float) -> bool:
        spent = self._spent[spender].count(at) if spender in self._spent else 0
        return spent + self._uncommitted.get(store, Counter())[spender] < self._messages_a_minute

    def spend(self, store: Store, spender: Spender, at: float, messages: int) -> None:
        """It counts at once within this transaction, and outside it only after the commit."""
        self._uncommitted.setdefault(store, Counter())[spender] += messages
        store.after_commit(partial(self._commit, spender, at, messages))

    def _commit(self, spender: Spender, at: float, messages: int) -> None:
        spent = self._spent.get(spender) or Window(MINUTE)
        for _ in range(messages):
            spent.add(at)
        self._spent[spender] = spent
