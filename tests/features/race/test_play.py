from datetime import date
from random import Random

import pytest

from bot.features.boards.periods import periods_around
from bot.features.duel import play as duels
from bot.features.duel.storage import Terms
from bot.features.race import joining, play
from bot.features.race.chat import results
from bot.features.race.play import RaceOver, count_down, create, order_for, rising, start
from bot.features.race.storage import Race as StoredRace
from bot.game.calendar import DAY
from bot.game.chat import Room
from bot.game.dealing import deal
from bot.game.hand import STANDARD
from bot.game.people import Person
from bot.game.run import Fate
from bot.play import people, runs
from bot.play.people import Membership, add_guest
from bot.text.feedback import verdict
from bot.text.markup import plain
from solver import Level
from tests.bot_api.formatting import parse_html, utf16_length
from tests.features.contest.drawing import hands_drawn_once  # noqa: F401
from tests.playing import ANN, BOB, CAT, ENGLISH, Play

GROUP = Room(-1)


class Race:
    def __init__(self, play, code):
        self.play, self.code = play, code

    @classmethod
    async def started(cls, play, room=GROUP):
        called = await play(create, room, ANN.id, 3, STANDARD)
        return cls(play, (await play(start, called.race)).code)

    async def join(self, person, membership=Membership.MEMBER, **options):
        return await self.play.begin(joining.join, self.code, person, membership, **options)

    async def refusal(self, person, membership=Membership.MEMBER):
        return await self.play.refusal(joining.join, self.code, person, membership, in_chat=True)

    async def state(self):
        return await self.play(lambda context: StoredRace.find(context.store, self.code))

    async def stop(self):
        return await self.play(play.finish, await self.state())

    async def standings(self):
        found = await self.play(lambda it: it.store.runs.standings("race", [self.code]))
        return [place.line.name for place in found[self.code]]


@pytest.fixture
async def race(play):
    return await Race.started(play)


def test_its_hands_rise_from_the_very_easiest():
    hands = rising(deal(order_for(3, STANDARD, None), Random(1)))
    scores = [hand.difficulty for hand in hands]
    assert len(hands) == 40
    assert scores == sorted(scores)
    assert scores[4] < 0.3
    assert {hand.level for hand in hands} == set(Level)


async def test_who_may_not_join(race, play, monkeypatch):
    monkeypatch.setattr(joining, "MOST_PLAYERS", 1)
    await play(people.set_excluded, GROUP.chat_id, CAT.id, is_excluded=True)
    await race.join(ANN)
    guest = await play(add_guest, "Gus", 1, None)
    for person, membership in ((BOB, Membership.OUTSIDER), (guest, None)):
        assert (
            await race.refusal(person, membership) == "That race is for the members of its group."
        )
    assert "excluded" in await race.refusal(CAT)
    assert "full" in await race.refusal(BOB)
    assert "over" in await Race(play, "aaaaaaaaaaaa").refusal(BOB)
    assert await play.rows("SELECT name FROM people ORDER BY id") == [("Ann",), ("Gus",)]


async def test_where_telegram_cannot_say_only_those_seen_in_the_group_get_in(race, play, table):
    await table.win(BOB)
    await play.table(-2).win(CAT)
    assert (await race.join(BOB, Membership.UNKNOWN)).hand
    assert "Send /race in the group" in await race.refusal(CAT, Membership.UNKNOWN)


async def test_having_been_seen_does_not_outweigh_telegrams_word_or_its_silence(race, table):
    await table.win(BOB)
    assert "members of its group" in await race.refusal(BOB, Membership.OUTSIDER)
    assert "try again" in await race.refusal(BOB, Membership.UNANSWERED)


async def test_whoever_has_joined_goes_on_without_being_asked_about(race, play):
    assert await play(lambda it: joining.group_to_ask_about(it.store, race.code, BOB.id)) == -1
    bobs = await race.join(BOB)
    assert await play(lambda it: joining.group_to_ask_about(it.store, race.code, BOB.id)) is None
    assert (await race.join(BOB, None)).run == bobs.run


async def test_a_hint_costs_a_quarter_and_speed_pays_nothing(race):
    anns, points = await race.join(ANN), []
    for hints, seconds in ((0, 0), (0, 50), (1, 0), (3, 0)):
        for _ in range(hints):
            await anns.do(runs.hint)
        points += [mark.points for mark in await anns.solve(after=seconds)]
    assert points == [40, 40, 30, 10]


async def test_passing_on_to_dearer_hands_gains_nothing(race):
    anns = await race.join(ANN)
    while anns.hand.level is Level.EASY:
        await anns.skip()
    assert (await anns.solve())[0].points == 40


@pytest.mark.parametrize("has_only_a_hint", [False, True])
async def test_forgetting_is_no_way_to_play_its_hands_again(race, play, has_only_a_hint):
    anns = await race.join(ANN)
    await (anns.do(runs.hint) if has_only_a_hint else anns.skip())
    await play(people.forget, ANN.id)
    assert (await (await race.join(ANN)).solve())[0].fate is Fate.FORFEITED


