import pytest

from tests.stage import ANN, BOB, CAT

PEEKED = "I showed you this hand elsewhere, so you can't score it."


async def test_solve_gives_the_count_the_level_the_solutions_and_the_steps(stage):
    reply = await stage.private(ANN).ask(ANN, "/solve 3，3，8，8")
    assert reply.text.splitlines() == [
        "3 3 8 8 · 1 solution · Expert",
        "8 ÷ (3 − 8 ÷ 3) = 24",
        "",
        "Step by step:",
        "8 ÷ 3 = 8/3",
        "3 − 8/3 = 1/3",
        "8 ÷ (1/3) = 24",
        "💡 A fraction: 8 ÷ (1/3) = 24",
    ]
    assert reply.spans("spoiler") == []


async def test_in_a_group_solutions_are_under_a_spoiler_with_no_links(group):
    reply = await group.ask(ANN, "/solve A 5 5 5")
    assert reply.spans("spoiler") == [reply.text.partition("\n")[2]]
    assert {entity.type for entity in reply.entities} == {"bold", "spoiler"}


QUESTIONS = [
    ("/solve 1 1 1 1", "1 1 1 1 has no solution for 24."),
    ("/solve 10JQK", "10 11 12 13 · 1 solution"),
    ("/solve3388", "3 3 8 8 · 1 solution"),
    ("/solve 2 3 5 7 = 36", "2 3 5 7 → 36 · "),
    ("/solve 1 1 1 11 13", "1 1 1 11 13 · One way to do it\n"),
    ("/solve 1 1 1 1 1 1", "1 1 1 1 1 1 has no solution for 24."),
    ("/solve 11234", "I can read that in more than one way."),
    ("/solve 1 2 3 1000", "A card is at most 999.\nFor example: /solve 3 3 8 8"),
    ("/solve", "Give me 2 to 6 cards."),
    ("/odds", "🎲 80.46% of four-card draws can make 24\n217,817 of 270,725 draws"),
    ("/odds lots", "I don't understand lots."),
    ("/odds 10000", "The target is a whole number"),
    ("/odds 24 1-10", "🎲 87.47% of draws can be solved\nMake 24 · 4 cards · 1–10\n"),
    ("/solve to 36 2 3 5 7", "2 3 5 7 → 36 · "),
    ("/solve 4-6", "4 6 · 1 solution"),
    ("/solve 3 3 8 8 whole", "3 3 8 8 can't make 24 with whole numbers."),
    ("/solve 3 3 8 8 hwole", "I don't understand hwole."),
]


async def test_questions_as_people_write_them(group):
    for command, start in QUESTIONS:
        assert (await group.ask(ANN, command, after=60)).text.startswith(start), command


async def test_a_live_hand_is_declined_in_every_topic_of_its_chat(stage):
    forum = stage.group(is_forum=True)
    await forum.deal(3, 3, 8, 8)
    for command in ("/solve 8 3 8 3", "/solve 3 3 8 8 1", "/solve 3 8 8", "/24 3 3 8 8"):
        assert "in play here" in (await forum.ask(BOB, command, topic=7, after=5)).text, command
    assert "🏆 Bob" in (await forum.ask(BOB, "8/(3-8/3)")).text


@pytest.mark.parametrize(
    "command", ["/solve 3 3 8 8", "/solve 3 3 8 = 3", "/solve 3 3 8 8 2 = 48", "/24 3388"]
)
async def test_whoever_peeks_elsewhere_gets_the_answer_but_cannot_score(group, stage, command):
    deal = await group.deal(3, 3, 8, 8)
    assert "3 3 8" in (await stage.private(BOB).ask(BOB, command)).text
    assert (await group.ask(BOB, "8/(3-8/3)")).text == PEEKED
    assert PEEKED in await group.press(BOB, deal, *"8÷(3−8÷3)")
    assert "🏆 Cat" in (await group.ask(CAT, "8/(3-8/3)")).text


async def test_inline_results_are_personal_uncached_and_a_peek(group, stage):
    await group.deal(3, 3, 8, 8)
    answer = await stage.inline(BOB, "3 3 8 8")
    assert answer["is_personal"] is True
    assert answer["cache_time"] == 0
    assert "8 ÷ (3 − 8 ÷ 3)" in answer["results"][0]["input_message_content"]["message_text"]
    assert (await group.ask(BOB, "8/(3-8/3)")).text == PEEKED


async def test_an_unfinished_inline_query_gets_advice(stage):
    answer = await stage.inline(BOB, "3")
    assert (answer["results"], answer["button"]["text"]) == ([], "Type cards, like 3 3 8 8")


async def test_an_anonymous_sender_is_refused_only_hands_that_are_in_play(group, stage):
    await group.deal(3, 3, 8, 8)
    elsewhere = stage.group()
    daily = " ".join(map(str, await stage.daily_cards()))
    for command in (
        "/solve 3 3 8 8 1",
        "/solve 3 8 8",
        "/24 3388",
        f"/solve {daily}",
        "/solve 1555",
        "/solve 4 6",
    ):
        elsewhere.chat.post_anonymously(command)
        (reply,) = await elsewhere.wait(2)
        assert ("under your own name" in reply.text) == (
            command not in ("/solve 1555", "/solve 4 6")
        )
