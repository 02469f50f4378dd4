"""What a feature adds to the chat, declared in one value."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from bot.chat.outgoing.messages import ButtonData, InlineAnswer
from bot.chat.views import CourseView
from bot.play.runs import Course
from bot.storage.database import Store
from bot.text.language import Language

Handler = Callable[..., Awaitable[object]]
"""A handler takes a `Request` or a `ChatContext` first. Importing those would make a cycle."""


class Access(Enum):
    """Access says who may use a route."""

    ANYONE = auto()
    RIGHTS_MATTER = auto()
    """Anyone may ask, and the handler learns whether they are an admin."""
    ADMIN = auto()
    """Only an admin may ask. In a private chat, the player is the admin."""
    GROUP_ADMIN = auto()


@dataclass(frozen=True, slots=True)
class Route:
    """A route is the handler of a command, a button or a link, and the terms of its use."""

    handler: Handler
    """It takes the request, and then a command's argument or a button's data."""
    summary: str = ""
    """What /help and any menu say of it. A command without one is in neither."""
    access: Access = Access.ANYONE
    deals: bool = False
    """It starts a game that the room shares. An `Again` button may give it."""
    is_offered: bool = False
    """An `Again` button may give it, though it does not deal."""
    is_play: bool = False
    """It is part of the game, and so is heeded even when a member's other commands are dropped."""
    is_for_groups: bool = False
    is_final: bool = False
    """It cannot be taken back, so words give it only if they are its name and nothing more."""
    is_common: bool = False
    """Other bots have this command too, so a bare one in a group gets no complaint."""
    words: str = ""
    """Translatable synonyms that give the command when said to the bot, as its name does."""
    example: str = ""
    """It is shown when a word of the argument is refused."""
    for_members_of: Callable[[Store, str, int], Awaitable[int | None]] | None = None
    """From the argument and the sender, it finds a group whose `Membership` the handler needs."""

    @property
    def needs_a_group(self) -> bool:
        return self.is_for_groups or self.access is Access.GROUP_ADMIN

    @property
    def is_for_admins(self) -> bool:
        return self.access in (Access.ADMIN, Access.GROUP_ADMIN)


@dataclass(frozen=True, kw_only=True)
class ChatFeature:
    commands: Mapping[str, Route] = field(default_factory=dict)
    buttons: Mapping[type[ButtonData], Route] = field(default_factory=dict)
    links: Mapping[str, Route] = field(default_factory=dict)
    """The route for each NAME in `t.me/BOT?start=NAME-REST`. Its handler gets the rest."""
    listeners: Mapping[type, Handler] = field(default_factory=dict)
    """Who hears each kind of fact that has a room. It takes that room's context and the fact."""
    timers: Mapping[str, Handler] = field(default_factory=dict)
    """The handler for each purpose. It takes the context and the timer."""
    courses: Mapping[type[Course], CourseView[Any]] = field(default_factory=dict)
    boards: Mapping[str, Handler] = field(default_factory=dict)
    """What /top shows for a word, by that word's translatable synonyms."""

    on_text: Callable[..., Awaitable[bool]] | None = None
    """It gets a text that may be a move or is said to the bot, and returns whether it used it."""
    may_be_question: Callable[[str], bool] | None = None
    """It says which of the messages that a group addresses to the bot are worth `on_text`."""
    on_inline: Callable[..., Awaitable[InlineAnswer | None]] | None = None
    """It gets a context, an inline query and its sender's language. The first answer is given."""


@dataclass(frozen=True, slots=True)
class MenuOrder:
    """These are the commands that each menu has, in order. The rest are only in /help."""

    private: Sequence[str] = ()
    members: Sequence[str] = ()
    admins: Sequence[str] = ()
    """An admin's menu has these after a member's."""


class ChatFeatures:
    """This merges what a list of features declares. No two may claim one command or button."""

    def __init__(self, features: Sequence[ChatFeature], menus: MenuOrder) -> None:
        self._features = features
        self.menus = menus
        self.commands: dict[str, Route] = self._merged("commands")
        self.buttons: dict[type[ButtonData], Route] = self._merged("buttons")
        self.links: dict[str, Route] = self._merged("links")
        self.courses: dict[type[Course], CourseView[Any]] = self._merged("courses")
        self.boards: dict[str, Handler] = self._merged("boards")

    def __iter__(self) -> Iterator[ChatFeature]:
        return iter(self._features)

    def listed_commands(self, *, is_private: bool) -> dict[str, Route]:
        return {
            name: route
            for name, route in self.commands.items()
            if route.summary and not (is_private and route.needs_a_group)
        }

    def explained(self, _: Language, names: Iterable[str]) -> list[str]:
        return [f"/{name} – {_(self.commands[name].summary)}" for name in names]

    def _merged(self, declaration: str) -> dict[Any, Any]:
        merged: dict[Any, Any] = {}
        for feature in self._features:
            added = getattr(feature, declaration)
            if taken := merged.keys() & added.keys():
                raise ValueError(f"two features declare the {declaration} {taken}")
            merged |= added
        return merged
