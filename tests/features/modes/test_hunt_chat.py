from tests.bot_api.refusals import Refusal
from tests.stage import ANN, BOB, CAT


async def test_each_idea_scores_once_and_close_finds_share_a_message(group, stage):
    deal = await group.deal(1, 2, 3, 4, command="/hunt")
    assert "find all 3 solutions" in deal.text
    assert await group.say(ANN, "1*2*3*4") + await group.say(BOB, "(1+3)*(2+4)", after=1) == []
    await stage.restart()
    (news,) = await group.wait(2)
    assert news.text.splitlines() == [
        "✅ 1 × 2 × 3 × 4 Ann +40",
        "✅ (1 + 3) × (2 + 4) Bob +70",
        "🔎 1 solution left",
    ]

    repeat = await group.ask(CAT, "4*3*2/1")
    assert repeat.text == "🔁 That's the same idea as Ann's 1 × 2 × 3 × 4"
    end = await group.ask(CAT, "4*(1+2+3)")
    assert "Every solution of 1 2 3 4 is found" in end.text
    assert await stage.rows("SELECT points, wins, attempts FROM records ORDER BY person_id") == [
        (40, 1, 1),
        (70, 1, 1),
        (55, 1, 1),
    ]


async def test_news_that_is_still_waiting_never_follows_the_end(group, server):
    def refuse(method, given):
        if method == "sendMessage":
            raise Refusal.flood(10)

    await group.deal(1, 2, 3, 4, command="/hunt")
    server.interceptor = refuse
    await group.say(ANN, "1*2*3*4")
    await group.say(ANN, "/stop", after=4)
    server.interceptor = None
    (end,) = await group.wait(20)
    assert "Ann +40" in end.text
