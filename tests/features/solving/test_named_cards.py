"""A question's cards, target and other numbers are all accounted for. It is model-labelled."""

import pytest

import solver
from bot.features.solving.question import Question
from bot.features.solving.questions import BadArithmetic, read_questions
from bot.features.solving.sentences import UnclearCards
from bot.game.hand import STANDARD
from bot.text.language import load_languages
from bot.text.reading.words import as_move
from solver import HandError, Reason
from tests.features.solving.test_chat import PEEKED
from tests.stage import ANN, BOB, CAT

WRONG_CARDS = "❌ Use each card once · unused: 9 · extra: 8\n4 7 8 9"


def read(text, code="en"):
    return read_questions(as_move(text), STANDARD, load_languages()[code], is_command=False)


@pytest.mark.parametrize(
    ("code", "form"),
    [
        *(("en", "{answer} for {cards}"), ("en", "my cards are {cards}, is {answer} right?")),
        *(("en", "{cards} {answer}"), ("en", "{cards}: {answer}"), ("en", "{cards} - {answer}")),
        *(("en", "{answer} ({cards})"), ("en", "{answer} - {cards}"), ("en", "{cards}\n{answer}")),
        ("en", "Question 3. Use {cards} and the four operations (+ - * /). Answer: {answer} = 24"),
        ("en", r"Given ${cards}$ we get \[ \boxed{{{answer} = 24}} \]"),
        ("es", "Tengo {cards}, ¿vale {answer}? jajaja"),
        ("es", "¿Está bien {answer} con las cartas {cards}?"),
        ("fa", "کارت‌های من {cards} است. آیا {answer} صحیح است؟"),
        ("fa", "{answer} با {cards}"),
        ("id", "Soal nomor 2: angka {cards}. Jawaban: {answer}"),
        ("id", "apakah {answer} benar untuk {cards}"),
        ("pt_BR", "minhas cartas são {cards}. {answer} está certo? kkkk"),
        ("pt_BR", "{answer} dá 24 com {cards}?"),
        ("ru", "у меня {cards} — {answer} правильно?"),
        ("ru", "верно ли {answer} для чисел {cards}"),
        ("zh", "用{cards}算24点：{answer}"),
        ("zh", "{answer}=24，用的是{cards}，对不对"),
        ("zh_Hant", "題目是{cards}，答案是{answer}嗎？"),
        ("zh_Hant", "{answer}對嗎？我的牌是{cards}"),
    ],
)
@pytest.mark.parametrize("between", [" ", ", ", "、", ""])
def test_an_answer_is_judged_against_the_cards_that_are_named(code, form, between):
    (wrong,) = read(form.format(answer="(7-8/8)*4", cards=between.join("4789")), code)
    assert wrong.cards == (4, 7, 8, 9)
    assert wrong.verdict.unused == (9,)
    (right,) = read(form.format(answer="(7-8/8)*4", cards=between.join("4788")), code)
    assert right.verdict.correct
    assert right.left_out == ()


