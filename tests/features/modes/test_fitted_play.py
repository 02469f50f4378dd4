"""The rounds of a match with a hand each: scoring, joining, sitting out and fair play."""

from dataclasses import replace

import pytest

from bot.features.modes import play as match
from bot.game.facts import Dealt, GameOver, HandOver, ScoresGathered
from bot.game.hand import Peek
from bot.game.moves import Heard, hear
from bot.game.people import Ineligible, Person
from bot.game.scoring import points_for_hand
from bot.play import people, reveals, tables
from solver import Level
from tests.features.modes.matching import begin, finish_round, hands
from tests.playing import ANN, BOB, CAT

CROWD = [Person(100 + number, f"Player {number}") for number in range(31)]


def kinds(facts):
    return [type(fact) for fact in facts]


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


async def test_a_round_without_players_waits_its_whole_time_for_one(table, play):
    await begin(table)
    assert await play.wait(59) == []
