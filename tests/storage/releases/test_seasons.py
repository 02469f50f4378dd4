import pytest

from tests.stage import ADMIN, ANN

FRESH_BOARD = """
    DELETE FROM records WHERE chat_id < 0; DELETE FROM period_totals; DELETE FROM day_totals;
    DELETE FROM honours; UPDATE results SET ranked = 0 WHERE chat_id < 0;
"""


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0", "1.1.0-web", "1.2.0"])
async def test_a_groups_board_so_far_is_its_first_season_and_its_year(stage):
    totals = "SELECT chat_id, person_id, points, wins FROM {} AND (points != 0 OR wins != 0)"
    all_time = await stage.rows(totals.format("records WHERE chat_id < 0"))
    for name in ("season", "2026"):
        rows = await stage.rows(totals.format(f"period_totals WHERE period = '{name}'"))
        assert sorted(rows) == sorted(all_time)


@pytest.mark.parametrize("release", ["1.0.0"])
async def test_its_leader_is_the_first_seasons_champion(places):
    crowning = (await places.club.say(ADMIN, "/season new Spring"))[-1]
    assert "Champion of First season: Bob" in crowning.text


@pytest.mark.parametrize("release", ["1.2.0"])
@pytest.mark.parametrize("edit", [FRESH_BOARD], ids=["fresh board"])
async def test_what_a_fresh_board_erased_counts_nowhere_and_is_still_exported(places, stage):
    await places.club.wait()
    for words in ("season", "2026"):
        assert "Nobody has scored" in (await places.club.ask(ANN, f"/top {words}")).text
    private = stage.private(ADMIN)
    await places.club.ask(ADMIN, "/export")
    rows = private.unread()[-1].document.decode().splitlines()[1:]
    assert {row.split(",")[-3] for row in rows} == {"0"}
