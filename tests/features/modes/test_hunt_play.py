import pytest

from bot.features.modes.kinds import Hunt
from bot.game.facts import HandOver
from bot.play import people, tables
from tests.playing import ANN, BOB, told


@pytest.fixture(autouse=True)
async def first_find(table):
    await table.deal(1, 2, 3, 4, mode=Hunt())
    await table.answer(ANN, "1*2*3*4")


async def test_the_end_shows_what_was_missed(play):
    await play.wait(3)
    end, _ = await play.wait(240)
    assert isinstance(end, HandOver)
    assert (await play.text_of(end)).endswith(
        "Missed:\n(1 + 2 + 3) × 4 = 24\n(1 + 3) × (2 + 4) = 24"
    )


async def test_a_hint_is_for_an_idea_not_yet_found_and_costs_a_quarter(table):
    await table.do(tables.hint, BOB)
    assert "Make 6 from 1, 2, and 3" in told(await table.do(tables.hint, BOB))
    assert (await table.answer(BOB, "(1+3)*(2+4)")).feedback.points == 35


async def test_a_find_is_told_under_its_finders_name_of_the_moment(table, play):
    await play(lambda context: context.store.people.change(ANN.id, name="Annie"))
    assert "same idea as Annie's" in told(await table.answer(BOB, "4*3*2*1"))
    (gathered,) = await play.wait(3)
    assert "4 Annie +40" in await play.text_of(gathered)


async def test_an_idea_stays_found_when_its_finder_is_erased(table, play):
    await play(people.forget, ANN.id)
    assert "same idea as A player's" in told(await table.answer(BOB, "4*3*2*1"))
