"""Who has a row in a set's report, and rows that its owner merges."""

import pytest

from bot.features.sets import play as sets
from bot.features.sets.storage import Sets
from bot.game.people import Person
from bot.play import people, runs
from tests import stage as telegram
from tests.features.sets.test_play import CODE, HANDS, make, report
from tests.playing import ANN, BOB, CAT

DAN = Person(4, "Dan")
NONCE = "0123456789abcdef"


@pytest.fixture
async def begin(play):
    await make(play)
    return lambda person, **options: play.begin(sets.begin, CODE, person, **options)


async def merge(play, run, into):
    hand_set = await play(sets.own, CODE, CAT.id)
    await play(sets.merge, hand_set, await run.refresh(), await into.refresh())


async def grades(play):
    pupils = (await report(play)).pupils
    return {pupil.name: [cell.grade for cell in pupil.cells] for pupil in pupils}


async def test_a_merged_row_has_the_better_of_each_hand(play, begin):
    anns = await begin(ANN)
    bobs = await begin(BOB)
    await anns.solve()
    await anns.do(runs.hint)
    await anns.solve()
    await anns.skip()
    await bobs.do(runs.hint)
    await bobs.solve(2)
    await merge(play, anns, bobs)
    assert await grades(play) == {"Bob": ["solved", "solved", "missed"]}
    hand_set = await play(sets.own, CODE, CAT.id)
    counts = await play(lambda context: Sets(context.store).pupil_counts([hand_set]))
    assert counts == {CODE: 1}


@pytest.mark.parametrize("goes_on", [ANN, BOB], ids=["the merged device", "the kept one"])
async def test_either_device_goes_on_where_the_row_stands(play, begin, goes_on):
    begun = {person: await begin(person) for person in (ANN, BOB)}
    await begun[BOB if goes_on is ANN else ANN].solve(2)
    await merge(play, begun[ANN], begun[BOB])
    play.restart()
    resumed = await begin(goes_on)
    assert resumed.hand.cards == HANDS[2]
    await resumed.solve()
    assert resumed.run.solved == 3
    assert await grades(play) == {"Bob": ["solved"] * 3}


async def test_a_merged_row_can_be_merged_again_and_is_removed_whole(play, begin):
    anns, bobs, dans = [await begin(person) for person in (ANN, BOB, DAN)]
    await anns.solve()
    await merge(play, anns, bobs)
    await merge(play, bobs, dans)
    assert await grades(play) == {"Dan": ["solved", "not_reached", "not_reached"]}
    await play(sets.remove, await dans.refresh())
    assert await play.rows("SELECT * FROM runs") == []


@pytest.mark.parametrize(
    ("erased", "left"),
    [
        (ANN, {"Bob": ["missed", "solved", "not_reached"]}),
        (BOB, {"Ann": ["solved", "not_reached", "not_reached"]}),
    ],
)
async def test_erasing_one_person_takes_only_their_own_work(play, begin, erased, left):
    anns = await begin(ANN)
    bobs = await begin(BOB)
    await anns.solve()
    await bobs.skip()
    await bobs.solve()
    await merge(play, anns, bobs)
    await play(people.forget, erased.id)
    assert await grades(play) == left


async def test_a_look_on_one_device_marks_what_the_other_then_solves(play, begin):
    anns = await begin(ANN)
    bobs = await begin(BOB)
    await play.peek(ANN, HANDS[0])
    await merge(play, anns, bobs)
    await play.peek(ANN, HANDS[1])
    await bobs.solve(3)
    (pupil,) = (await report(play)).pupils
    assert [cell.is_peeked for cell in pupil.cells] == [True, True, False]


async def test_a_classs_set_has_no_merge(caller, nobody):
    teacher = caller(telegram.ADMIN)
    made = await teacher.post("classes", pupils="Ann\nBob")
    hand_set = await teacher.post("sets", nonce=NONCE, **{"class": made["code"]})
    path = f"sets/{hand_set['code']}"
    for pupil in made["pupils"]:
        token = (await nobody.post("signin", key=pupil["key"]))["token"]
        await nobody.send("POST", path, {"action": "begin"}, {"Authorization": f"Bearer {token}"})
    first, second = (await teacher.get(f"{path}/report"))["ids"]
    _, refusal = await teacher.send("POST", f"{path}/rows/{first}", {"into": second})
    assert "nothing to merge" in refusal["message"]


async def test_an_owner_at_the_card_table_is_no_pupil(caller):
    teacher = caller(telegram.ADMIN)
    for action in ("begin", "preview", "again"):
        path = f"sets/{(await teacher.post('sets', nonce=NONCE + action))['code']}"
        await teacher.solve(await teacher.post(path, action=action))
        assert (await teacher.get(f"{path}/report"))["rows"] == [], action


async def test_an_owner_in_the_chat_is_no_pupil(class_):
    chat = class_.teacher
    await class_.make()
    own = await chat.ask(telegram.ADMIN, class_.link)
    assert "This is your own set." in own.text
    await chat.press(telegram.ADMIN, own, "Preview it")
    assert chat.unread()[-1].cards == HANDS[0]
    assert "Right" in (await chat.ask(telegram.ADMIN, "1*2*3*4")).text
    assert "0 pupils" in (await chat.ask(telegram.ADMIN, "/sets")).text
    assert (await chat.ask(telegram.ADMIN, "/report")).text == "Nobody has begun this set yet."
