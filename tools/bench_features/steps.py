"""What someone can do in a chat. A step only hands Telegram an update, or moves the clock."""

from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from tests.bot_api.chats import Chat, Posted
from tests.bot_api.objects import User
from tests.stage import mistake, solution

_IDS = count(8_000_000_000)


def new_user(name: str = "Player") -> User:
    return User(next(_IDS), name)


class Seat(NamedTuple):
    """This is what a chat's scene gives: who acts, and where."""

    chat: Chat
    user: User

    def latest_with(self, label: str) -> Posted:
        return [posted for posted in self.chat.posted if label in posted.buttons][-1]


@dataclass
class Tap:
    label: str


@dataclass
class Answer:
    """It answers the latest deal, with the player's own cards where each has their own."""

    is_right: bool = True
    prefix: str = ""


@dataclass
class Reply:
    """It replies to a message of someone else's."""

    text: str


@dataclass
class Inline:
    text: str


@dataclass
class Wait:
    seconds: int


Step = str | Tap | Answer | Reply | Inline | Wait


def take(step: Step, seat: Seat) -> None:
    chat, user = seat
    match step:
        case str():
            chat.post(user, step)
        case Tap(label):
            posted = seat.latest_with(label)
            chat.press(user, posted, posted.buttons[label]["callback_data"])
        case Answer(is_right, prefix):
            deal = seat.latest_with("⌫")
            owner = user if user.name in deal.hands else None
            chat.post(user, prefix + (solution if is_right else mistake)(deal, owner))
        case Reply(text):
            other = chat.new_message(new_user()) | {"text": "Hello"}
            chat.post(user, text, reply_to=other["message_id"])
        case Inline(text):
            query = {"from": user.json, "query": text, "offset": "", "chat_type": "supergroup"}
            chat.server.ask("inline_query", query)
        case Wait(seconds):
            chat.server.clock.time += seconds


def described(step: Step) -> str:
    match step:
        case Tap(label):
            return f"[{label}]"
        case Reply(text):
            return f"{text} as a reply"
        case Inline(text):
            return f"inline {text}"
        case Wait(seconds):
            return f"{seconds} s later"
        case Answer(is_right, prefix):
            return prefix + ("a solution" if is_right else "a mistake")
    return step
