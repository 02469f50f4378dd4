"""Racers' names in release 1.2.0: a host's was kept with one run, and a lobby stored no other."""

import json

import pytest

from tests.stage import ANN, BOB

RACE = "kkbu2bdj9yfs"
HOSTED = f"UPDATE races SET chat_id = NULL, starter_id = {BOB.id} WHERE code = '{RACE}';"
RENAMED = f"""
    UPDATE runs SET name = 'Sam',
        state = json_set(state, '$.name', 'Sam', '$.is_named_by_host', json('true'))
    WHERE key = '{RACE}';
"""
UNNAMED = f"""
    UPDATE runs SET name = NULL, state = json_set(state, '$.name', NULL) WHERE key = '{RACE}';
"""


@pytest.mark.parametrize("release", ["1.2.0"])
@pytest.mark.parametrize(
    ("edit", "kept"),
    [(HOSTED + RENAMED, [(BOB.id, ANN.id, "Sam")]), (HOSTED, [])],
    ids=["renamed", "own name"],
)
async def test_a_name_from_a_host_goes_on_into_their_other_races(places, stage, kept):
    assert await stage.rows("SELECT host_id, person_id, name FROM given_names") == kept


@pytest.mark.parametrize("release", ["1.2.0"])
@pytest.mark.parametrize("edit", [UNNAMED], ids=["unnamed"])
async def test_a_racer_with_no_stored_name_is_given_their_own(places, stage):
    ((name, state),) = await stage.rows(f"SELECT name, state FROM runs WHERE key = '{RACE}'")
    assert name == json.loads(state)["name"] == "Ann"
