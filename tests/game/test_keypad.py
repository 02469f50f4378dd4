import pytest
from hypothesis import given
from hypothesis import strategies as st

import solver
from bot.game import round
from solver import Reason

CARDS = (1, 3, 3, 12)
KEYS = [*map(str, CARDS), *round.OPERATORS, *round.BRACKETS, round.BACKSPACE]


@given(st.lists(st.sampled_from(KEYS), min_size=40, max_size=200))
def test_whatever_is_tapped_a_complete_draft_is_arithmetic_with_every_card(keys):
    draft = ()
    for key in keys:
        drafted = round.press(draft, key, CARDS)
        draft = () if drafted.is_complete else drafted.draft
        if drafted.is_complete:
            reason = solver.check("".join(drafted.draft), CARDS).reason
            assert reason in (Reason.CORRECT, Reason.WRONG_VALUE, Reason.DIVIDES_BY_ZERO)


@pytest.mark.parametrize(
    ("draft", "key", "after"),
    [("3+", "*", "3*"), ("3+3+", "3", "3+3+"), ("3", "1", "3"), ("(3", ")", "(3)"), ("3", "<", "")],
)
def test_one_key(draft, key, after):
    assert "".join(round.press(tuple(draft), key, CARDS).draft) == after
