import re
from importlib.resources import files
from string import Formatter

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

SOURCES = [("**.py", "python"), ("**.js", "javascript")]
KEYWORDS = DEFAULT_KEYWORDS | {"translatable": None, "tell": None, "plural": (1, 2)}


@pytest.fixture(params=(files("bot") / "locales").glob("*.po"), ids=lambda path: path.name)
def catalogue(request):
    with request.param.open("rb") as file:
        return read_po(file)


def forms(text):
    return (text,) if isinstance(text, str) else text


def skeleton(text):
    fields = {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name}
    return fields, sorted(re.findall(r"</?\w+>", text))


@pytest.mark.filterwarnings("ignore:.*f-string")
def test_a_catalogue_has_exactly_the_texts_in_the_source(catalogue):
    in_source = {
        found[2] for found in extract_from_dir(str(files("bot")), SOURCES, keywords=KEYWORDS)
    }
    assert {message.id for message in catalogue if message.id} == in_source


def test_every_form_of_a_translation_keeps_the_fields_and_the_tags(catalogue):
    for message in (message for message in catalogue if message.id):
        count = catalogue.num_plurals if message.pluralizable else 1
        assert len([form for form in forms(message.string) if form]) == count, message.id
        skeletons = [skeleton(form) for form in (*forms(message.id), *forms(message.string))]
        assert skeletons == [skeletons[0]] * len(skeletons), message.id
