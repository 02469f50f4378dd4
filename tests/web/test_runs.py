import asyncio

import pytest

import solver
from bot.features.account import play
from tests.stage import ANN, BOB, solution
from tests.web.calling import WEB_URL, right_answer


def wrong_answer(run):
    cards = run["hand"]["cards"]
    attempts = (sign.join(map(str, cards)) for sign in "+*-")
    return next(text for text in attempts if not solver.check(text, cards))


async def test_every_repeated_move_counts_once(stage, caller):
    ann = caller(ANN)
    run = await ann.post("daily")
    told = {"id", "cards", "target", "whole", "level", "hints", "hints_left", "forfeited"}
    assert set(run["hand"]) == told
    assert run["hand"]["hints"] == []

    async def twice(move, **more):
        return await asyncio.gather(*(ann.move(run, move, **more) for _ in range(2)))

    assert [len(each["hand"]["hints"]) for each in await twice("hint", taken=0)] == [1, 1]
    for each in await twice("answer", expression=wrong_answer(run)):
        assert each["feedback"].startswith("❌ That makes")
    stage.clock.time += 7
    first, second = await twice("answer", expression=right_answer(run))
    assert first["hand"] == second["hand"]
    assert first["solved"] == 1
    assert second["solved"] == 1
    assert (await ann.move(run, "pass"))["number"] == 2
    assert await stage.rows("SELECT hints, wrong_tries, seconds FROM history") == [(1, 1, 7)]
    assert await stage.rows("SELECT points FROM results") == [(first["points"],)]


async def test_a_player_reaches_only_their_own_run(caller):
    run = await caller(ANN).post("daily")
    path, move = f"runs/daily/{run['key']}", {"move": "pass", "hand": run["hand"]["id"]}
    assert (await caller(BOB).send("POST", path, move))[0] == 404
    assert (await caller(BOB).send("GET", f"daily/{run['key']}"))[0] == 404
    await caller(BOB).post("daily")
    assert (await caller(BOB).call("POST", path, move))["finished"] is None
    assert (await caller(ANN).post("daily"))["hand"] == run["hand"]
    assert (await caller(ANN).get(f"daily/{run['key']}"))["hands"] == []


async def test_reading_a_lesson_costs_the_next_hand_no_time(stage, caller):
    ann = caller(ANN)
    run = await ann.post("daily")
    passed = await ann.move(run, "pass")
    lesson = passed["finished"]["lesson"]
    assert passed["hand"] is None
    assert lesson["cards"] == run["hand"]["cards"]
    assert solver.check(lesson["solution"], lesson["cards"])
    stage.clock.time += 60
    assert (await ann.solve(await ann.move(passed, "next")))["finished"]["seconds"] == 0


async def test_a_run_moves_between_the_chat_and_the_table(stage, caller):
    chat, ann = stage.private(ANN), caller(ANN)
    deal = await chat.ask(ANN, "/practice")
    address = deal.buttons["🃏 Play at the card table"]["web_app"]["url"]
    key = address.removeprefix(f"{WEB_URL}?start=practice-")
    run = await ann.post(f"runs/practice/{key}", move="next")
    assert tuple(run["hand"]["cards"]) == deal.cards
    run = await ann.solve(run)
    assert await chat.wait() == []
    deal = await chat.ask(ANN, "/practice")
    assert deal.cards == tuple(run["hand"]["cards"])
    await chat.ask(ANN, solution(deal))
    assert (await ann.get("progress"))["solved"] == 2


async def test_opening_the_table_leaves_a_game_in_the_private_chat_alone(stage, caller):
    chat = stage.private(ANN)
    deal = await chat.deal()
    await caller(ANN).post("practice")
    assert (await chat.ask(ANN, solution(deal))).text.startswith("🏆")


async def test_a_peek_in_the_chat_forfeits_the_hand_at_the_table(stage, caller):
    run = await caller(ANN).post("daily")
    await stage.private(ANN).say(ANN, f"/solve {' '.join(map(str, run['hand']['cards']))}")
    after = await caller(ANN).solve(run)
    assert after["number"] == 2
    assert after["points"] == 0
    assert after["solved"] == 0


async def test_guests_are_not_placed_among_telegrams_players(nobody, caller):
    guest, ann = await nobody.as_guest(), caller(ANN)
    run = await guest.solve(await guest.post("daily"))
    await ann.move(await ann.post("daily"), "pass")
    for player in (ann, guest):
        result = await player.get(f"daily/{run['key']}")
        assert result["place"] == 1
        assert result["players"] == 1


async def test_practice_takes_any_rules_that_have_a_hand(caller):
    ann = caller(ANN)
    rules = {"target": 10, "size": 3, "highest": 9, "whole": True}
    run = await ann.post("practice", rules=rules)
    assert len(run["hand"]["cards"]) == 3
    assert run["hand"]["target"] == 10
    assert run["hand"]["whole"] is True
    assert (await ann.solve(run))["solved"] == 1
    status, refusal = await ann.send("POST", "practice", {"rules": rules | {"target": 997}})
    assert status == 422
    assert refusal["message"].startswith("No hand can be solved")


