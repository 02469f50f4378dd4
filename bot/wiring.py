"""Which features there are, and how their declarations are found."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from bot.chat.feature import ChatFeature, ChatFeatures, MenuOrder
from bot.chat.playing import runs
from bot.chat.routing import calls, presence
from bot.play import people, reveals, tables
from bot.play.context import Feature
from bot.play.runs import RunTakenUp

# Commands are listed in /help, and facts are heard, in this order.
_NAMES = (
    "modes",
    "contest",
    "race",
    "duel",
    "sprint",
    "practice",
    "daily",
    "sets",
    "classes",
    "solving",
    "boards",
    "league",
    "schedule",
    "account",
)

# A phone shows only a few at once, so each has ten at most, in order of use.
_MENUS = MenuOrder(
    ("practice", "daily", "24", "sprint", "duel", "solve", "stats", "set", "settings", "help"),
    members=("match", "24", "top", "daily", "race", "skip", "stop", "solve", "stats", "help"),
    admins=("settings", "schedule", "season", "export", "league", "timezone"),
)


def _declared(part: str) -> list[Any]:
    """The `FEATURE` of each feature's `play.py`, `chat.py` or `web.py`, where it has one."""
    paths = (f"bot.features.{name}.{part}" for name in _NAMES)
    modules = (import_module(path) for path in paths if find_spec(path))
    return [module.FEATURE for module in modules if hasattr(module, "FEATURE")]


# What every game needs hears a fact before any feature does.
_PLAY = (people.FEATURE, reveals.FEATURE, tables.FEATURE)
_CHAT = ChatFeature(
    listeners={RunTakenUp: runs.follow},
    timers={presence.GREETING_TIMER: presence.greet, calls.RETRY_TIMER: calls.on_retry},
)

FEATURES: list[Feature] = [*_PLAY, *_declared("play")]
CHAT_FEATURES = ChatFeatures([_CHAT, *_declared("chat")], _MENUS)


def web_features() -> list[Any]:
    """These are loaded only to serve a card table, so they declare nothing that is stored."""
    return _declared("web")