@pytest.mark.parametrize("rival_answers", [False, True])
async def test_only_a_rival_who_answers_at_some_time_is_company(race, play, table, rival_answers):
    anns, bobs = await race.join(ANN), await race.join(BOB)
    marks = await anns.solve(12)
    await (bobs.solve() if rival_answers else bobs.skip())
    await play.wait(180)
    owed = sum(mark.withheld for mark in marks)
    points = sum(mark.points for mark in marks) + owed * rival_answers
    assert owed > 0
    assert (await anns.refresh()).points == points
    for period in (None, *periods_around(date(2026, 3, 4))):
        assert (await table.board(period)).top[0].line.points == points
    assert await play.rows("SELECT sum(points) FROM results WHERE person_id = 1") == [(points,)]


async def test_playing_alone_has_the_usual_cap(race):
    anns = await race.join(ANN)
    assert not any(mark.is_capped for mark in await anns.solve(10))
    ended = (await anns.answer()).ended
    assert "+0\nPlaying alone" in plain(verdict(ENGLISH, ended, shows_solution=False))


async def test_the_standings_of_a_crowd_are_cut_to_fit(race):
    for number in range(60):
        await (await race.join(Person(100 + number, "🎉" * 24))).solve(after=0)
    text, _ = parse_html(results(ENGLISH, await race.stop()).html)
    shown = text.count("40 points")
    assert f"… and {60 - shown} more" in text
    assert 30 < shown < 60
    assert utf16_length(text) <= 4096


async def test_an_exclusion_gives_one_set_of_standings_which_then_stays(race, play):
    for person, count in ((ANN, 1), (BOB, 2), (CAT, 3)):
        await (await race.join(person)).solve(count)
    for person, is_excluded in ((BOB, True), (CAT, True), (BOB, False)):
        await play(people.set_excluded, GROUP.chat_id, person.id, is_excluded=is_excluded)
    assert await race.standings() == ["Bob", "Ann"]
    over = await race.stop()
    assert [place.line.name for place in over.standings] == ["Bob", "Ann"]
    assert await play.rows("SELECT person_id FROM ratings ORDER BY 1") == [(ANN.id,), (BOB.id,)]
    for person, is_excluded in ((BOB, True), (CAT, False)):
        await play(people.set_excluded, GROUP.chat_id, person.id, is_excluded=is_excluded)
    assert await race.standings() == ["Bob", "Ann"]


async def test_a_race_outside_any_group_keeps_time_without_the_chat(play):
    race = Race(play, (await play(create, None, ANN.id, 1, STANDARD)).race.code)
    anns, bobs = [await race.join(it, None, in_chat=False) for it in (ANN, BOB)]
    await play(count_down, await race.state())
    await play.wait(3, is_chat_heard=False)
    await anns.solve()
    await bobs.solve(2)
    over, *_ = await play.wait(65, is_chat_heard=False)
    assert await race.standings() == ["Bob", "Ann"]
    assert over.ratings == {}
    assert await play.rows("SELECT * FROM results") == []


@pytest.mark.parametrize(("room", "in_chat"), [(GROUP, False), (None, True)])
async def test_a_race_that_a_chat_can_affect_ends_only_once_the_chat_is_heard(play, room, in_chat):
    race = await Race.started(play, room)
    await race.join(ANN, in_chat=in_chat)
    for _ in range(2):
        assert await play.wait(180, is_chat_heard=False) == []
    assert RaceOver in map(type, await play.wait(0))


async def answer_at(racer, received_at):
    await racer.do(runs.answer, racer.hand.check(racer.hand.solutions[0]), received_at)


@pytest.mark.parametrize("is_stopped", [False, True])
async def test_an_answer_received_in_time_counts_though_another_worker_ends_the_race(
    race, play, database, clock, is_stopped
):
    anns = await race.join(ANN, in_chat=False)
    received_at, other = clock.now(), Play(database, clock)
    assert await other.wait(1 if is_stopped else 180) == []
    assert not (is_stopped and await Race(other, race.code).stop())
    assert await other.wait(4) == []
    assert (await race.state()).is_open(received_at)
    await answer_at(anns, received_at)
    over, _ = await other.wait(5)
    assert over.standings[0].line.points == 40


async def test_its_end_waits_for_as_long_as_timely_answers_keep_coming(race, play):
    racers = [await race.join(person, in_chat=False) for person in (ANN, BOB, CAT)]
    received_at = play.clock.now()
    await play.wait(180)
    for racer in racers[:2]:
        assert await play.wait(4) == []
        await answer_at(racer, received_at)
    assert await play.wait(4) == []
    over, *_ = await play.wait(1)
    assert [place.line.points for place in over.standings] == [40, 40, 0]
    assert not over.race.is_open(received_at)


async def test_a_race_with_the_code_of_a_duel_leaves_the_duel_alone(play):
    code = "abcdefghjkmn"
    await play(duels.offer, code, Terms())
    anns = await play.begin(duels.sit_down, code, ANN)
    race = await play(start, (await play(create, None, ANN.id, 1, STANDARD, code=code)).race)
    await Race(play, race.code).stop()
    assert (await anns.solve())[0].is_solved
    assert not (await play(lambda context: duels.find(context.store, code))).is_over


async def test_it_is_erased_with_its_runs_two_days_after_its_end(race, play):
    await race.join(ANN)
    await play.wait(180)
    await play.wait(2 * DAY - 600)
    assert (await race.state()).is_over
    await play.wait(600)
    assert await play.rows("SELECT code FROM races UNION SELECT key FROM runs") == []
