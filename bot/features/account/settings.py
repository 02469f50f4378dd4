"""/settings: its panel of buttons, for the rules, the way of playing and the language."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from bot.chat.outgoing.messages import Button, ButtonData, Message
from bot.chat.playing import notices
from bot.chat.playing.request import Request
from bot.chat.views import in_rows
from bot.game.chat import TIME_LIMITS
from bot.game.hand import RANKS, SIZES, Rules
from bot.play.people import choose_rules
from bot.play.refusals import Refused
from bot.text.language import load_languages
from bot.text.markup import dotted, level_name, lines, rules_text, seconds, zone_name
from bot.text.reading.rules import read_rule_words
from solver import Level

_EITHER = (False, True)
_RULES: dict[str, Iterable[Any]] = {
    "top_rank": (9, 10, 13),
    "size": SIZES,
    "target": (10, 24, 36),
    "whole": _EITHER,
}


class Section(StrEnum):
    HANDS = auto()
    PLAY = auto()
    GROUP = auto()


@dataclass(frozen=True)
class ShowPanel(ButtonData):
    prefix = "admin:panel"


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
class ExplainSeasons(ButtonData):
    prefix = "admin:reset"


async def settings(request: Request, argument: str) -> None:
    """Show the panel. Words after the command set rules that the panel has no button for."""
    context = request.context
    if argument:
        asked = read_rule_words(argument, context.profile.rules)
        asked.refuse_rest()
        context.profile = await choose_rules(context, context.chat.id, asked.rules)
        await context.change_chat(level=asked.level or context.chat.level)
    await show_panel(request)


async def show_panel(request: Request, pressed: object = None) -> None:
    _ = request.language
    context = request.context
    if request.person is None and not context.chat.bot_is_admin:
        # A press names the real user, whose hidden rights Telegram shows only to an admin.
        raise Refused(
            "I can't check an anonymous admin's taps. Make me an admin, or send this as yourself."
        )
    buttons = [
        ShowSection(Section.HANDS).button(_("🃏 Level and rules")),
        ShowSection(Section.PLAY).button(_("⏱ Time and deals")),
        ShowLanguages().button(f"🌐 {load_languages().closest(context.profile.language).own_name}"),
    ]
    if not context.chat.is_private:
        buttons.append(ShowSection(Section.GROUP).button(_("👥 The group")))
    await request.show(Message(_summary(request), keyboard=in_rows(buttons)))


async def show_section(request: Request, pressed: ShowSection) -> None:
    _ = request.language

    def option(label: str, setting: str, value: object) -> Button:
        is_chosen = _is_chosen(request, setting, value)
        return Choose.of(setting, value).button(label, is_chosen=is_chosen)

    def switch(label: str, setting: str, on: object = True, off: object = False) -> Button:
        is_on = _is_chosen(request, setting, on)
        return Choose.of(setting, off if is_on else on).button(label, is_chosen=is_on)

    advice = None
    if pressed.section is Section.HANDS:
        levels = (option(level_name(_, level), "level", level) for level in Level)
        targets = (option(f"={target}", "target", target) for target in _RULES["target"])
        rows = [
            [option(_("Any"), "level", None), *levels],
            [option(_.plural("{n} card", "{n} cards", size), "size", size) for size in SIZES],
            [option(f"1–{rank}", "top_rank", rank) for rank in _RULES["top_rank"]],
            [*targets, switch(_("Whole"), "whole")],
        ]
        advice = _("To set rules that have no button: <code>/settings =48 whole 2-10</code>")
    elif pressed.section is Section.PLAY or request.context.chat.is_private:
        rows = [
            [option(seconds(_, limit), "time_limit", limit) for limit in TIME_LIMITS],
            [option(_("Each game's usual time"), "time_limit", None)],
            [switch(_("Real deck"), "real_deck"), switch(_("Text only"), "pictures", False, True)],
        ]
        advice = _(
            "From a real deck, some hands have no solution. Text only sends no pictures of cards."
        )
    else:
        topic = request.context.room.topic
        rows = [
            [switch(_("Monday recap"), "recaps")],
            [switch(_("Only this topic"), "only_topic", topic, None)] * request.is_in_forum,
            [ShowExclusions().button(_("Exclusions")), ExplainSeasons().button(_("New season"))],
        ]
    await show_page(request, lines(_summary(request), advice), filter(None, rows))


async def choose(request: Request, pressed: Choose) -> None:
    """A button's data can be forged, so only what the panel offers is accepted."""
    context = request.context
    setting = pressed.setting
    if setting == "language":
        await _choose_language(request, pressed)
        return
    offered = _RULES | {
        "level": (None, *Level),
        "time_limit": (None, *TIME_LIMITS),
        "real_deck": _EITHER,
        "pictures": _EITHER,
        "recaps": _EITHER,
        "only_topic": (None, context.room.topic) if request.is_in_forum else (None,),
    }
    values = {Choose.of(setting, value): value for value in offered.get(setting, ())}
    if pressed not in values:
        raise Refused(notices.STALE_BUTTON)
    if not _is_chosen(request, setting, value := values[pressed]):
        if setting in _RULES:
            await context.change_profile(rules=_rules_with(context.profile.rules, setting, value))
        else:
            await context.change_chat(**{setting: value})
        await show_section(request, ShowSection(_section_with(setting)))
    await request.tell(notices.SAVED)


