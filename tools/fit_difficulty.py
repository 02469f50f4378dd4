"""Fit the difficulty model to human solving times, and rewrite solver/weights.py.

python -m tools.fit_difficulty path/to/human-times.csv
"""

import argparse
import csv
from collections.abc import Iterable
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.stats import rankdata, spearmanr

from solver.features import Features, hand_features, step_features
from solver.limits import Hand
from solver.search import all_trees
from solver.tree import Tree, operations_in_order

Vector = NDArray[np.float64]

TARGET = 24
FOLDS = 10
RIDGE = 0.01
LEVEL_SHARES = (0.3, 0.6, 0.85)  # of all solvable hands: at most easy, medium, hard
WEIGHTS_FILE = Path(__file__).parents[1] / "solver" / "weights.py"


class Model:
    """`solver.effort` over arrays. Weights run: steps, hand, and last the soft minimum's own."""

    def __init__(self, trees_by_hand: dict[Hand, list[Tree]]) -> None:
        groups = list(trees_by_hand.values())
        self.hand_of_tree = np.repeat(range(len(groups)), [len(trees) for trees in groups])
        self.step_names, self.steps = tabulate(tree_features(t) for trees in groups for t in trees)
        self.hand_names, self.hands = tabulate(hand_features(h, TARGET) for h in trees_by_hand)

    def split(self, weights: Vector) -> tuple[Vector, Vector, float]:
        return weights[: len(self.step_names)], weights[len(self.step_names) : -1], weights[-1]

    def predict(self, weights: Vector) -> tuple[Vector, Vector, Vector]:
        """Each hand's score and soft minimum, and each tree's share in its hand's minimum."""
        step_weights, hand_weights, scale = self.split(weights)
        ease = np.exp(-self.steps @ step_weights)
        total = np.bincount(self.hand_of_tree, ease)
        minimum = -np.log(total)
        return scale * minimum + self.hands @ hand_weights, minimum, ease / total[self.hand_of_tree]

    def fit(self, wanted: Vector, known: NDArray[np.bool_]) -> Vector:
        is_step = np.arange(len(self.step_names) + len(self.hand_names) + 1) < len(self.step_names)

        def loss_and_gradient(weights: Vector) -> tuple[float, Vector]:
            scores, minimum, share = self.predict(weights)
            error = (scores - wanted) * known
            by_step = weights[-1] * self.steps.T @ (share * error[self.hand_of_tree])
            gradient = np.r_[by_step, self.hands.T @ error, minimum @ error]
            shrunk = weights * is_step
            return (error @ error + RIDGE * shrunk @ shrunk) / 2, gradient + RIDGE * shrunk

        start = np.r_[np.zeros(len(is_step) - 1), 0.1]
        # L-BFGS-B stops early here, at weights that vary with the machine's rounding.
        return minimize(loss_and_gradient, start, jac=True, method="BFGS", tol=1e-6).x


def tree_features(tree: Tree) -> Features:
    for step in operations_in_order(tree):
        yield from step_features(step, TARGET, last=step is tree)


def tabulate(rows: Iterable[Features]) -> tuple[list[str], Vector]:
    listed = [list(row) for row in rows]
    names = sorted({name for row in listed for name, _ in row})
    table = np.zeros((len(listed), len(names)))
    for index, row in enumerate(listed):
        for name, amount in row:
            table[index, names.index(name)] += amount
    return names, table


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
    trees_by_hand = {hand: trees for hand in hands if (trees := all_trees(hand, (TARGET, 1)))}
    model = Model(trees_by_hand)

    # The model is judged on order alone, so it is fitted to ranks and not to seconds.
    known = np.array([hand in seconds for hand in trees_by_hand])
    wanted = np.zeros(len(known))
    wanted[known] = rankdata([seconds[h] for h in trees_by_hand if h in seconds]) / len(seconds)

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
