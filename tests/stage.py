"""The real service against the test server, with a clock and a deck that the test controls."""

import asyncio
from collections import deque
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from random import Random
from typing import ClassVar
from weakref import WeakSet

import solver
from bot.clock import Clock
from bot.service import serving
from bot.settings import Settings
from tests.bot_api.chats import Posted
from tests.bot_api.methods import inline_content
from tests.bot_api.objects import TOKEN, User
from tests.bot_api.refusals import Refusal

ANN = User(5_000_000_001, "Ann")
BOB = User(5_000_000_002, "Bob")
CAT = User(5_000_000_003, "Cat")
ADMIN = User(5_000_000_009, "Admin")
PEOPLE = {"members": (ANN, BOB, CAT), "admins": (ADMIN,)}
"""Who is in a group, as options for `Server.chat`."""

_PATIENCE = 60


class FakeClock(Clock):
    def __init__(self):
        self.time = datetime(2026, 3, 4, 12, tzinfo=UTC).timestamp()  # a Wednesday

    def now(self):
        return self.time

    async def sleep(self, seconds):
        await asyncio.sleep(0.01)


class StackedDeck(Random):
    """Deals the hands put on top of it, and then seeded ones."""

    in_use: ClassVar = WeakSet()

    def __init__(self):
        super().__init__(24)
        self.top = deque()
        self.in_use.add(self)

    def sample(self, deck, size):
        return self.top.popleft() if self.top else super().sample(deck, size)


async def until(condition):
    async with asyncio.timeout(_PATIENCE):
        while not (value := condition()):  # noqa: ASYNC110 - other processes set no event
            await asyncio.sleep(0.002)
    return value


def solution(deal, player=None):
    """Name the player where each has their own hand."""
    cards = deal.hands[player.name] if player else deal.cards
    return str(solver.solve(cards, deal.target, whole="Whole" in deal.text)[0])


def link_in(message, label):
    """What following the link sends."""
    return start_in(message.buttons[label]["url"])


def start_in(link):
    return "/start " + link.removeprefix("https://t.me/Make24Bot?start=")


def mistake(deal, player=None):
    """Every card once, but not the target."""
    cards = deal.hands[player.name] if player else deal.cards
    attempts = (sign.join(map(str, cards)) for sign in "+*-")
    return next(text for text in attempts if not solver.check(text, cards, deal.target))


def fail(failing):
    """An interceptor for the server, with which one method is down."""

    def interceptor(method, given):
        if method == failing:
            raise Refusal(502, "Bad Gateway")

    return interceptor


