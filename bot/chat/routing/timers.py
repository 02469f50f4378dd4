"""Takes each timer that is due to its handler."""

from bot.chat.playing import tables
from bot.chat.playing.context import Services
from bot.chat.routing import calls, membership, retries
from bot.play.dealing import NotReady
from bot.play.tables import TABLE_TIMER
from bot.storage.store import Store
from bot.storage.timers import Timer

_SHARED = {
    TABLE_TIMER: tables.on_timer,
    membership.GREETING_TIMER: membership.on_greeting_due,
    retries.RETRY_TIMER: calls.on_retry,
}


async def on_timer(services: Services, store: Store, timer: Timer) -> None:
    kind = timer.purpose.partition(":")[0]
    handler = _SHARED.get(kind) or services.features.timers[kind]
    context = await services.context(store, timer.chat_id, timer.topic)
    try:
        await handler(context, timer)
    except NotReady as wanted:
        await retries.fire_when_ready(context, timer, wanted)


async def prune(services: Services, store: Store, now: float) -> None:
    await store.upkeep.prune(now)
    for feature in services.features:
        if feature.on_prune:
            await feature.on_prune(store, now)
