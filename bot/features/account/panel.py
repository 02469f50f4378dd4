"""What the panel offers. A button's data can be forged, so nothing else is accepted."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from bot.chat.outgoing.messages import Button, ButtonData, Keyboard, Message, Number, YesOrNo
from bot.chat.playing.request import Request
from bot.features.boards.totals import Board
from bot.game.chat import TIME_LIMITS, Chat
from bot.game.hand import RANKS, SIZES, Rules
from bot.game.people import Names, Profile
from bot.text.language import Language, load_languages
from bot.text.markup import dotted, level_name, lines, rules_text, seconds, zone_name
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


@dataclass(frozen=True)
class ShowPanel(ButtonData):
    prefix = "admin:panel"


class Section(StrEnum):
    HANDS = auto()
    PLAY = auto()
    GROUP = auto()


@dataclass(frozen=True)
class ShowSection(ButtonData):
    prefix = "admin:section"
    section: Section


@dataclass(frozen=True)
class ShowLanguages(ButtonData):
    prefix = "admin:languages"


@dataclass(frozen=True)
class Choose(ButtonData):
    prefix = "set"
    setting: str
    choice: str

    @classmethod
    def of(cls, setting: str, value: object) -> "Choose":
        return cls(setting, "any" if value is None else str(value))


@dataclass(frozen=True)
class ShowExclusions(ButtonData):
    prefix = "admin:players"


@dataclass(frozen=True)
class Exclude(ButtonData):
    prefix = "exclude"
    person_id: Number
    choice: YesOrNo


@dataclass(frozen=True)
class AskAboutReset(ButtonData):
    prefix = "admin:reset"


@dataclass(frozen=True)
class Reset(ButtonData):
    prefix = "reset"
    asked_at: Number


def panel(_: Language, chat: Chat, profile: Profile) -> Message:
    buttons = [
        ShowSection(Section.HANDS).button(_("🃏 Level and rules")),
        ShowSection(Section.PLAY).button(_("⏱ Time and deals")),
        ShowLanguages().button(f"🌐 {load_languages().closest(profile.language).own_name}"),
        *([] if chat.is_private else [ShowSection(Section.GROUP).button(_("👥 The group"))]),
    ]
    return Message(_summary(_, chat, profile), keyboard=_in_pairs(_, buttons)[:-1])


def section_with(setting: str) -> Section:
    if setting in (*RULES, "level"):
        return Section.HANDS
    return Section.GROUP if setting in ("recaps", "only_topic") else Section.PLAY


def choices(
    _: Language, chat: Chat, profile: Profile, section: Section, forum_topic: int | None
) -> Message:
    """`forum_topic` is where the panel is, or `None` outside a forum."""

    def option(label: str, setting: str, value: object) -> Button:
        return Choose.of(setting, value).button(
            label, is_chosen=is_chosen(chat, profile.rules, setting, value)
        )

    def switch(label: str, setting: str, on: object, off: object) -> Button:
        is_on = is_chosen(chat, profile.rules, setting, on)
        return Choose.of(setting, off if is_on else on).button(label, is_chosen=is_on)

    advice = None
    if section is Section.HANDS:
        levels = (option(level_name(_, level), "level", level) for level in Level)
        targets = (option(f"={target}", "target", target) for target in TARGETS)
        rows = [
            [option(_("Any"), "level", None), *levels],
            [option(_.plural("{n} card", "{n} cards", size), "size", size) for size in SIZES],
            [option(f"1–{rank}", "top_rank", rank) for rank in TOP_RANKS],
            [*targets, switch(_("Whole"), "whole", True, False)],
        ]
        advice = _("To set rules that have no button: <code>/settings =48 whole 2-10</code>")
    elif section is Section.PLAY or chat.is_private:
        rows = [
            [option(seconds(_, limit), "time_limit", limit) for limit in TIME_LIMITS],
            [
                switch(_("Real deck"), "real_deck", True, False),
                switch(_("Text only"), "pictures", False, True),
            ],
        ]
        advice = _(
            "From a real deck, some hands have no solution. Text only sends no pictures of cards."
        )
    else:
        rows = [
            [switch(_("Monday recap"), "recaps", True, False)],
            [switch(_("Only this topic"), "only_topic", forum_topic, None)]
            * (forum_topic is not None),
            [ShowExclusions().button(_("Exclusions")), AskAboutReset().button(_("Reset board"))],
        ]
    keyboard = (*(tuple(row) for row in rows if row), (ShowPanel().button(_("Back")),))
    return Message(lines(_summary(_, chat, profile), advice), keyboard=keyboard)


def language_choice(_: Language, chat: Chat, profile: Profile) -> Message:
    is_telegrams = chat.is_private and not profile.is_language_chosen
    current = None if is_telegrams else load_languages().closest(profile.language)
    options = [
        Choose.of("language", code).button(each.own_name, is_chosen=each is current)
        for code, each in load_languages().items()
    ]
    if chat.is_private:
        html = _("🌐 <b>Your language</b>, here and for my replies to you in groups")
        options.append(
            Choose.of("language", None).button(_("As in Telegram"), is_chosen=is_telegrams)
        )
    else:
        html = _(
            "🌐 <b>The group's language</b>, for deals and results."
            " Replies are in each player's own."
        )
    return Message(html, keyboard=_in_pairs(_, options))


def exclusions(_: Language, excluded: list[int], names: Names, board: Board) -> Message:
    html = _(
        "🚫 <b>Exclusions</b>\nAn excluded player can't score and leaves the board. Tap a name to"
        " exclude them or to undo it. For anyone else, reply to them with /exclude or /include."
    )
    barred = [
        Exclude(person_id, "no").button(f"🚫 {names.get(person_id) or _('A player')}")
        for person_id in excluded
    ]
    leaders = [
        Exclude(place.line.person_id, "yes").button(place.line.name or _("A player"))
        for place in board.top
    ]
    return Message(html, keyboard=_in_pairs(_, barred + leaders))


def reset_question(_: Language, now: float) -> Message:
    html = _("Erase this group's leaderboard and statistics? This can't be undone.")
    yes = Reset(int(now)).button(_("Yes, start afresh"))
    return Message(html, keyboard=((yes, ShowPanel().button(_("Cancel"))),))


def _summary(_: Language, chat: Chat, profile: Profile) -> str:
    zone = _(
        "Time zone: <code>{zone}</code> (/timezone changes it)", zone=zone_name(profile.time_zone)
    )
    level = level_name(_, chat.level) if chat.level else None
    terms = dotted(rules_text(_, profile.rules), level, seconds(_, chat.time_limit))
    return lines(
        _("⚙️ <b>Settings</b>, from the next game on"), _("Rules: {rules}", rules=terms), zone
    )


def _in_pairs(_: Language, buttons: list[Button]) -> Keyboard:
    pairs = (tuple(buttons[start : start + 2]) for start in range(0, len(buttons), 2))
    return (*pairs, (ShowPanel().button(_("Back")),))
