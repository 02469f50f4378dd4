"""How long a match with a hand each holds the bot, for a small group and for a full one.

python -m tools.bench_match

Each player has a history of 150 hands. Times run from an update's receipt to its commit.
"""

import asyncio
import gc
import json
import logging
from collections import defaultdict
from collections.abc import Awaitable
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from telegram import Update

import solver
from bot.features.modes.picture import MOST_ROWS, RoundPicture
from bot.game.calendar import DAY
from bot.game.dealing import ladder, rated
from bot.game.hand import STANDARD
from bot.game.history import HANDS_WEIGHED, played_hand
from bot.game.round import Round
from bot.logs import configure_logs
from tests.bot_api.objects import User
from tests.bot_api.server import Server
from tests.stage import FakeClock, Stage

CASES = ((6, "/match"), (30, "/match"), (30, "/match 5 cards"))
ROUNDS = 10


async def add_history(stage: Stage, players: list[User]) -> None:
    rng, long_ago = Random(31), stage.clock.now() - DAY
    async with stage.service.database.writing() as store:
        for player in players:
            for id_, (_, cards) in enumerate(rng.sample(ladder(None), HANDS_WEIGHED)):
                round_ = Round(id_, rated(cards, STANDARD), 60, long_ago)
                round_ = round_.after_solving(player.id, 20) if rng.random() < 0.6 else round_
                store.history.save(played_hand(round_, player.id, player.id, "practice", long_ago))


async def play(stage: Stage, players: list[User], command: str) -> dict[str, list[float]]:
    group, app, times = stage.group(), stage.service.app, defaultdict(list)

    async def timed(name: str, work: Awaitable[None]) -> None:
        start = perf_counter()
        await work
        times[name].append((perf_counter() - start) * 1000)
        await stage.settle()

    async def receive(name: str, **content: object) -> None:
        update = Update.de_json({"update_id": next(stage.server.updates.ids), **content}, None)
        await timed(name, app.router.receive([update]))

    async def press(name: str, player: User, data: str) -> None:
        query = {"id": "1", "from": player.json, "chat_instance": "1", "message": deal.json}
        await receive(name, callback_query=query | {"data": data})

    (deal,) = await group.say(players[0], command)
    for player in players[1:]:
        await press("Deal me in", player, "join")
    for number in range(1, ROUNDS + 1):
        ((state,),) = await stage.rows(f"SELECT state FROM games WHERE chat_id = {group.chat.id}")
        round_ = json.loads(state)["round"]
        await group.wait(15)
        for player in players:
            await press("a key", player, f"key:{round_['id']}:(")
            answer = str(solver.solve_one(round_["own_hands"][str(player.id)]["hand"]["cards"]))
            await receive("an answer", message=group.chat.new_message(player) | {"text": answer})
        await group.wait(4)
        stage.clock.time += 60
        if number < ROUNDS:
            await timed("a deal", app.timekeeper.tick(app.now))
    return times


def time_pictures() -> None:
    for name in ("Annabel", "小安 🎉"):
        times = []
        for start in range(20):
            rows = tuple((name, cards) for _, cards in ladder(None)[start : start + MOST_ROWS])
            before = process_time()
            RoundPicture("Round 3 of 10", "Make 24 from your own cards", rows).png()
            times.append((process_time() - before) * 1000)
        print(f"A picture of {MOST_ROWS} players named {name}: {median(times):.0f} ms of CPU")


async def main() -> None:
    configure_logs((), logging.WARNING)
    with TemporaryDirectory() as folder:
        async with Server(FakeClock()) as server:
            stage = Stage(server, f"sqlite:///{folder}/match.db")
            await stage.start()
            gc.freeze()  # as `make24 run` does
            for case, (count, command) in enumerate(CASES, 1):
                players = [User(100 * case + seat, f"Player {seat}") for seat in range(count)]
                await add_history(stage, players)
                times = await play(stage, players, command)
                medians = (f"{name} {median(taken):.1f} ms" for name, taken in times.items())
                print(f"{command}, {count} players:", "; ".join(medians))
            await stage.stop()
    time_pictures()


if __name__ == "__main__":
    asyncio.run(main())
