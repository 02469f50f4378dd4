"""Questions in words, hints and checks, and how they meet the games."""

import re

import pytest

import solver
from tests.features.solving.test_chat import PEEKED
from tests.stage import ANN, BOB, CAT, solution

ANSWER = "8 ÷ (3 − 8 ÷ 3) = 24"


@pytest.fixture
def anns(stage):
    return stage.private(ANN)


async def test_a_group_is_answered_only_when_it_speaks_to_the_bot(group):
    question = "how do I make 24 with 3 3 8 8?"
    assert await group.say(ANN, question) == await group.say(ANN, "2*6+4+8") == []
    reply = await group.ask(ANN, f"@Make24Bot {question}")
    assert ANSWER in reply.spans("spoiler")[0]
    assert "1 5 5 5 · " in (await group.ask(BOB, "and 1 5 5 5?", reply_to=reply.id)).text
    assert await group.say(BOB, "thanks a lot!", reply_to=reply.id) == []


async def test_talk_about_a_deal_is_no_question(group):
    deal = await group.deal(3, 3, 8, 8)
    assert await group.say(BOB, "3 3 8 8 is hard", reply_to=deal.id) == []
    assert "in play here" in (await group.ask(BOB, "@Make24Bot solve 3 3 8 8")).text
    await group.ask(CAT, "8/(3-8/3)")
    assert await group.say(BOB, "8+8+3+3", reply_to=deal.id) == []


async def test_a_wrong_answer_gets_its_value_and_buttons_but_no_solution(anns):
    for command in ["", "/check ", "/solve "]:
        reply = await anns.ask(ANN, f"{command}8/(8-3/3)")
        assert reply.text.splitlines() == ["❌ That makes 8/7, not 24", "3 3 8 8"], command
        reply = await anns.tap(ANN, reply, "Hint")
        assert reply.text.endswith("This one has a fraction on the way."), command
        reply = await anns.tap(ANN, reply, "Answer")
        assert ANSWER in reply.text, command
        assert reply.buttons == {}, command


async def test_a_right_answer_gets_its_idea_and_the_count_of_other_ways(anns):
    others = len(solver.solve((2, 4, 6, 8))) - 1
    for text in ["2*6+4+8", "/check 2*6=12, 12+4=16, 16+8=24"]:
        assert (await anns.ask(ANN, text)).text.splitlines() == [
            "✅ 2 × 6 + 4 + 8 = 24",
            "2 4 6 8",
            "💡 Multiply, then adjust: get to 12, and add 12.",
            f"There are {others} other ways.",
        ]


async def test_arithmetic_with_no_value_is_told_why(anns):
    assert (await anns.ask(ANN, "8/(3-3)*8")).text == "❌ That divides by zero"


async def test_hints_are_a_ladder_that_survives_a_restart(anns, stage):
    for text in ["/hint 3 3 8 8", "hint for 3 3 8 8"]:
        reply = await anns.ask(ANN, text)
        assert list(reply.buttons) == ["Next hint", "Answer"], text
        assert "/3" not in reply.text, text
        await stage.restart()
        reply = await anns.tap(ANN, reply, "Next hint", "Next hint")
        assert reply.text.splitlines() == [
            "3 3 8 8 · 💡 Hint 3 of 3",
            "This one has a fraction on the way.",
            "Keep the 8 for last. Make 1/3 from 3, 3, and 8.",
            "Start with 8 ÷ 3 = 8/3",
        ]
        assert list(reply.buttons) == ["Answer"], text


async def test_big_hands_have_hints_checks_and_a_closest_value(anns):
    assert "Hint 1 of 3" in (await anns.ask(ANN, "/hint 1 1 1 11 13")).text
    assert (await anns.ask(ANN, "/check 1*1*1*(11+13)")).text.startswith("✅")
    assert "closest you can get" in (await anns.ask(ANN, "/solve 1 1 1 1 1")).text


async def test_no_solution_comes_with_the_closest_value(anns):
    first, second = (await anns.ask(ANN, "/solve 1 1 5 9")).text.splitlines()
    assert first == "1 1 5 9 has no solution for 24."
    assert second.endswith(f" = {solver.closest((1, 1, 5, 9)).value}")


async def test_several_readings_get_a_question(anns):
    reply = await anns.ask(ANN, "3 3 8 8 or 1 5 5 5?")
    assert reply.text == "Which do you mean?"
    reply = await anns.tap(ANN, reply, next(iter(reply.buttons)))
    assert ANSWER in reply.text


