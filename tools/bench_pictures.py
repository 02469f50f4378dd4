"""Time and size of a deal's picture, over every hand, starting with no card drawn.

python -m tools.bench_pictures
"""

from itertools import combinations_with_replacement
from statistics import median
from time import process_time

from bot.text.pictures.cards import draw_hand


def main() -> None:
    times, sizes = [], []
    for hand in combinations_with_replacement(range(1, 14), 4):
        start = process_time()
        sizes.append(len(draw_hand(hand)) / 1000)
        times.append((process_time() - start) * 1000)
    print(f"time: median {median(times):.1f} ms, slowest {max(times):.0f} ms")
    print(f"size: median {median(sizes):.0f} kB, largest {max(sizes):.0f} kB")


if __name__ == "__main__":
    main()
