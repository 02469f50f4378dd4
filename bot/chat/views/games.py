"""How each kind of game looks in a chat. A view words what it is given, and writes nothing."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.chat.outgoing.messages import Keyboard, Message
from bot.chat.views import results
from bot.game.facts import GameOver, HandOver, ScoresGathered
from bot.game.hand import Hand
from bot.game.mode import Mode
from bot.game.people import Names
from bot.game.run import Run
from bot.play.course import Course
from bot.storage.store import Store
from bot.text.language import Language
from bot.text.links import Links
from bot.text.markup import level_name

OwnMode = TypeVar("OwnMode", bound=Mode)
OwnCourse = TypeVar("OwnCourse", bound=Course)


@dataclass(frozen=True, slots=True)
class Reader:
    """What a view knows of whoever will read it."""

    language: Language
    time_zone: str
    now: float
    links: Links


class ModeView(Generic[OwnMode]):
    """A feature overrides what its mode does differently."""

    def terms(self, _: Language, mode: OwnMode, hand: Hand) -> list[str]:
        """What a deal says under its cards."""
        return [level_name(_, hand.level)] if hand.level else []

    def advice(self, _: Language, mode: OwnMode) -> str | None:
        """A last line for a deal."""

    def scores(self, _: Language, mode: OwnMode, gathered: ScoresGathered, names: Names) -> Message:
        """The scores that did not end the hand, for a mode in which some do not."""
        raise NotImplementedError

    def result(self, _: Language, mode: OwnMode, over: HandOver, names: Names) -> Message:
        return results.result(results.outcome(_, over, names))

    def ending(self, _: Language, mode: OwnMode, over: GameOver, names: Names) -> Message | None:
        """What follows the result of the game's last hand."""


class CourseView(ABC, Generic[OwnCourse]):
    @abstractmethod
    def terms(self, reader: Reader, course: OwnCourse, run: Run) -> list[str]:
        """What a deal says under its cards, before the level."""

    def advice(self, reader: Reader, run: Run) -> str | None:
        """A last line for a deal."""

    async def way_back(self, _: Language, course: OwnCourse, run: Run, store: Store) -> str | None:
        """What a player is told when they put the run aside."""
        return _("Paused. Send /{command} to go on.", command=course.name)

    def offers(self, reader: Reader) -> Keyboard:
        """Buttons for the message with which a run is taken up."""
        return ()

    @abstractmethod
    async def without_hand(
        self, reader: Reader, course: OwnCourse, run: Run, store: Store
    ) -> Message:
        """The message for a run that has yet to begin, or is over."""
