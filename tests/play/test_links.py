from random import Random

from bot.features.classes.play import keys_from
from bot.play.links import code_from, new_code, read_code


def test_no_new_code_or_key_has_a_vowel():
    rng = Random(24)
    made = [*(new_code(rng) for _ in range(200)), code_from("x"), *keys_from("x", 5).values()]
    assert set("".join(made).lower()).isdisjoint("aeiouy")


def test_a_stored_code_with_vowels_is_still_read():
    assert read_code("AEUY aeuy-2345") == "aeuyaeuy2345"
