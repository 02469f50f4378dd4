"""Questions that bring their own cards or rules, through each way of asking."""

from dataclasses import replace

import pytest

from bot.features.solving import views
from bot.features.solving.buttons import Ask, AskByRules
from bot.features.solving.peeking import peeks_in
from bot.features.solving.question import Question, is_light, is_quick
from bot.game.hand import Hand
from solver import Extra, read_cards
from tests.features.solving.test_chat import PEEKED
from tests.playing import ENGLISH
from tests.stage import ANN, BOB, CAT
from tools.grade_questions import grade, labelled

FURTHER = "With powers, roots or factorials"
POWER = "5^(13 − 11) − 1 = 24"
UNKNOWN = "⚠️ I have no such rule, so I did not apply it: "


@pytest.fixture
def anns(stage):
    return stage.private(ANN)


@pytest.mark.parametrize("row", [*labelled()], ids=lambda row: row.text[:40])
def test_a_question_is_read_as_it_was_meant(row):
    mark, read = grade(row)
    assert mark == row.known, read


REPLIES = {
    "1 5 11 13 with powers": ["1 5 11 13 · One way to do it · Allowed: powers", POWER],
    "用3，4，-6，10算24点": ["−6, 3, 4, 10 · One way to do it", "(10 + (−6) + 4) × 3 = 24"],
    "½ 6 8 1": ["1/2, 1, 6, 8 · One way to do it", "6 × (1/2) × 1 × 8 = 24"],
    "6 _ 2 _ 3 _ 4 = 24": ["6 2 3 4 · One way to do it · In this order", "6 × 2 + 3 × 4 = 24"],
    "K Q J 6 with face cards as 10": [
        "6 10 10 10 · 1 solution · Medium · J Q K = 10",
        "10 + 10 + 10 − 6 = 24",
    ],
    "Countdown: 25 50 75 100 3 6, target 75": [
        "3 6 25 50 75 100 → 75 · One way to do it · Not every card is needed · Whole numbers only",
        "75 = 75",
    ],
}


async def test_the_reply_names_the_cards_and_the_rules_in_every_way_of_asking(stage, anns, group):
    for text, start in REPLIES.items():
        for chat, prefix in ((anns, ""), (anns, "/solve "), (group, "@Make24Bot ")):
            reply = await chat.ask(ANN, prefix + text, after=30)
            assert reply.text.splitlines()[:2] == start, prefix + text
        assert start[1] in reply.spans("spoiler")[0]
        (result,) = (await stage.inline(BOB, text))["results"]
        assert start[1] in result["input_message_content"]["message_text"], text


async def test_steps_are_written_as_the_cards_were(anns):
    steps = (await anns.ask(ANN, "1 2 8 11 with roots")).text.splitlines()[4:]
    assert steps == ["11 − 2 = 9", "√9 = 3", "3 × 1 = 3", "3 × 8 = 24"]
    assert "\n1 ÷ 0.5 = 2\n" in (await anns.ask(ANN, "0.5 2.4 5 1")).text


async def test_no_solution_offers_further_operations_where_they_find_one(anns, stage):
    reply = await anns.ask(ANN, "1 5 11 13")
    assert reply.text.startswith("1 5 11 13 has no solution for 24.\nThe closest")
    await stage.restart()
    assert POWER in (await anns.tap(ANN, reply, FURTHER)).text
    reply = await anns.ask(ANN, "7 2 5 8 in this order")
    assert reply.text.splitlines() == ["7 2 5 8 has no solution for 24.", "Rules: In this order"]
    assert (
        "7 2 5 8 · One way to do it · In this order" in (await anns.tap(ANN, reply, FURTHER)).text
    )
    assert (await anns.ask(ANN, "/solve 1 1")).buttons == {}
    assert FURTHER in (await anns.ask(ANN, "/solve 1 1 1 1 1")).buttons


async def test_one_who_asks_very_often_still_hears_that_there_is_no_solution(anns):
    replies = [await anns.ask(ANN, "1 1 1 1", after=1) for _ in range(9)]
    assert all("has no solution" in reply.text for reply in replies)
    assert [bool(reply.buttons) for reply in replies] == [True] * 8 + [False]
    assert "a lot to work out" in (await anns.ask(ANN, "1 1 1 1 with factorials")).text


async def test_no_solution_names_the_bounds_of_the_search(anns):
    bounds = "I tried exact steps only, with factorials up to 20! and powers up to 19 digits."
    assert (await anns.ask(ANN, "6 7 7 13 with powers")).text.splitlines()[1:] == [
        "Allowed: powers",
        bounds,
    ]
    six = await anns.ask(ANN, "1 1 1 1 1 1 with powers")
    assert six.text.endswith(f"{bounds}\nWith all six cards, I tried up to 2 such steps.")
    assert "I tried" not in (await anns.ask(ANN, "7 7 7 7, joining allowed")).text


