"""The settings panel. Every choice is one press away, because each edit spends the budget."""

from bot.chat.messages import Button, Message
from bot.chat.views.markup import level_name, lines, seconds, time_of_day, zone_name
from bot.features.settings.buttons import (
    AskAboutReset,
    Choose,
    Exclude,
    Reset,
    ShowExclusions,
    ShowPanel,
)
from bot.game.boards import Board
from bot.game.chat import TIME_LIMITS, TOP_RANKS, Chat
from bot.language import Language, Languages
from solver import Level


def panel(_: Language, chat: Chat, languages: Languages, forum_topic: int | None) -> Message:
    """`forum_topic` is where the panel is, or `None` outside a forum."""
    rows = [
        [_option(each.own_name, each is _, "language", code) for code, each in languages.items()],
        [_option(_("Any level"), chat.level is None, "level", None)],
        [_option(level_name(_, each), each is chat.level, "level", each) for each in Level],
        [_option(seconds(_, n), n == chat.time_limit, "time_limit", n) for n in TIME_LIMITS],
        [_option(f"1–{n}", n == chat.top_rank, "top_rank", n) for n in TOP_RANKS],
        [
            _option(_("Always solvable"), not chat.real_deck, "real_deck", False),
            _option(_("Real deck"), chat.real_deck, "real_deck", True),
        ],
        [
            _option(_("Pictures"), chat.pictures, "pictures", True),
            _option(_("Text only"), not chat.pictures, "pictures", False),
        ],
    ]
    if forum_topic is not None:
        rows.append(
            [
                _option(_("Every topic"), chat.only_topic is None, "only_topic", None),
                _option(
                    _("Only this topic"), chat.only_topic == forum_topic, "only_topic", forum_topic
                ),
            ]
        )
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
            "Daily match: {time} (/schedule changes it)",
            time=time_of_day(chat.schedule.minute_of_day),
        )
    about = _("Language, level, time limit, card ranks, deck and look, from the next game on.")
    return lines(_("⚙️ <b>Settings</b>"), about, zone, match)


def _option(label: str, is_chosen: bool, setting: str, value: object) -> Button:
    return Choose.of(setting, value).button(label, is_chosen=is_chosen)
