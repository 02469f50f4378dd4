"""A request whose hands are not ready is postponed as a timer, and made again once they are."""

from dataclasses import dataclass, fields, replace

from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.game.people import Person
from bot.play.dealing import NotReady
from bot.storage.documents import adapter_for
from bot.storage.timers import Timer

RETRY_TIMER = "retry"
_SECONDS_BEFORE_ASSUMING_A_CRASH = 10


@dataclass(frozen=True, slots=True)
class PostponedRequest:
    words: str
    """A command with its slash and argument, or a button's data."""
    sender_id: int
    person: Person | None = None
    is_admin: bool | None = None
    message_id: int | None = None
    is_in_forum: bool = False
    language_code: str | None = None
    at: float = 0
    """When it was first made. A later time could end a hand whose answer is still on its way."""

    def request(self, context: ChatContext) -> Request:
        """It is too late for a toast, so a press is answered as a message is."""
        return Request(context, **{it: getattr(self, it) for it in _OF_A_REQUEST})


_OF_A_REQUEST = [field.name for field in fields(PostponedRequest) if field.name != "words"]


def postpone(request: Request, words: str, wanted: NotReady) -> None:
    """A sender's later request replaces an earlier one that still waits."""
    context = request.context
    postponed = PostponedRequest(words, **{it: getattr(request, it) for it in _OF_A_REQUEST})
    payload = adapter_for(PostponedRequest).dump_json(postponed).decode()
    timer = Timer.in_room(context.room, RETRY_TIMER, context.now + _SECONDS_BEFORE_ASSUMING_A_CRASH)
    subject = f"{timer.subject}:{request.sender_id}"
    fire_when_ready(context, replace(timer, subject=subject, payload=payload), wanted)


def postponed_in(timer: Timer) -> PostponedRequest:
    postponed: PostponedRequest = adapter_for(PostponedRequest).validate_json(timer.payload or "")
    return postponed


def fire_when_ready(context: ChatContext, timer: Timer, wanted: NotReady) -> None:
    context.store.timers.set(timer)
    context.store.after_commit(lambda: context.bot.fire_when_ready(timer, wanted))
