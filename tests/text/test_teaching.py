import re
from itertools import combinations_with_replacement
from random import Random

import solver
from bot.text.teaching import hint_lines, idea_line
from tests.playing import ENGLISH

HANDS = list(combinations_with_replacement(range(1, 14), 4))


def test_the_first_hint_has_no_step_and_no_hint_hides_a_sign():
    for solutions in filter(None, map(solver.solve, HANDS)):
        first, goal, step = hint_lines(ENGLISH, solutions[0], 3)
        assert set(map(int, re.findall(r"\d+", first))) <= {24, *solutions[0].cards}
        assert not re.search(r"\d [-+−×÷] \d", first + goal)
        assert "?" not in goal + step
        assert " = " in step


def test_every_solution_has_hints_and_an_idea_whatever_the_rules():
    rng = Random(20)
    for _ in range(300):
        cards = [rng.randrange(14) for _ in range(rng.randrange(2, 5))]
        for solution in solver.solve(cards, rng.randrange(12)):
            assert all([*hint_lines(ENGLISH, solution, 3), idea_line(ENGLISH, solution)])


def test_a_card_is_named_where_it_is_a_factor():
    (hint,) = hint_lines(ENGLISH, solver.parse("(7-5)*2*6"), 1)
    assert hint == "Look at the 6. What times 6 makes 24?"
