import csv
import json
import re
from datetime import UTC, datetime
from io import StringIO
from pathlib import Path

import pytest

from bot.cli import BadInput
from bot.cli.data import read_since
from bot.features.boards.periods import Season
from bot.game.calendar import DAY, local_time
from bot.game.facts import Attempted
from bot.game.hand import Hand, Rules
from bot.game.mode import Mode
from bot.game.people import Person
from bot.game.scoring import Feat, Score
from bot.wiring import FEATURES

ROOT = Path(__file__).parents[2]
NOON = datetime(2026, 3, 4, 12, tzinfo=UTC).timestamp()
CLUB = -1001234567890


@pytest.fixture
async def export(play, database_url, make24_here):
    """Ann answers in a club in Tokyo at noon and a day later, and Bob makes a claim elsewhere."""

    async def add(context, person, chat_id, score, at):
        await context.store.people.add(person)
        hand = Hand.of((1, 2, 3, 12), Rules(target=36))
        await context.publish(Attempted(person.id, chat_id, "match", hand, score, at, chat_id < -2))

    ann, bob = Person(1, "@Анна"), Person(2, "Bob")
    await play.set_profile(CLUB, time_zone="Asia/Tokyo")
    for at in (NOON, NOON + DAY + 0.1239):
        await play(add, ann, CLUB, Score(ann.id, Feat.ANSWER, "12*3/(2-1)", 2.25, 80), at)
    await play(add, bob, -2, Score(bob.id, Feat.FALSE_CLAIM, None, 3, -50), NOON + 2 * DAY)

    async def run(*arguments):
        return await make24_here("export", *arguments, DATABASE_URL=database_url)

    return run


async def test_a_groups_old_id_leads_to_its_supergroup(export, play):
    await play(lambda context: context.store.chats.change(-77, moved_to=CLUB))
    assert len((await export("--chat", "-77")).out.splitlines()) == 2


async def test_a_season_is_a_chats(export):
    assert (await export("--since", "season")).status == 2
    assert len((await export("--since", "season", "--chat", str(CLUB))).out.splitlines()) == 2


async def test_each_line_is_what_json_dumps_writes(export):
    lines = (await export()).out.splitlines()
    assert lines == [json.dumps(json.loads(line)) for line in lines]
    assert lines[1:] == [
        '{"chat_id": -1001234567890, "user_id": 1, "cards": [1, 2, 3, 12],'
        ' "expression": "12*3/(2-1)", "points": 80, "seconds": 2.25, "kind": "answer",'
        ' "mode": "match", "ranked": true, "at": "2026-03-05T12:00:00.123+00:00", "target": 36}',
        '{"chat_id": -2, "user_id": 2, "cards": [1, 2, 3, 12],'
        ' "expression": null, "points": -50, "seconds": 3.0, "kind": "false_claim",'
        ' "mode": "match", "ranked": false, "at": "2026-03-06T12:00:00.000+00:00", "target": 36}',
    ]


async def test_the_csv_has_the_same_fields_and_names_and_one_chats_is_in_its_zone(export):
    async def rows(*arguments):
        out = (await export("--csv", *arguments)).out
        return list(csv.DictReader(StringIO(out.removeprefix("\ufeff"))))

    first, _, claim = await rows()
    assert first.keys() == {"name", *json.loads((await export()).out.splitlines()[0])}
    assert (first["name"], first["at"]) == ("'@Анна", "2026-03-04 12:00:00")
    assert (claim["points"], claim["expression"], claim["ranked"]) == ("-50", "", "0")
    (second,) = await rows("--chat", str(CLUB), "--since", "2026-03-04 21:01")
    assert second["at"] == "2026-03-05 21:00:00"


async def test_a_chat_or_a_time_picks_results_and_a_wrong_one_is_named(export):
    for arguments, count in (("--chat -2", 1), (f"--chat={CLUB}", 2), ("--since 2026-03-05", 2)):
        assert len((await export(*arguments.split())).out.splitlines()) == count, arguments
    unknown = await export("--chat", "2")
    assert (unknown.out, unknown.status) == ("", 0)
    assert "A group's id is negative" in unknown.err
    for option, value in (("--since", "soon"), ("--chat", "9" * 20)):
        refused = await export("--csv", option, value)
        assert (refused.out, refused.status) == ("", 2)
        assert f"{option} {value}:" in refused.err


def since(text):
    seasons = [Season(2, "Spring", begun_at=NOON - 60)]
    at = read_since(text, NOON, "UTC+9:00", seasons)
    return f"{local_time(at, 'UTC+9:00'):%Y-%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("texts", "meant"),
    [
        ("2026-02-25|2026/2/25|25 Feb| February 25th, 2026|25.2.2026|20260225", "2026-02-25 00:00"),
        ("2026-02-25 21:00|2026-02-25T12:00:00.000+00:00|2026-02-25t12:00z", "2026-02-25 21:00"),
        ("7d|7 days|1 Week ago|168h", "2026-02-25 21:00"),
        ("week|Monday", "2026-03-02 00:00"),
        ("yesterday", "2026-03-03 00:00"),
        ("2026|january|2026-01", "2026-01-01 00:00"),
        ("season|Spring", "2026-03-04 20:59"),
    ],
)
def test_since_as_people_type_it(texts, meant):
    assert {since(text) for text in texts.split("|")} == {meant}


@pytest.mark.parametrize("text", ["", "7", "1/2", "2026-02-30", "tomorrow", "25 Feb or so"])
def test_any_other_since_is_refused(text):
    with pytest.raises(BadInput, match="give one past date"):
        since(text)


def test_the_manual_lists_every_mode_that_is_written_or_that_a_release_stored():
    at_tables = Mode.family().keys() - {Mode.name}
    at_tables = {name for name in at_tables if Mode.family()[name].__module__.startswith("bot.")}
    courses = [kind for feature in FEATURES for kind in feature.courses if kind.gives_points]
    in_runs = {kind.name for kind in courses} - {"duel"}  # it has points, and stores no results
    dumps = "".join(path.read_text("utf-8") for path in ROOT.glob("tests/storage/releases/*.sql"))
    stored = set(re.findall(r"""INSERT INTO "results" VALUES\([-\d,]+'(\w+)'""", dumps))
    assert "open_match" in stored
    (row,) = re.findall(r"^\| `mode` \|(.*)", (ROOT / "docs/operating.md").read_text("utf-8"), re.M)
    assert set(re.findall(r"`(\w+)`", row)) == at_tables | in_runs | stored
