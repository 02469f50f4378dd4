"""The page's texts, which Babel finds in its modules and the catalogues translate."""

from collections.abc import Iterable
from io import BytesIO

from aiohttp import web
from babel.messages.extract import extract

from bot.text.language import ENGLISH, Language, load_languages

PAGE_KEYWORDS = {"_": None, "plural": (1, 2)}
_COUNTS_TO_TRY = (*range(200), 1_000_000)  # they include one of every CLDR category
_MOST_TAGS = 10

Text = str | tuple[str, ...]


def texts_in(modules: Iterable[bytes]) -> set[Text]:
    return {
        found[1]
        for source in modules
        for found in extract("javascript", BytesIO(source), keywords=PAGE_KEYWORDS)
    }


def words_for(language: Language, texts: set[Text]) -> dict[str, object]:
    locale, catalogue = language.locale, language.catalogue
    examples = {locale.plural_form(count): count for count in reversed(_COUNTS_TO_TRY)}
    return {
        "language": tag_of(language),
        "direction": locale.text_direction,
        "texts": {text: catalogue.gettext(text) for text in texts if isinstance(text, str)},
        "plurals": {
            text[0]: {form: catalogue.ngettext(text[0], text[1], n) for form, n in examples.items()}
            for text in texts
            if not isinstance(text, str)
        },
    }


def tag_of(language: Language) -> str:
    """The language's tag, as browsers write it."""
    return language.code.replace("_", "-")


def language_for(request: web.Request) -> Language:
    """The first of the browser's that there is a catalogue for. The page names its own."""
    for entry in request.headers.get("Accept-Language", "").split(",")[:_MOST_TAGS]:
        if language := load_languages().find(entry.partition(";")[0].strip()):
            return language
    return load_languages()[ENGLISH]
