import pytest

from tests.stage import BOB

MAKE_BOB_THE_OWNER = f"UPDATE sets SET owner_id = {BOB.id}, closes_at = 2e9 WHERE title = 'Week 3';"


@pytest.mark.parametrize("release", ["1.2.0"])
@pytest.mark.parametrize("edit", [MAKE_BOB_THE_OWNER], ids=["owned"])
async def test_an_owners_stored_preview_goes_on_and_is_in_no_report(places):
    assert (await places.bobs.say(BOB, "/start set-kpcsn5mj3f2v"))[-1].cards == (6, 9, 10, 11)
    assert "0 pupils" in (await places.bobs.ask(BOB, "/sets")).text
