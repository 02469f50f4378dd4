import re
from collections import Counter
from importlib.resources import files
from string import Formatter

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

import solver
from bot.features.account.card import AtLevel
from bot.features.account.play import Progress
from bot.features.account.stats import Statistics, caption
from bot.features.boards.periods import Unit
from bot.game.facts import Hinted
from bot.game.hand import STANDARD
from bot.game.history import Record
from bot.text.feedback import feedback
from bot.text.language import Catalogue, Language, load_languages
from bot.text.markup import dotted, left_to_right, name, plain
from bot.text.reading.rules import read_rule_words
from bot.wiring import CHAT_FEATURES
from tests.bot_api.formatting import parse_html, utf16_length

SOURCES = [("**.py", "python"), ("**.js", "javascript")]
KEYWORDS = DEFAULT_KEYWORDS | {
    "translatable": None,
    "tell": None,
    "Refused": None,
    "RefusedWithButtons": None,
    "plural": (1, 2),
}


@pytest.fixture(
    scope="module", params=(files("bot") / "locales").glob("*.po"), ids=lambda path: path.name
)
def catalogue(request):
    with request.param.open("rb") as file:
        return read_po(file)


def forms(text):
    return (text,) if isinstance(text, str) else text


def skeleton(text):
    fields = {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name}
    return fields, sorted(re.findall(r"</?\w+>", text))


@pytest.fixture(scope="module")
def in_source():
    return {found[2] for found in extract_from_dir(str(files("bot")), SOURCES, keywords=KEYWORDS)}


@pytest.mark.filterwarnings("ignore:.*f-string")
def test_a_catalogue_has_exactly_the_texts_in_the_source(catalogue, in_source):
    assert {message.id for message in catalogue if message.id} == in_source


def test_every_form_of_a_translation_keeps_the_fields_and_the_tags(catalogue):
    for message in (message for message in catalogue if message.id):
        count = catalogue.num_plurals if message.pluralizable else 1
        assert len([form for form in forms(message.string) if form]) == count, message.id
        skeletons = [skeleton(form) for form in (*forms(message.id), *forms(message.string))]
        assert skeletons == [skeletons[0]] * len(skeletons), message.id


@pytest.fixture(params=load_languages())
def language(request):
    return load_languages()[request.param]


def test_every_translation_is_html_that_telegram_takes_with_the_same_commands(catalogue):
    for message in (message for message in catalogue if message.id and "|" not in message.id):
        commands = [set(re.findall(r"(?<![<\w}])/[a-z0-9]+", form)) for form in forms(message.id)]
        for form in forms(message.string):
            parse_html(form)
            assert set(re.findall(r"(?<![<a-z0-9}])/[a-z0-9]+", form)) == commands[0], form


def test_whatever_may_be_a_toast_fits_one(catalogue):
    """Any text that is short in English may be, with a name or a hand in it."""
    for message in catalogue:
        if message.id and len(plain(forms(message.id)[0])) <= 135:
            lengths = (utf16_length(plain(left_to_right(it))) for it in forms(message.string))
            assert max(lengths) <= 180, message.id


def test_the_longest_hint_caption_and_menu_entry_fit(language):
    _ = language
    hinted = Hinted(solver.parse("(13-12/11)*(13-10/11)"), taken=3, costs_points=True)
    assert utf16_length(plain(left_to_right(feedback(_, hinted, 24)))) <= 200

    big, levels = 999_999, dict.fromkeys(solver.Level, AtLevel(200, 200, 899.9))
    record = Record(
        big, big, big, big, 99.9, big, big, dict.fromkeys(levels, big), (13,) * 4, ((0, 9),) * 12
    )
    most = solver.Technique.OVERSHOOT
    progress, titles = Progress(200, 200, (), levels, most), Counter(dict.fromkeys(Unit, 999))
    stats = Statistics("🎉" * 24, record, titles, progress, True, big, big, list(solver.Technique))
    assert utf16_length(plain(left_to_right(caption(_, stats)))) <= 1024
    assert all(
        len(_(route.summary)) <= 256 for route in CHAT_FEATURES.commands.values() if route.summary
    )


