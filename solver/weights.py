"""Written by tools/fit_difficulty.py, from the solving times of 4nums.com players."""

STEP_WEIGHTS = {
    "add": 0.6661,
    "add_one": -2.2095,
    "divide": 0.1132,
    "equal_cards": -0.7618,
    "fraction": 1.9493,
    "idle_card": -1.0696,
    "idle_part": 0.3069,
    "last_add_size": 0.0082,
    "last_adjusts_by_divisor": -0.6523,
    "last_divide_size": -0.4713,
    "last_idle": 0.5306,
    "last_multiply_size": -0.6054,
    "last_subtract_size": -0.1246,
    "makes_divisor": -0.3463,
    "multiply": 0.0191,
    "multiply_and_divide": 2.0991,
    "product_of_sum": 1.2660,
    "size": 0.8213,
    "subtract": -0.0357,
    "subtract_one": -1.3385,
    "subtracts_part": 0.5120,
    "sum_of_cards": -1.1486,
    "sum_of_product": -0.9745,
}
HAND_WEIGHTS = {
    "aces": 0.0380,
    "constant": 0.1058,
    "distinct_ranks": 0.0911,
    "even_cards": 0.0116,
    "near_misses": 0.0775,
    "sums_to_target": -0.0743,
}
SOLUTIONS_WEIGHT = 0.1334
LEVEL_BOUNDS = (0.3480, 0.5624, 0.7612)