async def test_countdown_gets_the_closest_value(anns):
    reply = await anns.ask(ANN, "Countdown 25 50 75 100 3 6 = 340")
    assert reply.text.startswith("3 6 25 50 75 100 can't make 340 with whole numbers.")
    assert reply.text.endswith(" = 339")


async def test_is_it_solvable_gets_yes_or_no_and_buttons(anns):
    reply = await anns.ask(ANN, "Is 1 3 4 6 solvable? no spoilers")
    assert reply.text == "1 3 4 6\n✅ Yes, it can be solved."
    assert list(reply.buttons) == ["Hint", "Answer"]
    assert "Hint 1 of 3" in (await anns.tap(ANN, reply, "Hint")).text
    reply = await anns.ask(ANN, "is 1 5 11 13 solvable?")
    assert reply.text == "1 5 11 13 has no solution for 24."
    reply = await anns.tap(ANN, reply, FURTHER)
    assert reply.text.endswith("✅ Yes, it can be solved.")
    assert POWER in (await anns.tap(ANN, reply, "Answer")).text


async def test_a_puzzle_has_its_own_ladder_of_hints(anns):
    reply = await anns.tap(
        ANN, await anns.ask(ANN, "/hint 1 5 11 13 with powers"), *["Next hint"] * 2
    )
    assert reply.text.splitlines()[1:] == [
        "It needs: powers",
        "End with 25 − 1 = 24",
        "Start with 13 − 11 = 2",
    ]
    assert (await anns.ask(ANN, "/hint 6_2_3_4")).text.endswith("The last step is + or −.")
    assert (await anns.ask(ANN, "/hint countdown 25 7 9 = 25")).text.endswith(
        "It takes no arithmetic."
    )


CHECKS = {
    "5^(13-11)-1": "⚠️ That makes 24, with a power, which the standard game does not allow.",
    "(1+1+1+1)!": "⚠️ That makes 24, with a factorial,",
    "is 8*sqrt(11-1*2) right?": "⚠️ That makes 24, with a root,",
    "3 cubed minus 3": "⚠️ That makes 24, with a power,",
    "5^2+1*3": "❌ That makes 28, not 24\n❌ No powers",
    "9^9^9": "❌ No powers",
    "√2*√2*3*4 for 2 2 3 4 with roots": "⚠️ I can't work that out",
    "(1+2+3)*4!": "✅ (1 + 2 + 3) × 4 = 24",
    "is (1+2+3)*4! right, with factorials?": "❌ That makes 144, not 24",
    "1+2+3+4!": "❌ That makes 10, not 24",
    "5^(13-11)-1 with powers": f"✅ {POWER}\n1 5 11 13 · Allowed: powers",
    "is (1+1+1+1)! right? factorials are allowed": "✅ (1 + 1 + 1 + 1)! = 24",
    "3*(10+4-6) for 3 4 -6 10": "✅ 3 × (10 + 4 + (−6)) = 24",
    "(8*0.5+4)*3 for 0.5 3 4 8": "✅ (8 × 0.5 + 4) × 3 = 24",
    "3*4+6*2 for 6 2 3 4 in this order": "❌ That makes 24, but the cards must keep their order",
    "50+100 for 25 50 75 100 3 6 to make 150 in countdown": "✅ 50 + 100 = 150",
    "K+Q+J-6 for K Q J 6, face cards count 10": "✅ 10 + 10 + 10 − 6 = 24",
    "30 minus 2 minus 2 minus 2": "✅ 30 − 2 − 2 − 2 = 24",
}


async def test_arithmetic_is_checked_by_the_rules_that_come_with_it(anns):
    for text, start in CHECKS.items():
        assert (await anns.ask(ANN, f"/check {text}", after=10)).text.startswith(start), text


async def test_a_game_keeps_the_four_signs(group):
    await group.deal(1, 1, 2, 12)
    assert "No powers" in (await group.ask(BOB, "12*2*1^1")).text


NAMED = {
    "2 3 4 6 sem parênteses": f"{UNKNOWN}sem parênteses",
    "2 3 4 6, the first number must be <b>odd": f"{UNKNOWN}must be <b>odd",
    "is 8*3*1*1 right for 8 3 1 joker?": f"{UNKNOWN}joker",
    "(6_2)_3_4": f"{UNKNOWN}(6_2)_3_4",
    "6 + 2 _ 3 _ 4 = 20": f"{UNKNOWN}6 + 2 _ 3 _ 4",
    "_ + _ × _ = 24 using 4 4 5": f"{UNKNOWN}_ + _ × _",
    "1 5 5 5 using exactly three cards": f"{UNKNOWN}three cards",
    **{
        text: f"I have no card such as {card}. A card is a number like 7, −6, 1/2 or 0.5"
        for card in ("√2", "50%", "x", "2²", "0.0001", "|-3|", "-(-6)", "Joker", "1/0")
        for text in (f"3, 4, 8, {card}",)
    },
    "3 4 6 8, target -24": "The target is a whole number",
    "1 2 3 4 5 6 7 8 9 = 100": "Give me 2 to 6 cards.",
    "/solve 1 5 11 13 with powrs": "I don't understand powrs.",
}


