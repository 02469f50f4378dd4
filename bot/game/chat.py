"""A chat: the choices made for its games, and the little that the bot remembers about it."""

from dataclasses import dataclass
from typing import Self

from solver import Level

GENERAL = 0
"""This is the topic of a chat that has no topics, and the General topic of a forum."""

TIME_LIMITS = (30, 60, 120, 180, 300)
_SECONDS_FOR_A_HAND = 120
_SECONDS_FOR_A_ROUND = 60


@dataclass(frozen=True, slots=True)
class Room:
    """A room has one table. It is a chat, a forum's topic, or the comments under a post."""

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
    """This is what is kept about a chat, besides the `Profile` that has the same id."""

    id: int
    title: str | None = None
    level: Level | None = None
    time_limit: int | None = None
    """Until an admin sets one, each kind of game has its own."""
    real_deck: bool = False
    pictures: bool = True
    recaps: bool = True
    only_topic: int | None = None

    run: tuple[str, str] | None = None
    """In a private chat, answers go to the run with this course and key."""
    last_game: str | None = None
    """This is the data of the latest button that plays a game again."""
    bot_is_admin: bool = False
    is_greeted: bool = False
    told_anonymous: tuple[int, ...] = ()
    """These anonymous senders have been told why they cannot score."""
    moved_to: int | None = None
    """The group has become the supergroup with this id."""
    clock_lead: float = 0.0
    """At the latest deal, the bot's clock was so many seconds ahead of Telegram's."""
    is_in_privacy_mode: bool = False
    """A group keeps the mode that the bot joined it in, whatever @BotFather is told later."""
    was_offered_a_match: bool = False

    @property
    def is_private(self) -> bool:
        return self.id > 0

    @property
    def seconds_for_a_hand(self) -> int:
        return self.time_limit or _SECONDS_FOR_A_HAND

    @property
    def seconds_for_a_round(self) -> int:
        """This is for a round in which each player has a hand of their own."""
        return self.time_limit or _SECONDS_FOR_A_ROUND
