"""Whether everyone scores in a match: modelled groups of six, through the real play functions.

python -m tools.simulate_match [GROUPS] [SEED]

The model is fitted to 600 timed tries by 60 adults, who solved alone and by buttons
(`full-experiment-control-trials.csv` in github.com/thchara/think-aloud-llms):

    ln(seconds) = 3.83 + 2.29 * difficulty + player + noise
    player ~ N(0, 0.68),  noise ~ N(0, 1.05)

Its players are all new, take no hints, make no mistakes, and tap Deal me in whenever they sit out.
"""

import asyncio
import sys
from dataclasses import dataclass
from functools import partial
from math import exp, sqrt
from random import Random
from statistics import mean, stdev
from tempfile import TemporaryDirectory

from bot.app import App
from bot.clock import Clock
from bot.features.modes import play
from bot.features.modes.fitted import FittedMatch
from bot.features.modes.kinds import Match
from bot.game.chat import Room
from bot.game.dealing import Order, rising_levels
from bot.game.facts import GameOver
from bot.game.hand import Hand
from bot.game.people import Person
from bot.play import tables
from bot.play.context import Context, Services
from bot.storage.database import Store
from bot.storage.opening import open_database, upgrade

PLAYERS, ROUNDS = 6, 10
LEAST_SOLVED_BY_THE_SLOWEST, MOST_WHO_NEVER_SCORE = 4, 0.02


@dataclass(frozen=True)
class Player:
    person: Person
    slowness: float

    def seconds_for(self, hand: Hand, rng: Random) -> float:
        return exp(3.83 + 2.29 * (hand.difficulty or 0) + self.slowness + rng.gauss(0, 1.05))


async def play_a_match(
    services: Services, number: int, rng: Random, store: Store, *, is_fitted: bool
) -> list[int]:
    """Return the hands that each player scored, from the fastest player to the slowest."""
    room, context = Room(-number), Context(store, services, services.clock.now())
    people = [Person(number * PLAYERS + seat, "") for seat in range(PLAYERS)]
    players = [Player(person, rng.gauss(0, 0.68)) for person in people]
    if is_fitted:
        turn = await play.start(context, room, FittedMatch(ROUNDS), None, people)
    else:
        hands = await context.draw(room.chat_id, Order(levels=rising_levels(ROUNDS, None)))
        turn = await tables.start(context, room, Match(ROUNDS), hands, None)
    while not (ends := [fact for fact in turn.facts if isinstance(fact, GameOver)]):
        turn = await _play_on(context, room, players, rng)
    mode = ends[0].mode
    assert isinstance(mode, Match)
    solved = {place.line.person_id: place.line.wins for place in mode.standings({})}
    players.sort(key=lambda player: player.slowness)
    return [solved.get(player.person.id) or 0 for player in players]


async def _play_on(context: Context, room: Room, players: list[Player], rng: Random) -> tables.Turn:
    """Play the answers to a new deal, or else wait for whatever is due next."""
    table = await context.store.games.get(room)
    if table.round is None and isinstance(table.mode, FittedMatch):
        for player in players:
            if player.person.id not in table.mode.players:
                await play.deal_in(context, room, player.person)
    if table.round is None or table.live.shown_at is not None:
        assert table.due_at
        context.now = table.due_at
        return await tables.tick(context, room, context.now)
    round_, shown_at = table.live, context.now
    turn = await tables.show(context, room, round_.id, None, shown_at)
    hands = {player: round_.seen_by(player.person.id).hand for player in players}
    times = {player: player.seconds_for(hand, rng) for player, hand in hands.items()}
    for player in sorted(players, key=times.__getitem__):
        if times[player] < round_.time_limit and turn.table.round:
            context.now = shown_at + times[player]
            verdict = hands[player].check(hands[player].solutions[0])
            turn = await tables.answer(context, room, player.person, verdict, context.now)
    return turn


async def simulate(groups: int, seed: int, *, is_fitted: bool) -> list[list[int]]:
    clock, rng = Clock(), Random(seed)
    with TemporaryDirectory() as folder:
        async with open_database(f"sqlite:///{folder}/match.db", clock) as database:
            await upgrade(database)
            app = App(database, clock, Random(seed))
            return [
                await app.engine.submit(
                    partial(play_a_match, app.services, number, rng, is_fitted=is_fitted)
                )
                for number in range(1, groups + 1)
            ]


def main() -> int:
    groups = int(sys.argv[1]) if sys.argv[1:] else 4000
    seed = int(sys.argv[2]) if sys.argv[2:] else 24
    for name, is_fitted in (("/match first", False), ("/match", True)):
        solved = asyncio.run(simulate(groups, seed, is_fitted=is_fitted))
        never = mean(count == 0 for group in solved for count in group)
        fastest, *_, slowest = zip(*solved, strict=True)
        print(
            f"{name}: {never:.1%} never score; of {ROUNDS} hands the slowest scores"
            f" {mean(slowest):.2f} ± {stdev(slowest) / sqrt(groups):.2f},"
            f" and the fastest {mean(fastest):.2f}"
        )
    return mean(slowest) < LEAST_SOLVED_BY_THE_SLOWEST or never >= MOST_WHO_NEVER_SCORE


if __name__ == "__main__":
    sys.exit(main())
