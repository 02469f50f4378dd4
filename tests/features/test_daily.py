from urllib.parse import unquote

from bot.game.calendar import DAY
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


async def test_the_hands_are_drawn_when_first_asked_for_and_then_kept(stage):
    stage.deck.top.append((1, 2, 3, 4))
    assert await stage.daily_cards() == (1, 2, 3, 4)
    await stage.restart()
    stage.deck.top.append((1, 1, 3, 8))
    assert (await stage.private(ANN).ask(ANN, "/daily")).cards == (1, 2, 3, 4)


async def test_it_waits_for_the_player(stage):
    private = stage.private(ANN)
    deal = await private.deal(command="/daily")
    assert await private.wait(3600) == []
    assert "Daily 2 of 3" in (await private.ask(ANN, solution(deal))).text


async def test_its_day_follows_the_players_time_zone(stage):
    await stage.private(ANN).ask(ANN, "/timezone UTC+13")
    early_hands, report = await play_daily(stage, ANN)
    assert "2026-03-05" in report.text
    assert (await play_daily(stage, BOB))[0] != early_hands
    await stage.wait(DAY)
    assert (await play_daily(stage, BOB))[0] == early_hands
    assert "Streak: 2 days" in (await play_daily(stage, ANN))[1].text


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
    assert "You've had today's try" in (await private.ask(ANN, "/daily")).text


async def test_a_streak_grows_day_by_day_and_ends_with_a_gap(stage):
    streaks, seen = [], set()
    for days in (0, 1, 2):
        await stage.wait(days * DAY)
        hands, report = await play_daily(stage, ANN)
        streaks.append(report.text.splitlines()[4])
        seen.add(tuple(hands))
    assert streaks == ["🔥 Streak: 1 day", "🔥 Streak: 2 days", "🔥 Streak: 1 day"]
    assert len(seen) == 3


async def test_a_peek_earlier_in_the_day_counts(stage):
    first = await stage.daily_cards()
    await stage.inline(ANN, " ".join(map(str, first)))
    private = stage.private(ANN)
    deal = await private.deal(command="/daily", after=3600)
    assert "forfeited" in (await private.ask(ANN, solution(deal))).text


async def test_in_a_group_it_links_to_the_private_chat(group):
    (button,) = (await group.ask(ANN, "/daily")).buttons.values()
    assert button["url"] == "https://t.me/Make24Bot?start=daily"
