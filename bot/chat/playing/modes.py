"""How a mode of the table looks in a chat."""

from typing import Generic, TypeVar

from bot.chat.outgoing.messages import Message
from bot.chat.playing.context import ChatContext
from bot.chat.views import results
from bot.game.facts import HandOver, News
from bot.game.hand import Hand
from bot.game.mode import Mode
from bot.text.language import Language
from bot.text.markup import level_name

OwnMode = TypeVar("OwnMode", bound=Mode)


class ModeView(Generic[OwnMode]):
    """A feature overrides what its mode does differently."""

    def terms(self, _: Language, mode: OwnMode, hand: Hand) -> list[str]:
        """What a deal says under its cards."""
        return [level_name(_, hand.level)] if hand.level else []

    def news(self, _: Language, mode: OwnMode, news: News) -> Message:
        """Only for a mode that has `news_at`."""
        raise NotImplementedError

    def result(self, _: Language, mode: OwnMode, over: HandOver, *, is_private: bool) -> Message:
        return results.result(results.outcome(_, over, is_practice=is_private))

    async def finish(self, context: ChatContext, mode: OwnMode, *, was_stopped: bool) -> None:
        """After the game's last hand."""
