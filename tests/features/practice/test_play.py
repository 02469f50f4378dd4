from dataclasses import replace
from random import Random

import pytest

from bot.features.practice.play import practise
from bot.game.calendar import DAY
from bot.game.rules import STANDARD
from solver import Level
from tests.playing import ANN, BOB
from tools.simulate_practice import WANTED, Pupil, share_solved

THREE_CARDS = replace(STANDARD, size=3, highest=6)


async def test_a_newcomer_starts_easy_with_no_clock_and_climbs(play):
    anns = await play.begin(practise, ANN, STANDARD)
    hands = [anns.hand]
    assert await play.wait(3000) == []
    for _ in range(10):
        await anns.solve()
        hands.append(anns.hand)
    assert (hands[0].level, hands[-1].level in (Level.HARD, Level.EXPERT)) == (Level.EASY, True)
    assert len({hand.cards for hand in hands}) == len(hands)
    assert await play.rows("SELECT * FROM results") == []


async def test_each_set_of_rules_has_its_own_run(play):
    standard = await play.begin(practise, ANN, STANDARD)
    other = await play.begin(practise, ANN, THREE_CARDS)
    await other.solve(2)
    assert (standard.run.key, other.run.key) == ("24-4-1-13-0", "24-3-1-6-0")
    assert (await play.begin(practise, ANN, STANDARD)).run == standard.run


async def test_rules_with_no_hand_leave_nothing_behind(play):
    refusal = await play.refusal(practise, ANN, replace(THREE_CARDS, target=997), in_chat=True)
    assert refusal.startswith("No hand can be solved by these rules: Make 997")
    assert await play.rows("SELECT id FROM people UNION SELECT id FROM profiles") == []


async def test_an_unused_plan_is_erased_with_its_own_run_alone(play):
    await play.begin(practise, ANN, STANDARD)
    await play.wait(179 * DAY)
    await play.begin(practise, BOB, STANDARD)
    await play.wait(2 * DAY)
    kept = "SELECT person_id FROM runs UNION ALL SELECT person_id FROM practice_plans"
    assert await play.rows(kept) == [(BOB.id,)] * 2


@pytest.mark.parametrize("ability", [0.4, 1.0])
def test_a_simulated_player_solves_about_three_in_four(ability):
    share = share_solved(Pupil(ability, spread=0.12), Random(1), sittings=3)
    assert WANTED[0] <= share <= WANTED[1]
