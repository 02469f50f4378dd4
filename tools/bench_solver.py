"""CPU time of the solver beside its peers on PyPI. Each figure comes from a new process.

python -m tools.bench_solver
"""

import io
import random
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from fractions import Fraction
from functools import partial
from itertools import combinations_with_replacement
from multiprocessing import get_context
from statistics import median
from time import process_time
from typing import Any, TypeVar

import solver

HANDS = list(combinations_with_replacement(range(1, 14), 4))
REPEATS = 11
FIVES_SAMPLED = 300
PUZZLES_SAMPLED = 200
COUNTDOWN_TILES = [*range(1, 11), *range(1, 11), 25, 50, 75, 100]
RULES: dict[str, dict[str, Any]] = {
    "negative cards": {},
    "fractions": {},
    "in order": {"in_order": True},
    **{str(extra): {"extras": [extra]} for extra in solver.Extra},
    "all four extras": {"extras": list(solver.Extra)},
}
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


def four_cards(name: str) -> tuple[list[float], list[float]]:
    """Our times and point24's, in turns. It has neither order nor extras, so it does less."""
    import point24

    rng = random.Random(24)
    hands: list[list[Any]] = [list(hand) for hand in HANDS if not solver.solve_one(hand)]
    if not RULES[name].get("extras"):  # extras are only tried on hands that need them
        hands = [rng.choices(range(1, 14), k=4) for _ in range(PUZZLES_SAMPLED)]
    for hand in hands:
        for place in rng.sample(range(4), rng.randint(1, 2)):
            other = {"negative cards": -hand[place], "fractions": Fraction(hand[place], 14)}
            hand[place] = other.get(name, hand[place])
    point24.solve(1, 2, 3, 4)
    ours, theirs = [], []
    for hand in hands:
        ours.append(cold(partial(solver.solve_one, hand, **RULES[name])))
        theirs.append(seconds(partial(point24.solve, *map(float, hand))))
    return ours, theirs


def any_four_cards() -> list[float]:
    """Cards that have roots and factorials, with targets that they can seldom make."""
    rng = random.Random(24)
    pool = [*range(-13, 21), 25, 36, 64, 81, 256, 625, 999, Fraction(1, 4), Fraction(9, 16)]
    puzzles = [(rng.sample(pool, 4), rng.randrange(10_000)) for _ in range(PUZZLES_SAMPLED)]
    rules = {"extras": list(solver.Extra), "some_cards": True}
    return [cold(partial(solver.solve_one, *puzzle, **rules)) for puzzle in puzzles]


def countdown() -> dict[str, list[float]]:
    """`closest` solves the puzzle if it can. The peers only solve, and one uses every card."""
    import countdown_numbers_solver
    from nyt_digits_solver import solver as digits

    rng = random.Random(24)
    ways = {
        "whole": partial(solver.closest, some_cards=True, whole=True),
        "with fractions": partial(solver.closest, some_cards=True),
        "nyt-digits-solver": digits.solve,
        "countdown-numbers-solver": countdown_numbers_solver.solve,
    }
    times: dict[str, list[float]] = {name: [] for name in ways}
    with redirect_stdout(io.StringIO()):
        for _ in range(PUZZLES_SAMPLED):
            cards, target = rng.sample(COUNTDOWN_TILES, 6), rng.randrange(100, 1000)
            for name, way in ways.items():
                times[name].append(cold(way, cards, target))
    return times


def spread(times: list[float]) -> str:
    return f"median {median(times) * 1000:.2f} ms, most {max(times) * 1000:.0f} ms"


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
            print(f"{name}, five cards to {target}: {spread(times)}")
    for name in RULES:
        our_times, peer_times = in_new_process(partial(four_cards, name))
        print(f"solve_one, {name}: {spread(our_times)}; point24: {spread(peer_times)}")
    print(f"solve_one, any four cards by all rules: {spread(in_new_process(any_four_cards))}")
    for name, times in in_new_process(countdown).items():
        print(f"Countdown, {name}: {spread(times)}")


if __name__ == "__main__":
    main()
