"""What the panel offers. A button's data can be forged, so nothing else is accepted."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bot.chat.playing.request import Request
from bot.game.chat import TIME_LIMITS, Chat
from bot.game.rules import RANKS, SIZES, Rules
from solver import Level

TOP_RANKS = (9, 10, 13)
TARGETS = (10, 24, 36)
_EITHER = (False, True)
RULES = {"top_rank": TOP_RANKS, "size": SIZES, "target": TARGETS, "whole": _EITHER}


def offered(request: Request) -> dict[str, Iterable[object]]:
    return {
        "level": (None, *Level),
        "time_limit": TIME_LIMITS,
        "real_deck": _EITHER,
        "pictures": _EITHER,
        "recaps": _EITHER,
        "only_topic": (None, request.context.room.topic) if request.is_in_forum else (None,),
        **RULES,
    }


def rules_with(rules: Rules, setting: str, value: Any) -> Rules:
    if setting == "top_rank":
        return replace(rules, lowest=RANKS[0], highest=value)
    return replace(rules, **{setting: value})


def is_chosen(chat: Chat, rules: Rules, setting: str, value: object) -> bool:
    if setting in RULES:
        return rules_with(rules, setting, value) == rules
    return bool(getattr(chat, setting) == value)
