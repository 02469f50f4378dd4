"""A new table with a person's or a chat's id fails here, until it says so and a scene fills it."""

import pytest

from bot.game.calendar import DAY
from bot.storage.columns import ChatId, PersonId, metadata
from bot.storage.opening import copy_everything, open_database
from tests.bot_api.refusals import Refusal
from tests.features.duelling import play_a_duel_and_a_sprint
from tests.stage import ADMIN, BOB, link_in, mistake, solution
from tests.storage.contents import columns_by_table, tables_that_mention, tables_with

KEPT_FOR_FAIR_PLAY = {"exclusions", "peeks", "daily_tries"}
FOR_GUESTS = {"tokens", "guests", "pupils", "classes"}
"""tests/features/sets/test_classes.py erases these."""


@pytest.fixture
async def group(stage):
    """A group that is not yet a supergroup, where Bob has left every trace that a player can."""
    group, private, hunting = stage.group("group"), stage.private(BOB), stage.group()
    await group.ask(ADMIN, "/league new")
    for winner in (BOB, ADMIN):
        await group.win(winner)
    await group.wait(5 * DAY)
    await private.say(BOB, solution((await private.say(BOB, "/daily"))[-1]))
    await private.ask(BOB, "/practice")
    await private.press(BOB, await private.ask(BOB, "/top global"), "Show my name")
    await group.ask(BOB, "/daily")
    await group.ask(ADMIN, "/schedule 12:10")
    await group.press(BOB, (await group.wait(-stage.clock.now() % 300))[-1], "I'm in")
    await group.ask(BOB, "/race")
    for owner, button in ((BOB, "Preview it"), (ADMIN, "Start now")):
        invitation = await stage.group().ask(owner, "/set 2")
        await private.press(BOB, await private.ask(BOB, link_in(invitation, "Join")), button)
        private.unread()
    await play_a_duel_and_a_sprint(group, BOB, ADMIN)
    private.unread()
    await private.ask(BOB, "/solve 2 4 6 8")
    await stage.write(f"INSERT INTO given_names VALUES ({ADMIN.id}, {BOB.id}, 'Bobby')")
    await stage.write(f"INSERT INTO dismissals VALUES ({BOB.id}, 'duel-x', {stage.clock.now()})")
    await group.ask(ADMIN, "/season new Spring")
    wanted = BOB.id, group.chat.id, "all", stage.clock.now()
    await stage.write(f"INSERT INTO wanted_exports VALUES {wanted}")
    await hunting.deal(1, 2, 3, 4, command="/hunt", by=BOB)
    await hunting.say(BOB, "1*2*3*4")
    strict = stage.group()
    await strict.ask(ADMIN, "/exclude", reply_to=strict.chat.post(BOB, "hi"))
    await group.win(BOB)
    await group.ask(ADMIN, "/exclude", reply_to=group.chat.post(ADMIN, "hi"))
    deal = await group.deal(command="/match", by=BOB)
    await group.press(BOB, deal, "Hint", "(")
    await group.say(BOB, mistake(deal, BOB))
    return group


def test_every_column_that_names_a_person_or_a_chat_declares_it():
    """The ids of people and chats are the only 64-bit ones that end in `id`, but for these."""
    others = {"round_id", "message_id", "results.id", "outbox.id", "set_aside.id"}
    for column in (it for table in metadata.tables.values() for it in table.columns):
        if column.name.endswith("id") and not others & {column.name, str(column)}:
            assert column.info.keys() & {PersonId, ChatId}, column


async def test_forget_leaves_only_an_exclusion_and_markers_that_expire(group, stage):
    assert (
        await tables_that_mention(stage, BOB.id)
        >= await tables_with(stage, "person_id") - FOR_GUESTS
    )
    private = stage.private(BOB)
    await private.press(BOB, await private.ask(BOB, "/forget"), "Yes, erase it all")
    assert private.unread()[0].text == "Done. Your data is erased."
    assert await tables_that_mention(stage, BOB.id, BOB.name) == KEPT_FOR_FAIR_PLAY
    await stage.wait(4 * DAY)
    assert await tables_that_mention(stage, BOB.id, BOB.name) == {"exclusions"}


async def test_an_upgrade_moves_every_row_of_the_group(group, stage):
    stage.server.refuse("sendMessage", Refusal.flood(60))
    await group.say(BOB, "/top")
    before = await tables_that_mention(stage, group.chat.id)
    assert before >= await tables_with(stage, "chat_id")
    new = group.chat.upgrade(ADMIN)
    await stage.settle()
    assert await tables_that_mention(stage, new.id) == before - {"daily_posts", "duel_posts"}
    assert await tables_that_mention(stage, group.chat.id) == {"chats"}  # which points to the new


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_copy_db_copies_every_table(postgres_url, group, stage, clock):
    async def counts(database):
        names = await columns_by_table(database)
        async with database.reading() as store:
            run = store.connection.exec_driver_sql
            return {name: (await run(f"SELECT count(*) FROM {name}")).scalar() for name in names}

    async with open_database(postgres_url, clock) as target:
        await copy_everything(stage.service.database, target)
        assert await counts(target) == await counts(stage.service.database)
