import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.storage.opening import copy_everything, open_database, upgrade
from tests.stage import ANN, BOB, PEOPLE, Scene

RELEASES = sorted(path.stem for path in Path(__file__).parent.glob("*.sql"))


@pytest.fixture
def chats(server):
    """Their order gives them the ids that the released databases hold, so add only at the end."""
    return {
        "anns": server.private_chat(ANN),
        "bobs": server.private_chat(BOB),
        "club": server.chat(**PEOPLE),
        "hunting": server.chat(**PEOPLE),
        "forum": server.chat(is_forum=True, **PEOPLE),
        "cut_off": server.chat(**PEOPLE),
        "outgrown": server.chat("group", **PEOPLE),
    }


@pytest.fixture
def places(chats, stage):
    return SimpleNamespace(**{name: Scene(stage, chat) for name, chat in chats.items()})


@pytest.fixture
def edit():
    """SQL that puts the release's database into another state that the release could leave."""
    return ""


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def written(release, tmp_path, edit):
    """Restores the release's database, and returns its rows by table."""
    with closing(sqlite3.connect(tmp_path / "test.db")) as database:
        database.executescript(Path(__file__).with_name(f"{release}.sql").read_text("utf-8") + edit)
        database.row_factory = sqlite3.Row
        names = "SELECT name FROM sqlite_master WHERE type = 'table'"
        tables = {name for (name,) in database.execute(names)}
        return {
            table: [dict(row) for row in database.execute(f"SELECT * FROM {table}")]
            for table in tables - {"alembic_version", "sqlite_sequence"}
        }


@pytest.fixture(scope="session")
def upgraded():
    """The file that each release's database became, by the release and its edit."""
    return {}


@pytest.fixture
async def upgraded_url(sqlite_url, release, edit, written, upgraded, tmp_path, clock):
    """The clock is set to the moment when the release's database was written."""
    seen = written.get("seen_updates") or written["seen_events"]
    clock.time = max(row["at"] for row in seen)
    path = tmp_path / "test.db"
    if (release, edit) in upgraded:
        path.write_bytes(upgraded[release, edit])
    else:
        async with open_database(sqlite_url, clock) as database:
            await upgrade(database)
        upgraded[release, edit] = path.read_bytes()
    return sqlite_url


@pytest.fixture
async def database_url(database_url, upgraded_url, chats, server, clock):
    """The stage opens on the release's database."""
    server.updates.ids = count(1_000_000)  # past those that it has seen
    if database_url != upgraded_url:
        async with (
            open_database(upgraded_url, clock) as source,
            open_database(database_url, clock) as target,
        ):
            await copy_everything(source, target)
    return database_url
