"""Takes each timer that is due to its handler."""

from bot.chat import membership, tables
from bot.chat.context import Services
from bot.play.tables import TABLE_TIMER
from bot.storage.store import Store
from bot.storage.timers import Timer

_SHARED = {TABLE_TIMER: tables.on_timer, membership.GREETING_TIMER: membership.on_greeting_due}


async def on_timer(services: Services, store: Store, timer: Timer) -> None:
    handler = _SHARED.get(timer.purpose) or services.features.timers[timer.purpose]
    await handler(await services.context(store, timer.chat_id, timer.topic), timer)


async def prune(services: Services, store: Store, now: float) -> None:
    await store.upkeep.prune(now)
    for feature in services.features:
        if feature.on_prune:
            await feature.on_prune(store, now)