@pytest.mark.parametrize("text", ["hint for 3 3 8 8", "three three eight eight", "8/(3-8/3)"])
async def test_every_way_of_asking_is_a_peek(group, stage, text):
    await group.deal(3, 3, 8, 8)
    await stage.private(BOB).ask(BOB, text)
    await stage.inline(CAT, text)
    assert [(await group.ask(user, "8/(3-8/3)")).text for user in (BOB, CAT)] == [PEEKED] * 2


async def test_a_wrong_check_is_no_peek_until_a_button_is_pressed(group, stage, anns):
    await group.deal(3, 3, 8, 8)
    await stage.private(BOB).ask(BOB, "8/(8-3/3)")
    await anns.press(ANN, await anns.ask(ANN, "8/(8-3/3)"), "Hint")
    assert (await group.ask(ANN, "8/(3-8/3)")).text == PEEKED
    assert "🏆 Bob" in (await group.ask(BOB, "8/(3-8/3)")).text


async def test_an_old_button_does_not_show_a_hand_that_is_now_in_play(group):
    reply = await group.ask(ANN, "/hint 3 3 8 8")
    await group.deal(3, 3, 8, 8)
    assert "in play here" in await group.press(BOB, reply, "Answer")
    assert "only you can see" in (await group.ask(BOB, "/hint 3 3 8 8")).text


async def test_a_question_never_forfeits_the_hand_of_a_run(anns):
    cards = " ".join(map(str, (await anns.say(ANN, "/daily"))[-1].cards))
    assert "in play here" in (await anns.ask(ANN, f"how do I solve {cards}?")).text
    assert "75% of the points" in (await anns.ask(ANN, f"hint for {cards}")).text


async def test_nor_of_a_daily_that_is_paused(anns):
    deal = (await anns.say(ANN, "/daily"))[-1]
    await anns.ask(ANN, "/stop")
    assert "still playing" in (await anns.ask(ANN, solution(deal))).text


async def test_after_a_run_arithmetic_is_checked_again(anns):
    deal = (await anns.say(ANN, "/daily"))[-1]
    for _ in range(3):
        answer = solution(deal)
        deal = await anns.ask(ANN, answer)
    assert (await anns.ask(ANN, answer)).text == "That hand is over."
    assert (await anns.ask(ANN, "20+2+1+1")).text.startswith("✅")


async def test_inline_hints_are_all_there_under_spoilers(stage):
    (result,) = (await stage.inline(BOB, "hint 4 6 8 8"))["results"]
    assert result["title"] == "Hints for 4 6 8 8"
    assert result["input_message_content"]["message_text"].count("<tg-spoiler>") == 2


@pytest.mark.parametrize("command", ["/24", "/practice"])
async def test_in_private_a_hand_can_be_worked_one_message_at_a_time(anns, stage, command):
    await anns.ask(ANN, command)
    hand = '"cards":[3,3,3,6]'
    for table in ("games", "runs"):
        for (state,) in await stage.rows(f"SELECT state FROM {table}"):
            changed = re.sub(r'"cards":\[[\d,]+\]', hand, state)
            await stage.write(f"UPDATE {table} SET state = '{changed}'")
    assert (await anns.ask(ANN, "3x6=18")).text == "👍 Now make 24 from 3  3  18"
    assert (await anns.ask(ANN, "18+3=22")).text == "❌ One step makes 21, not 22"
    await stage.restart()
    assert (await anns.ask(ANN, "18+3=21")).text == "👍 Now make 24 from 3  21"
    assert (await anns.ask(ANN, "21-3")).text == "❌ That makes 18, not 24"
    await anns.ask(ANN, "3x6=18")
    assert re.match("🏆|✅", (await anns.ask(ANN, "18+3+3")).text)


async def test_the_closest_value_does_not_give_away_a_live_hand(group, anns):
    await group.deal(4, 4, 10, 10)
    assert "in play here" in (await group.ask(BOB, "/solve 4 4 10 10 = 23")).text
    assert (await anns.ask(ANN, "/solve 4 4 10 10 = 23")).text.endswith("= 24")
    assert (await group.ask(ANN, "(10*10-4)/4")).text == PEEKED


AMONG_WORDS = [
    ("is 8/(3-3)*8 right?", "❌ That divides by zero"),
    ("8/(3-8/3对吗", "❌ The brackets"),
    ("does (2+3)*7+1 make 36?", "✅"),
    ("is (8-3)*(8-3) 24?", "❌ That makes 25, not 24"),
    ("3 3 8 8 without fractions", "3 3 8 8 can't"),
    ("make 24 from 24 1 1 1", "1 1 1 24 · "),
    ("can you do 3 3 8 8?", "3 3 8 8 · "),
]


async def test_arithmetic_and_targets_among_words(anns):
    for text, start in AMONG_WORDS:
        assert (await anns.ask(ANN, text, after=10)).text.startswith(start), text