def test_each_word_for_a_level_or_a_rule_is_read_as_that(language):
    _ = language
    for level in solver.Level:
        for word in (*_(level.value).split("|"), _(level.value.title())):
            assert read_rule_words(word, STANDARD).level is level, word
    for word in _("cards|card").split("|"):
        assert read_rule_words(f"5 {word}", STANDARD).rules.size == 5, word
    for word in _("to|target|make").split("|"):
        assert read_rule_words(f"{word} 36", STANDARD).rules.target == 36, word
    for word in (
        *_("whole|whole numbers|whole numbers only|no fractions|without fractions|integers").split(
            "|"
        ),
        _("Whole"),
    ):
        assert read_rule_words(word, STANDARD).rules.whole, word


@pytest.mark.parametrize(
    ("codes", "chosen"),
    [
        ("pt-br pt pt-PT pt_BR", "pt_BR"),
        ("zh-hant zh-TW zh-hk", "zh_Hant"),
        ("zh zh-hans zh-CN zh-hans-raw", "zh"),
        ("es-419 ES es-XX", "es"),
        ("fa-IR", "fa"),
        ("de en-GB x ../zh -", "en"),
    ],
)
def test_regional_codes(codes, chosen):
    assert {load_languages().closest(code).code for code in codes.split()} == {chosen}


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("en", ["1 point", "22 points", "9.5 s", "1,362 of 1,820 draws"]),
        ("ru", ["1 очко", "22 очка", "9,5 с", "Случайных раздач: 1\xa0362 из 1\xa0820"]),
        ("fa", ["۱ امتیاز", "۲۲ امتیاز", "۹٫۵ ثانیه", "۱٬۳۶۲ از ۱٬۸۲۰ حالت"]),
    ],
)
def test_plurals_and_numbers_follow_the_language(code, texts):
    _ = load_languages()[code]
    points = [_.plural("{n} point", "{n} points", n) for n in (1, 22)]
    others = [_("{count} s", count=9.5), _("{some:,} of {all:,} draws", some=1362, all=1820)]
    assert points + others == texts


def test_a_missing_entry_falls_back_to_english(tmp_path):
    path = tmp_path / "es.po"
    path.write_text('msgid "Hint"\nmsgstr "Pista"\n\nmsgid "Next"\nmsgstr ""\n')
    _ = Language("es", Catalogue(path))
    assert [_("Hint"), _("Next"), _("Join")] == ["Pista", "Next", "Join"]
    assert _.plural("{n} win", "{n} wins", 2) == "2 wins"


@pytest.mark.parametrize(
    ("text", "kept_in_order"),
    [
        ("گام آخر: 8 ÷ (1/3) = 24", ["8 ÷ (1/3) = 24"]),
        ("با <code>3 3 8 8</code> و <b>1 2</b> /help", ["<code>3 3 8 8</code>", "1 2", "/help"]),
        ("راه:\n(1 + 2 + 3) × 4 = 24 · +40", ["(1 + 2 + 3) × 4 = 24", "+40"]),
        ("درجه (−73) &lt;", ["(−73)"]),
        ("\u2068שלום\u2069 got 1 + 2", []),
    ],
)
def test_arithmetic_stays_left_to_right_in_a_text_that_runs_the_other_way(text, kept_in_order):
    assert re.findall("\u2066(.*?)\u2069", left_to_right(text)) == kept_in_order


def test_persian_parts_a_line_with_its_comma_since_its_zero_is_a_dot():
    english, persian = load_languages()["en"], load_languages()["fa"]
    assert dotted(persian("{count} s", count=1), None, persian.format("{}", 1)) == "۱ ثانیه، ۱"
    assert dotted(name(english, "علی"), "40 points").endswith(" · 40 points")
    with (files("bot") / "locales/fa.po").open("rb") as file:
        assert not any("·" in form for message in read_po(file) for form in forms(message.string))
