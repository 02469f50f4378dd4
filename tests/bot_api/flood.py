"""Flood limits. Edits and reactions count as messages."""

from collections import defaultdict, deque
from math import ceil, inf
from time import monotonic

from tests.bot_api.refusals import Refusal

_FOR_THE_BOT, _FOR_A_CHAT, _FOR_A_GROUP = (30, 1), (5, 5), (20, 60)


class FloodControl:
    def __init__(self):
        self.is_on = True
        self.refusals = 0
        self._sent = defaultdict(lambda: deque(maxlen=_FOR_THE_BOT[0]))
        self._webhook_set_at = -inf

    def admit_set_webhook(self):
        """In real time, since a test's clock stands still while a bot starts."""
        if monotonic() - self._webhook_set_at < 1:
            raise Refusal.flood(1)
        self._webhook_set_at = monotonic()

    def admit(self, chat_id, now):
        if not self.is_on:
            return
        limits = [(None, *_FOR_THE_BOT), (chat_id, *_FOR_A_CHAT)]
        for key, most, seconds in limits + ([(chat_id, *_FOR_A_GROUP)] if chat_id < 0 else []):
            sent = self._sent[key]
            if len(sent) >= most and sent[-most] > now - seconds:
                self.refusals += 1
                raise Refusal.flood(ceil(sent[-most] + seconds - now))
        self._sent[None].append(now)
        self._sent[chat_id].append(now)
