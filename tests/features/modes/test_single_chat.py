from io import BytesIO

from PIL import Image

import solver
from tests.bot_api.objects import BOT
from tests.stage import ADMIN, ANN, BOB, CAT, solution


async def test_a_deal_shows_its_cards_as_numbers_and_as_a_picture(group):
    deal = await group.deal(1, 1, 11, 13)
    assert deal.spans("code") == ["1 1 11 13"]
    assert [[key["text"] for key in row] for row in deal.rows] == [
        ["1", "1", "11", "13"],
        [*"+−×÷"],
        [*"()⌫", "Hint"],
    ]
    assert Image.open(BytesIO(deal.photo)).format == "PNG"


async def test_the_result_lists_only_the_other_ways_and_next_deals_again(group):
    await group.deal(1, 2, 3, 4)
    result = await group.ask(BOB, "4*(1+2+3)")
    assert result.spans("code")[1:] == ["1 × 2 × 3 × 4 = 24", "(1 + 3) × (2 + 4) = 24"]
    await group.press(CAT, result, "Next")
    (deal,) = group.unread()
    assert deal.is_deal
    assert await group.press(ANN, result, "Next") == (
        f"{deal.spans('code')[0]} is still in play. Make 24. A new game can start when this one is"
        " over. Its starter or an admin can /stop it."
    )


async def test_an_answer_can_be_addressed_to_the_bot(stage):
    for form in ("/a {}", "/A@make24bot {}", "/a{}", "／a {}", "/a 答案是{}吧", "@Make24Bot {}"):
        group = stage.group()
        await group.deal(3, 3, 8, 8)
        assert "🏆 Bob" in (await group.ask(BOB, form.format("8/(3-8/3)"))).text, form


async def test_an_answer_that_holds_a_command_entity_counts(group):
    await group.deal(1, 2, 5, 8)
    assert "🏆 Bob" in (await group.ask(BOB, "8*(1+5)/2")).text


async def test_chat_gets_no_reply_and_leaves_no_mark(group, stage):
    await group.deal(3, 3, 8, 8)
    for text in ("hello", "24", "3 3 8 8", "see you at 8:30", "2+2", "none", "we won 3-2"):
        assert await group.say(BOB, text) == []
    assert await stage.rows("SELECT * FROM records") == []
    assert await stage.rows("SELECT * FROM people") == []


async def test_plain_words_never_reach_the_database(group, stage):
    await group.say(BOB, "good evening")
    assert await stage.rows("SELECT * FROM seen_events") == []


async def test_arithmetic_in_reply_to_the_deal_is_always_an_attempt(group):
    deal = await group.deal(3, 3, 8, 8)
    assert "unused" in (await group.ask(BOB, "2+2", reply_to=deal.id)).text
    assert await group.say(BOB, "too hard!", reply_to=deal.id) == []


async def test_anyone_may_skip_after_half_the_time_and_an_admin_at_once(group):
    await group.deal()
    assert "in 50 s" in (await group.ask(BOB, "/skip", after=10)).text
    assert "Skipped" in (await group.ask(BOB, "/skip", after=50)).text
    await group.deal()
    assert "Skipped" in (await group.ask(ADMIN, "/skip")).text
    assert "No hand" in (await group.ask(ADMIN, "/skip")).text


async def test_only_the_starter_or_an_admin_may_stop(group):
    for stopper in (ANN, ADMIN):
        await group.deal(by=ANN)
        assert "Only whoever started it" in (await group.ask(BOB, "/stop")).text
        assert "Stopped" in (await group.ask(stopper, "/stop")).text


async def test_a_level_can_be_asked_for_and_next_keeps_it(stage):
    for command, level in (("/24easy", "easy"), ("/24 EXPERT", "expert"), ("／２４ 困难", "hard")):
        group = stage.group()
        deal = await group.deal(command=command)
        await group.press(BOB, await group.ask(BOB, solution(deal)), "Next")
        (again,) = group.unread()
        assert solver.level(deal.cards) == level
        assert solver.level(again.cards) == level


async def test_a_chosen_hand_counts_for_nothing(group, stage):
    await group.deal(command="/24 8,3,8,3")
    await group.ask(BOB, "8+8+3+3")
    assert (await group.ask(ANN, "8/(3-8/3)")).text.startswith("🏆 Ann got it in 4.0 s\n")
    assert await stage.rows("SELECT * FROM records") == []


async def test_a_command_that_cannot_be_done_says_why(group):
    for command, reply in (
        ("/24 1 1 1 1", "has no solution"),
        ("/24 1 2", "a hand has 3 to 5 cards"),
        ("/24 impossible", "I don't understand impossible"),
        ("/a", "Put your answer after it"),
        ("/a 8*3", "No hand is in play"),
        (f"/nonsense@{BOT.username}", "I don't know that command"),
    ):
        assert reply in (await group.ask(ANN, command)).text


async def test_a_wrong_attempt_learns_why(group):
    await group.deal(3, 3, 8, 8)
    for attempt, why in (
        ("3**3-8**8", "No powers: only + − × ÷"),
        ("/a " + "1+" * 300, "That's too long: at most 500 characters"),
        ("/a <b>hello", "I need arithmetic here, like (1+2+3)*4"),
    ):
        assert (await group.ask(BOB, attempt)).text == f"❌ {why}"
