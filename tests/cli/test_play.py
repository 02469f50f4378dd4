from signal import SIGINT

from tests.stage import until


async def test_piped_play_with_another_player_and_buttons(make24, server, tmp_path):
    typed = "/24 3 3 8 8\nann: 3+3+8+8\n[Nothing]\nbob: [8][/][(][3][-][8][÷][3][)]\n[next]\n"
    game = await make24("play", typed=typed + "/stats\n" * 25, TELEGRAM_BOT_TOKEN=None)
    assert game.status == 0
    assert game.err == ""
    for text in ("makes 22", "no [nothing] button", "🏆 bob"):
        assert text in game.out
    assert game.out.count("Make 24 from") == 2
    assert game.out.count("📊") == 25
    assert [path.name for path in tmp_path.glob("*.db")] == ["make24-play.db"]
    assert not server.calls


async def test_a_game_goes_on_in_the_next_run(make24_here):
    await make24_here("play", "--lang", "zh", typed="/24 1 2 3 4")
    assert "答对了" in (await make24_here("play", typed="1*2*3*4")).out


async def test_ctrl_c_leaves_quietly(start):
    game = await start("play")
    await until(lambda: game.out)
    await game.ended(SIGINT)
    assert game.status == 0
    assert game.err == ""


async def test_a_race_is_played_in_each_players_private_chat(make24_here):
    typed = (
        "/race\nann: [Join]\n[Start now]\nann: [Hint]\nann: /skip\nann: /group\nann: /top\n/stop"
    )
    game = await make24_here("play", typed=typed)
    for text in ("ann│ 🃏 Make 24", "Hint 1 of 3", "ann│ ⏭", "  │ 🏅 Leaderboard", "beat 1 player"):
        assert text in game.out


async def test_a_match_gives_each_player_a_hand_and_reacts_to_their_answers(make24_here):
    typed = "/match\nann: [Deal me in]\nann: (1+1)*12*1\nann: [Hint]\n/stop"
    game = await make24_here("play", typed=typed)
    for text in ("Round 1 of 10", "Make 24 from 1 1 1 12", "👍", "✅ ann", "Match stopped"):
        assert text in game.out


async def test_output_in_a_code_page_that_has_no_cards(make24):
    windows = {"PYTHONUTF8": None, "PYTHONIOENCODING": "cp1252"}
    game = await make24("play", typed="/24 3 3 8 8\n8/(3-8/3)", afresh=True, **windows)
    assert game.status == 0
    assert game.err == ""
    assert "8 ÷ (3 − 8 ÷ 3) = 24" in game.out


async def test_a_duel_and_a_sprint_are_played_in_the_terminal(make24_here):
    typed = "/duel\nann: [Play]\nbob: [Play]\n" + "ann: /skip\nbob: /skip\n" * 5
    game = await make24_here("play", typed=typed + "ann: /sprint\nann: /stop\n")
    for text in ("Duel 5 of 5", "The duel is a draw", "Sprint: 3:00 left", "Best ever: 0"):
        assert text in game.out


async def test_a_link_to_share_can_be_followed_by_another_player(make24_here):
    game = await make24_here("play", "--private", typed="/duel\nbob: [Challenge a friend]\n")
    assert "bob│ 🃏 Make 24" in game.out
