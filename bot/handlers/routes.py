"""Every command and every button. The commands here also make the menus and /help."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto

from bot.handlers import (
    answers,
    boards,
    daily,
    games,
    keypad,
    moderation,
    privacy,
    schedule,
    settings,
    solving,
)
from bot.handlers.request import Request
from bot.views import notices
from bot.views.help import help_page
from bot.views.language import translatable


class Access(Enum):
    ANYONE = auto()
    RIGHTS_MATTER = auto()
    """Anyone may ask, and the handler learns whether they are an admin."""
    ADMIN = auto()
    """In a private chat, that is the player."""
    GROUP_ADMIN = auto()


@dataclass(frozen=True, slots=True)
class Route:
    handler: Callable[..., Awaitable[None]]
    """Takes the request, then a command's argument or the groups of a button's pattern."""
    summary: str = ""
    """For the menus and /help. A command without one is in neither."""
    access: Access = Access.ANYONE
    deals: bool = False
    is_play: bool = False
    """Part of the game, and so heeded even from a member whose other commands are dropped."""
    is_minor: bool = False
    """Only named in /help, which must fit on one screen."""

    @property
    def is_for_admins(self) -> bool:
        return self.access in (Access.ADMIN, Access.GROUP_ADMIN)


def listed_commands(*, is_private: bool) -> dict[str, Route]:
    return {
        name: route
        for name, route in COMMANDS.items()
        if route.summary and not (is_private and route.access is Access.GROUP_ADMIN)
    }


async def _help(request: Request, argument: str) -> None:
    listed = listed_commands(is_private=request.context.chat.is_private)
    main = {name: route.summary for name, route in listed.items() if not route.is_minor}
    minor = [name for name in listed if name not in main]
    await request.reply(help_page(request.context.language, main, minor))


async def _start(request: Request, argument: str) -> None:
    await (daily.play if argument == "daily" else _help)(request, "")


async def _unknown_command(request: Request) -> None:
    await request.tell(notices.UNKNOWN_COMMAND)


async def _unknown_button(request: Request) -> None:
    await request.tell(notices.STALE_BUTTON)


COMMANDS = {
    "24": Route(
        games.deal,
        translatable("deal a hand: easy, medium, hard, expert"),
        deals=True,
        is_play=True,
    ),
    "a": Route(answers.answer, translatable("give an answer"), is_play=True),
    "skip": Route(games.skip, translatable("reveal the hand"), Access.RIGHTS_MATTER, is_play=True),
    "match": Route(games.match, translatable("play ten hands in a row"), deals=True, is_play=True),
    "hunt": Route(games.hunt, translatable("find every solution"), deals=True, is_play=True),
    "daily": Route(daily.play, translatable("today's three hands")),
    "stop": Route(games.stop, translatable("end the game"), Access.RIGHTS_MATTER, is_play=True),
    "solve": Route(solving.solve, translatable("solve any hand")),
    "top": Route(boards.top, translatable("the leaderboard")),
    "stats": Route(boards.statistics, translatable("your statistics")),
    "settings": Route(settings.show_panel, translatable("language, level and more"), Access.ADMIN),
    "odds": Route(solving.odds, translatable("how many hands can be solved"), is_minor=True),
    "schedule": Route(
        schedule.set_schedule, translatable("a match every day"), Access.GROUP_ADMIN, is_minor=True
    ),
    "timezone": Route(
        schedule.set_time_zone, translatable("set the time zone"), Access.ADMIN, is_minor=True
    ),
    "exclude": Route(
        moderation.exclude, translatable("bar a player"), Access.GROUP_ADMIN, is_minor=True
    ),
    "include": Route(
        moderation.include, translatable("let a player back"), Access.GROUP_ADMIN, is_minor=True
    ),
    "privacy": Route(privacy.explain, translatable("what is stored"), is_minor=True),
    "forget": Route(privacy.ask_about_forgetting, translatable("erase your data"), is_minor=True),
    "help": Route(_help, translatable("how to play"), is_minor=True),
    "start": Route(_start),
}

# A press's data can be forged, so a handler gets only what its pattern lets through.
BUTTONS = {
    r"key:(\d{1,16}):(.{1,4})": Route(keypad.press, is_play=True),
    r"run:24:(|easy|medium|hard|expert)": COMMANDS["24"],
    r"run:match:(\d{1,2})": COMMANDS["match"],
    r"run:hunt:()": COMMANDS["hunt"],
    r"top:(week|month|all)": COMMANDS["top"],
    r"named:(yes|no)": Route(boards.choose_naming),
    r"forget:(\d{1,16}):(\d{1,12}|no)": Route(privacy.forget),
    r"admin:panel": COMMANDS["settings"],
    r"set:(\w+):(\w+)": Route(settings.choose, access=Access.ADMIN),
    r"admin:players": Route(moderation.show_exclusions, access=Access.GROUP_ADMIN),
    r"exclude:(\d{1,16}):(yes|no)": Route(moderation.choose_exclusion, access=Access.GROUP_ADMIN),
    r"admin:reset": Route(moderation.ask_about_reset, access=Access.GROUP_ADMIN),
    r"reset:(\d{1,12})": Route(moderation.reset, access=Access.GROUP_ADMIN),
}

PLAIN_TEXT = Route(answers.on_text, is_play=True)
UNKNOWN_COMMAND = Route(_unknown_command)
UNKNOWN_BUTTON = Route(_unknown_button)
