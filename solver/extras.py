"""Powers, roots and factorials. They are exact, and have no value outside their bounds."""

from collections.abc import Iterator
from math import factorial, gcd, log

from solver.ratio import ONE, ZERO, Ratio

MAX_FACTORIAL = 20
MAX_DIGITS = 19
"""A power or a root takes and makes no numerator or denominator that is longer than this."""
HALF: Ratio = (1, 2)
FACTORIALS = {(n, 1): (factorial(n), 1) for n in range(MAX_FACTORIAL + 1)}

_TOO_BIG = 10**MAX_DIGITS
_FINEST_EXPONENT = 10  # tenths
_COMMON_DENOMINATOR = 2520  # of all the exponents up to tenths


def power(base: Ratio, exponent: Ratio) -> Ratio | None:
    times, degree = exponent
    if base == ONE or (base == ZERO and times > 0):
        return base
    if base == ZERO or degree > (_FINEST_EXPONENT if base[0] > 0 else 1):
        return None
    return _raised(base, times, degree)


def bases(exponent: Ratio, result: Ratio) -> Iterator[Ratio]:
    """Candidates for the base that gives the result, with an exponent other than 0."""
    times, degree = exponent
    if result == ZERO:
        yield ZERO
    elif base := _raised((abs(result[0]), result[1]), degree if times > 0 else -degree, abs(times)):
        yield from (base, (-base[0], base[1]))


def exponents(base: Ratio, result: Ratio) -> Iterator[Ratio]:
    """Candidates for the exponent that gives the result, with a base other than 0, 1 and -1."""
    estimate = _COMMON_DENOMINATOR * log(_height(result)) / log(_height(base))
    if abs(estimate - (parts := round(estimate))) < 1e-6:
        common = gcd(parts, _COMMON_DENOMINATOR)
        yield from ((each // common, _COMMON_DENOMINATOR // common) for each in (parts, -parts))


def _raised(base: Ratio, times: int, degree: int) -> Ratio | None:
    """The size is judged before the work is done, so that no huge number is ever made."""
    top, bottom = base
    if _height(base) >= _TOO_BIG:
        return None
    if degree > 1:
        top, bottom = round(top ** (1 / degree)), round(bottom ** (1 / degree))
        if (top**degree, bottom**degree) != base:
            return None
    if times < 0:
        top, bottom, times = (bottom, top, -times) if top > 0 else (-bottom, -top, -times)
    if (_height((top, bottom)).bit_length() - 1) * times > _TOO_BIG.bit_length():
        return None
    made = top**times, bottom**times
    return made if _height(made) < _TOO_BIG else None


def _height(value: Ratio) -> int:
    return max(abs(value[0]), value[1])
