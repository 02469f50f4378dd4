from collections import defaultdict
from random import Random

import pytest

from bot.features.boards import play as boards
from bot.features.boards.honours import Honour, Honours
from bot.features.boards.periods import Unit
from bot.features.boards.weeks import WeekOver
from bot.game.calendar import DAY, HOUR
from bot.game.facts import Attempted
from bot.game.hand import Hand
from bot.game.people import Person
from bot.game.scoring import Feat, Score
from bot.play import people
from bot.play.people import note_presence
from tests.playing import ANN, BOB, CAT

DAN = Person(4, "Dan")
TO_MONDAY = 4 * DAY + 21 * HOUR


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_most_of_twenty_uneven_players_are_named_truly_within_four_weeks(play, table):
    rng, players = Random(21), [Person(id_, f"P{id_}") for id_ in range(1, 21)]
    named = set()
    await play.wait(TO_MONDAY)
    for _ in range(4):
        days, solved = defaultdict(set), defaultdict(list)
        for day in range(7):
            present = rng.sample(players, 10)
            for _ in range(8):
                hand = await table.deal()
                (winner,) = rng.choices(present, [1.25**it.id for it in present])  # 70 to 1
                slower = rng.choice([it for it in present if it is not winner])
                await table.miss(slower)
                await table.answer(winner)
                solved[winner.id].append(hand.cards)
                for person in (winner, slower):
                    days[person.id].add(day)
            facts = await play.wait(DAY - 32)
        (over,) = [fact for fact in facts if isinstance(fact, WeekOver)]
        everyone = [it.line.person_id for it in over.podium]
        everyone += [it.person_id for it in over.honours.values()]
        assert len(everyone) == len(set(everyone))
        named |= set(everyone)
        for honour, week in over.honours.items():
            assert week.days == len(days[week.person_id])
            assert week.clean_solves == len(solved[week.person_id])
            assert honour is not Honour.HARDEST or week.hardest in solved[week.person_id]
    assert len(named) >= 15


async def test_many_groups_in_one_zone_are_closed_a_few_at_a_time(play):
    async def score(context):
        hand = Hand.of((1, 2, 3, 4))
        for chat_id, person_id in ((-group, who) for group in range(1, 11) for who in (1, 2)):
            won = Score(person_id, Feat.ANSWER, "1*2*3*4", 1, 40)
            await context.publish(
                Attempted(person_id, chat_id, "single", hand, won, context.now, True, True)
            )

    await play(score)
    assert [len(await play.wait(it)) for it in (TO_MONDAY, 0, 1, 1, 1)] == [4, 0, 4, 2, 0]


def recapped(facts):
    return [fact.room.chat_id for fact in facts if isinstance(fact, WeekOver)]


async def play_a_week(table):
    await table.win(ANN, 3, 3, 8, 8)
    await table.win(BOB, 1, 2, 3, 4)


@pytest.mark.parametrize("zone", ["Mars/Olympus", "Europe", "../etc", "UTC+99:00", ""])
async def test_a_group_whose_zone_cannot_be_read_goes_by_utc(play, zone):
    for chat_id in (-1, -2):
        await play_a_week(play.table(chat_id))
    await play.set_profile(-1, time_zone=zone)
    assert recapped(await play.wait(TO_MONDAY - 2 * HOUR)) == []
    assert sorted(recapped(await play.wait(2 * HOUR))) == [-2, -1]
    await play.table(-1).win(ANN)
    (group, _) = await play(boards.groups_of, ANN.id)
    assert group.all_time.number == 1


async def test_a_fault_in_one_groups_week_spares_the_others_and_is_tried_again(play):
    async def fail_in_the_first(context, over):
        if over.room.chat_id == -1:
            raise LookupError

    for chat_id in (-1, -2):
        await play_a_week(play.table(chat_id))
    play.app.services.listeners[WeekOver].append(fail_in_the_first)
    assert recapped(await play.wait(TO_MONDAY)) == [-2]
    play.restart()
    assert recapped(await play.wait(HOUR)) == [-1]
    assert recapped(await play.wait(HOUR)) == []


async def champions(play):
    titles = await play(lambda context: Honours(context.store).champions(-1, 10))
    return [(title.period.unit, title.line.name) for title in titles]


def both_won_by(name):
    return [(Unit.MONTH, name), (Unit.WEEK, name)]


