import sqlite3
from contextlib import closing

import pytest

from tests.bot_api.objects import User
from tests.stage import ANN, BOB
from tests.storage.contents import tables_that_mention


async def test_only_the_player_can_confirm_and_cancelling_changes_nothing(group):
    await group.win(ANN)
    question = await group.ask(ANN, "/forget")
    assert "for someone else" in await group.press(BOB, question, "Yes, erase it all")
    assert await group.press(ANN, question, "Cancel") == "Nothing was changed."
    group.unread()
    assert "Ann" in (await group.ask(BOB, "/top")).text


async def test_using_commands_alone_stores_nothing_about_a_person(group, stage):
    for command in ("/top", "/stats", "/help", "/privacy"):
        await group.ask(BOB, command)
    assert await tables_that_mention(stage, BOB.id, BOB.name) == set()


async def test_the_notice_names_the_history_and_the_sightings(group):
    notice = (await group.ask(ANN, "/privacy")).text
    assert "history of play" in notice
    assert "groups in which you asked" in notice


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_a_forgotten_name_leaves_the_files_within_a_minute(stage, tmp_path):
    def files_with_the_name():
        return {
            path.name for path in tmp_path.glob("test.db*") if b"Xanthippe" in path.read_bytes()
        }

    user = User(77, "Xanthippe")
    group = stage.group(members=[user, ANN])
    for _ in range(3):
        await group.win(user)
    await group.ask(user, "/top")
    assert files_with_the_name()
    await group.press(user, await group.ask(user, "/forget"), "Yes, erase it all")
    await group.wait(59)
    assert files_with_the_name() == set()


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_a_backups_long_read_only_puts_that_off(group, tmp_path):
    await group.win(ANN)
    with closing(sqlite3.connect(tmp_path / "test.db")) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM people").fetchall()
        await group.wait(20)
        assert "🏆" in (await group.win(BOB)).text
    await group.wait(20)
    assert (tmp_path / "test.db-wal").stat().st_size == 0
