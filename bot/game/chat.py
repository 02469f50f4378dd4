"""A chat: the choices made for its games, and the little that the bot remembers about it."""

from dataclasses import dataclass
from typing import Self

from solver import Level

GENERAL = 0
"""The topic of a chat that has no topics, and the General topic of a forum."""

TIME_LIMITS = (30, 60, 120, 180, 300)
DEFAULT_TIME_LIMIT = 120


@dataclass(frozen=True, slots=True)
class Room:
    """Where one table stands: a chat, a topic of a forum, or the comments under a channel post."""

    chat_id: int
    topic: int = GENERAL
    """A post's comments have minus the post's id, so that they differ from every forum topic."""

    @classmethod
    def under_post(cls, chat_id: int, post_id: int) -> Self:
        return cls(chat_id, -post_id)

    @property
    def forum_topic(self) -> int | None:
        return self.topic if self.topic > GENERAL else None

    @property
    def post_id(self) -> int | None:
        return -self.topic if self.topic < GENERAL else None

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0

    @property
    def group_id(self) -> int | None:
        return None if self.is_private else self.chat_id


@dataclass(frozen=True, slots=True)
class Chat:
    """Its rules, time zone and language are in its `Profile`."""

    id: int
    title: str | None = None
    level: Level | None = None
    time_limit: int = DEFAULT_TIME_LIMIT
    real_deck: bool = False
    pictures: bool = True
    recaps: bool = True
    only_topic: int | None = None

    run: tuple[str, str] | None = None
    """In a private chat, the course and key of the run that its answers are for."""
    last_game: str | None = None
    """The data of the latest button that plays a game again."""
    bot_is_admin: bool = False
    is_greeted: bool = False
    told_anonymous: tuple[int, ...] = ()
    """The anonymous senders who have been told why they cannot score."""
    moved_to: int | None = None
    """The supergroup that this group became."""
    clock_lead: float = 0.0
    """The seconds by which the bot's clock was ahead of Telegram's at the latest deal."""
    is_in_privacy_mode: bool = False
    """A group keeps the mode that the bot joined it in, whatever @BotFather is told later."""

    @property
    def is_private(self) -> bool:
        return Room(self.id).is_private
