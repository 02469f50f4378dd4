"""A match with a hand each, by calling play."""

from dataclasses import replace

import pytest

from bot.features.modes import play as match
from bot.features.modes.fitted import FittedMatch, Seat
from bot.features.practice.play import practise
from bot.game.calendar import HOUR
from bot.game.dealing import ladder
from bot.game.facts import Dealt, GameOver, HandOver, ScoresGathered
from bot.game.hand import STANDARD, Peek, Rules
from bot.game.history import Skill
from bot.game.moves import Heard, hear
from bot.game.people import Ineligible, Person
from bot.game.scoring import points_for_hand
from bot.play import people, reveals, tables
from solver import Level
from tests.playing import ANN, BOB, CAT

EASIEST = [cards for _, cards in ladder(None)[:20]]
CROWD = [Person(100 + number, f"Player {number}") for number in range(31)]


async def begin(table, *players, length=10, **terms):
    await table.do(match.start, FittedMatch(length, **terms), ANN.id, players)


async def hands(table):
    return {id_: own.hand for id_, own in (await table.state()).live.own_hands.items()}


async def finish_round(table, *solvers, after=2):
    """Returns the round's hands. Those who do not solve theirs try it."""
    dealt = await hands(table)
    for person in solvers:
        await table.answer(person, after=after)
    if (await table.state()).round:
        for person_id in dealt.keys() - {person.id for person in solvers}:
            await table.press(Person(person_id, ""), "(")
        await table.play.wait((await table.state()).time_limit)
    await table.play.wait(5)
    return dealt


def kinds(facts):
    return [type(fact) for fact in facts]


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


async def test_everyone_scores_in_full_by_level_and_speed_and_nobody_wins_a_hand(table):
    await begin(table, ANN, BOB, CAT)
    for person, seconds in ((ANN, 6), (BOB, 12)):
        score = (await table.answer(person, after=6)).feedback
        assert score.points == points_for_hand(Level.EASY, seconds, 0)
        assert score.milestone is None
    assert (await table.answer(BOB)).feedback is Ineligible.SCORED
    board = [(place.line.points, place.line.wins) for place in (await table.board()).top]
    assert board == [(76, 0), (72, 0)]


async def test_a_round_that_runs_out_ends_no_streak(table, play):
    await table.win(ANN)
    await begin(table, ANN)
    await play.wait(60)
    assert (await table.record(ANN)).streak == 1


async def test_the_first_round_stays_open_for_15_seconds_and_the_next_ends_at_once(table, play):
    await begin(table, ANN)
    assert HandOver not in kinds((await table.answer(ANN)).facts)
    assert kinds(await play.wait(12.9)) == [ScoresGathered]
    assert kinds(await play.wait(0.1)) == [HandOver]
    assert kinds(await play.wait(5)) == [Dealt]
    assert HandOver in kinds((await table.answer(ANN)).facts)


async def test_a_late_player_keeps_the_round_open_and_has_their_own_clock(table, play):
    await begin(table, ANN)
    await table.answer(ANN)
    await play.wait(10)
    first, again = [(await table.do(match.deal_in, BOB)).table.live for _ in range(2)]
    assert first == again
    assert HandOver not in kinds(await play.wait(30))
    assert (await table.answer(BOB, after=0)).feedback.seconds == 30


@pytest.mark.parametrize(("joins_after", "is_held_against"), [(19, True), (21, False)])
async def test_a_miss_in_too_little_time_moves_no_skill(table, play, joins_after, is_held_against):
    await begin(table, ANN)
    await play.wait(joins_after)
    await table.do(match.deal_in, BOB)
    await play.wait(60 - joins_after)
    assert (await table.state()).mode.seats[BOB.id].skill.hands == is_held_against
    history = await play.rows("SELECT person_id, is_solved, was_beaten FROM history ORDER BY 1")
    assert history == [(ANN.id, False, False), (BOB.id, False, not is_held_against)]


async def test_a_pass_is_a_miss_that_the_round_does_not_wait_for(table, play):
    await begin(table, ANN, BOB, CAT)
    await finish_round(table)
    await table.answer(ANN)
    assert (await table.do(match.pass_hand, BOB, play.clock.now())).facts == ()
    assert (await table.answer(BOB)).feedback is Ineligible.PASSED
    (over,) = (await table.do(match.pass_hand, CAT, play.clock.now())).facts
    assert over.mode.seats[CAT.id].skill.hands == 2


async def test_two_idle_rounds_sit_a_player_out_until_they_are_dealt_in(table, play):
    await begin(table, BOB, ANN, CAT)
    seated = []
    for number in range(5):
        if number == 1:
            await table.do(match.deal_in, CAT)
        seated.append(list(await hands(table)))
        await table.miss(ANN)
        await play.wait(60)
        if number == 2:
            assert (await table.do(match.deal_in, BOB)).table.round is None
        await play.wait(5)
    bob, ann, cat = BOB.id, ANN.id, CAT.id
    assert seated == [[bob, ann, cat], [bob, ann, cat], [ann, cat], [bob, ann, cat], [bob, ann]]
    assert list(await hands(table)) == [ann]


