"""Times the largest report and sheet, and writes them into a folder to look at.

python tools/bench_report.py FOLDER [PUPILS HANDS]
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import TypeVar

from bot.features.sets.printing import draw_report, write_sheet
from bot.features.sets.report import Report, write_csv
from bot.features.sets.storage import MOST_HANDS, MOST_PUPILS, HandSet
from bot.game.dealing import Order, deal, rising_levels
from bot.game.hand import Hand
from bot.game.run import Fate, Mark, Run
from bot.storage.documents import adapter_for
from bot.text.language import ENGLISH, load_languages

_Result = TypeVar("_Result")


def simulated_run(number: int, hands: list[Hand], rng: Random) -> Run:
    marks = {
        position: Mark(Fate.SOLVED, 30, hints=int(rng.random() < 0.2), answer=hand.solutions[0])
        if rng.random() > 0.6 * position / len(hands)
        else Mark(Fate.PASSED, 60, wrong_tries=2)
        for position, hand in enumerate(hands[: rng.randint(len(hands) // 2, 2 * len(hands))])
    }
    peeked = frozenset(position for position in marks if rng.random() < 0.02)
    return Run("set", "code", number, marks=marks, peeked=peeked)


def timed(label: str, work: Callable[[], _Result]) -> _Result:
    """The least CPU time of five tries."""
    times = []
    for _ in range(5):
        start = time.process_time()
        result = work()
        times.append(time.process_time() - start)
    print(f"{label}: {1000 * min(times):.0f} ms")
    return result


def main(folder: Path, pupils: int = MOST_PUPILS, count: int = MOST_HANDS) -> None:
    rng = Random(0)
    _ = load_languages()[ENGLISH]
    hands = deal(Order(levels=rising_levels(count, None)), rng)
    hand_set = HandSet("code", 0, "Week 3", tuple(hands), 0, 1)
    runs = [simulated_run(number, hands, rng) for number in range(pupils)]
    states = [(f"Pupil {run.person_id}", adapter_for(Run).dump_json(run).decode()) for run in runs]
    timed("reading the runs", lambda: Report(hand_set, states).pupils)
    report = Report(hand_set, states)
    for name, work in {
        "report.png": lambda: draw_report(report),
        "report.csv": lambda: write_csv(_, report),
        "sheet.pdf": lambda: write_sheet(_, hands, hand_set.title),
    }.items():
        print(f"  {(folder / name).write_bytes(timed(name, work)) // 1000} kB")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
