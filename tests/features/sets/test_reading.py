from contextlib import suppress
from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.sets.reading import read_chosen, read_terms
from bot.game.hand import STANDARD, Rules
from bot.play.refusals import Refused
from solver import Level
from tests.stage import ADMIN

NOW = datetime(2026, 3, 4, 12, tzinfo=UTC)  # a Wednesday
HANDS = ((1, 2, 3, 4), (3, 3, 8, 8), (1, 5, 10, 12))


def read(text):
    return read_terms(text, STANDARD, NOW)


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3 4, 3 3 8 8, 1 5 10 12",
        "1 2 3 4;3 3 8 8;A 5 10 Q;",
        "1,2,3,4; 3,3,8,8; 1,5,10,12",
        "1234, 3388, A510Q.",
        "1|2|3|4, 3|3|8|8, 1|5|10|12",
        "1-2-3-4, 3-3-8-8, 1-5-10-12",
        "(1, 2, 3, 4), (3, 3, 8, 8), (1, 5, 10, 12)",
        "１ ２ ３ ４，３ ３ ８ ８、１ ５ １０ １２",
        "1、2、3、4；3、3、8、8；1、5、10、12",
        "1 2 3 4 = 24\n3 3 8 8 = 24\n1 5 10 12 = 24",
        "1\t2\t3\t4\r\n\t\t\t\r\n3\t3\t8\t8\r\n1\t5\t10\t12\r\n",
        "1 2 3 4\t3 3 8 8\t1 5 10 12",
        "Card 1\tCard 2\tCard 3\tCard 4\n1\t2\t3\t4\n3\t3\t8\t8\n1\t5\t10\t12",
        "No. A B C D\n1 1 2 3 4\n2 3 3 8 8\n3 1 5 10 12",
        "a,b,c,d,no\n1,2,3,4,1\n3,3,8,8,2\n1,5,10,12,3",
        "Cards\tNote\n1 2 3 4\twarm up\n3 3 8 8\tweek 2\nA 5 10 Q\teasy",
        "#\thand\n1\t1 2 3 4\n2\t3388\n3\t1 5 10 12",
        "Week 3 homework\n\n序号,题目\n1,1 2 3 4\n2,3 3 8 8\n3,1 5 10 12",
        "Hands sorted by level\n1 2 3 4\n3 3 8 8\n1 5 10 12",
        "1. 1 2 3 4\n2) 3, 3, 8, 8\n(3) 1 5 10 12",
        "1、1 2 3 4\n2、3 3 8 8\n3、1 5 10 12",
        "Hand 1: 1 2 3 4\nHand 2: 3 3 8 8\n第3题：1 5 10 12",
        "- 1 2 3 4\n• 3 3 8 8\n* 1 5 10 12",
        '"a";"b";"c";"d"\n"1";"2";"3";"4"\n3.0;3.0;8.0;8.0\n1;5;10;12;;',
        '"1,2,3,4"\n"3,3,8,8"\n"1,5,10,12"',
        "| a | b | c | d |\n|---|---|---|---|\n| 1 | 2 | 3 | 4 |\n|3|3|8|8|\n|1|5|10|12|",
    ],
)
def test_hands_are_read_however_they_are_listed(text):
    wish = read(text)
    assert wish.order.chosen == HANDS
    assert wish.order.rules == STANDARD
    assert wish.title == ""


def test_a_column_headed_as_numbers_is_never_a_card():
    assert read("No,x,y,z\n1,2,3,4\n2,1,3,8").order.chosen == ((2, 3, 4), (1, 3, 8))


def test_hands_that_happen_to_count_up_are_not_taken_for_numbered_rows():
    assert read("1 2 3 4\n2 3 4 5").order.chosen == ((1, 2, 3, 4), (2, 3, 4, 5))
    assert read("5 cards\n1 2 3 4 5\n2 3 4 5 6").order.chosen[1] == (2, 3, 4, 5, 6)


@pytest.mark.parametrize("text", ["whole =36 1 2 3 6, 2 3 5 7", "1 2 3 6\n2 3 5 7 to 36 whole"])
def test_rules_go_before_or_after_chosen_hands(text):
    order = read(text).order
    assert order.rules == Rules(36, whole=True)
    assert order.chosen == ((1, 2, 3, 6), (2, 3, 5, 7))


def test_a_count_draws_hands():
    order = read("10 easy whole 1-9").order
    assert order.rules == Rules(highest=9, whole=True)
    assert order.levels == (Level.EASY,) * 10
    assert read("4").order.levels == tuple(Level)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("1 2 3 x\n3 3 8 8", "1 2 3 x"),
        ("1 2 x y\n3 3 8 8", "1 2 x y"),
        ("1 2 3 4, 3 3 8", "3 3 8"),
        ("1 2 3 4, 5", "5"),
        ("1 2 3 4, 3 3 8\n1 5 10 12", "1 2 3 4, 3 3 8"),
        ("1,2,3,4\n3,#N/A,8,8", "3,#N/A,8,8"),
        ("1 2 3 4\nsoon\n3 3 8 8", "soon"),
        ("1 2 3 4 = 36, 3 3 8 8", "1 2 3 4 = 36"),
        ("1 2 3 4 3 3 8 8", "1 2 3 4 3 3 8 8"),
        ("1 2 3 4, 11234", "11234"),
        ("1 2 3 4," * 51, "51"),
        ("51", "51"),
        (",2026:", ",2026:"),
        ("0", "0"),
        ("10 eazy", "eazy"),
        ("10 until 4/5", "4/5"),
        ("10 until 2026-03-03", "2026-03-03"),
        ("10 until 2026-02-30", "2026-02-30"),
        ("10 until whenever", "whenever"),
        ("10 title " + "x" * 61, "x" * 61),
    ],
)
def test_what_cannot_be_read_is_named(text, named):
    with pytest.raises(Refused) as raised:
        read(text)
    assert raised.value.values["word"] == named


