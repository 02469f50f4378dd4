"""How a course looks in the private chat."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from bot.chat.outgoing.messages import Message
from bot.chat.playing.context import ChatContext
from bot.game.run import Run
from bot.play.course import Course

OwnCourse = TypeVar("OwnCourse", bound=Course)


class CourseView(ABC, Generic[OwnCourse]):
    @abstractmethod
    def terms(self, context: ChatContext, course: OwnCourse, run: Run) -> list[str]:
        """What a deal says under its cards, before the level."""

    @abstractmethod
    async def without_hand(self, context: ChatContext, course: OwnCourse, run: Run) -> Message:
        """For a run that has yet to begin, or is over."""
