from datetime import UTC, date, datetime

import pytest

from bot.features.modes.kinds import Single
from bot.features.sets import play as sets
from bot.features.sets.report import Report
from bot.features.sets.storage import Sets, SetTerms
from bot.game.calendar import DAY
from bot.game.dealing import Order
from bot.game.people import Ineligible
from bot.play import people, runs
from bot.text.reading.dates import Moment
from solver import Technique
from tests.playing import ANN, BOB, CAT

CODE = "abcdefghjkmn"
HANDS = ((1, 2, 3, 4), (3, 3, 8, 8), (2, 4, 6, 8))


async def make(play, hands=HANDS, deadline=None):
    return await play(sets.create, CAT.id, CAT, SetTerms(Order(chosen=hands), "", deadline), CODE)


async def report(play):
    hand_set = await play(sets.own, CODE, CAT.id)
    return await play(lambda context: Report.read(context.store, hand_set))


@pytest.mark.parametrize(
    ("zone", "closes"),
    [("UTC+5:30", (6, 18, 30)), ("Etc/GMT+8", (7, 8, 0)), ("Asia/Tokyo", (6, 15, 0))],
)
async def test_it_closes_at_midnight_in_any_kind_of_zone(play, zone, closes):
    await play.set_profile(CAT.id, time_zone=zone)
    hand_set = await make(play, deadline=Moment(date(2026, 3, 6)))
    assert hand_set.closes_at == datetime(2026, 3, *closes, tzinfo=UTC).timestamp()


async def test_an_unsolvable_hand_is_named_and_nothing_is_made(play):
    terms = SetTerms(Order(chosen=((1, 2, 3, 4), (1, 1, 1, 1))))
    refusal = await play.refusal(sets.create, CAT.id, CAT, terms, CODE)
    assert refusal == "1 1 1 1 has no solution for 24."
    assert await play.rows("SELECT code FROM sets UNION SELECT name FROM people") == []


async def test_learning_from_a_refusal_that_a_hand_has_no_solution_is_a_peek(play, table):
    await table.deal(1, 5, 11, 13, mode=Single(is_real_deck=True), order=Order(is_real_deck=True))
    await play.refusal(sets.create, CAT.id, CAT, SetTerms(Order(chosen=((1, 5, 11, 13),))), CODE)
    assert (await table.answer(CAT, "1+5+11+13")).feedback is Ineligible.PEEKED


async def test_erasing_oneself_does_not_hide_an_old_hint(play):
    await make(play)
    await (await play.begin(sets.begin, CODE, ANN)).do(runs.hint)
    await play.wait(4 * DAY)
    await play(people.forget, ANN.id)
    assert (await play.begin(sets.begin, CODE, ANN)).run.peeked == {0}


async def test_a_pupil_goes_back_only_to_passed_hands_and_only_when_they_ask(play):
    await make(play)
    anns = await play.begin(sets.begin, CODE, ANN)
    await anns.solve()
    await anns.skip()
    await anns.solve()
    assert (await play.begin(sets.begin, CODE, ANN)).run.round is None
    assert (await play.begin(sets.begin, CODE, ANN, starts_over=True)).hand.cards == HANDS[1]


async def test_the_report_grades_each_hand_under_the_name_of_the_moment(play):
    await make(play)
    anns = await play.begin(sets.begin, CODE, ANN)
    await anns.do(runs.hint)
    await anns.solve()
    await play.peek(ANN, HANDS[1])
    await anns.solve()
    versions = [await play(lambda context: Sets(context.store).versions([CODE]))]
    await play(lambda context: context.store.people.change(ANN.id, name="Amy"))
    (pupil,) = (await report(play)).pupils
    cells = [(cell.grade, cell.is_peeked) for cell in pupil.cells]
    assert pupil.name == "Amy"
    assert cells == [("hinted", False), ("solved", True), ("not_reached", False)]
    assert await play(lambda context: Sets(context.store).versions([CODE])) not in versions


async def test_only_a_new_pupil_is_refused_by_a_closed_set(play):
    hand_set = await make(play)
    await play.begin(sets.begin, CODE, ANN)
    await play(sets.close, hand_set)
    assert await play.refusal(sets.begin, CODE, BOB, in_chat=True) == "That set is closed."
    assert (await play(sets.admit, CODE, ANN.id))[1]
    assert "someone else's" in await play.refusal(sets.own, CODE, ANN.id)


async def test_forgetting_takes_a_pupil_from_the_report_and_an_owners_sets(play):
    await make(play)
    for pupil in (ANN, BOB):
        await play.begin(sets.begin, CODE, pupil)
    for person, before in ((ANN, ["Ann", "Bob"]), (CAT, ["Bob"])):
        assert [pupil.name for pupil in (await report(play)).pupils] == before
        await play(people.forget, person.id)
    assert await play.rows("SELECT code FROM sets UNION SELECT key FROM runs") == []


async def test_a_hand_that_is_still_being_worked_on_is_a_miss_with_no_time_yet(play):
    await make(play)
    run = await play.begin(sets.begin, CODE, ANN)
    await run.do(runs.hint)
    made = await report(play)
    assert made.pupils[0].cells[0].mark.seconds == 0
    assert [hard.technique for hard in made.hardest] == [Technique.FACTORS]
