import pytest

from solver import Flaw, HandError, read_puzzle


@pytest.mark.parametrize(
    ("text", "cards", "target"),
    [
        ("8 3 8 3", (3, 3, 8, 8), None),
        ("3,3,8,8", (3, 3, 8, 8), None),
        ("3，3、８；8。", (3, 3, 8, 8), None),
        ("[3, 3, 8, 8]", (3, 3, 8, 8), None),
        ("3-3-8-8?", (3, 3, 8, 8), None),
        ("۳،۳؛ ۸، ۸؟", (3, 3, 8, 8), None),
        ("３・３・８・８", (3, 3, 8, 8), None),
        ("3ー3–8ㅡ8", (3, 3, 8, 8), None),
        ("3 - 3 - 8 - 8", (3, 3, 8, 8), None),
        ("**3 3 8 8** 🤔", (3, 3, 8, 8), None),
        ("- 3\n- 3\n- 8\n- 8", (3, 3, 8, 8), None),
        ("«3:3:8:8»", (3, 3, 8, 8), None),
        ("٢ ٣ ٥ ٧ → ٣٦؟", (2, 3, 5, 7), 36),
        ("3388", (3, 3, 8, 8), None),
        ("1234", (1, 2, 3, 4), None),
        ("A♠ 5♥ 5♦️ 5♣", (1, 5, 5, 5), None),
        ("388J", (3, 8, 8, 11), None),
        ("10JQK", (10, 11, 12, 13), None),
        ("10 jqk", (10, 11, 12, 13), None),
        ("101044", (4, 4, 10, 10), None),
        ("0 999", (0, 999), None),
        ("2 3 5 7 = 36", (2, 3, 5, 7), 36),
        ("2357＝0", (2, 3, 5, 7), 0),
    ],
)
def test_hands_as_people_write_them(text, cards, target):
    assert read_puzzle(text) == (cards, target)


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("11234", Flaw.AMBIGUOUS),
        ("388", Flaw.AMBIGUOUS),
        ("", Flaw.CARD_COUNT),
        ("7", Flaw.CARD_COUNT),
        ("1 2 3 4 5 6 7", Flaw.CARD_COUNT),
        ("1" * 5000, Flaw.CARD_COUNT),
        ("1 2 3 1000", Flaw.CARD_RANGE),
        ("1 2 3 -4", Flaw.CARD_RANGE),
        ("1.5 2 3 4", Flaw.UNREADABLE),
        ("2² 3 4", Flaw.UNREADABLE),
        ("۱٫۵ ۲ ۳ ۴", Flaw.UNREADABLE),
        ("1 2 3 −4", Flaw.CARD_RANGE),
        ("1*2*3*4", Flaw.UNREADABLE),
        ("please", Flaw.UNREADABLE),
        ("1 2 3 4 = 10000", Flaw.TARGET_RANGE),
        ("1 2 3 4 = 1/2", Flaw.TARGET_RANGE),
    ],
)
def test_the_flaw_is_named(text, flaw):
    with pytest.raises(HandError) as error:
        read_puzzle(text)
    assert error.value.flaw is flaw
