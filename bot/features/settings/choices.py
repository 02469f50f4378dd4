"""What the panel offers. A button's data can be forged, so nothing else is accepted."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bot.chat.playing.request import Request
from bot.game.chat import TIME_LIMITS, Chat
from bot.game.rules import RANKS, SIZES
from solver import Level

TOP_RANKS = (9, 10, 13)
TARGETS = (10, 24, 36)
_EITHER = (False, True)
_RULES = {"top_rank": TOP_RANKS, "size": SIZES, "target": TARGETS, "whole": _EITHER}


def offered(request: Request) -> dict[str, Iterable[object]]:
    return {
        "level": (None, *Level),
        "time_limit": TIME_LIMITS,
        "real_deck": _EITHER,
        "pictures": _EITHER,
        "only_topic": (None, request.context.topic) if request.is_in_forum else (None,),
        **_RULES,
    }


def changes_for(chat: Chat, setting: str, value: Any) -> dict[str, object]:
    """By field of `Chat`."""
    if setting == "top_rank":
        return {"rules": replace(chat.rules, lowest=RANKS[0], highest=value)}
    if setting in _RULES:
        return {"rules": replace(chat.rules, **{setting: value})}
    return {setting: value}


def is_chosen(chat: Chat, setting: str, value: object) -> bool:
    return all(getattr(chat, name) == it for name, it in changes_for(chat, setting, value).items())
