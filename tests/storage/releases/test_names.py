"""The names that hosts had given in release 1.2.0, where each was kept with its run."""

import pytest

from tests.stage import ANN, BOB

RACE = "kkbu2bdj9yfs"
HOSTED = f"UPDATE races SET chat_id = NULL, starter_id = {BOB.id} WHERE code = '{RACE}';"
RENAMED = f"""
    UPDATE runs SET name = 'Sam',
        state = json_set(state, '$.name', 'Sam', '$.is_named_by_host', json('true'))
    WHERE key = '{RACE}';
"""


@pytest.mark.parametrize("release", ["1.2.0"])
@pytest.mark.parametrize(
    ("edit", "kept"),
    [(HOSTED + RENAMED, [(BOB.id, ANN.id, "Sam")]), (HOSTED, [])],
    ids=["renamed", "own name"],
)
async def test_a_name_from_a_host_goes_on_into_their_other_races(places, stage, kept):
    assert await stage.rows("SELECT host_id, person_id, name FROM given_names") == kept
