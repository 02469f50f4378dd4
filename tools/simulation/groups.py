"""A group of players, who act only on what they see in their chat."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from bot.text.markup import cards_text
from tests.bot_api.chats import Chat, Posted
from tests.bot_api.objects import User
from tests.stage import mistake, solution

TIME_LIMIT = 30
_REGULAR = User(1, "Regular")
"""Starts games, makes mistakes, and is always second with the right answer."""
_WITH_A_HAND_EACH = "/match 1"
_PATIENCE = 45
_ENDINGS = ("🏆", "⌛", "Round")


@dataclass
class Group:
    chat: Chat
    rng: Random
    ids: Iterator[int]
    winners: list[User] = field(default_factory=list)
    """Each first right answer comes from a new player, so that it can be traced."""
    unanswered: list[Posted] = field(default_factory=list)
    _rounds: set[str] = field(default_factory=set)
    _plans: list[tuple[float, User, str]] = field(default_factory=list)
    _read: int = 0
    _start_at: float = 0.0

    def act(self, now: float, *, starts_games: bool, always_answers: bool = False) -> None:
        for message in self.chat.posted[self._read :]:
            if message.is_deal:
                self._plan_for(message, always_answers)
                self._start_at = now + _PATIENCE
            elif message.text.startswith(_ENDINGS):
                self._start_at = now + self.rng.uniform(1, 8)
        self._read = len(self.chat.posted)
        while self._plans and self._plans[0][0] <= now:
            _, user, text = self._plans.pop(0)
            self.chat.post(user, text)
        if starts_games and now >= self._start_at:
            self.start(self.rng.choice(["/24", "/24", "/24", "/match 3 first", _WITH_A_HAND_EACH]))
            self._start_at = now + _PATIENCE

    def start(self, command: str) -> None:
        self.chat.post(self._new_player() if command == _WITH_A_HAND_EACH else _REGULAR, command)

    def unannounced(self) -> list[str]:
        headlines = {message.text.partition("\n")[0] for message in self.chat.posted}
        headlines |= {headline.partition(" got it")[0] for headline in headlines}
        rows = (row for message in self.chat.posted for row in message.text.splitlines())
        headlines |= {"🏆" + row[1:].partition(" · ")[0] for row in rows if row.startswith("✅")}
        owed = [f"🏆 {winner.name}" for winner in self.winners]
        owed += [f"⌛ Time's up for {cards_text(deal.cards)}" for deal in self.unanswered]
        return [headline for headline in owed if headline not in headlines]

    def _new_player(self) -> User:
        number = next(self.ids)
        return User(number, f"Player {number}")

    def _plan_for(self, deal: Posted, always_answers: bool) -> None:
        round_key, rng = deal.buttons["⌫"]["callback_data"], self.rng
        if round_key in self._rounds:  # the deal was repeated
            return
        self._rounds.add(round_key)
        at = deal.at + rng.uniform(1, TIME_LIMIT / 2)
        if name := next(iter(deal.hands), None):
            self.winners.append(starter := User(int(name.split()[1]), name))
            self._plans += [(at, starter, solution(deal, starter))] * 2
            return
        if not always_answers and rng.random() < 0.1:
            self.unanswered.append(deal)
            return
        self.winners.append(self._new_player())
        self._plans += [
            (deal.at, _REGULAR, rng.choice([mistake(deal), "/top", "good luck"])),
            (at, self.winners[-1], solution(deal)),
            (at, _REGULAR, solution(deal)),
        ]