async def test_a_rule_or_a_card_that_the_solver_lacks_is_named(anns, stage):
    for text, named in NAMED.items():
        assert named in (await anns.ask(ANN, text, after=10)).text, text
    assert (await stage.inline(BOB, "3 4 8 √2"))["button"]["text"] == "I have no card such as √2"


async def test_a_question_that_is_asked_back_keeps_its_rules(anns):
    reply = await anns.ask(ANN, "1 5 11 13 or 1 1 1 1, with powers and no brackets?")
    assert reply.text == f"Which do you mean?\n{UNKNOWN}no brackets"
    assert POWER in (await anns.tap(ANN, reply, next(iter(reply.buttons)))).text


@pytest.mark.parametrize(
    "text",
    [
        *("-3 -3 -8 8", "1/3 3 8 8", "8 3 8 3 in this order", "9 9 8 8 with roots"),
        *("3 3 8 8 77, not all of them", "is 3 3 8 8 solvable?"),
        *("8 3 0.8 0.3", "8 3 80 30", "1.5 1.5 4 4 = 12"),
    ],
)
async def test_no_rule_is_a_way_round_fair_play(group, stage, text):
    await group.deal(3, 3, 8, 8)
    assert "in play here" in (await group.ask(ANN, f"/solve {text}")).text
    await stage.private(BOB).ask(BOB, text)
    await stage.inline(CAT, text)
    assert [(await group.ask(user, "8/(3-8/3)")).text for user in (BOB, CAT)] == [PEEKED] * 2


@pytest.mark.parametrize(
    ("cards", "extra", "hand", "is_given_away"),
    [
        ("0 0 3 8", Extra.FACTORIALS, (1, 1, 6, 8), True),
        ("1 0 1 0 4 4", Extra.JOINING, (4, 4, 10, 10), True),
        ("81 9 8 8", Extra.ROOTS, (3, 3, 8, 8), True),
        ("9 9 8 8", Extra.POWERS, (3, 3, 8, 8), False),
        ("3.25 3.25 8 8", Extra.POWERS, (3, 3, 8, 8), False),
        ("4 5 11 13", Extra.POWERS, (2, 5, 11, 13), False),
    ],
)
def test_cards_in_disguise_give_a_hand_away_and_others_do_not(cards, extra, hand, is_given_away):
    peeks = peeks_in(Question(read_cards(cards)[0], extras=(extra,)))
    assert any(peek.gives_away(Hand(hand)) for peek in peeks) == is_given_away


def test_a_closest_value_that_is_not_known_yet_counts_the_likely_ones():
    peeks = peeks_in(Question((2, 3, 5, 7), 36, some_cards=True))
    assert [peek.target for peek in peeks] == [24, *range(33, 40)]


def test_only_a_short_search_is_kept_in_the_bots_own_process():
    hard = Question((1, 1, 1, 1), extras=tuple(Extra))
    assert not is_quick(hard)
    assert is_light(hard)
    assert not is_light(replace(hard, some_cards=True))
    assert not is_light(Question((1, 1, 1, 1, 1)))


async def test_a_right_answer_for_six_cards_offers_another_way(anns):
    assert list((await anns.ask(ANN, "/check 1+2+3+4+5+9")).buttons) == ["Other ways"]
    assert (await anns.ask(ANN, "/check 4*6")).buttons == {}


def test_a_button_holds_its_whole_question_and_a_forged_one_nothing():
    cards, _ = read_cards("1/2 -1/3 0.5 -6")
    question = Question(cards, 36, True, 2, None, True, True, (Extra.ROOTS, Extra.JOINING), True)
    data = str(AskByRules.about(question))
    assert data == "q:1/2 -1/3 0.5 -6:36:175:2"
    assert AskByRules.read(data).question == question
    for forged in ("q:1/0 2:24:0:0", "q:1:24:0:0", "q:1 1000:24:0:0", "q:1 2:24:256:0"):
        assert AskByRules.read(forged) is None, forged


def test_a_button_from_an_earlier_release_still_holds_its_question():
    assert Ask.read("ask:3-3-8-8:24:True:2").question == Question((3, 3, 8, 8), 24, True, 2)


def test_cards_that_do_not_fit_a_button_get_none():
    cards, _ = read_cards(" ".join(["-998.999"] * 6))
    wrong = Question(cards, 9999, answer="1+1", extras=tuple(Extra))
    assert views.reply(ENGLISH, wrong, hide=False).keyboard == ()