async def recap(play, seconds=TO_MONDAY):
    (over,) = [fact for fact in await play.wait(seconds) if isinstance(fact, WeekOver)]
    return over


@pytest.fixture
async def three_scored(table):
    """Ann leads Bob, and Bob leads Cat."""
    await play_a_week(table)
    await table.win(CAT, 1, 2, 3, 4, after=60)


async def test_each_champion_who_is_erased_leaves_the_titles_to_the_next(three_scored, play):
    await play.wait(30 * DAY)
    assert await champions(play) == both_won_by("Ann")
    for erased, heir in ((ANN, BOB), (BOB, CAT)):
        await play(people.forget, erased.id)
        assert await champions(play) == both_won_by(heir.name)
    await play(people.forget, CAT.id)
    assert await champions(play) == []


async def test_a_title_passes_over_someone_who_is_excluded(three_scored, play):
    await play.wait(30 * DAY)
    await play(people.set_excluded, -1, BOB.id, is_excluded=True)
    await play(people.forget, ANN.id)
    assert await champions(play) == both_won_by("Cat")


async def test_an_excluded_champions_titles_pass_on_until_they_are_included(three_scored, play):
    await play.wait(30 * DAY)
    for is_excluded, holder, bobs_titles in ((True, "Bob", 2), (False, "Ann", 0)):
        await play(people.set_excluded, -1, ANN.id, is_excluded=is_excluded)
        assert await champions(play) == both_won_by(holder)
        titles = await play(lambda context: Honours(context.store).titles_of(BOB.id, -1))
        assert titles.total() == bobs_titles


async def test_someone_who_has_left_is_not_crowned_or_named(three_scored, play, table):
    await play(note_presence, -1, ANN.id, is_present=False)
    assert [place.line.name for place in (await table.board()).top] == ["Bob", "Cat"]
    assert (await table.board()).top[0].number == 1
    over = await recap(play)
    assert [place.line.name for place in over.podium] == ["Bob", "Cat"]
    assert over.honours == {}
    await play(note_presence, -1, ANN.id, is_present=True)
    assert (await table.board()).top[0].line.name == "Ann"
    assert await champions(play) == [(Unit.WEEK, "Bob")]


async def test_a_champion_who_leaves_keeps_the_title_but_is_in_no_recap(three_scored, play, table):
    await play.wait(28 * DAY)
    await play(note_presence, -1, ANN.id, is_present=False)
    await table.win(BOB)
    await table.win(CAT)
    assert (await recap(play)).crowned == []
    assert (Unit.MONTH, "Ann") in await champions(play)


async def test_a_hand_that_ends_after_someone_has_left_does_not_bring_them_back(play, table):
    await table.win(ANN)
    await table.deal()
    await table.miss(ANN)
    await play(note_presence, -1, ANN.id, is_present=False)
    await table.answer(BOB)
    assert [place.line.name for place in (await table.board()).top] == ["Bob"]


async def fill_the_podium(table):
    for winner in (ANN, BOB, CAT) * 3:
        await table.win(winner)


@pytest.mark.parametrize(("cards", "honours"), [((1, 2, 3, 4), []), ((3, 3, 8, 8), ["hardest"])])
async def test_only_a_hard_hand_is_cracked(play, table, cards, honours):
    await table.win(DAN, *cards)
    await fill_the_podium(table)
    assert list((await recap(play)).honours) == honours


@pytest.mark.parametrize(("has_played", "honours"), [(False, ["newcomer"]), (True, [])])
async def test_someone_who_has_played_without_scoring_is_no_newcomer(
    play, table, has_played, honours
):
    await table.deal()
    await table.miss(DAN if has_played else BOB)
    await table.answer(ANN)
    await play.wait(7 * DAY)
    await fill_the_podium(table)
    await table.win(DAN, 1, 2, 3, 4)
    assert list((await recap(play)).honours) == honours


async def test_another_groups_higher_score_takes_no_title_away(play):
    for chat_id in (-1, -2):
        await play_a_week(play.table(chat_id))
    await play.table(-2).win(ANN)
    await play.wait(TO_MONDAY)
    for chat_id in (-1, -2):
        assert (
            len(await play(lambda context, id_=chat_id: Honours(context.store).champions(id_, 9)))
            == 1
        )
