import pytest

from bot.text.markup import clean_name

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "raw", ["\u3164", "\u2800 \u2800", "\u115f\u1160", "\uffa0\u200c", "\ufe0f\u200d\u034f", " "]
)
def test_a_blank_name_is_no_name(raw):
    assert clean_name(raw) == ""


@pytest.mark.parametrize("raw", ["علی\u200cرضا", f"Ann {SCOTLAND}", "👩\u200d💻", "❤\ufe0f", "⠁⠝⠝"])
def test_what_a_name_needs_is_kept(raw):
    assert clean_name(raw) == raw


@pytest.mark.parametrize(
    "raw", ["\u3164Ann\u2800\u2800Lee\u200c", "Ann\n\u202e Lee", "Ann\U000e0067\U000e007f Lee"]
)
def test_other_invisible_characters_go(raw):
    assert clean_name(raw) == "Ann Lee"


def test_a_long_name_is_never_cut_inside_a_flag():
    assert clean_name("a" * 22 + SCOTLAND * 3) == "a" * 22 + SCOTLAND + "…"
