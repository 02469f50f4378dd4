from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.solving.peeking import peeks_in
from bot.features.solving.question import Question
from bot.features.solving.questions import BadArithmetic, read_checks, read_questions
from bot.game.hand import STANDARD
from bot.play.refusals import Refused
from bot.text.language import load_languages
from solver import HandError

EIGHTS = Question((3, 3, 8, 8))
FACES = Question((1, 11, 12, 13))
THIRTY_SIX = Question((2, 3, 5, 7), 36)
FIVES = Question((1, 5, 5, 5))


def read(text, code="en"):
    return read_questions(text, STANDARD, load_languages()[code], is_command=False)


@pytest.mark.parametrize(
    ("code", "text", "question"),
    [
        ("en", "how do I make 24 with 3 3 8 8?", EIGHTS),
        ("en", "3, 3, 8 and 8 please", EIGHTS),
        ("en", "three three eight eight", EIGHTS),
        ("en", "i have a 3, another 3, an 8 and an 8", EIGHTS),
        ("en", "two 3s and two eights", EIGHTS),
        ("en", "these 4 cards: 3 3 8 8", EIGHTS),
        ("en", "make 3 3 8 8", EIGHTS),
        ("en", "hand 3-3-8-8 help", EIGHTS),
        ("en", "3/3/8/8", EIGHTS),
        ("en", "solve a 5 5 5", FIVES),
        ("en", "I have a king, a queen, a jack and an ace", FACES),
        ("en", "make 36 from 2 3 5 7", THIRTY_SIX),
        ("en", "24 game: get thirty-six using each once 2 3 5 7", THIRTY_SIX),
        ("en", "make 1000 from 2 5 10 10", Question((2, 5, 10, 10), 1000)),
        ("en", "can 3 3 8 8 be done with no fractions?", Question((3, 3, 8, 8), whole=True)),
        ("en", "hint for 3 3 8 8", Question((3, 3, 8, 8), hints=1)),
        ("en", "cards two 5 six 7 nine", Question((2, 5, 6, 7, 9))),
        ("en", "problem: 1 2 3 4 5 thanks", Question((1, 2, 3, 4, 5))),
        ("en", "use 1, two, 3 and four numbers", Question((1, 2, 3, 4))),
        ("ru", "Т В Д К", FACES),
        ("ru", "у меня в руке 3 3 8 8, как получить 24?", EIGHTS),
        ("zh", "3388怎么算24点", EIGHTS),
        ("zh", "用2357算三十六", THIRTY_SIX),
        ("zh", "三个5一个1怎么算一下", FIVES),
        ("zh_Hant", "三三八八怎麼湊成二十四點", EIGHTS),
        ("es", "¿cómo hago veinticuatro con tres, tres, ocho y ocho?", EIGHTS),
        ("pt_BR", "como fazer trinta e seis com 2 3 5 7", THIRTY_SIX),
        ("id", "bagaimana membuat dua puluh empat dari 3 3 8 8", EIGHTS),
        ("fa", "چطور با ۳ و ۳ و ۸ و ۸ عدد ۲۴ را بسازم؟", EIGHTS),
    ],
)
def test_a_question_is_read_in_its_askers_language_and_in_any_other(code, text, question):
    assert read(text, code) == read(text, "en") == [question]


@pytest.mark.parametrize(
    ("text", "questions"),
    [
        ("3 3 8 8 or 1 5 5 5?", [EIGHTS, FIVES]),
        ("2 3 5 7, answer 36", [THIRTY_SIX, Question((2, 3, 5, 7))]),
        ("cards: 3388. I have 2 kids", [Question((3, 3, 8, 8), 2), EIGHTS]),
    ],
)
def test_several_readings_are_all_given(text, questions):
    assert read(text) == questions


@pytest.mark.parametrize(
    "text",
    ["I am a fan, a big one", "see you at 5, 6 or 7", "what is 2+2", "it's 3.5 or 8", "3 " * 300],
)
def test_other_text_is_no_question(text):
    with pytest.raises(HandError):
        read(text)


@pytest.mark.parametrize("text", ["8/(3-3)*8", "8/(3-8/3", "9^9^9*1"])
def test_broken_arithmetic_is_never_taken_for_cards(text):
    with pytest.raises(BadArithmetic):
        read(text)


PIECES = [
    *"0123456789ajqk ,-/.½_^!(=?一十个т",
    " minus ",
    " no ",
    " powers ",
    " order ",
    "24",
    " and ",
    " make ",
    " two ",
    "s ",
    " from ",
    "点",
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_whatever_is_read_can_be_solved(text):
    with suppress(HandError, BadArithmetic, Refused):
        for question in read(text):
            assert 2 <= len(question.cards) <= 6
            assert max(map(abs, question.cards)) <= 999
            assert peeks_in(question)
            assert question.target <= 9999


OPERANDS = st.sampled_from(["0", "1", "2", "3", "4", "8", "12", "24", "100"])
SIGNS = st.sampled_from([*"+-*/×÷−", " + ", " - ", " * ", " / "])


def joined(parts):
    pairs = st.tuples(parts, SIGNS, parts).map("".join)
    return pairs | pairs.map("({})".format)


def checked(text):
    try:
        (question,) = read_checks(text, STANDARD, load_languages()["en"])
    except (BadArithmetic, HandError, Refused) as error:
        return type(error), vars(error)
    return question.cards, question.target, question.verdict.reason


@given(joined(st.recursive(OPERANDS, joined, max_leaves=3)), st.sampled_from(["", "=24", " = 6"]))
def test_bare_arithmetic_is_checked_as_if_it_had_been_searched_for_words(arithmetic, result):
    """The space at the end sends it the long way."""
    assert checked(arithmetic + result) == checked(f"{arithmetic}{result} ")
