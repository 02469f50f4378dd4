from urllib.parse import unquote

from tests.stage import ANN, BOB, CAT, solution


async def play_daily(stage, player, seconds=5, command="/daily"):
    """Returns the hands and the report."""
    private, hands = stage.private(player), []
    messages = await private.say(player, command)
    for _ in range(3):
        hands.append(messages[-1].cards)
        messages = await private.say(player, solution(messages[-1]), after=seconds)
    return hands, messages[-1]


async def test_everyone_gets_the_same_hands_whatever_their_settings(stage):
    await stage.private(BOB).configure("1–9", "30 s", "Real deck", by=BOB)
    anns_hands, _ = await play_daily(stage, ANN)
    bobs_hands, report = await play_daily(stage, BOB, seconds=40, command="/start daily")
    assert anns_hands == bobs_hands
    assert report.text.splitlines()[2:6] == [
        "📅 Daily 24 · 2026-03-04",
        "🟨🟨🟨 · 240 points",
        "🔥 Streak: 1 day",
        "Place 2 of 2 so far today",
    ]
    assert unquote(report.buttons["Share"]["url"]).endswith(
        "\n".join(report.text.splitlines()[2:5])
    )


async def test_a_groups_board_has_its_own_players(group, stage):
    await group.win(ANN)
    await group.win(BOB)
    await play_daily(stage, ANN, seconds=40)
    await play_daily(stage, CAT)
    bobs = stage.private(BOB)
    await bobs.ask(BOB, solution(await bobs.ask(BOB, "/daily")), after=30)
    assert (await group.ask(CAT, "/top daily")).text.splitlines() == [
        "📅 Daily 24 · 2026-03-04",
        "1. 240  Ann · 🟨🟨🟨",
        "2.  60  Bob · 🟩⬜⬜",
    ]


async def test_there_is_one_try_even_after_forgetting(stage):
    private = stage.private(ANN)
    for command in ("/daily", "/skip", "/skip", "/skip"):
        await private.ask(ANN, command)
    assert "⬛⬛⬛" in (await private.ask(ANN, "/daily")).text
    await private.press(ANN, await private.ask(ANN, "/forget"), "Yes, erase it all")
    private.unread()
    assert (await private.ask(ANN, "/daily")).text.splitlines() == [
        "You've played today's hands.",
        "New hands come at midnight, UTC time (/timezone).",
    ]