async def test_it_ends_once_everyone_sits_out(table, play):
    await begin(table)
    assert kinds(await play.wait(60) + await play.wait(5)) == [HandOver, Dealt]
    assert kinds(await play.wait(60)) == [HandOver, GameOver]
    assert "match is over" in await play.refusal(match.deal_in, table.room, BOB)


async def test_past_30_it_suggests_a_race_until_an_idle_player_frees_a_place(table, play):
    await begin(table, *CROWD)
    assert len(set((await hands(table)).values())) == 30
    assert "/race" in await play.refusal(match.deal_in, table.room, CROWD[30])
    for person in CROWD[:29]:
        await table.answer(person, after=0)
    for seconds in (60, 5, 60, 5):
        await play.wait(seconds)
    await table.do(match.deal_in, CROWD[30])
    for seconds in (60, 5):  # the others now sit out too, but have scored
        await play.wait(seconds)
    assert "/race" in await play.refusal(match.deal_in, table.room, ANN)
    await table.do(match.deal_in, CROWD[0])


@pytest.mark.parametrize(("players", "seconds"), [(2, 3), (10, 5), (30, 10)])
async def test_news_is_gathered_for_longer_in_a_crowd(table, play, players, seconds):
    await begin(table, *CROWD[:players])
    await table.answer(CROWD[0])
    await table.do(match.deal_in, CROWD[1])
    assert await play.wait(seconds - 0.5) == []
    assert kinds(await play.wait(0.5)) == [ScoresGathered]
    assert await play.wait(20) == []


async def test_a_solution_of_someone_elses_hand_is_no_attempt(table, play):
    await begin(table, ANN, BOB)
    state, anns = await table.state(), (await table.hand_of(ANN)).solutions[0]

    def heard(person, text, is_command=False):
        return hear(state, person.id, text, 0, is_command=is_command, replies_to=None)

    assert heard(ANN, anns).correct
    assert heard(BOB, anns) is heard(CAT, anns) is heard(CAT, "4*6", True) is Heard.NOT_THEIRS
    assert heard(CAT, "4*6") is Heard.CHAT


async def test_fair_play_covers_each_hand(table, play):
    await begin(table, ANN, BOB)
    for hand in (await hands(table)).values():
        peeks = [Peek.at(hand)]
        assert "in play here" in await play.refusal(reveals.reveal, -1, CAT.id, peeks)
        assert "in play somewhere" in await play.refusal(reveals.reveal, -2, None, peeks)
    await play.peek(BOB, (await table.hand_of(BOB)).cards)
    assert (await table.do(match.deal_in, BOB)).feedback is Ineligible.PEEKED
    assert (await table.answer(BOB)).feedback is Ineligible.PEEKED
    assert (await table.answer(ANN)).feedback.points > 0
    assert (await table.do(match.deal_in, BOB)).feedback is Ineligible.PEEKED
    assert kinds(await play.wait(11)) == [HandOver]


async def test_a_hint_is_for_ones_own_hand_and_costs_only_its_taker(table, play):
    await begin(table, ANN, BOB)
    bobs = await table.hand_of(BOB)
    assert (await table.do(tables.hint, BOB)).feedback.solution == bobs.easiest_solution
    assert await play.rows("SELECT count(*) FROM peeks") == [(1,)]
    scores = [(await table.answer(person, after=0)).feedback for person in (ANN, BOB)]
    assert [score.points for score in scores] == [80, 60]


@pytest.mark.parametrize("leaves", ["forgets", "is excluded"])
async def test_the_round_does_not_wait_for_someone_who_is_gone(table, play, leaves):
    await begin(table, ANN, BOB)
    await finish_round(table, BOB)
    await table.answer(ANN)
    await play.wait(3)
    if leaves == "forgets":
        await play(people.forget, BOB.id)
    else:
        await play(people.set_excluded, -1, BOB.id, is_excluded=True)
        assert (await table.do(match.deal_in, BOB)).feedback is Ineligible.EXCLUDED
    assert (await table.state()).person_ids == {ANN.id}
    assert kinds(await play.wait(0)) == [HandOver]


async def test_someone_who_is_excluded_is_not_dealt_in_at_the_start(table, play):
    await play(people.set_excluded, -1, BOB.id, is_excluded=True)
    await begin(table, ANN, BOB)
    assert list(await hands(table)) == [ANN.id]


async def test_the_standings_have_everyone_who_solved_anything_and_rate_all_who_tried(table, play):
    await begin(table, ANN, BOB, CAT, length=2)
    await table.miss(CAT)
    await finish_round(table, ANN, BOB)
    await table.answer(ANN)
    await play(lambda context: context.store.people.rename(replace(BOB, name="Rob")))
    *_, over = await play.wait(60)
    title, anns, robs = (await play.text_of(over)).splitlines()[-3:]
    assert title == "🏁 Match over"
    assert "Ann" in anns
    assert "· 2 hands solved" in anns
    assert robs.startswith("🥈 Rob · 76 points · 1 hand solved")
    assert await play.rows("SELECT count(*) FROM ratings") == [(3,)]
