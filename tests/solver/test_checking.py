"""The labels here are model-labelled."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import ParseError, Reason, check, might_be_answer, parse, solve
from tests.reference import reference_rows

RIGHT = {
    (2, 3, 5, 9): [
        *("3*9+2-5", " 3 * 9 + 2 - 5 ", "3x9+2–5", "3Х9＋2－5", "3⋅9+2−5", "3∗9➕2➖5", "3✖️9+2—5"),
        *(
            "3*️⃣9+2-5",
            "3乘以9加上2减去5",
            "三乘九加二减五",
            "3 times 9 plus 2 minus 5",
            "3\\*9+2\\-5",
        ),
        *("３×９＋２－５", "3️⃣*9️⃣+2️⃣-5️⃣", "٣*٩+٢-٥", "③*⑨+②-⑤", "\u200e3*\u20609+2\u00ad-5\ufeff"),
        *("{3*9}-[5-2]", "〔3*9〕-「5-2」", "<3*9>-(5-2]", "3(9)+2-5", "(3)9+2-5", "-5+2+3*9"),
        *("3*9+2-5=24", "24=3*9+2-5", "=3*9+2-5", "3*9+2-5=", "3*9+2-5=?", "3*9+2-5 = 24 easy"),
        *(
            "3*9+2-5=4!",
            "3*9+2-5=25",
            "3*9+2-5=1/0",
            "3*9+2-5等于24",
            "3*9+2-5=24点",
            "3*9+2-5==24",
        ),
        *("3*9+2-5!", "3*9+2-5‼️", "3*9+2-5?!", "3*9+2-5...", "3*9+2-5 👍🏽", "3*9+2-5 😍"),
        *("3*9+2-5 :)", "3*9+2-5^^", "3*9+2-5～", "3*9+2-5√", "`3*9+2-5`", "🎉 3*9+2-5"),
        *("3*9\n+2-5", "3*9+2-5\n=24", "3*9+2\n-5"),
        *("3*9=27, 5-2=3, 27-3=24", "3*9=27；5-2=3；27-3", "3*9=27\n5-2=3\n27-3=24!"),
        *("3*9=27 5-2=3 27-3=24", "3*9=275-2=327-3=24", "3*9=27+2=29-5=24", "27=3*9, 27+2-5"),
        *("3*9=27. 5-2=3. 27-3=24.", "3*9=27 → 27+2=29 → 29-5", "3*9=27 then 27+2-5=24"),
        *("3乘9得27，再加2，再减5", "5-2=3 (3*9)-3=24", "2-5=-3, 3*9=27, -3+27=24", "3*9,27+2-5"),
    ],
    (1, 10, 12, 13): ["(K-10-A)*Q", "(k-10-a)xq", "q(k-🔟-a)", "（Ｋ－１０－Ａ）Ｑ"],
    (3, 3, 8, 8): [
        *("8÷(3-8÷3)", "8:(3-8:3)", "8➗(3➖8➗3)", "8除(3減8除3)", "8∕(3-8⁄3)"),
        *("8÷(3一8÷3)", "3-8/3=1/3, 8÷1/3=24", "1) 3-8/3=1/3\n2) 8/(1/3)=24"),
        *("8/3\n3 - 8/3 = 1/3\n8 / (1/3) = 24", "8/3=8/3, 3-8/3=1/3, 8/(1/3)=24"),
    ],
    (1, 5, 5, 5): ["1/5=0.2, 5-0.2=4.8, 4.8*5=24", "5-1/5=24/5*5=24"],
    (1, 3, 4, 8): ["(3-1)*(4+😍", "(3-1)(4 + 😎 😍", "(4—8)*(3-1)"],
    (2, 2, 4, 6): ["6/2(2*4)"],
}

WRONG = [
    ("3*9+2+5", Reason.WRONG_VALUE),
    ("3*9+2+5=24", Reason.WRONG_VALUE),
    ("3*9+2+5=24!", Reason.WRONG_VALUE),
    ("3*9+2+5=27+7=34", Reason.WRONG_VALUE),
    ("3*9=27, 5+2=7, 27-7=24", Reason.WRONG_VALUE),
    ("3*9=26, 26-2=24", Reason.FALSE_STEP),
    ("3*9=27, 27-3=24", Reason.WRONG_CARDS),
    ("3*9=27, 5+2=7, 27-3=24", Reason.WRONG_CARDS),
    ("6+6+6+6", Reason.WRONG_CARDS),
    ("(9+3)*2", Reason.WRONG_CARDS),
    ("29-5", Reason.JOINED_CARDS),
    ("9/(5-3-2)", Reason.DIVIDES_BY_ZERO),
    ("(3*9+2-5", Reason.UNBALANCED_BRACKETS),
    ("3*9)+(2-5", Reason.UNBALANCED_BRACKETS),
    ("(3*8", Reason.UNBALANCED_BRACKETS),
    ("3*9+*2-5", Reason.MALFORMED),
    ("3 9+2-5", Reason.MALFORMED),
    ("3*9+2-5+", Reason.MALFORMED),
    ("5^2-9+3", Reason.POWER),
    ("5**2-9+3", Reason.POWER),
    ("5²-1", Reason.POWER),
    ("2³*3", Reason.POWER),
    ("3*9-5+²", Reason.POWER),
    ("(9-5)!*(3-2)", Reason.FACTORIAL),
    ("(3-2)*(9-5)!", Reason.FACTORIAL),
    ("√9*(5+3)", Reason.ROOT),
    ("sqrt(9)*(5+3)", Reason.ROOT),
    ("9//2*5+3", Reason.FLOOR_DIVISION),
    ("2.5*9+3", Reason.DECIMAL),
    (".5*48", Reason.DECIMAL),
    ("0,5*48", Reason.DECIMAL),
    ("5/3=1.67, 1.67*9=24", Reason.DECIMAL),
    ("3.0*9+2-5", Reason.DECIMAL),
    ("(" * 40 + "3*9+2-5" + ")" * 40, Reason.TOO_DEEP),
]

CHAT = [
    *("", " ", "24", "24!", "+24", "2 3 5 9", "2,3,5,9", "2359", "2 3 5 9 = 24", "24/7", "9-5"),
    *("2025-03-09", "21:30", "3.14", "100%", "ok", "a", "k", "xx", "ajax", "1k", "😍", ":)", "---"),
    *(
        "3*8=24 hours",
        "see you at 9:25",
        "三点见",
        "一起加油",
        "print(3*8)",
        "3*9+2-5½",
        "1+" * 400,
    ),
]


@pytest.mark.parametrize(("hand", "text"), [(h, t) for h, texts in RIGHT.items() for t in texts])
def test_right_answers(hand, text):
    verdict = check(text, hand)
    assert verdict.reason is Reason.CORRECT
    assert verdict.expression.cards == hand
    assert verdict.expression.value == 24
    assert might_be_answer(text)


@pytest.mark.parametrize(("text", "reason"), WRONG)
def test_wrong_attempts_are_told_why(text, reason):
    verdict = check(text, [2, 3, 5, 9])
    assert verdict.reason == reason
    assert verdict.correct is False
    assert verdict.is_attempt is True
    assert might_be_answer(text)


@pytest.mark.parametrize("text", CHAT)
def test_chat_is_no_attempt(text):
    assert not check(text, [2, 3, 5, 9]).is_attempt


def test_details_of_a_wrong_attempt():
    assert check("9/2+3+5", [2, 3, 5, 9]).value == Fraction(25, 2)
    cards = check("3*3*2+6", [2, 3, 5, 9])
    assert cards.unused == (5, 9)
    assert cards.extra == (3, 6)
    step = check("3*9=26, 26-2=24", [2, 3, 5, 9])
    assert step.value == 27
    assert step.claimed == 26


def test_a_superscript_never_becomes_a_digit():
    assert check("1²*2*1*1", [1, 1, 2, 12]).reason is Reason.POWER


def test_a_result_cannot_be_spent_twice():
    assert check("5+7=12, 12+12=24", [1, 1, 5, 7]).reason is Reason.WRONG_CARDS


def test_text_past_the_limit_is_refused():
    assert check("1+" * 10**6, [1, 2]).reason is Reason.TOO_LONG


@pytest.mark.parametrize("form", ["{}", "Answer: {}", "is it {}? lol", r"\[ \boxed{{{}}} \]"])
def test_the_labels_of_answers_written_by_gpt4(form):
    for row in reference_rows("gpt4-answers.tsv"):
        assert check(form.format(row["answer"]), row["hand"]).correct == (row["correct"] == "1"), (
            row
        )


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("((1)+(2+3))", "1+2+3"),
        ("1-(2-3)", "1-(2-3)"),
        ("(2*3)/(4*5)", "2*3/(4*5)"),
        ("2*(3/4)", "2*3/4"),
        ("-(1-5)(6)", "-(1-5)*6"),
        ("2--3", "2-(-3)"),
    ],
)
def test_no_needless_brackets(text, written):
    assert str(parse(text)) == written


@pytest.mark.parametrize("text", ["", "1+", "1/0", "1.5", "2^3", "1+1=2", "hello", "1" * 501])
def test_parse_refuses_what_is_not_one_expression(text):
    with pytest.raises(ParseError):
        parse(text)


expressions = st.recursive(
    st.integers(1, 13).map(lambda number: (str(number), Fraction(number))),
    lambda parts: st.one_of(
        parts.map(lambda a: (f"(-{a[0]})", -a[1])),
        st.builds(lambda a, b: (f"({a[0]}+{b[0]})", a[1] + b[1]), parts, parts),
        st.builds(lambda a, b: (f"({a[0]}-{b[0]})", a[1] - b[1]), parts, parts),
        st.builds(lambda a, b: (f"({a[0]}*{b[0]})", a[1] * b[1]), parts, parts),
        st.builds(
            lambda a, b: (f"({a[0]}/{b[0]})", a[1] / b[1]), parts, parts.filter(lambda b: b[1])
        ),
    ),
    max_leaves=8,
)


@given(expressions)
def test_printing_then_parsing_keeps_the_value(example):
    text, value = example
    assert parse(text).value == parse(str(parse(text))).value == value


@given(st.lists(st.integers(1, 13), min_size=4, max_size=4), st.sampled_from(["\n", ", ", ";"]))
def test_the_solvers_own_steps_are_accepted(hand, separator):
    for solution in solve(hand):
        assert check(separator.join(map(str, solution.steps)), hand).correct


@settings(max_examples=500)
@given(st.text() | st.text("0123489+-*/()=,.!^√ \nkx😍²"))
def test_no_text_raises_and_a_right_one_is_really_right(text):
    verdict = check(text, [1, 2, 3, 4])
    if verdict.correct:
        assert verdict.expression.cards == (1, 2, 3, 4)
        assert verdict.expression.value == 24
    assert might_be_answer(text) or not verdict.is_attempt


FRAMES = [
    *(r"\[ \boxed{{{} = 24}} \]", r"$$\boxed{{{}=24}}$$", r"\({} = 24\)", "({} = 24)", "[24 = {}]"),
    *("「{}＝24」！", "({} equals 24!)", "{} (= 24)", r"**\boxed{{{} = 24}}**", "(({}=24) 🎉)"),
    r"So the final answer is: \[ \boxed{{{} = 24}} \] Hope it helps.",
    r"\boxed{{\text{{Answer: }} {} = 24}}",
    "答案（{}等于24）对吗",
]


@pytest.mark.parametrize("frame", FRAMES)
def test_brackets_around_an_equation_change_no_verdict(frame):
    assert check(frame.format("(1+2+3)*4"), [1, 2, 3, 4]).correct
    assert might_be_answer(frame.format("(1+2+3)*4"))
    assert not check(frame.format("(1+2+3)*4+1"), [1, 2, 3, 4]).correct
    assert not check(frame.format("1+2+3*4"), [1, 2, 3, 4]).correct


@pytest.mark.parametrize(
    "text",
    [
        *("(8-4=4)(5+1=6)(6×4=24)", "(8-4=4), (5+1=6), (6×4=24)", "{8-4=4, 5+1=6, 6*4=24}"),
        *("8-4=4 (5+1=6) 6*4=24", "- \\(8-4=4\\)\n- \\(5+1=6\\)\n- \\(6 \\times 4=24\\)"),
        "(8-4)*(5+1=24)",
    ],
)
def test_steps_may_each_have_brackets(text):
    assert check(text, [1, 4, 5, 8]).correct


@pytest.mark.parametrize(
    "form", ["5+({})", "({})+5", "2({})", "({})2", "({})(2)", "({})\n*2", "-({})", "√({})", "({})²"]
)
def test_an_equation_inside_longer_arithmetic_is_not_the_answer(form):
    assert not check(form.format("(1+2+3)*4=24"), [1, 2, 3, 4]).correct


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (r"\boxed{1+2+3+4 = 24}", Reason.WRONG_VALUE),
        ("(6+6+6+5 = 24)", Reason.WRONG_CARDS),
        ("(1+3=5)(2+4=6)(4*6=24)", Reason.FALSE_STEP),
        ("((1+2+3)*4 = 24", Reason.UNBALANCED_BRACKETS),
    ],
)
def test_a_wrong_equation_in_brackets_is_told_why(text, reason):
    verdict = check(text, [1, 2, 3, 4])
    assert verdict.reason is reason
    assert verdict.is_attempt
