"""The settings panel. Every choice is one press away, because each edit spends the budget."""

from bot.chat.messages import Button, Message
from bot.chat.views.markup import level_name, lines, rules_text, seconds, time_of_day, zone_name
from bot.features.settings.buttons import (
    AskAboutReset,
    Choose,
    Exclude,
    Reset,
    ShowExclusions,
    ShowPanel,
)
from bot.features.settings.choices import TARGETS, TOP_RANKS, is_chosen
from bot.game.boards import Board
from bot.game.chat import TIME_LIMITS, Chat
from bot.game.rules import SIZES
from bot.language import Language, Languages
from solver import Level


def panel(_: Language, chat: Chat, languages: Languages, forum_topic: int | None) -> Message:
    """`forum_topic` is where the panel is, or `None` outside a forum."""

    def option(label: str, setting: str, value: object) -> Button:
        return Choose.of(setting, value).button(label, is_chosen=is_chosen(chat, setting, value))

    def switch(label: str, setting: str, on: object, off: object) -> Button:
        is_on = is_chosen(chat, setting, on)
        return Choose.of(setting, off if is_on else on).button(label, is_chosen=is_on)

    levels = (option(level_name(_, level), "level", level) for level in Level)
    targets = (option(f"={target}", "target", target) for target in TARGETS)
    rows = [
        [option(each.own_name, "language", code) for code, each in languages.items()],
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
        rows.append(
            [
                ShowExclusions().button(_("Exclusions")),
                AskAboutReset().button(_("Reset board")),
            ]
        )
    return Message(_summary(_, chat), keyboard=tuple(map(tuple, rows)))


def exclusions(_: Language, excluded: dict[int, str | None], board: Board) -> Message:
    html = _(
        "🚫 <b>Exclusions</b>\nAn excluded player can't score and leaves the board. Tap a name to"
        " exclude them or to undo it. For anyone else, reply to them with /exclude or /include."
    )
    barred = [
        Exclude(user_id, "no").button(f"🚫 {name or _('A player')}")
        for user_id, name in excluded.items()
    ]
    leaders = [
        Exclude(place.line.user_id, "yes").button(place.line.name or _("A player"))
        for place in board.top
    ]
    people = barred + leaders
    pairs = (tuple(people[start : start + 2]) for start in range(0, len(people), 2))
    return Message(html, keyboard=(*pairs, (ShowPanel().button(_("Back")),)))


def reset_question(_: Language, now: float) -> Message:
    html = _("Erase this group's leaderboard and statistics? This can't be undone.")
    yes = Reset(int(now)).button(_("Yes, start afresh"))
    return Message(html, keyboard=((yes, ShowPanel().button(_("Cancel"))),))


def _summary(_: Language, chat: Chat) -> str:
    zone = _(
        "Time zone: <code>{zone}</code> (/timezone changes it)", zone=zone_name(chat.time_zone)
    )
    match = None
    if chat.schedule and not chat.schedule.is_paused:
        match = _(
            "Every day at {time}: /{game} (/schedule changes it)",
            game=chat.schedule.game,
            time=time_of_day(chat.schedule.minute_of_day),
        )
    rules = _("Rules: {rules}", rules=rules_text(_, chat.rules))
    others = _("For others, send words like <code>/settings =48 whole 2-10</code>")
    return lines(_("⚙️ <b>Settings</b>, from the next game on"), rules, others, zone, match)
