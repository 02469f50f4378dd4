"""Whom a recap names, and for what."""

from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest
from sqlalchemy import true

from bot.features.boards.honours import Honour, Honours, WeekOfPlay, award
from bot.features.boards.periods import Period
from bot.features.boards.play import WeekOver
from bot.features.boards.recap import recap
from bot.features.boards.totals import period_totals
from bot.game.calendar import DAY, HOUR
from bot.game.chat import Room
from bot.game.dealing import Order, deal
from bot.game.facts import Attempted
from bot.game.hand import Hand, Rules
from bot.game.history import CHOSEN
from bot.game.people import Person
from bot.game.scoring import Line, Place, points_for_hand
from bot.play.people import set_excluded
from bot.storage.scores import records
from bot.text.markup import plain
from tests.features.boards.scoring import EXPERT, TO_MONDAY, add_hand, recaps_in, score, week_over
from tests.playing import ANN, BOB, ENGLISH

DAN = Person(4, "Dan")
PODIUM = {1: 900, 2: 800, 3: 700}
PLAIN_WEEK = WeekOfPlay(4, days=1, clean_solves=1, points=40, gain=0, is_new=False)


@pytest.mark.parametrize(
    ("merit", "honours"),
    [
        ({}, []),
        ({"is_new": True}, ["newcomer"]),
        ({"is_new": True, "points": 0}, []),
        ({"gain": 1}, ["improved"]),
        ({"gain": -5}, []),
        ({"difficulty": 0.9}, ["hardest"]),
        ({"clean_solves": 2}, ["sure"]),
        ({"days": 2}, ["regular"]),
        ({"days": 2, "gain": 1}, ["improved"]),
    ],
)
def test_each_honour_has_to_be_earned_and_nobody_gets_two(merit, honours):
    assert list(award([replace(PLAIN_WEEK, **merit)], (), {})) == honours


def test_an_honour_goes_to_the_best_of_those_who_have_waited_longest():
    weeks = [replace(PLAIN_WEEK, person_id=days, days=days) for days in (2, 3, 4, 5)]
    assert award(weeks, {5}, {4: 700_000}) == {Honour.REGULAR: weeks[1]}


def test_a_recap_says_what_each_person_did():
    week = WeekOfPlay(4, 3, 2, points=40, gain=15, is_new=True, hardest=EXPERT.cards)
    honours = dict.fromkeys(list(Honour)[2:], week)
    ann = Line(1, "Ann", 90)
    periods = Period.named("2026-W14"), Period.named("2026-03")
    over = WeekOver(Room(-1), periods[0], [Place(1, ann)], honours, periods[1], [ann], (2, 3), True)
    assert plain(recap(ENGLISH, over, {4: "Dan"})).splitlines()[1:] == [
        "🥇 Ann · 90 points",
        "",
        "🌱 Newcomer: Dan, with 40 points",
        "📈 Dan beat their last week by 15",
        "📅 Dan played on 3 days",
        "🧠 Dan cracked 3 3 8 8",
        "🎯 Dan solved 2 hands at the first try",
        "",
        "👑 Champion of March 2026: Ann",
        "⚔️ In the league: place 2 of 3",
        "",
        "A new week has begun. /24 deals a hand.",
    ]


async def test_a_week_counts_only_its_own_hands_in_its_own_group(play):
    monday = play.clock.now() - 2 * DAY - 12 * HOUR
    harder = Hand.of((1, 3, 4, 6))
    easier, hardest = sorted((EXPERT, harder), key=lambda hand: hand.difficulty)

    async def play_the_week(context):
        await score(context, PODIUM | {4: 40, 6: 40})
        await score(context, {4: 70, 5: 70}, -2)
        await add_hand(context, 4, hardest, at=monday)
        await add_hand(context, 4, easier, at=monday + DAY - 1)
        await add_hand(context, 4, at=monday + DAY, hints=1)
        await add_hand(context, 4, at=monday + DAY, wrong_tries=1)
        await add_hand(
            context, 4, at=monday + 7 * DAY - 1, is_solved=False, level=EXPERT.level, difficulty=9
        )
        await add_hand(context, 4, easier, at=monday, rules=Rules(target=36), difficulty=9)
        others = {"at": monday - 1}, {"at": monday + 7 * DAY}, {"occasion": CHOSEN}, {"chat_id": -2}
        for difference in others:
            await add_hand(context, 4, easier, difficulty=9, **difference)
        for unlisted in (5, 5, 6, 6):  # one has no record here, and the other is excluded
            await add_hand(context, unlisted)
        await set_excluded(context, -1, 6, is_excluded=True)
        profile = await context.store.profiles.get(-1)
        return await Honours(context.store).give(profile, Period.named("2026-W10"), ())

    week = WeekOfPlay(4, 3, 3, 40, 0, False, hardest.cards, hardest.difficulty)
    assert await play(play_the_week) == {Honour.HARDEST: week}


