"""Release 1.2.0 did not note which of a guest's tokens were for links."""

import json
from pathlib import Path

import pytest

from bot.web.signin import digest_of, token_in
from tests.web.calling import Caller

CREDENTIALS = json.loads(Path(__file__).with_name("1.2.0.json").read_text())
WITH_A_LINK = f"""
    INSERT INTO tokens SELECT {digest_of("saved")}, person_id, at + 1 FROM tokens
    WHERE digest = {token_in(CREDENTIALS["teacher"])};
"""


@pytest.mark.parametrize(("release", "edit"), [("1.2.0", WITH_A_LINK)], ids=["1.2.0"])
async def test_an_old_link_is_no_proof_of_a_way_in_and_outlasts_signing_out(http, origin):
    laptop = Caller(http, origin, CREDENTIALS["teacher"])
    link = Caller(http, origin, "Bearer saved")
    assert not (await laptop.get("me"))["has_other_way_in"]
    await link.call("DELETE", "me/token")
    await laptop.call("DELETE", "me/token")
    assert (await laptop.send("GET", "me"))[0] == 401
    assert (await link.get("me"))["is_owner"]
