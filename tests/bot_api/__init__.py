"""A Bot API server for tests and benchmarks. It speaks real HTTP on loopback, and is strict."""

from tests.bot_api.chats import Chat, Posted
from tests.bot_api.objects import BOT, TOKEN, User
from tests.bot_api.refusals import Refusal
from tests.bot_api.server import Server

__all__ = ["BOT", "TOKEN", "Chat", "Posted", "Refusal", "Server", "User"]
