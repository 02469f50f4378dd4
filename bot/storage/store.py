"""The shared queries, in one transaction. A feature builds its own on `transaction`."""

from collections.abc import Callable

from bot.storage.boards import Boards
from bot.storage.chats import Chats, Profiles
from bot.storage.classes import Classes
from bot.storage.games import Games
from bot.storage.guests import Guests
from bot.storage.history import History
from bot.storage.honours import Honours
from bot.storage.members import Members
from bot.storage.peeks import Peeks
from bot.storage.people import People
from bot.storage.races import Races
from bot.storage.runs import Runs
from bot.storage.scores import Scores
from bot.storage.seen import SeenEvents
from bot.storage.sprints import Sprints
from bot.storage.timers import Timers
from bot.storage.transaction import Transaction
from bot.storage.upkeep import Upkeep


class Store:
    def __init__(self, transaction: Transaction) -> None:
        self.transaction = transaction
        self.connection = transaction.connection
        self.boards = Boards(transaction)
        self.chats = Chats(transaction)
        self.classes = Classes(transaction)
        self.games = Games(transaction)
        self.guests = Guests(transaction)
        self.history = History(transaction)
        self.honours = Honours(transaction)
        self.members = Members(transaction)
        self.peeks = Peeks(transaction)
        self.people = People(transaction)
        self.profiles = Profiles(transaction)
        self.races = Races(transaction)
        self.runs = Runs(transaction)
        self.scores = Scores(transaction)
        self.seen = SeenEvents(transaction)
        self.sprints = Sprints(transaction)
        self.timers = Timers(transaction)
        self.upkeep = Upkeep(transaction)

    def after_commit(self, effect: Callable[[], object]) -> None:
        """This is for whatever a rollback could not undo."""
        self.transaction.changes.after_commit.append(effect)

    def after_rollback(self, effect: Callable[[], object]) -> None:
        """This is for taking back a change in memory that could not wait for the commit."""
        self.transaction.changes.after_rollback.append(effect)
