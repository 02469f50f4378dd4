"""Fuzz `solver.check`, which must neither raise nor be slow. It needs `pip install atheris`.

python -m tools.fuzz_check -max_total_time=240
"""

import sys

import atheris

with atheris.instrument_imports():
    import solver

HANDS = ((3, 3, 8, 8), (1, 1, 11, 12), (1, 2, 3, 4), (0, 1, 10, 24, 999))
# Random bytes would seldom spell these, so most bytes stand for one.
PIECES = (
    *"0123456789AJQKx+-*/:=()[]{}!^.,;\\ \n×÷−（）＝²√😍\u200b\u20e3加减乘除以等于",
    *("24", "10", "11", "12", "**", "//", "->", "sqrt", "times", "1+2=3", "8/3", "3*8=24"),
)


def check_one(data: bytes) -> None:
    text = "".join(PIECES[byte] if byte < len(PIECES) else chr(byte * 97) for byte in data[1:])
    hand = HANDS[sum(data[:1]) % len(HANDS)]
    if (verdict := solver.check(text, hand)).correct:
        assert verdict.expression is not None
        assert (verdict.expression.value, tuple(sorted(verdict.expression.cards))) == (24, hand)


if __name__ == "__main__":
    atheris.Setup([*sys.argv, "-max_len=520", "-len_control=20", "-timeout=1"], check_one)
    atheris.Fuzz()
