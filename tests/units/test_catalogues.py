import re
from importlib.resources import files
from string import Formatter

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

KEYWORDS = DEFAULT_KEYWORDS | {"translatable": None, "plural": (1, 2)}


@pytest.fixture(params=(files("bot") / "locales").glob("*.po"), ids=lambda path: path.name)
def messages(request):
    with request.param.open("rb") as file:
        return [message for message in read_po(file) if message.id]


def first(text):
    return text if isinstance(text, str) else text[0]


def skeleton(text):
    fields = {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name}
    return fields, sorted(re.findall(r"</?\w+>", text))


@pytest.mark.filterwarnings("ignore:.*f-string")
def test_a_catalogue_has_exactly_the_texts_in_the_source(messages):
    in_source = {found[2] for found in extract_from_dir(str(files("bot")), keywords=KEYWORDS)}
    assert {message.id for message in messages if first(message.string)} == in_source


def test_a_translation_keeps_the_fields_and_the_tags(messages):
    for message in messages:
        assert skeleton(first(message.string)) == skeleton(first(message.id)), message.id
