"""CPU time of the solver beside PyPI's point24. Each figure comes from a new process.

python -m tools.bench_solver
"""

import random
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations_with_replacement
from multiprocessing import get_context
from statistics import median
from time import process_time
from typing import TypeVar

import solver

HANDS = list(combinations_with_replacement(range(1, 14), 4))
REPEATS = 11
FIVES_SAMPLED = 300
CACHES = [
    cached
    for name, module in sys.modules.items()
    if name.startswith("solver.")
    for cached in vars(module).values()
    if hasattr(cached, "cache_clear")
]

Result = TypeVar("Result")


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def peer_per_hand() -> float:
    import point24

    sample = HANDS[::20]
    point24.solve(1, 2, 3, 4)  # its first call loads templates, which is not counted against it
    return seconds(lambda: [point24.solve(*hand) for hand in sample]) / len(sample)


def solve_per_hand() -> float:
    return seconds(lambda: [solver.solve(hand) for hand in HANDS]) / len(HANDS)


def census(size: int) -> float:
    return seconds(partial(solver.census, size=size))


def cold(work: Callable[..., object], *arguments: object) -> float:
    """The better of two runs, each with empty caches."""
    times = []
    for _ in range(2):
        for cached in CACHES:
            cached.cache_clear()
        times.append(seconds(partial(work, *arguments)))
    return min(times)


def real_hands(size: int) -> list[tuple[int, ...]]:
    hands = combinations_with_replacement(range(1, 14), size)
    return [hand for hand in hands if max(map(hand.count, hand)) <= 4]


def worst_real_six() -> float:
    return max(cold(solver.solve_one, hand) for hand in real_hands(6))


def worst_random_six() -> float:
    rng = random.Random(24)
    hands = [tuple(rng.sample(range(1000), 6)) for _ in range(100)]
    with_zero = [cold(solver.solve_one, (0, *hand[1:]), 0) for hand in hands[:20]]
    return max(*with_zero, *(cold(solver.solve_one, hand, rng.randrange(10_000)) for hand in hands))


def compare_with_each(listed: tuple[solver.Expression, ...], answer: solver.Expression) -> None:
    for solution in listed:
        solver.same_solution(solution, answer)


def five_cards(target: int) -> dict[str, list[float]]:
    """Times for a seeded sample of hands, less those with no solution."""
    rng = random.Random(24)
    times: dict[str, list[float]] = {"solve": [], "difficulty": [], "same_solution": []}
    for hand in rng.sample(real_hands(5), FIVES_SAMPLED):
        if listed := solver.solve(hand, target):
            times["solve"].append(cold(solver.solve, hand, target))
            times["difficulty"].append(cold(solver.difficulty, hand, target))
            times["same_solution"].append(cold(compare_with_each, listed, rng.choice(listed)))
    return times


def in_new_process(measure: Callable[[], Result]) -> Result:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure).result()


def main() -> None:
    measures = (peer_per_hand, solve_per_hand, partial(census, 4), partial(census, 5))
    # In turns, so that a slow spell of the machine falls on the peer and the solver alike.
    rounds = [[in_new_process(measure) * 1000 for measure in measures] for _ in range(REPEATS)]
    peer, ours, fours, fives = map(median, zip(*rounds, strict=True))
    print(f"point24, a hand: {peer:.1f} ms")
    print(f"solve, a hand: {ours:.3f} ms ({peer / ours:.0f} times faster)")
    print(f"census: {fours:.0f} ms (point24's time for {fours / peer:.1f} hands)")
    print(f"census, five cards: {fives:.0f} ms")
    real, random_six = (in_new_process(each) * 1000 for each in (worst_real_six, worst_random_six))
    print(f"solve_one, slowest real-deck six: {real:.1f} ms")
    print(f"solve_one, slowest of 120 random sixes: {random_six:.0f} ms")
    for target in (24, 1, 0):
        for name, times in in_new_process(partial(five_cards, target)).items():
            typical, worst = median(times) * 1000, max(times) * 1000
            print(f"{name}, five cards to {target}: median {typical:.1f} ms, most {worst:.0f} ms")


if __name__ == "__main__":
    main()
