"""Answers among words, and marks with two meanings. The labels here are model-labelled."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Reason, check, might_be_answer, solve_one
from solver.reading.prose import arithmetic_in
from solver.reading.readings import _arithmetic_in

HAND = (2, 3, 5, 9)
ANSWERS = ["3*9+2-5", "(3*9)-(5-2)"]

AROUND = """
    could it be @? | @ I think | My answer: @ | Answer:@ | answer:- @ | easy - @ | easy—@ | @ - done
    @—done | @ - I think | @ - a classic | @ a gift | it's a @ | it's@ | @lol | @ (phew) | @ (phew
    (maybe @) | (@, I hope) | @ (in 5 seconds) | @ in 5 seconds | @ is 24 | @! so easy | @... right?
    hand 3: @ | 24: @ | Q7: @ | 2 3 5 9: @ | for 2 3 5 9 - @ | 24? @ | x = @ | ann99 @ | game over @
    @ plus I was first | tried many times, @ | @ and that's that | @ took over 9 seconds | "@" maybe
    lol :) @ | :( @ | @ :D nice | @ ^^ nice | wow <3 @ | 🎉 yes @ 🎉 ok | **@** | *@* | so **@**!
    **Answer:** @ | @ *easy* | $@$ | \\(@\\) | \\boxed{@} | 1+1+1+1 no wait @ | nice one: @
    我觉得是@吧 | 答案：@ | @ 加油 | @一下就算出来了 | @十分简单 | 第一 @ | 24点：@ | @～哈哈
    @再来一题 | @ ，对吧？
    答えは@です | イージー@ | 정답은 @ ㅋㅋ | उत्तर @ है | ответ: @ | хорошо, @ же | вот @))
    легко)) @ | ну и @ | Done.@ | in 5s: @ | @ in 5s | got 24! @ | well... - @ | A: @ | ajax @
    это — @ | @ ахах | جواب: @ | فکر می‌کنم @ باشد؟ | @، درسته؟ | ¿será @? | creo q @ | é @, né
    @ - é fácil | a resposta é @ | jawabannya @ ya | voilà : @
"""
LONGER = """
    @+5 | 5+@ | @*2 | 2^@ | @^2 | @² | @ squared | @的平方 | -@ | √@ | sqrt @ | @:2 | @ : 2 | 2:@
    2 : @ | @ - 1 | @-1 | 1 - @ | @ plus 1 | @ plus one | one plus @ | minus @ | @加一 | @加两 | 负@
    @+n | @-n | @ - n | n-@ | n*@ | @ + stuff | @n | @π | @½ | @e5 | @.5 | @点5 | @ point 5 | @ % 5
    @ ± 1 | @ mod 5 | 5 mod @ | sin@ | log @ | twice @ | half of @ | @ factorial | @ doubled | @k
    @ to the power of 2 | @ then add 5 | @ then times 2 | @ apples + 5 | @ (phew) +5 | 5 + about @
    5+(maybe @) | (maybe @)*2 | @ 🎉 +5 | @-K | K*@ | @ 1/2 | @**2 | 2**@ | @'000 | @x | 😔@) | (@
    n+@ | stuff + @ | easy - -@ | @ ok, plus 5 | @的两倍
