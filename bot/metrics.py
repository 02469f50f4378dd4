"""What the bot counts. No label names a chat or a player.

An event may be run again, so it counts only in `store.after_commit`.
"""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

REGISTRY = CollectorRegistry()

RESULTS = Counter("make24_results", "Results stored.", registry=REGISTRY)
UPDATES = Counter("make24_updates", "Updates from Telegram.", ["outcome"], registry=REGISTRY)
SENDS = Counter("make24_sends", "Tries at sending a message.", ["outcome"], registry=REGISTRY)
OUTBOX_DEPTH = Gauge("make24_outbox_depth", "Messages waiting to be sent.", registry=REGISTRY)
OUTBOX_AGE = Gauge(
    "make24_outbox_age_seconds", "How long the oldest message has waited.", registry=REGISTRY
)
ANNOUNCEMENT_SECONDS = Histogram(
    "make24_announcement_seconds",
    "From a winning answer to Telegram's acceptance of the result.",
    buckets=(0.05, 0.1, 0.15, 0.25, 0.5, 1, 2, 5, 15, 60),
    registry=REGISTRY,
)
