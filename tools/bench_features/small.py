"""Small scenes, with new people. A chat's gives a `Seat`, and a route's a caller and values."""

import re
from collections.abc import Callable
from typing import Any

from tests.bot_api.objects import User
from tests.stage import Stage
from tests.web import test_repeats
from tests.web.calling import Caller, init_data
from tools.bench_features.steps import Answer, Seat, Step, new_user, take

Asking = tuple[Caller, dict[str, Any]]


class World(test_repeats.World):
    """To the scenes for the routes that write, this adds those for chats and for reading."""

    def __init__(
        self, stage: Stage, nobody: Caller, built: dict[Callable[..., Any], Any] | None = None
    ) -> None:
        self.built = {} if built is None else built
        """What is too slow to build for each try, by the function that builds it."""
        self.stage = stage
        self.nobody = nobody
        super().__init__(stage, self.caller, nobody)

    def with_new_people(self) -> "World":
        return World(self.stage, self.nobody, self.built)

    def caller(self, user: User) -> Caller:
        credential = f"tma {init_data(user, self.stage.clock.now())}"
        return Caller(self.nobody.session, self.nobody.origin, credential)

    def in_private(self, user: User) -> Seat:
        return Seat(self.stage.server.private_chat(user), user)

    async def play(self, seat: Seat, *steps: Step) -> Seat:
        for step in steps:
            take(step, seat)
            await self.stage.settle()
            await self.stage.wait(2)
        return seat

    async def group(self) -> Seat:
        admin = new_user("Ada")
        return Seat(self.stage.server.chat(admins=[admin]), admin)

    async def private(self) -> Seat:
        return self.in_private(new_user("Ada"))

    async def group_with_a_win(self) -> Seat:
        return await self.play(await self.group(), "/24", Answer())

    async def guest_of_a_match(self) -> Seat:
        chat, _ = await self.play(await self.group(), "/match")
        return Seat(chat, new_user("Bea"))

    async def owner_of_a_set(self) -> Seat:
        seat = await self.private()
        code = (await self.caller(seat.user).post("sets", nonce=test_repeats.NONCE))["code"]
        await self.ann.solve(await self.ann.post(f"sets/{code}", action="begin"))
        return seat

    async def member(self) -> Asking:
        chat, user = await self.group_with_a_win()
        return self.caller(user), {"id": -chat.id}

    async def daily_done(self) -> Asking:
        run = await self.ann.post("daily")
        while run["hand"]:
            run = await self.ann.solve(run)
        return self.ann, run

    async def page(self) -> Asking:
        async with self.nobody.session.get(self.nobody.origin) as response:
            version, name = re.findall(r'"static/(.+?)/(.+?\.js)"', await response.text())[-1]
        return self.nobody, {"version": version, "name": name}