@pytest.mark.parametrize(
    ("text", "cards", "target", "reason"),
    [
        ("make 24 from 1, 3, 5 and 7. Is it (15-7) * 3 = 24?", "1357", 24, Reason.JOINED_CARDS),
        ("check 6x4 for 6 4 2 2", "2246", 24, Reason.WRONG_CARDS),
        ("I make 21 with 1, 3, 4 and 7: (4 - 3) * 7 * 1 * 3", "1347", 21, Reason.WRONG_CARDS),
        ("if you're using (4,7,5,1), 4x7=28, -5=23, +1= 24!", "1457", 24, Reason.CORRECT),
        ("two 3s and two 8s: 8*3*3/3", "3388", 24, Reason.WRONG_CARDS),
        ("三三八八：八除以(三减八除以三)", "3388", 24, Reason.CORRECT),
        ("kartuku 2, 3, 8 dan 9, apakah 8 kali 3 benar?", "2389", 24, Reason.WRONG_CARDS),
        ("4-7-8-9: (7-8/8)*4", "4789", 24, Reason.WRONG_CARDS),
        ("is 25-1 ok for 1 5 5 5?", "1555", 24, Reason.WRONG_CARDS),
        ("is 48/2 = 24 ok for 1 2 4 8?", "1248", 24, Reason.JOINED_CARDS),
        ("is 6*4 ok with 6 and 5?", "56", 24, Reason.WRONG_CARDS),
        ("five cards 1 2 3 4 5, 1*2*3*4?", "12345", 24, Reason.WRONG_CARDS),
        ("1 2 3 4 4(1+2+3)", "1234", 24, Reason.CORRECT),
        ("for 1 2 6 8, 8:2*6*1", "1268", 24, Reason.CORRECT),
        ("1 5 5 5: 5-1/5=4 4/5, 4 4/5*5=24", "1555", 24, Reason.CORRECT),
        ("1 3 4 6: 3:4=0,75, 1-0,75=0,25, 6:0,25=24", "1346", 24, Reason.CORRECT),
        ("cards 1 2 3 4\n1. 1+3=4\n2. 2+4=6\n3. 4*6=24", "1234", 24, Reason.CORRECT),
        ("1+3=4 (left: 2 4 4)\n2+4=6 (left: 4 6)\n4*6=24", "1234", 24, Reason.CORRECT),
        ("1+3 makes 4, 2+4 makes 6, 4*6 makes 24", "1234", 24, Reason.CORRECT),
        ("make 24 from 1 2 3 4: 1+2+3+4=10", "1234", 24, Reason.WRONG_VALUE),
        ("make 24 with 1 2 3 4: 1+2+3+4 makes 10", "1234", 24, Reason.WRONG_VALUE),
        ("I need 25. (1+2+3)*4?", "1234", 25, Reason.WRONG_VALUE),
        ("5*7+3-2 for 2 3 5 7 = 36", "2357", 36, Reason.CORRECT),
        ("is 8/(3-8/3) ok with no fractions?", "3388", 24, Reason.FRACTION),
        ("make 24 with 4 7 8 9, for example (7-8/8)*4", "4789", 24, Reason.WRONG_CARDS),
    ],
)
def test_cards_target_and_rules_are_taken_from_the_words(text, cards, target, reason):
    (question,) = read(text)
    assert question.cards == tuple(map(int, cards))
    assert question.target == target
    assert question.verdict.reason is reason


@pytest.mark.parametrize(
    "text",
    [
        "For example, (1+2+3)*4 = 24. Now get to 24 with 1, 3, 4, 6.",
        "例如：(2+2+8)×2=24。请用1、3、4、6算24",
        "I know that 3 3 8 8 is 8/(3-8/3). What about 1 3 4 6?",
        *("make 24 with the integers 1, 3, 4, 6", "用整数1、3、4、6算24点"),
        *("I have four integers: 1, 3, 4, 6", "Даны целые числа 1, 3, 4, 6. Как получить 24?"),
        *("I spent the whole day on 1 3 4 6", "the 2nd puzzle on page 31 is 1 3 4 6"),
        "'1 3 4 6' (idx = 1301) seems unsolvable for the game of 24?",
        "با اعداد ۱ و ۳ و ۴ و ۶ و چهار عمل اصلی عدد ۲۴ را بسازید",
        *("用1、3、4、6和四则运算得到24", "con 1, 3, 4, 6 y las 4 operaciones haz 24"),
        *(
            "1 3 4 6, stuck for 2 days",
            "question 5: 1 3 4 6",
            "puzzle 1; 3; 4; 6",
            "第3题：1346",
            "1 3 4 6 solutions please",
        ),
    ],
)
def test_examples_labels_and_counts_are_no_part_of_the_hand(text):
    assert read(text) == [Question((1, 3, 4, 6))]


@pytest.mark.parametrize(
    "text",
    [
        "can you do 3 3 8 8 using integers?",
        "只用整数，3388怎么算",
        "3 3 8 8, fractions not allowed",
    ],
)
def test_whole_numbers_can_still_be_asked_for_in_a_sentence(text):
    assert read(text) == [Question((3, 3, 8, 8), whole=True)]


def test_a_hint_can_be_asked_for_after_a_wrong_try():
    assert read("hint for 3 3 8 8, I tried 8+8+3+3") == [Question((3, 3, 8, 8), hints=1)]


@pytest.mark.parametrize(
    "text", ["for 1 2 3 4: (1+2+3)*4 doubled", "3*9+2-5+", "three times eight for 3 8 8 9?"]
)
def test_arithmetic_that_cannot_be_read_is_neither_passed_nor_solved(text):
    with pytest.raises(BadArithmetic):
        read(text)


