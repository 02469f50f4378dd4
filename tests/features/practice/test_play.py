from dataclasses import replace
from random import Random

import pytest

from bot.features.account.play import progress_of
from bot.features.daily import play as daily
from bot.features.practice.play import practise
from bot.game.calendar import DAY
from bot.game.hand import STANDARD
from bot.play import runs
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
    assert hands[0].level is Level.EASY
    assert hands[-1].level in (Level.HARD, Level.EXPERT)
    assert len({hand.cards for hand in hands}) == len(hands)
    assert await play.rows("SELECT * FROM results") == []


async def test_a_miss_comes_back_until_it_is_solved(play):
    anns = await play.begin(practise, ANN, STANDARD)
    missed = anns.hand.cards
    await anns.skip()
    returns = []
    for number in range(20):
        practice = await play(runs.course_of, anns.run)
        is_back = practice.plan.owes(anns.hand.cards)
        returns += [(number, anns.hand.cards)] if is_back else []
        await (anns.skip() if is_back and len(returns) == 1 else anns.solve())
    assert returns == [(5, missed), (11, missed)]


async def test_each_set_of_rules_has_its_own_run(play):
    standard = await play.begin(practise, ANN, STANDARD)
    other = await play.begin(practise, ANN, THREE_CARDS)
    await other.solve(2)
    assert (standard.run.key, other.run.key) == ("24-4-1-13-0", "24-3-1-6-0")
    assert (await play.begin(practise, ANN, STANDARD)).run.round == standard.run.round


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


@pytest.mark.parametrize("rules", [STANDARD, replace(STANDARD, highest=4)])
async def test_it_deals_none_of_the_daily_hands(play, rules):
    anns = await play.begin(practise, ANN, rules)
    missed = anns.hand.cards
    await anns.skip()
    small = [(1, 2, 3, 4), (4, 4, 4, 4), (3, 3, 3, 3), (1, 1, 3, 4), (2, 2, 4, 4)]
    daily_cards = {missed, *small} - {anns.hand.cards}
    await play(lambda it: it.store.games.guard(daily_cards, it.now + DAY))
    for _ in range(12):
        play.deck.top.extend(daily_cards)
        await anns.solve()
        assert anns.hand.cards not in daily_cards


async def test_a_hint_for_a_hand_that_the_daily_then_has_too_forfeits_nothing(play):
    anns = await play.begin(practise, ANN, STANDARD)
    play.deck.top.append(anns.hand.cards)
    assert (await play.begin(daily.play, BOB)).hand.cards == anns.hand.cards
    await anns.do(runs.hint)
    await play.wait(1)
    assert (await (await play.begin(daily.play, ANN)).solve())[0].is_solved


async def test_a_time_too_long_to_believe_is_left_out_of_the_figures(play):
    anns, bobs = [await play.begin(practise, it, STANDARD) for it in (ANN, BOB)]
    await bobs.solve(after=30)
    await anns.solve(after=600)
    own, usual = [await play(progress_of, it.id) for it in (ANN, BOB)]
    easy = own.levels[Level.EASY]
    assert (easy.solved, easy.usual_seconds) == (1, None)
    assert own.skills[-1] == pytest.approx(usual.skills[-1], abs=0.01)


@pytest.mark.parametrize("ability", [0.4, 1.0])
def test_a_simulated_player_solves_about_three_in_four(ability):
    share = share_solved(Pupil(ability, spread=0.12), Random(1), sittings=3)
    assert WANTED[0] <= share <= WANTED[1]
