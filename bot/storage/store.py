"""The shared queries, in one transaction. A feature builds its own on `transaction`."""

from collections.abc import Callable

from bot.storage.boards import Boards
from bot.storage.chats import Chats
from bot.storage.games import Games
from bot.storage.history import History
from bot.storage.people import Players
from bot.storage.runs import Runs
from bot.storage.scores import Scores
from bot.storage.seen import SeenEvents
from bot.storage.timers import Timers
from bot.storage.transaction import Transaction
from bot.storage.upkeep import Upkeep


class Store:
    def __init__(self, transaction: Transaction) -> None:
        self.transaction = transaction
        self.connection = transaction.connection
        self.boards = Boards(transaction)
        self.chats = Chats(transaction)
        self.games = Games(transaction)
        self.history = History(transaction)
        self.players = Players(transaction)
        self.runs = Runs(transaction)
        self.scores = Scores(transaction)
        self.seen = SeenEvents(transaction)
        self.timers = Timers(transaction)
        self.upkeep = Upkeep(transaction)

    def after_commit(self, effect: Callable[[], object]) -> None:
        """For whatever a rollback could not undo."""
        self.transaction.effects.append(effect)
