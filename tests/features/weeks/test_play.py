from collections import defaultdict
from random import Random

import pytest

from bot.features.boards import play as boards
from bot.game.calendar import DAY, HOUR
from bot.game.facts import Attempted, WeekOver
from bot.game.hand import Hand
from bot.game.honours import Honour
from bot.game.people import Person
from bot.game.scoring import Feat, Score
from tests.playing import ANN, BOB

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
