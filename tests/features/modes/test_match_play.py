from dataclasses import dataclass, replace

import pytest

from bot.features.account.play import progress_of
from bot.features.modes import views
from bot.features.modes.kinds import Match
from bot.game.chat import Room
from bot.game.dealing import Order, rising_levels
from bot.game.facts import Dealt, GameOver
from bot.game.hand import STANDARD
from bot.play import people, tables
from tests.playing import ANN, BOB, CAT, ENGLISH

RATINGS = "SELECT name, rating FROM ratings JOIN people ON id = person_id ORDER BY rating DESC"


async def begin(table, length=10, rules=STANDARD):
    await table.deal(mode=Match(length, rules), order=Order(rules, rising_levels(length, None)))


async def answer_late(table, person, after):
    table.play.clock.time += after
    past = (await table.state()).past[-1]
    await table.do(tables.credit_late_answer, person, past, table.play.clock.now())


async def test_it_ends_itself_after_two_hands_that_nobody_tried(table, play):
    await begin(table)
    await table.miss(BOB)
    for _ in range(2):
        await play.wait(120)
        (dealt,) = await play.wait(5)
    _, over = await play.wait(120)
    assert dealt.mode.played == 2
    assert "nobody tried the last two hands" in await play.text_of(over)
    assert await play.wait(600) == []


async def test_ratings_follow_from_its_end_with_no_chat_listening(table, play):
    await begin(table, 1)
    await table.miss(ANN)
    await table.answer(BOB)
    (over,) = await play.wait(2)
    assert await play.rows(RATINGS) == [("Bob", 1138), ("Ann", 927)]
    assert over.ratings == {BOB.id: (1000, 1138)}


@pytest.mark.parametrize(("players", "rules"), [([], STANDARD), ([ANN], replace(STANDARD, size=3))])
async def test_one_player_or_other_rules_move_no_rating(table, play, players, rules):
    await begin(table, 1, rules)
    for person in players:
        await table.miss(person)
    await table.answer(BOB)
    (over,) = await play.wait(2)
    assert "Match over" in await play.text_of(over)
    assert await play.rows(RATINGS) == []


async def test_skipping_moves_on_to_the_next_hand(table, play):
    await begin(table, 3)
    await table.do(tables.skip, ANN)
    (dealt,) = await play.wait(5)
    assert isinstance(dealt, Dealt)
    assert dealt.mode.played == 1
    assert dealt.mode.length == 3


async def test_a_right_answer_just_too_late_is_placed_above_wrong_ones(table, play):
    await begin(table, 2)
    for _ in range(2):
        await table.miss(CAT)
        await table.answer(ANN)
        for _ in range(2):
            await answer_late(table, BOB, after=0.6)
        (last,) = await play.wait(5)
    _, second = (await play.text_of(last)).splitlines()[1:]
    assert second.startswith("2. Bob · 0 points · 👏 2 just too late")
    assert last.outcome.results[BOB.id] > last.outcome.results[CAT.id]
    assert (await play(progress_of, BOB.id)).solved == 2
    assert [place.line.name for place in (await table.board()).top] == ["Ann"]


async def test_an_answer_copied_from_the_result_gets_no_credit(table, play):
    await table.win(ANN)
    await answer_late(table, BOB, after=20)
    assert await play.rows("SELECT person_id FROM history") == [(ANN.id,)]


async def test_a_cheater_who_is_excluded_neither_wins_nor_is_rated(table, play):
    await begin(table)
    await table.miss(ANN)
    await table.answer(BOB)
    await play(people.set_excluded, table.room.chat_id, BOB.id, is_excluded=True)
    (over,) = (await table.do(tables.stop)).facts
    assert isinstance(over, GameOver)
    assert over.ratings == {}
    assert "Bob" not in await play.text_of(over)


async def test_the_podium_has_the_name_of_the_moment(table, play):
    await begin(table)
    await table.answer(BOB)
    await play(lambda context: context.store.people.rename(replace(BOB, name="Rob")))
    assert "🥇 Rob" in await play.text_of(*(await table.do(tables.stop)).facts)


def test_a_mode_that_extends_the_match_is_shown_as_a_match():
    @dataclass(frozen=True)
    class LongMatch(Match):
        pass

    def ending(mode):
        return views.ending(ENGLISH, GameOver(Room(-1), mode, was_stopped=False), {})

    assert "Match over" in ending(LongMatch(1))[0].html
    assert ending(LongMatch(1)) == ending(Match(1))