@pytest.mark.parametrize(
    "written",
    ["2026-03-13", "2026/3/13", "13.3.2026", "3/13", "13 March", "Mar 13th", "3月13日", "9 days"],
)
def test_a_closing_date_is_read_as_people_write_it(written):
    wish = read(f"until {written} 1 2 3 4, 3 3 8 8")
    assert wish.deadline.day == date(2026, 3, 13)
    assert wish.order.chosen == HANDS[:2]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ('5 "Hard 1-9, by Ann" until Friday', "Hard 1-9, by Ann"),
        ("“Week 3” due fri, 5 hands", "Week 3"),
        ("5 until Friday title: Step by step", "Step by step"),
        ("5 Title Step by step, until Friday", "Step by step"),
        ("5题 截止周五 标题：三年级", "三年级"),
        ('5 "3A" until Friday', "3A"),
    ],
)
def test_a_title_is_quoted_or_follows_its_word(text, title):
    wish = read(text)
    assert wish.title == title
    assert wish.deadline.day == date(2026, 3, 6)
    assert len(wish.order.levels) == 5


PIECES = ["1", "3 3 8 8", "13", "k", "until", "title", "whole", "=", "fri", *' ,;\t\n."-/)月']


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=14).map("".join))
def test_any_text_is_read_or_refused(text):
    with suppress(Refused):
        order = read(text).order
        assert 1 <= len(order.chosen or order.levels) <= 50
        assert len({len(cards) for cards in order.chosen}) <= 1


TWO = ((1, 2, 3, 4), (3, 3, 8, 8))


@pytest.mark.parametrize(
    "text",
    [
        "No,Cards,Score\n1,1 2 3 4,5\n2,3 3 8 8,10",
        "Level,Cards\nWarm-up,1 2 3 4\nTricky,3 3 8 8",
        "| Level | Cards |\n|---|---|\n| Warm-up | 1 2 3 4 |\n| Tricky | 3 3 8 8 |",
        "1 2 3 4,1*2*3*4\n3 3 8 8,8/(3-8/3)",
        "A\tB\tC\tD\tAnswer\n1\t2\t3\t4\t1*2*3*4\n3\t3\t8\t8\t8/(3-8/3)",
        "A B C D Answer\n1 2 3 4 (1 + 2 + 3) × 4 = 24\n3 3 8 8 8 ÷ (3 − 8 ÷ 3) = 24",
        "Answer,A,B,C,D\n1*2*3*4,1,2,3,4\n8/(3-8/3),3,3,8,8",
        "Level,A,B,C,D,Set on,Seconds\nEasy,1,2,3,4,2026-03-01,4.5\nHard,3,3,8,8,2026-03-02,61.5",
        'Cards,Note\n1 2 3 4,"Warm up,\nthen 5 6 7 8"\n3 3 8 8,Hard',
        "1) 1 2 3 4, 1*2*3*4\n2) 3 3 8 8, 8/(3-8/3)",
        "1, 2, 3, 4, 1*2*3*4\n3, 3, 8, 8, 8/(3-8/3)",
        "1. 1 2 3 4 | easy\n2. 3 3 8 8 | hard",
        "1、2、3、4，1*2*3*4\n3、3、8、8，8/(3-8/3)",
        "Hand 1: 1 2 3 4, 1*2*3*4\nHand 2: 3 3 8 8, 8/(3-8/3)",
        "题目；答案\n1 2 3 4；1×2×3×4\n3 3 8 8；8÷（3－8÷3）",
    ],
)
def test_the_other_columns_of_a_table_are_no_cards(text):
    assert read_chosen(text, STANDARD).chosen == TWO


@pytest.mark.parametrize("gap", ["\t", " "])
def test_one_hand_may_have_its_answer_beside_it(gap):
    text = "A B C D Answer\n1 2 3 4 1*2*3*4".replace(" ", gap)
    assert read_chosen(text, STANDARD).chosen == TWO[:1]


def test_figures_beside_the_hands_are_no_hands():
    rows = [f"{rank}\t1 2 3 {rank % 13 + 1}\t4.4\t99.2%\t4.67\t1" for rank in range(1, 24)]
    assert len(read_chosen("\n".join(rows), STANDARD).chosen) == 23


async def test_a_refusal_gives_the_line_as_it_was_typed(caller):
    for text, said in (
        ("Cards Points\n1 2 3 4 5\n3 3 8 8 10", "Line 2: 1 2 3 4 5 has a fifth number"),
        ("A\tB\tC\tD\tAnswer", "put the hands on the lines below it"),
        ("1O 1O 4 4\n1 2 3 4", "1O 1O 4 4"),
        ("1 2 3 4\n" * 6 + "9 1 5 1", "Line 7: 9 1 5 1"),
    ):
        body = {"nonce": "0123456789abcdef", "hands": text}
        status, refusal = await caller(ADMIN).send("POST", "sets", body)
        assert status == 422, text
        assert said in refusal["message"]


@pytest.mark.parametrize(
    ("text", "title", "has_key"),
    [("5 No key", "", False), ("5 title Piano keys", "Piano keys", True)],
)
def test_only_the_whole_words_leave_out_the_key(text, title, has_key):
    terms = read(text)
    assert terms.title == title
    assert terms.has_key is has_key
