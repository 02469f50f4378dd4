"""A request whose hands are not ready is kept as a timer, and made again once they are."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.game.people import Player
from bot.play.dealing import NotReady
from bot.storage.timers import Timer

RETRY_TIMER = "retry"
_SECONDS_BEFORE_ASSUMING_A_CRASH = 10


@dataclass(frozen=True, slots=True)
class Kept:
    words: str
    """A command with its slash and argument, or a button's data."""
    sender_id: int
    player: Player | None
    is_admin: bool | None
    message_id: int | None
    is_in_forum: bool
    language_code: str | None

    def request(self, context: ChatContext) -> Request:
        """It is too late for a toast, so a press is answered as a message is."""
        return Request(
            context,
            self.sender_id,
            self.player,
            self.is_admin,
            context.now,
            self.message_id,
            is_in_forum=self.is_in_forum,
            language_code=self.language_code,
        )


_KEPT = TypeAdapter(Kept)


async def keep(request: Request, words: str, wanted: NotReady) -> None:
    """A sender's later request replaces an earlier one that still waits."""
    context, sender_id = request.context, request.sender_id
    kept = Kept(
        words,
        sender_id,
        request.player,
        request.is_admin,
        request.message_id,
        request.is_in_forum,
        request.language_code,
    )
    timer = Timer(
        context.chat.id,
        context.topic,
        f"{RETRY_TIMER}:{sender_id}",
        context.now + _SECONDS_BEFORE_ASSUMING_A_CRASH,
        _KEPT.dump_json(kept).decode(),
    )
    await fire_when_ready(context, timer, wanted)


def kept_in(timer: Timer) -> Kept:
    return _KEPT.validate_json(timer.payload)


async def fire_when_ready(context: ChatContext, timer: Timer, wanted: NotReady) -> None:
    await context.store.timers.put(timer)
    context.store.after_commit(lambda: context.services.fire_when_ready(timer, wanted))
