"""Written by tools/fit_difficulty.py, from the solving times of 4nums.com players."""

STEP_WEIGHTS = {
    "add": 0.6646,
    "add_one": -2.2091,
    "divide": 0.1177,
    "equal_cards": -0.7619,
    "fraction": 1.9443,
    "idle_card": -1.0707,
    "idle_part": 0.3081,
    "last_add_size": 0.0068,
    "last_adjusts_by_divisor": -0.6509,
    "last_divide_size": -0.4718,
    "last_idle": 0.4837,
    "last_multiply_size": -0.6064,
    "last_subtract_size": -0.1259,
    "makes_divisor": -0.3469,
    "multiply": 0.0224,
    "multiply_and_divide": 2.0825,
    "product_of_sum": 1.2651,
    "size": 0.8205,
    "subtract": -0.0371,
    "subtract_one": -1.3392,
    "subtracts_part": 0.5132,
    "sum_of_cards": -1.1476,
    "sum_of_product": -0.9789,
}
HAND_WEIGHTS = {
    "aces": 0.0382,
    "constant": 0.1070,
    "distinct_ranks": 0.0911,
    "even_cards": 0.0115,
    "near_misses": 0.0774,
    "sums_to_target": -0.0743,
}
SOLUTIONS_WEIGHT = 0.1335
LEVEL_BOUNDS = (0.3481, 0.5623, 0.7613)
