from random import Random

from bot.text.markup import clean_name
from bot.text.pictures import drawing
from bot.text.pictures.drawing import Drawing
from tests.playing import ENGLISH

SCRIPTS = [(32, 127), (0x300, 0x700), (0x900, 0x1100), (0x200C, 0x2800), (0x1F1E6, 0x1F700)]


def test_each_script_has_its_own_font_and_joiners_are_kept():
    runs = drawing.runs_of("Аня王حل\u200cشده👩\u200d👧\U0010ffff")
    assert [(font.family.removeprefix("Noto "), text) for font, text in runs] == [
        ("Sans", "Аня"),
        ("Sans CJK SC", "王"),
        ("Sans Arabic", "حل\u200cشده"),
        ("Color Emoji", "👩\u200d👧"),
    ]


def test_any_name_can_be_drawn():
    rng, drawing = Random(21), Drawing(ENGLISH, 40)
    for _ in range(100):
        name = "".join(chr(rng.randrange(*rng.choice(SCRIPTS))) for _ in range(64))
        drawing.text(0, 20, clean_name(name), 20, room=200)
    assert drawing.png().startswith(b"\x89PNG")


def test_a_host_without_fonts_draws_nothing(monkeypatch):
    monkeypatch.setattr(drawing, "_FOLDERS", ())
    for name in ("_paths", "has_fonts"):  # which remember this machine's fonts
        monkeypatch.setattr(drawing, name, getattr(drawing, name).__wrapped__)
    assert Drawing(ENGLISH, 40).png() is None
