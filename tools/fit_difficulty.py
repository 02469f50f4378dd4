"""Fit the difficulty model to human solving times, and rewrite solver/weights.py.

python -m tools.fit_difficulty path/to/human-times.csv
"""

import argparse
import csv
from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement
from pathlib import Path
from typing import cast

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.stats import rankdata, spearmanr
from solver.played_ import Move, effort_after, hand_features

from solver.limits import Hand
from solver.ratio import Operator
from solver.scope import ANY
from solver.ways import Way, all_ways
from solver.weights import STEP_WEIGHTS

Vector = NDArray[np.float64]
ChatFeatures = dict[str, float]

TARGET = 24
FOLDS = 10
RIDGE = 0.01
LEVEL_SHARES = (0.3, 0.6, 0.85)  # of all solvable hands: at most easy, medium, hard
WEIGHTS_FILE = Path(__file__).parents[1] / "solver" / "weights.py"

# Effort is linear, so under a weight of 1 for one feature alone it is that feature's amount.
# To fit a new feature, first give it any weight in the file.
UNIT_WEIGHTS = {name: dict.fromkeys(STEP_WEIGHTS, 0.0) | {name: 1.0} for name in STEP_WEIGHTS}


class Model:
    """`solver.effort` over arrays. Weights run: steps, hand, and last the soft minimum's own."""

    def __init__(self, ways_by_hand: dict[Hand, list[Way]]) -> None:
        groups = list(ways_by_hand.values())
        self.hand_of_way = np.repeat(range(len(groups)), [len(ways) for ways in groups])
        self.step_names, self.steps = tabulate(way_features(w) for ways in groups for w in ways)
        self.hand_names, self.hands = tabulate(hand_features(h, TARGET, ANY) for h in ways_by_hand)

    def split(self, weights: Vector) -> tuple[Vector, Vector, float]:
        return weights[: len(self.step_names)], weights[len(self.step_names) : -1], weights[-1]

    def predict(self, weights: Vector) -> tuple[Vector, Vector, Vector]:
        """Each hand's score and soft minimum, and each way's share in its hand's minimum."""
        step_weights, hand_weights, scale = self.split(weights)
        ease = np.exp(-self.steps @ step_weights)
        total = np.bincount(self.hand_of_way, ease)
        minimum = -np.log(total)
        return scale * minimum + self.hands @ hand_weights, minimum, ease / total[self.hand_of_way]

    def fit(self, wanted: Vector, known: NDArray[np.bool_]) -> Vector:
        is_step = np.arange(len(self.step_names) + len(self.hand_names) + 1) < len(self.step_names)

        def loss_and_gradient(weights: Vector) -> tuple[float, Vector]:
            scores, minimum, share = self.predict(weights)
            error = (scores - wanted) * known
            by_step = weights[-1] * self.steps.T @ (share * error[self.hand_of_way])
            gradient = np.r_[by_step, self.hands.T @ error, minimum @ error]
            shrunk = weights * is_step
            return (error @ error + RIDGE * shrunk @ shrunk) / 2, gradient + RIDGE * shrunk

        start = np.r_[np.zeros(len(is_step) - 1), 0.1]
        # L-BFGS-B stops early here, at weights that vary with the machine's rounding.
        return minimize(loss_and_gradient, start, jac=True, method="BFGS", tol=1e-6).x


def moves(way: Way) -> Iterator[Move]:
    """The last step first."""
    *_, value, origin, left, right = way
    if left and right:
        *_, x, left_origin, _, _ = left
        *_, y, right_origin, _, _ = right
        yield x, left_origin, cast(Operator, origin[0]), y, right_origin, value
        yield from moves(left)
        yield from moves(right)


def way_features(way: Way) -> ChatFeatures:
    steps = list(enumerate(moves(way)))
    return {
        name: sum(effort_after(0.0, move, TARGET, index == 0, unit) for index, move in steps)
        for name, unit in UNIT_WEIGHTS.items()
    }


def tabulate(rows: Iterable[ChatFeatures]) -> tuple[list[str], Vector]:
    listed = list(rows)
    names = sorted(listed[0])
    return names, np.array([[row[name] for name in names] for row in listed], dtype=float)


def write_weights(model: Model, weights: Vector) -> None:
    def table(names: list[str], values: Vector) -> str:
        lines = (f'    "{name}": {value:.4f},\n' for name, value in zip(names, values, strict=True))
        return "{\n" + "".join(lines) + "}"

    step_weights, hand_weights, scale = model.split(weights)
    bounds = np.quantile(model.predict(weights)[0], LEVEL_SHARES)
    WEIGHTS_FILE.write_text(
        '"""Written by tools/fit_difficulty.py, from the solving times of 4nums.com players."""\n\n'
        f"STEP_WEIGHTS = {table(model.step_names, step_weights)}\n"
        f"HAND_WEIGHTS = {table(model.hand_names, hand_weights)}\n"
        f"SOLUTIONS_WEIGHT = {scale:.4f}\n"
        f"LEVEL_BOUNDS = ({', '.join(f'{bound:.4f}' for bound in bounds)})\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("times", type=Path)
    with parser.parse_args().times.open(newline="") as file:
        seconds = {
            tuple(map(int, row["hand"].split())): float(row["median_seconds"])
            for row in csv.DictReader(file)
        }
    hands = combinations_with_replacement(range(1, 14), 4)
    ways_by_hand = {hand: ways for hand in hands if (ways := all_ways(hand, TARGET, ANY))}
    model = Model(ways_by_hand)

    # The model is judged on order alone, so it is fitted to ranks and not to seconds.
    known = np.array([hand in seconds for hand in ways_by_hand])
    wanted = np.zeros(len(known))
    wanted[known] = rankdata([seconds[h] for h in ways_by_hand if h in seconds]) / len(seconds)

    fold = np.random.default_rng(TARGET).permutation(len(known)) % FOLDS
    held_out = np.zeros(len(known))
    for number in range(FOLDS):
        scores = model.predict(model.fit(wanted, known & (fold != number)))[0]
        held_out[fold == number] = scores[fold == number]
    correlation = spearmanr(held_out[known], wanted[known]).statistic
    weights = model.fit(wanted, known)
    write_weights(model, weights)
    print(f"{len(weights)} weights, {len(seconds)} hands, out-of-fold Spearman {correlation:.3f}")


if __name__ == "__main__":
    main()