async def test_arithmetic_in_a_persian_hint_stays_left_to_right(stage, caller):
    stage.deck.top.append((1, 1, 3, 8))
    ann = caller(ANN)
    run = await ann.post("daily")
    path = f"runs/daily/{run['key']}"
    for taken in range(3):
        move = {"move": "hint", "hand": run["hand"]["id"], "taken": taken}
        _, hinted = await ann.send("POST", path, move, headers={"Accept-Language": "fa"})
    assert hinted["hand"]["hints"][2].endswith("\u20663 × 8 = 24\u2069")


@pytest.mark.parametrize("move", ["/skip", "/hint", "answer", "/a 1+1", "Pass", "Hint"])
async def test_the_chat_shows_a_hand_before_it_takes_a_move_for_it(stage, caller, move):
    chat, ann = stage.private(ANN), caller(ANN)
    stale = await chat.ask(ANN, "/daily")
    run = await ann.solve(await ann.post("daily"))
    if move in stale.buttons:
        await chat.press(ANN, stale, move)
    else:
        await chat.say(ANN, solution(stale) if move == "answer" else move)
    shown = chat.chat.posted[-1]
    assert shown.text.startswith("You played on")
    assert list(shown.cards) == run["hand"]["cards"]
    assert (await ann.get(f"runs/daily/{run['key']}"))["hand"] == run["hand"]
    assert "✅" in (await chat.say(ANN, solution(shown)))[-1].text
    assert await stage.rows("SELECT SUM(wrong_tries + hints), COUNT(*) FROM history") == [(0, 2)]


async def test_looking_and_hinting_at_the_table_leave_the_chats_hand_playable(stage, caller):
    chat, ann = stage.private(ANN), caller(ANN)
    deal = await chat.ask(ANN, "/daily")
    await ann.move(await ann.post("daily"), "hint")
    await ann.post("practice")
    assert "✅" in (await chat.ask(ANN, solution(deal))).text


async def test_the_chat_catches_up_with_a_pause_and_with_the_end(stage, caller):
    chat, ann = stage.private(ANN), caller(ANN)
    await chat.ask(ANN, "/daily")
    run = await ann.move(await ann.post("daily"), "pass")
    assert "Daily 2 of 3" in (await chat.ask(ANN, "/skip")).text
    await ann.solve(await ann.solve(await ann.move(run, "resume")))
    assert "⬛🟩🟩" in (await chat.ask(ANN, "/skip")).text


async def test_a_pause_outlasts_a_repeated_answer_and_costs_no_time(stage, caller):
    ann = caller(ANN)
    assert (await ann.get("daily"))["key"] is None
    run = await ann.post("daily")
    for _ in range(2):
        paused = await ann.move(run, "answer", expression=right_answer(run), pause=True)
        stage.clock.time += 100
    assert paused == await ann.move(paused, "resume")
    assert paused["hand"] is None
    assert paused["finished"]["solved"] is True
    assert (await ann.solve(await ann.move(paused, "next")))["finished"]["seconds"] == 0


@pytest.mark.parametrize(("course", "timed"), [("practice", 12), ("daily", 212)])
async def test_time_away_is_left_out_of_all_but_points(stage, caller, course, timed):
    ann = caller(ANN)
    run = await ann.post(course)
    for seconds, move in ((7, "leave"), (200, "resume")):
        stage.clock.time += seconds
        await ann.move(run, move)
    stage.clock.time += 5
    assert (await ann.solve(run))["finished"]["seconds"] == timed
    assert (await ann.get("progress"))["levels"][0]["usual_seconds"] == 12


async def test_progress_counts_every_hand(stage, caller, monkeypatch):
    monkeypatch.setattr(play, "_HANDS_SHOWN", 2)
    ann = caller(ANN)
    await ann.move(await ann.solve(await ann.solve(await ann.post("practice"))), "pass")
    shown = await ann.get("progress")
    assert shown["solved"] == 2
    assert shown["tried"] == 3
    assert shown["recent"] == 2


async def test_rules_are_the_persons_own_on_both_surfaces(stage, caller):
    ann = caller(ANN)
    await ann.call("PATCH", "me", {"rules": {"highest": 9, "whole": True}})
    assert "Whole numbers only" in (await stage.private(ANN).deal()).text
    assert (await caller(BOB).get("me"))["rules"]["highest"] == 13
    hopeless = {"rules": {"target": 997, "size": 3, "highest": 2}}
    assert (await ann.send("PATCH", "me", hopeless))[0] == 422
    assert (await ann.get("me"))["rules"]["highest"] == 9


async def test_a_feed_tells_only_of_the_watchers_own_run(caller):
    run = await caller(ANN).post("daily")
    for user, hand in ((ANN, run["hand"]["id"]), (BOB, None)):
        async with await caller(user).watch("run", f"daily-{run['key']}") as socket:
            assert (await socket.receive_json())["shared"] == {"hand": hand, "hints": 0}
