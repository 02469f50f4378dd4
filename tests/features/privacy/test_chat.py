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
    assert ("history of play" in notice, "groups in which you asked" in notice) == (True, True)
