"""Which hand each player of a match gets."""

import pytest

from bot.features.modes import play as match
from bot.features.modes.fitted import FittedMatch, Seat
from bot.features.practice.play import practise
from bot.game.calendar import HOUR
from bot.game.dealing import ladder
from bot.game.hand import STANDARD, Rules
from bot.game.history import Skill
from bot.play import tables
from solver import Level
from tests.features.modes.matching import begin, finish_round, hands
from tests.playing import ANN, BOB, CAT

EASIEST = [cards for _, cards in ladder(None)[:20]]


async def test_newcomers_get_the_easiest_hands_and_no_two_the_same(table):
    await begin(table, CAT, ANN, BOB)
    dealt = await hands(table)
    assert list(dealt) == [CAT.id, ANN.id, BOB.id]
    assert [hand.cards for hand in dealt.values()] == EASIEST[:3]
    assert (await table.state()).live.time_limit == 60


async def test_hands_follow_each_players_skill_and_nobody_meets_one_twice(table, play):
    rounds = []
    for _ in range(2):
        await begin(table, ANN, BOB)
        rounds += [await finish_round(table, ANN) for _ in range(10)]
    anns, bobs = ([dealt[person.id] for dealt in rounds] for person in (ANN, BOB))
    assert anns[9].difficulty > 0.4
    assert anns[10].difficulty > 0.4
    assert {hand.cards for hand in bobs[:10]} <= set(EASIEST)
    assert len(set(anns)) == len(set(bobs)) == 20
    assert all(ann != bob for ann, bob in zip(anns, bobs[1:], strict=False))
    await play.wait(13 * HOUR)
    await play.set_profile(table.room.chat_id, recent_hands=())
    await begin(table, BOB)
    assert (await table.hand_of(BOB)).cards == EASIEST[0]


async def test_the_weakest_gets_the_easiest_hand(table):
    await begin(table, ANN, BOB, CAT)
    await finish_round(table, ANN)
    await table.answer(BOB, after=59)
    await finish_round(table)
    dealt = await hands(table)
    assert min(dealt, key=lambda id_: dealt[id_].difficulty) == CAT.id


@pytest.mark.parametrize(("limit", "is_hard"), [(None, True), (30, False)])
async def test_the_estimate_draws_on_practice_within_the_time_allowed(table, play, limit, is_hard):
    await (await play.begin(practise, ANN, STANDARD)).solve(15, after=45)
    await play(lambda context: context.store.chats.change(-1, time_limit=limit))
    await begin(table, ANN)
    assert ((await table.hand_of(ANN)).difficulty > 0.6) == is_hard
    assert (await table.state()).live.time_limit == (limit or 60)


async def test_players_of_one_skill_get_no_hand_that_the_group_has_seen(table, play):
    for person in (ANN, BOB):
        await (await play.begin(practise, person, STANDARD)).solve(3)
    await begin(table, ANN, BOB)
    rounds = [await finish_round(table, *[ANN, BOB] * (number % 4 > 0)) for number in range(10)]
    assert len({hand for dealt in rounds for hand in dealt.values()}) == 20


@pytest.mark.parametrize(("rung", "is_dealt_again"), [(1, True), (600, False)])
def test_cards_that_the_group_knows_come_round_only_where_hands_are_scarce(rung, is_dealt_again):
    difficulty, cards = ladder(None)[rung]
    mode = FittedMatch(1).seating(ANN.id, Seat(Skill.fit_for(difficulty), 0))
    familiar = {cards for _, cards in ladder(None)[max(rung - 9, 0) : rung + 9]}
    hand = mode.fitting_hand(ANN.id, taken=(), met=(), just_shown=(), familiar=familiar)
    assert hand.cards == cards if is_dealt_again else hand.cards not in familiar
    assert hand.difficulty == pytest.approx(difficulty, abs=0.03)


async def test_a_single_hand_after_it_is_none_of_its_hands(table):
    await begin(table, ANN)
    await table.do(tables.stop)
    assert (await table.deal(*EASIEST[0])).cards != EASIEST[0]


async def test_no_daily_hand_is_dealt(table, play):
    await play(lambda context: context.store.games.guard(EASIEST[:1], context.now + 2 * HOUR))
    await begin(table, ANN)
    assert (await table.hand_of(ANN)).cards == EASIEST[1]


async def test_a_level_or_other_rules_give_each_a_hand_of_that_kind(table):
    await begin(table, ANN, BOB, level=Level.HARD)
    assert {hand.level for hand in (await hands(table)).values()} == {Level.HARD}
    await table.do(tables.stop)
    await begin(table, ANN, BOB, rules=(rules := Rules(36, 3)))
    first, second = (await hands(table)).values()
    assert first.rules == second.rules == rules
    assert first.cards != second.cards
    assert (await table.answer(BOB)).feedback.points > 0
    assert (await table.record(BOB)).points == 0


async def test_rules_with_few_hands_shorten_the_match_and_limit_its_players(table, play):
    await begin(table, ANN, BOB, rules=Rules(target=9, size=3, lowest=2, highest=3))
    assert (await table.state()).mode.length == 2
    assert "too few hands" in await play.refusal(match.deal_in, table.room, CAT)
    first, second = await finish_round(table, ANN, BOB), await hands(table)
    assert (first[ANN.id], first[BOB.id]) == (second[BOB.id], second[ANN.id])


async def test_an_evening_lasts_twelve_hours(table, play):
    await begin(table, ANN, length=1)
    await finish_round(table)
    await play.wait(11 * HOUR)
    await begin(table, ANN)
    assert (await table.hand_of(ANN)).cards != EASIEST[0]


async def test_by_other_rules_too_hands_rise_with_skill_from_the_easiest(table):
    await begin(table, ANN, rules=Rules(36))
    easiest = min(hand.difficulty for hand in (await table.state()).mode.pool)
    first, *_, last = [(await finish_round(table, ANN))[ANN.id] for _ in range(5)]
    assert first.difficulty == pytest.approx(easiest, abs=0.03)
    assert last.difficulty > easiest + 0.25