"""


def forms(table):
    return [form.strip() for line in table.strip().splitlines() for form in line.split("|")]


@pytest.mark.parametrize("form", forms(AROUND))
def test_a_right_answer_wins_whatever_stands_around_it(form):
    for answer in ANSWERS:
        text = form.replace("@", answer)
        assert check(text, HAND).correct, text
        assert might_be_answer(text), text


@pytest.mark.parametrize("form", forms(LONGER))
def test_a_part_of_longer_arithmetic_never_wins(form):
    for words in ("@", "is it @?", "@ lol", "Answer: @", "答案是@吧", "вот @ же"):
        text = words.replace("@", form.replace("@", "(3*9+2-5)"))
        assert not check(text, HAND).correct, text


@pytest.mark.parametrize(
    ("hand", "text"),
    [
        (HAND, "first 3*9=27, next 5-2=3, and finally 27-3=24"),
        (HAND, "Step 1: 3*9=27\nStep 2: 5-2=3\nStep 3: 27-3=24"),
        (HAND, "3*9 is 27, 5-2 is 3, 27-3 is 24"),
        (HAND, "3*9=27 (left: 2 5 27)\n5-2=3 (left: 3 27)\n27-3=24 (left: 24)"),
        (HAND, "* 3*9=27\n* 5-2=3\n* 27-3=24"),
        (HAND, "Steps:\n- 3*9=27\n- 5-2=3\n- 27-3=24"),
        (HAND, "•3*9=27\n•5-2=3\n•27-3=24"),
        (HAND, "۳×۹=۲۷؛ ۵−۲=۳، ۲۷−۳=۲۴"),
        (HAND, "try -5+2+3*9"),
        (HAND, "try - 5+2+3*9"),
        (HAND, "答案是三乘九加二减五吧"),
        (HAND, "3٭9+2ㅡ5"),
        (HAND, "3 \\cdot 9 - \\left(5 - 2\\right)"),
        (HAND, "😔9)+2-5"),
        ((1, 2, 3, 13), "1😔2)+1-3"),
        ((1, 10, 12, 13), "maybe (K-10-A)xQ then"),
        ((1, 1, 12, 13), "try k+q-a*a now"),
        ((1, 2, 4, 4), "try a (2+4)*4 - easy"),
        ((1, 3, 4, 6), "Answer: 6:(1-3:4)"),
        ((1, 3, 4, 6), "答案、6、（1-3、4）"),
        ((1, 3, 4, 6), "６・（１ー３・４）です"),
        ((1, 3, 4, 6), "\\frac{6}{1-\\frac{3}{4}}"),
        ((1, 3, 4, 6), "3:4=0,75, 1-0,75=0,25, 6:0,25=24"),
        ((1, 3, 4, 6), "۳÷۴=۰٫۷۵، ۱-۰٫۷۵=۰٫۲۵، ۶÷۰٫۲۵=۲۴"),
        ((2, 3, 4, 9), "9加3再乘4再除以2"),
        ((2, 3, 4, 9), "9 plus 3, times 4, divided by 2"),
        ((1, 2, 2, 18), "18+(1+2再乘2)"),
    ],
)
def test_other_ways_to_write_an_answer(hand, text):
    assert check(text, hand).correct
    assert might_be_answer(text)


@pytest.mark.parametrize(
    ("hand", "text"),
    [
        ((1, 2, 6, 8), "6・8・2・1"),
        ((2, 2, 3, 8), "8、2=4、4*3=12、12*2=24"),
        ((1, 2, 6, 8), "try 5: 8: 2*6*1"),
        ((2, 4, 4, 6), "2加6再加4再乘4"),
        (HAND, "- 3*9+2-5"),
    ],
)
def test_a_mark_has_one_meaning_throughout(hand, text):
    assert not check(text, hand).correct


@pytest.mark.parametrize(
    "text", ["9、（3+5-2）", "- 3*9=27\n- 5+2=7\n- 27-7=20", "**2+3+5+9**", "9/2=4,5; 4,5+3+5"]
)
def test_a_wrong_answer_is_explained_in_the_reading_that_was_meant(text):
    assert check(text, HAND).reason is Reason.WRONG_VALUE


@pytest.mark.parametrize("text", ["is it 2+3+5+9?", "Answer: 3*8=24", "2、3、5、9", "2+3+5+9 lol"])
def test_wrong_arithmetic_among_words_is_chat(text):
    assert not check(text, HAND).is_attempt


@pytest.mark.parametrize(
    "text",
    [
        *("see you at 9:25", "12:30 works for me", "we won 3-1", "open 9:30 to 17:45, or 24/7"),
        *("due on 2027-03-09", "born 9/3/1990 in Leeds", "call +44 20 7946 0000", "a, b and c"),
        *("I have 2 cats, 3 dogs and 5 fish", "一起加油，再来一次", "в 5-6 часов", "ساعت ۹:۳۰"),
    ],
)
def test_ordinary_chat_is_known_without_a_hand(text):
    assert not might_be_answer(text)


@pytest.mark.parametrize(
    ("text", "is_step"),
    [
        *((text, True) for text in ("3*9=27", "3*9=27, 5-2=3", "27+2=29", "27-3=24", "4*6=24!")),
        *((text, True) for text in ("5-2/3=13/3", "8/(1/3)=24")),
        *((text, False) for text in ("3*9", "3*9=26", "4*6=25", "7+7=14", "6+6+6+6=24")),
        *((text, False) for text in ("(9+3)*2=24", "3*9=27, 27-3=24")),
    ],
)
def test_a_step_is_told_from_an_answer_with_the_wrong_cards(text, is_step):
    verdict = check(text, HAND)
    assert verdict.reason == Reason.WRONG_CARDS
    assert verdict.is_step == is_step


@settings(max_examples=150)
@given(
    st.lists(st.integers(1, 13), min_size=3, max_size=5),
    st.integers(0, 60),
    st.sampled_from(["well @ then", "итак: @ да", "答案是@吧", "پس @ است"]),
    st.sampled_from([", ", "\n", " and next "]),
)
def test_any_games_solution_is_heard_among_words(hand, target, form, separator):
    if solution := solve_one(hand, target):
        for answer in (str(solution), separator.join(map(str, solution.steps))):
            assert check(form.replace("@", answer), hand, target).correct
            assert might_be_answer(form.replace("@", answer))


@pytest.mark.parametrize(
    "text",
    [
        "Using 3, 3, 8, 8: 8/(3-8/3)",
        r"3,3,8,8: \boxed{8/(3-8/3)=24}",
        r"\boxed{\frac{8}{3-\frac83}=24}",
        r"\frac8{3-\tfrac{8}3}",
    ],
)
def test_cards_with_commas_and_fractions_without_braces(text):
    assert check(text, [3, 3, 8, 8]).correct
    assert might_be_answer(text)


@given(st.text("0123456789+-*/()= ", min_size=1, max_size=20))
def test_bare_arithmetic_is_read_as_it_would_be_among_words(text):
    assert set(_arithmetic_in(text)) == set(arithmetic_in(text))
