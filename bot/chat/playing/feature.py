"""What a feature adds to the bot, declared in one value."""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from telegram import InlineQuery

from bot.chat.outgoing.buttons import ButtonData
from bot.chat.outgoing.messages import InlineAnswer
from bot.chat.playing.context import ChatContext
from bot.chat.playing.courses import CourseView
from bot.chat.playing.modes import ModeView
from bot.chat.playing.request import Request
from bot.game.mode import Mode
from bot.game.peeking import Peek
from bot.game.people import Player
from bot.play.course import Course
from bot.storage.store import Store
from bot.storage.timers import Timer

TextHandler = Callable[[Request, str], Awaitable[None]]
TimerHandler = Callable[[ChatContext, Timer], Awaitable[None]]
ChatHandler = Callable[[ChatContext], Awaitable[None]]


class Access(Enum):
    ANYONE = auto()
    RIGHTS_MATTER = auto()
    """Anyone may ask, and the handler learns whether they are an admin."""
    ADMIN = auto()
    """In a private chat, that is the player."""
    GROUP_ADMIN = auto()


@dataclass(frozen=True, slots=True)
class Route:
    handler: Callable[[Request, Any], Awaitable[None]]
    """Takes the request, and then a command's argument or a button's data."""
    summary: str = ""
    """For the menus and /help. A command without one is in neither."""
    access: Access = Access.ANYONE
    deals: bool = False
    """It starts a game, and so an `Again` button may give it."""
    is_play: bool = False
    """Part of the game, and so heeded even from a member whose other commands are dropped."""
    is_minor: bool = False
    """Only named in /help, which must fit on one screen."""
    is_common: bool = False
    """Other bots have this command too, so a bare one in a group gets no complaint."""
    words: str = ""
    """Translatable synonyms that give the command, in private or in reply to the bot."""
    example: str = ""
    """Shown when the handler raises `Misread`."""
    for_members_of: Callable[[Store, str], Awaitable[int | None]] | None = None
    """Finds the group that the argument is about. The handler learns if the sender is in it."""

    @property
    def is_for_admins(self) -> bool:
        return self.access in (Access.ADMIN, Access.GROUP_ADMIN)


@dataclass(frozen=True, slots=True)
class ScheduledGame:
    start: ChatHandler
    words: str
    """The translatable synonyms that name it after /schedule."""


@dataclass(frozen=True, kw_only=True)
class Feature:
    commands: Mapping[str, Route] = field(default_factory=dict)
    buttons: Mapping[type[ButtonData], Route] = field(default_factory=dict)
    links: Mapping[str, Route] = field(default_factory=dict)
    """For `t.me/BOT?start=NAME-REST`, by the name. The handler gets the rest."""
    timers: Mapping[str, TimerHandler] = field(default_factory=dict)
    """By purpose, up to any colon in it."""
    modes: Mapping[type[Mode], ModeView[Any]] = field(default_factory=dict)
    courses: Mapping[type[Course], CourseView[Any]] = field(default_factory=dict)
    scheduled_games: Mapping[str, ScheduledGame] = field(default_factory=dict)
    """What /schedule can start, by its command."""
    boards: Mapping[str, TextHandler] = field(default_factory=dict)
    """What /top shows for a word, by that word's translatable synonyms."""

    on_text: Callable[[Request, str], Awaitable[bool]] | None = None
    """Gets a plain message that may be a move, or any in private. True if it was meant for it."""
    on_inline: Callable[[ChatContext, InlineQuery], Awaitable[InlineAnswer]] | None = None
    on_stop: Callable[[Request], Awaitable[bool]] | None = None
    """/stop with nothing at the table. True if it had a game here, and has dealt with it."""
    guards: Callable[[ChatContext, Peek], Awaitable[bool]] | None = None
    """Whether the peek would give away a hand of its own that is in play in this chat."""
    on_peek: Callable[[ChatContext, Player, Sequence[Peek]], Awaitable[None]] | None = None
    """The player has asked to be shown these, and will be."""
    on_joined: ChatHandler | None = None
    """The bot has been added to a group."""
    on_forget: Callable[[Store, int], Awaitable[None]] | None = None
    """Erases its own rows about this user."""
    on_upgrade: Callable[[Store, int, int], Awaitable[None]] | None = None
    """Moves its own rows from a group's old id to its new one."""
    on_prune: Callable[[Store, float], Awaitable[None]] | None = None
    """Deletes its own rows that are too old at this time."""


class Features:
    """All that a list of features declares."""

    def __init__(self, features: Sequence[Feature]) -> None:
        self._features = features
        self.commands: dict[str, Route] = self._merged("commands")
        self.buttons: dict[type[ButtonData], Route] = self._merged("buttons")
        self.links: dict[str, Route] = self._merged("links")
        self.timers: dict[str, TimerHandler] = self._merged("timers")
        self.modes: dict[type[Mode], ModeView[Any]] = self._merged("modes")
        self.courses: dict[type[Course], CourseView[Any]] = self._merged("courses")
        self.scheduled_games: dict[str, ScheduledGame] = self._merged("scheduled_games")
        self.boards: dict[str, TextHandler] = self._merged("boards")

    def __iter__(self) -> Iterator[Feature]:
        return iter(self._features)

    def listed_commands(self, *, is_private: bool) -> dict[str, Route]:
        return {
            name: route
            for name, route in self.commands.items()
            if route.summary and not (is_private and route.access is Access.GROUP_ADMIN)
        }

    def _merged(self, declaration: str) -> dict[Any, Any]:
        merged: dict[Any, Any] = {}
        for feature in self._features:
            added = getattr(feature, declaration)
            if taken := merged.keys() & added.keys():
                raise ValueError(f"two features declare the {declaration} {taken}")
            merged |= added
        return merged
