"""A chat: the choices made in it, and the little that the bot remembers about it."""

from dataclasses import dataclass

from bot.game.rules import STANDARD, Cards, Rules
from solver import Level

GENERAL = 0
"""The topic of a chat that has no topics, and the General topic of a forum.

The comments under a channel's post are a topic too: minus the id of the post's copy in the group.
"""

TIME_LIMITS = (30, 60, 120, 180, 300)
DEFAULT_TIME_LIMIT = 120
DEFAULT_GAME = "match"


@dataclass(frozen=True, slots=True)
class Schedule:
    minute_of_day: int
    topic: int
    unplayed_days: int = 0
    is_paused: bool = False
    game: str = DEFAULT_GAME


@dataclass(frozen=True, slots=True)
class Chat:
    id: int
    language: str | None = None
    is_language_chosen: bool | None = False
    """If not, a private chat follows Telegram. Release 1.0.0 did not note it, and left `None`."""
    level: Level | None = None
    time_limit: int = DEFAULT_TIME_LIMIT
    rules: Rules = STANDARD
    real_deck: bool = False
    pictures: bool = True
    only_topic: int | None = None
    time_zone: str = "UTC"
    schedule: Schedule | None = None

    recent_hands: tuple[Cards, ...] = ()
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
        return self.id > 0

    def language_for(self, telegrams: str | None) -> str | None:
        """The code for a private chat's player, wherever they are."""
        return self.language if self.keeps_language(telegrams) else telegrams

    def keeps_language(self, telegrams: str | None) -> bool:
        """Whether a private chat's language was chosen, given the one in its player's Telegram."""
        if self.is_language_chosen is None:  # 1.0.0 took Chinese or English from Telegram
            return (self.language == "zh") != (telegrams or "").startswith("zh")
        return self.is_language_chosen
