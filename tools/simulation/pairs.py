"""Two friends who duel and then each sprint, acting only on what they see."""

from dataclasses import dataclass, field

from tests.bot_api.chats import Chat
from tests.bot_api.objects import User
from tests.bot_api.server import Server
from tests.stage import solution

_PATIENCE, _SECONDS_TO_SOLVE = 240, 12


@dataclass
class Runner:
    user: User
    chat: Chat
    _rounds: set[str] = field(default_factory=set)
    _read: int = 0
    _plan: tuple[float, str] | None = None
    _has_sprinted: bool = False

    def has_seen(self, text: str) -> bool:
        return any(text in message.text for message in self.chat.posted)

    def act(self, now: float) -> None:
        for message in self.chat.posted[self._read :]:
            if (
                message.is_deal
                and (key := message.buttons["⌫"]["callback_data"]) not in self._rounds
            ):
                self._rounds.add(key)
                self._plan = now + _SECONDS_TO_SOLVE + self.user.id % 2, solution(message)
            elif "Head to head" in message.text and not self._has_sprinted:
                self._has_sprinted, self._plan = True, (now, "/sprint")
        self._read = len(self.chat.posted)
        if self._plan and self._plan[0] <= now:
            self.chat.post(self.user, self._plan[1])
            self._plan = None


class Pair:
    def __init__(self, server: Server, first_id: int) -> None:
        users = [User(id_, f"Friend {id_}") for id_ in (first_id, first_id + 1)]
        self.runners = [Runner(user, server.private_chat(user)) for user in users]
        self._group = server.chat(members=users)
        self._ask_at, self._has_begun = 0.0, False

    @property
    def is_done(self) -> bool:
        return all(runner.has_seen("Best ever") for runner in self.runners)

    def act(self, now: float) -> None:
        if self._has_begun:
            for runner in self.runners:
                runner.act(now)
        elif self._group.posted:
            self._accept()
        elif now >= self._ask_at:  # a reply expires while the bot is down
            self._ask_at = now + _PATIENCE
            self._group.post(self.runners[0].user, "/duel")

    def _accept(self) -> None:
        post, self._has_begun = self._group.posted[0], True
        data = post.buttons["Play"]["callback_data"]
        for runner in self.runners:
            self._group.press(runner.user, post, data)
            runner.chat.post(runner.user, f"/start {data.replace(':', '-')}")
