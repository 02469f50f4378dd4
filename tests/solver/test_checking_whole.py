from fractions import Fraction

import pytest

from solver import Reason, Verdict, check


@pytest.mark.parametrize(
    ("text", "hand", "fraction"),
    [
        ("8/(3-8/3)", (3, 3, 8, 8), "8/3"),
        ("2/4*6*8", (2, 4, 6, 8), "1/2"),
        ("-2/4*-6*8", (2, 4, 6, 8), "-1/2"),
        ("1/5=0.2, 5-0.2=4.8, 4.8*5=24", (1, 5, 5, 5), "1/5"),
        ("I think 8/(3-8/3) works", (3, 3, 8, 8), "8/3"),
    ],
)
def test_a_right_answer_with_a_fraction_has_a_reason_of_its_own(text, hand, fraction):
    assert check(text, hand).correct
    assert check(text, hand, whole=True) == Verdict(
        reason=Reason.FRACTION, value=Fraction(fraction), expression=None, is_attempt=True
    )


@pytest.mark.parametrize(
    "text", ["2*6*8/4", "8/4=2, 2*2=4, 4*6=24", "(2-6)*(-4)+8", "2/4+6+8", "8/(3-8/3)", "hello"]
)
def test_other_verdicts_stay_as_they_are(text):
    assert check(text, (2, 4, 6, 8), whole=True) == check(text, (2, 4, 6, 8))
