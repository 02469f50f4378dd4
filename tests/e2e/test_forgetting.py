from bot.game.calendar import DAY
from bot.storage.schema import metadata
from tests.stage import ADMIN, ANN, BOB, mistake, solution


async def tables_that_mention(stage, player):
    dumps = {name: str(await stage.rows(f"SELECT * FROM {name}")) for name in metadata.tables}
    return {name for name, dump in dumps.items() if str(player.id) in dump or player.name in dump}


async def test_forget_leaves_only_an_exclusion_and_markers_that_expire(group, stage):
    private, hunting, strict = stage.private(BOB), stage.group(), stage.group()
    await private.ask(BOB, solution(await private.deal(command="/daily", by=BOB)))
    await private.say(BOB, "/stop")
    await private.ask(BOB, "/solve 2 4 6 8")
    await strict.ask(ADMIN, "/exclude", reply_to=strict.chat.post(BOB, "hi"))
    await hunting.deal(1, 2, 3, 4, command="/hunt", by=BOB)
    await hunting.say(BOB, "1*2*3*4")
    deal = await group.deal(command="/match", by=BOB)
    await group.press(BOB, deal, "Hint", "(")
    await group.ask(BOB, mistake(deal))

    await private.press(BOB, await private.ask(BOB, "/forget"), "Yes, erase it all")
    assert private.unread()[0].text == "Done. Your data is erased."
    assert await tables_that_mention(stage, BOB) == {"exclusions", "peeks", "daily_tries"}
    await stage.wait(DAY)
    assert await tables_that_mention(stage, BOB) == {"exclusions"}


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
    assert await tables_that_mention(stage, BOB) == set()


async def test_forgetting_is_no_way_out_of_paying_for_hints(group):
    deal = await group.deal()
    await group.press(BOB, deal, "Hint")
    await group.press(BOB, await group.ask(BOB, "/forget"), "Yes, erase it all")
    group.unread()
    assert "can't score" in (await group.ask(BOB, solution(deal))).text
