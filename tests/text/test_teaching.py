import re
from itertools import combinations_with_replacement
from random import Random

import solver
from bot.text.teaching import hint_lines, idea_line, taught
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


def test_a_first_hint_that_only_adds_and_takes_away_leads_to_a_solution_that_does():
    multiplying = 0
    for solutions in filter(None, map(solver.solve, HANDS)):
        (hint,) = hint_lines(ENGLISH, solutions[0], 1)
        only_adds = not re.search("[*/]", str(taught(solutions[0])))
        assert ("by adding and taking away" in hint) <= only_adds, solutions[0]
        multiplying += hint.startswith("Use a 1 up by multiplying")
    assert multiplying == 21


def test_with_three_cards_the_first_hint_names_no_card_and_leaves_a_choice_of_sign():
    assert hint_lines(ENGLISH, solver.parse("(1+3)*6"), 1) == ["The last step is × or ÷."]
    assert hint_lines(ENGLISH, solver.parse("5*5-1"), 1) == ["The last step is + or −."]
