import csv
from io import StringIO

import pytest

from bot.features.account import export
from bot.game.calendar import DAY, HOUR
from tests.bot_api.objects import User
from tests.stage import ADMIN, ANN, BOB, CAT, Scene, link_in


def rows_in(message, delimiter=","):
    return list(csv.DictReader(StringIO(message.document.decode("utf-8-sig")), delimiter=delimiter))


async def exported(group, private, words="", admin=ADMIN):
    await group.ask(admin, f"/export {words}", after=20)
    (message,) = private.unread()
    return message


async def test_an_admin_gets_only_this_groups_results_in_private_with_names_as_text(group, stage):
    private = stage.private(ADMIN)
    await group.ask(ADMIN, "/timezone Asia/Tokyo")
    await group.win(User(7, '=1+1, "<b>"'), 3, 3, 8, 8)
    await stage.group().win(BOB)
    await stage.private(ANN).win(ANN)
    assert "Only an admin" in (await group.ask(ANN, "/export")).text
    message = await exported(group, private)
    assert message.text.startswith("📄 Club · All time\nTimes are in Asia/Tokyo.")
    assert rows_in(message) == [
        {
            "chat_id": str(group.chat.id),
            "user_id": "7",
            "name": '\'=1+1, "<b>"',
            "cards": "3 3 8 8",
            "expression": "8 ÷ (3 − 8 ÷ 3)",
            "points": "197",
            "seconds": "2",
            "kind": "answer",
            "mode": "single",
            "ranked": "1",
            "at": "2026-03-04 21:00:09",
            "target": "24",
        }
    ]
    assert not any(posted.document for posted in group.chat.posted)


async def test_a_period_is_as_top_takes_it_in_the_groups_zone(group, stage, monkeypatch):
    monkeypatch.setattr("bot.storage.scores._EXPORTED_AT_ONCE", 1)
    private = stage.private(ADMIN)
    await group.ask(ADMIN, "/timezone Asia/Tokyo")
    await stage.wait(4 * DAY + 2 * HOUR)  # to 23:00 there on Sunday
    await group.win(ANN)
    await stage.wait(HOUR)
    await group.win(BOB)
    await group.ask(ADMIN, "/season new Spring")
    await group.win(CAT)
    for words, names in {
        "last week": "Ann",
        "9 March": "Bob Cat",
        "2026": "Ann Bob Cat",
        "last season": "Ann Bob",
        "spring": "Cat",
    }.items():
        rows = rows_in(await exported(group, private, words))
        assert [row["name"] for row in rows] == names.split(), words
    nothing = await exported(group, private, "february")
    assert nothing.text == "📄 Club · February 2026\nNobody scored."
    assert "For example: /export last month" in (await group.ask(ADMIN, "/export soon")).text
    assert private.unread() == []


async def test_the_file_is_in_the_admins_language(group, stage):
    admin = User(ADMIN.id, "Admin", "es")
    await group.win(ANN)
    (row,) = rows_in(await exported(group, stage.private(admin), admin=admin), ";")
    assert row["nombre"] == "Ann"


async def test_an_admin_who_has_never_started_the_bot_gets_it_by_a_link_that_lapses(stage):
    group = stage.group("group")
    await group.win(ANN)
    start = link_in(await group.ask(ADMIN, "/export week"), "Get the file")
    assert "Send /export in a group" in (await stage.private(BOB).ask(BOB, start)).text
    assert "Send /export in a group" in (await group.ask(ADMIN, start)).text
    await Scene(stage, group.chat.upgrade(ADMIN)).wait(5)
    private = stage.private(ADMIN)
    assert [row["name"] for row in rows_in(await private.ask(ADMIN, start))] == ["Ann"]
    assert "Send /export in a group" in (await private.ask(ADMIN, start, after=600)).text


async def test_an_anonymous_admin_has_no_private_chat(group):
    group.chat.post_anonymously("/export")
    (refusal,) = await group.wait()
    assert "under your own name" in refusal.text


@pytest.mark.parametrize(("spare_bytes", "is_sent"), [(0, True), (-1, False)])
async def test_a_file_that_telegram_would_refuse_is_not_sent(
    group, stage, monkeypatch, spare_bytes, is_sent
):
    private = stage.private(ADMIN)
    await group.win(ANN)
    size = len((await exported(group, private)).document)
    monkeypatch.setattr(export, "_MOST_BYTES", size + spare_bytes)
    message = await exported(group, private)
    assert bool(message.document) == is_sent
    assert ("Ask for a shorter period" in message.text) != is_sent
