"""The settings panel. Every choice is one press away, because each edit spends the budget."""

from dataclasses import dataclass

from bot.chat.outgoing.buttons import ButtonData, Number, YesOrNo
from bot.chat.outgoing.messages import Button, Keyboard, Message
from bot.features.settings.choices import TARGETS, TOP_RANKS, is_chosen
from bot.game.boards import Board
from bot.game.chat import TIME_LIMITS, Chat
from bot.game.people import Names
from bot.game.profile import Profile
from bot.game.rules import SIZES
from bot.text.language import Language, load_languages
from bot.text.markup import level_name, lines, rules_text, seconds, time_of_day, zone_name
from solver import Level


@dataclass(frozen=True)
class ShowPanel(ButtonData):
    prefix = "admin:panel"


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


def panel(_: Language, chat: Chat, profile: Profile, forum_topic: int | None) -> Message:
    """The panel of settings. `forum_topic` is where it is, or `None` outside a forum."""

    def option(label: str, setting: str, value: object) -> Button:
        return Choose.of(setting, value).button(
            label, is_chosen=is_chosen(chat, profile.rules, setting, value)
        )

    def switch(label: str, setting: str, on: object, off: object) -> Button:
        is_on = is_chosen(chat, profile.rules, setting, on)
        return Choose.of(setting, off if is_on else on).button(label, is_chosen=is_on)

    levels = (option(level_name(_, level), "level", level) for level in Level)
    targets = (option(f"={target}", "target", target) for target in TARGETS)
    rows = [
        [ShowLanguages().button(f"🌐 {load_languages().closest(profile.language).own_name}")],
        [option(_("Any"), "level", None), *levels],
        [option(seconds(_, limit), "time_limit", limit) for limit in TIME_LIMITS],
        [option(_.plural("{n} card", "{n} cards", size), "size", size) for size in SIZES],
        [option(f"1–{rank}", "top_rank", rank) for rank in TOP_RANKS],
        [*targets, switch(_("Whole"), "whole", True, False)],
        [
            switch(_("Real deck"), "real_deck", True, False),
            switch(_("Text only"), "pictures", False, True),
        ],
    ]
    if forum_topic is not None:
        rows.append([switch(_("Only this topic"), "only_topic", forum_topic, None)])
    if not chat.is_private:
        rows[0].append(switch(_("Monday recap"), "recaps", True, False))
        excluding = ShowExclusions().button(_("Exclusions"))
        rows.append([excluding, AskAboutReset().button(_("Reset board"))])
    return Message(_summary(_, chat, profile), keyboard=tuple(map(tuple, rows)))


def language_choice(_: Language, chat: Chat, profile: Profile) -> Message:
    is_telegrams = chat.is_private and not profile.chosen_over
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
    match = None
    if chat.schedule and not chat.schedule.is_paused:
        match = _(
            "Every day at {time}: /{game} (/schedule changes it)",
            game=chat.schedule.game,
            time=time_of_day(chat.schedule.minute_of_day),
        )
    rules = _("Rules: {rules}", rules=rules_text(_, profile.rules))
    others = _("For others, send words like <code>/settings =48 whole 2-10</code>")
    return lines(_("⚙️ <b>Settings</b>, from the next game on"), rules, others, zone, match)


def _in_pairs(_: Language, buttons: list[Button]) -> Keyboard:
    pairs = (tuple(buttons[start : start + 2]) for start in range(0, len(buttons), 2))
    return (*pairs, (ShowPanel().button(_("Back")),))