async def show_languages(request: Request, pressed: object) -> None:
    _ = request.language
    chat, profile = request.context.chat, request.context.profile
    is_telegrams = chat.is_private and not profile.is_language_chosen
    current = None if is_telegrams else load_languages().closest(profile.language)
    options = [
        Choose.of("language", code).button(language.own_name, is_chosen=language is current)
        for code, language in load_languages().items()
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
    await show_page(request, html, in_rows(options))


async def _choose_language(request: Request, pressed: Choose) -> None:
    context = request.context
    languages = load_languages()
    if pressed.choice in languages:
        await context.set_language(pressed.choice, is_chosen=True)
    elif context.chat.is_private and pressed == Choose.of("language", None):
        await context.set_language(languages.closest(request.language_code).code, is_chosen=False)
    else:
        raise Refused(notices.STALE_BUTTON)
    await show_panel(request)
    await request.tell(notices.SAVED)


def _rules_with(rules: Rules, setting: str, value: Any) -> Rules:
    if setting == "top_rank":
        return replace(rules, lowest=RANKS[0], highest=value)
    return replace(rules, **{setting: value})


def _is_chosen(request: Request, setting: str, value: object) -> bool:
    rules = request.context.profile.rules
    if setting in _RULES:
        return _rules_with(rules, setting, value) == rules
    return bool(getattr(request.context.chat, setting) == value)


def _section_with(setting: str) -> Section:
    if setting in (*_RULES, "level"):
        return Section.HANDS
    return Section.GROUP if setting in ("recaps", "only_topic") else Section.PLAY


def _summary(request: Request) -> str:
    _ = request.language
    chat, profile = request.context.chat, request.context.profile
    level = level_name(_, chat.level) if chat.level else None
    times = [seconds(_, chat.seconds_for_a_hand)]
    if not (chat.time_limit or chat.is_private):
        times.append(_("{time} in a match", time=seconds(_, chat.seconds_for_a_round)))
    terms = dotted(rules_text(_, profile.rules), level, *times)
    zone = zone_name(profile.time_zone)
    return lines(
        _("⚙️ <b>Settings</b>, from the next game on"),
        _("Rules: {rules}", rules=terms),
        _("Time zone: <code>{zone}</code> (/timezone changes it)", zone=zone),
    )


async def show_page(request: Request, html: str, rows: Iterable[Iterable[Button]]) -> None:
    """Show one of the panel's pages, with a button that leads back."""
    _ = request.language
    back = ShowPanel().button(_("Back"))
    await request.show(Message(html, keyboard=(*map(tuple, rows), (back,))))
