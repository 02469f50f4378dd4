"""CPU time of the solver beside PyPI's point24. Each figure comes from a new process.

python -m tools.bench_solver
"""

import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations_with_replacement
from multiprocessing import get_context
from statistics import median
from time import process_time

import solver
from solver import search

HANDS = list(combinations_with_replacement(range(1, 14), 4))
REPEATS = 5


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


def whole_census() -> float:
    return seconds(solver.census)


def cold(cards: tuple[int, ...], target: int) -> float:
    """The better of two runs, each with empty caches."""
    times = []
    for _ in range(2):
        for cached in vars(search).values():
            if hasattr(cached, "cache_clear"):
                cached.cache_clear()
        times.append(seconds(lambda: solver.solve_one(cards, target)))
    return min(times)


def worst_real_six() -> float:
    hands = combinations_with_replacement(range(1, 14), 6)
    return max(cold(hand, 24) for hand in hands if max(map(hand.count, hand)) <= 4)


def worst_random_six() -> float:
    rng = random.Random(24)
    hands = [tuple(rng.sample(range(1000), 6)) for _ in range(100)]
    with_zero = [cold((0, *hand[1:]), 0) for hand in hands[:20]]
    return max(*with_zero, *(cold(hand, rng.randrange(10_000)) for hand in hands))


def in_new_process(measure: Callable[[], float]) -> float:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure).result() * 1000


def main() -> None:
    peer, ours, census = (
        median(in_new_process(measure) for _ in range(REPEATS))
        for measure in (peer_per_hand, solve_per_hand, whole_census)
    )
    print(f"point24, a hand: {peer:.1f} ms")
    print(f"solve, a hand: {ours:.3f} ms ({peer / ours:.0f} times faster)")
    print(f"census: {census:.0f} ms (point24's time for {census / peer:.1f} hands)")
    print(f"solve_one, slowest real-deck six: {in_new_process(worst_real_six):.1f} ms")
    print(f"solve_one, slowest of 120 random sixes: {in_new_process(worst_random_six):.0f} ms")


if __name__ == "__main__":
    main()