@pytest.mark.parametrize(
    ("cards", "error"), [("4 4 10 1000", HandError), ("4 4 10 10 1 2 3", UnclearCards)]
)
def test_cards_that_are_no_hand_are_not_passed_over(cards, error):
    with pytest.raises(error):
        read(f"is 10+10+4 right for {cards}?")


async def test_a_private_question_is_judged_against_its_cards(stage):
    for command in ["", "/check ", "/solve "]:
        reply = await stage.private(ANN).ask(ANN, f"{command}(7-8/8)*4 for 4 7 8 9")
        assert reply.text == WRONG_CARDS, command


async def test_so_is_a_mention(group):
    assert (await group.ask(ANN, "@Make24Bot 4 7 8 9: is (7-8/8)*4 right?")).text == WRONG_CARDS


async def test_so_is_an_inline_query(stage):
    (result,) = (await stage.inline(BOB, "(7-8/8)*4 for 4 7 8 9"))["results"]
    assert result["title"] == "Check 4 7 8 9"
    assert result["input_message_content"]["message_text"].startswith("❌")


async def test_only_a_right_answer_to_the_named_cards_is_a_peek(group, stage):
    await group.deal(4, 7, 8, 9)
    answer = str(solver.solve_one((4, 7, 8, 9)))
    await stage.private(BOB).ask(BOB, "is 8*3 right for 4 7 8 9?")
    await stage.private(CAT).ask(CAT, f"is {answer} right for 4 7 8 9?")
    assert (await group.ask(CAT, answer)).text == PEEKED
    assert "🏆 Bob" in (await group.ask(BOB, answer)).text


async def test_a_number_with_no_part_in_the_question_is_named(stage):
    for text in ["1*2*3*4", "make 24 from 3 3 8 8", "make 24 from 1 1 1 11 13"]:
        reply = await stage.private(ANN).ask(ANN, f"{text}, says my class of 30 at school 45")
        assert reply.text.endswith("\nI left out: 30 45"), text


async def test_a_check_that_names_two_hands_gets_a_question_and_shows_neither(stage):
    reply = await stage.private(ANN).ask(ANN, "is 6*4*1*1 right for 1 1 4 6 or 1 2 4 6?")
    assert reply.text.splitlines()[:3] == ["Which do you mean?", "1 1 4 6 → 24", "1 2 4 6 → 24"]
    assert reply.buttons == {}


async def test_integers_that_may_be_the_cards_or_a_rule_get_a_question(stage):
    anns = stage.private(ANN)
    reply = await anns.ask(ANN, "do it with whole numbers: 3 3 8 8")
    _, whole = reply.buttons
    assert whole.endswith("3 3 8 8 → 24 · Whole numbers only")
    assert "with whole numbers" in (await anns.tap(ANN, reply, whole)).text


@pytest.mark.parametrize(
    ("code", "cards"),
    [
        ("ru", "две тройки и две девятки"),
        ("ru", "пара троек и пара девяток"),
        ("ru", "две 3 и две 9"),
        ("en", "a pair of 3s and a pair of nines"),
        ("en", "two 3, two 9"),
        ("es", "tengo dos 3 y dos 9"),
        ("id", "dua 3 dan dua 9"),
        ("zh", "一对3一对9"),
    ],
)
def test_cards_may_be_counted(code, cards):
    assert [question.cards for question in read(cards, code)] == [(3, 3, 9, 9)]
    (check,) = read(f"{cards}: 8/(3-8/3)?", code)
    assert check.cards == (3, 3, 9, 9)
    assert not check.verdict


@pytest.mark.parametrize("text", ["two 5 jack queen", "2 five 11 12", "2 5 jack 12"])
def test_a_word_among_cards_is_no_count(text):
    assert [question.cards for question in read(text)] == [(2, 5, 11, 12)]


async def test_cards_that_are_only_partly_read_get_no_verdict(stage):
    for text in ["is (7-8/8)*4 right for 4.7.8.9", "is 6+6+6+6 right for all sevens"]:
        assert "Name each of your cards" in (await stage.private(ANN).ask(ANN, text)).text, text


@pytest.mark.parametrize(
    ("text", "target"),
    [("2*3*6 is 36", 36), ("is 2*3*6 35?", 35), ("1+2 makes 3, and 3*12=36. Did I make 36?", 36)],
)
def test_what_the_arithmetic_is_said_to_make_is_the_target(text, target):
    assert [question.target for question in read(text)] == [target]