async def test_improving_needs_points_in_the_week_before(play):
    await play(score, PODIUM | {4: 40, 5: 0})
    await play.wait(TO_MONDAY)
    await play(score, PODIUM | {4: 55, 5: 600})
    for who in (4, 5):
        await play(add_hand, who)
    honours = (await week_over(play, 7 * DAY)).honours
    assert {honour: (week.person_id, week.gain) for honour, week in honours.items()} == {
        Honour.IMPROVED: (4, 15)
    }


async def test_whoever_was_named_last_in_this_group_waits(play):
    await play.wait(TO_MONDAY)
    named = []
    for week in range(4):
        await play(score, PODIUM | {4: 40, 5: 40})
        for who in (4, 4, 4, 5, 5):
            await play(add_hand, who)
        later = Period.named("2027-W01")
        elsewhere = -2, later, later.last, Honour.SURE, Line(5, None, week)
        await play(lambda context, given=elsewhere: Honours(context.store).add(*given))
        named.append((await week_over(play, 7 * DAY)).honours[Honour.SURE].person_id)
    assert named == [4, 5, 4, 5]


@pytest.mark.parametrize(("cards", "honours"), [((1, 2, 3, 4), []), ((3, 3, 8, 8), ["hardest"])])
async def test_only_a_hard_hand_is_cracked(play, table, cards, honours):
    await table.win(DAN, *cards)
    await play(score, PODIUM)
    assert list((await week_over(play)).honours) == honours


@pytest.mark.parametrize(("has_played", "honours"), [(False, ["newcomer"]), (True, [])])
async def test_someone_who_has_played_without_scoring_is_no_newcomer(
    play, table, has_played, honours
):
    await table.deal()
    await table.miss(DAN if has_played else BOB)
    await table.answer(ANN)
    await play.table(-2).win(DAN)
    await play.wait(7 * DAY)
    await play(score, PODIUM)
    await table.win(DAN, 1, 2, 3, 4)
    assert list((await week_over(play)).honours) == honours


async def test_a_board_that_an_old_release_erased_makes_nobody_a_newcomer(play, table):
    for person in (ANN, DAN):
        await table.win(person)
    await play.wait(7 * DAY)
    for totals in (period_totals, records):
        await play(lambda context, rows=totals: context.store.upkeep.delete(rows, true()))
    await play(score, PODIUM)
    await table.win(DAN, 1, 2, 3, 4)
    assert (await week_over(play)).honours == {}


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_most_of_twenty_uneven_players_are_named_truly_within_four_weeks(play):
    rng = Random(21)
    named = set()

    async def play_a_day(context, day):
        present = rng.sample(range(1, 21), 10)
        for _ in range(8):
            (hand,) = deal(Order(), play.deck)
            (winner,) = rng.choices(present, [1.25**who for who in present])  # 70 to 1
            slower = rng.choice([who for who in present if who != winner])
            await context.publish(
                Attempted(slower, -1, "single", hand, None, context.now, True, True)
            )
            await score(context, {winner: points_for_hand(hand.level, 4, 0)})
            await add_hand(context, slower, hand, is_solved=False, wrong_tries=1)
            await add_hand(context, winner, hand)
            solved[winner].append(hand.cards)
            for who in (winner, slower):
                days[who].add(day)

    await play.wait(TO_MONDAY)
    for _ in range(4):
        days, solved = defaultdict(set), defaultdict(list)
        for day in range(7):
            await play(play_a_day, day)
            facts = await play.wait(DAY)
        (over,) = recaps_in(facts)
        everyone = [place.line.person_id for place in over.podium]
        everyone += [week.person_id for week in over.honours.values()]
        assert len(everyone) == len(set(everyone))
        named |= set(everyone)
        for honour, week in over.honours.items():
            assert week.days == len(days[week.person_id])
            assert week.clean_solves == len(solved[week.person_id])
            assert honour is not Honour.HARDEST or week.hardest in solved[week.person_id]
    assert len(named) >= 15