class Stage:
    def __init__(self, server, database_url):
        self.server = server
        self.clock = server.clock
        self.deck = StackedDeck()
        self.settings = {
            "telegram_bot_token": TOKEN,
            "telegram_api_url": server.url,
            "database_url": database_url,
        }
        self.service = None
        self._stack = AsyncExitStack()

    async def start(self, **settings):
        self.settings |= settings
        configured = Settings(**self.settings)
        self.service = await self._stack.enter_async_context(
            serving(configured, self.clock, self.deck)
        )

    async def stop(self):
        await self._stack.aclose()

    async def restart(self, **settings):
        await self.stop()
        await self.start(**settings)
        await self.settle()

    async def settle(self):
        await until(lambda: not self.server.updates.pending)
        await self.service.app.settle()

    async def menus(self):
        """They are set in the background, and only in a test that is marked `menus`."""
        await asyncio.sleep(0)  # so that their task has started
        await until(lambda: not self.service.app.chat.menus._wanted)
        return self.server.menus

    async def tick(self):
        """One turn of the timekeeper, which holds back what intake has not caught up with."""
        await self.service.app.timekeeper.tick(self.service.intake.heard_until)
        await self.service.app.sender.drain()

    async def wait(self, seconds):
        self.clock.time += seconds
        await self.settle()

    async def rows(self, sql):
        async with self.service.database.reading() as store:
            return [tuple(row) for row in await store.connection.exec_driver_sql(sql)]

    async def write(self, sql):
        async with self.service.database.writing() as store:
            await store.connection.exec_driver_sql(sql)

    async def daily_cards(self):
        """The day's first hand, which someone else has been dealt."""
        return (await self.private(CAT).say(CAT, "/daily"))[-1].cards

    async def inline(self, user, text, chat_type="supergroup"):
        query = {"from": user.json, "query": text, "offset": "", "chat_type": chat_type}
        query_id = self.server.ask("inline_query", query)
        await self.settle()
        return self.server.answers[query_id]

    async def send_inline(self, user, text):
        """Picks the result, and returns the list of the message's versions."""
        (result,) = (await self.inline(user, text))["results"]
        sent = Posted(
            {"id": f"inline-{len(self.server.inline_messages)}"}, at=0, **inline_content(result)
        )
        return self.server.inline_messages.setdefault(sent.json["id"], [sent])

    async def press_inline(self, user, versions, label):
        """Returns what following the answer's link sends."""
        data, id_ = versions[-1].buttons[label]["callback_data"], versions[0].json["id"]
        query = {"from": user.json, "chat_instance": "1", "inline_message_id": id_, "data": data}
        query_id = self.server.ask("callback_query", query)
        await self.wait(2)
        return start_in(self.server.answers[query_id]["url"])

    def group(self, kind="supergroup", **options):
        return Scene(self, self.server.chat(kind, **PEOPLE | options))

    def private(self, user):
        return Scene(self, self.server.private_chat(user))


class Scene:
    """One chat. Actions wait until the bot has done all that it can, and return what is new."""

    def __init__(self, stage, chat):
        self.stage = stage
        self.chat = chat
        self._seen = len(chat.posted)

    def unread(self):
        new, self._seen = self.chat.posted[self._seen :], len(self.chat.posted)
        return new

    async def wait(self, seconds=0):
        await self.stage.wait(seconds)
        return self.unread()

    async def say(self, user, text, *, after=2, **options):
        self.stage.clock.time += after
        self.chat.post(user, text, **options)
        return await self.wait()

    async def ask(self, user, text, **options):
        """For what gets exactly one message in return."""
        (reply,) = await self.say(user, text, **options)
        return reply

    async def deal(self, *cards, command="/24", by=ANN, **options):
        self.stage.deck.top.extend([cards] if cards else [])
        deal = await self.ask(by, command, **options)
        assert deal.is_deal, deal
        return deal

    async def win(self, user, *cards, after=2):
        return await self.ask(user, solution(await self.deal(*cards, after=5)), after=after)

    async def press(self, user, message, *labels, after=1):
        """Returns the last toast."""
        self.stage.clock.time += after
        for label in labels:
            toast = await self.forge(user, message, message.buttons[label]["callback_data"])
        return toast

    async def press_for_link(self, user, message, label):
        """Returns what following the answer's link sends."""
        query_id = self.chat.press(user, message, message.buttons[label]["callback_data"])
        await self.stage.wait(4)
        return start_in(self.stage.server.answers[query_id]["url"])

    async def tap(self, user, message, *labels):
        """Each button is on the message that the one before brought. Returns the last."""
        for label in labels:
            await self.press(user, message, label)
            message = self.unread()[-1]
        return message

    async def forge(self, user, message, data):
        query_id = self.chat.press(user, message, data)
        await self.stage.settle()
        return self.stage.server.answers[query_id].get("text", "")

    async def configure(self, *labels, by=ADMIN, **options):
        panel = await self.ask(by, "/settings", **options)
        for label in labels:
            for page in panel.buttons:  # each is tried in turn, from the first page
                if label in self.chat.posted[-1].buttons:
                    break
                await self.press(by, panel, page, after=5)
            await self.press(by, self.chat.posted[-1], label, after=5)
        return self.unread()[-1]
