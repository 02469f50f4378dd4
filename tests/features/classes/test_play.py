import pytest

from bot.features.classes import play as classes
from bot.game.calendar import DAY
from tests.playing import ANN, CAT

CODE = "abcdefghjkmn"
SIXTY = [f"Pupil {number}" for number in range(60)]


def digests(names):
    return [f"digest of {name}" for name in names]


async def make(play, names):
    await play(classes.create, CODE, CAT, digests(names), "3B", names)
    return await roster(play)


async def roster(play):
    return await play(lambda context: classes.Classes(context.store).pupils_of(CODE))


async def added_by(play, names):
    before = await roster(play)
    await play(classes.enrol_pasted, CODE, CAT, digests(names), names)
    return [pupil.name for pupil in await roster(play) if pupil not in before]


def test_a_key_has_the_digest_that_it_had_when_its_card_was_printed():
    printed = "33feaff905cb827e6b61bb570f858436357fd6c8f7af4f459aa111b69e24d55f"
    assert classes.digests_of(["ABCDE-23456", " abcde 23456"]) == [printed, printed]


async def test_a_list_with_a_name_in_both_orders_has_a_new_pupil(play):
    await make(play, ["Li Wei"])
    assert await added_by(play, ["Li Wei", "Wei Li"]) == ["Wei Li"]


async def test_those_who_are_there_do_not_count_twice_against_the_limit(play):
    await make(play, SIXTY[:59])
    assert await added_by(play, SIXTY) == ["Pupil 59"]


async def test_a_list_that_would_overfill_the_class_adds_nobody(play):
    before = await make(play, ["Ann", "Bo", "Cy"])
    assert "1 to 60" in await play.refusal(classes.enrol, CODE, CAT, digests(SIXTY[2:]), SIXTY[2:])
    assert await roster(play) == before


async def test_a_teacher_changes_only_their_own_pupils(play):
    ann, _ = await make(play, ["Ann", "Bo"])
    assert "no such class" in await play.refusal(classes.rename, CODE, ANN, ann.id, "Amy")
    assert "no longer in" in await play.refusal(classes.rename, CODE, CAT, CAT.id, "Amy")
    assert "no longer in" in await play.refusal(classes.replace_key, CODE, CAT, ["new"], CAT.id)
    assert "Two pupils" in await play.refusal(classes.rename, CODE, CAT, ann.id, "bo")


@pytest.mark.parametrize("change", ["a name", "a card"])
async def test_changing_one_pupil_keeps_the_class_from_expiring(play, change):
    (pupil,) = await make(play, ["Ann"])
    play.clock.time += 399 * DAY
    if change == "a name":
        await play(classes.rename, CODE, CAT, pupil.id, "Amy")
    else:
        await play(classes.replace_key, CODE, CAT, ["new"], pupil.id)
    assert await play.rows("SELECT active_at FROM classes") == [(play.clock.now(),)]
