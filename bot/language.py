"""Translation. The source is in English, and each `bot/locales/<code>.po` adds a language."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO
from typing import TypeVar

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from solver import plain_characters

ENGLISH = "en"

_Option = TypeVar("_Option", bound=str)


def translatable(message: str) -> str:
    """Marks a text for the catalogues, where it is translated later."""
    return message


@dataclass(frozen=True, slots=True)
class Language:
    """By custom, a variable that holds one is named `_`."""

    code: str
    catalogue: NullTranslations

    def __call__(self, message: str, /, **values: object) -> str:
        return self.catalogue.gettext(message).format(**values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self.catalogue.ngettext(one, many, n).format(n=n, **values)

    @property
    def own_name(self) -> str:
        return Locale.parse(self.code).get_display_name() or self.code


class Languages(dict[str, Language]):
    def closest(self, code: str | None) -> Language:
        """For a code as Telegram gives it, such as `zh-hans`."""
        return self.get(base_code(code or ""), self[ENGLISH])

    def words(self, message: str) -> set[str]:
        """What may be typed for a message, in any language. `|` parts its synonyms."""
        return {folded(word) for _ in self.values() for word in _(message).split("|")}

    def means(self, typed: str, message: str) -> bool:
        return folded(typed) in self.words(message)

    def meaning_of(self, typed: str, names: Mapping[_Option, str]) -> _Option | None:
        """The option that a typed word is, or is the name of."""
        for option, name in names.items():
            if folded(typed) == option or self.means(typed, name):
                return option
        return None


def folded(text: str) -> str:
    """Without the differences of case, width, accents and spacing that typing brings."""
    letters = unicodedata.normalize("NFD", plain_characters(text))
    return " ".join("".join(it for it in letters if not unicodedata.combining(it)).split())


def base_code(code: str) -> str:
    return code.lower().replace("_", "-").partition("-")[0]


@cache
def load_languages() -> Languages:
    """Compiled in memory, so that there is no build step to forget."""
    languages = Languages({ENGLISH: Language(ENGLISH, NullTranslations())})
    for path in sorted(files("bot").joinpath("locales").iterdir(), key=lambda path: path.name):
        code, _, suffix = path.name.partition(".")
        if suffix == "po":
            compiled = BytesIO()
            write_mo(compiled, read_po(BytesIO(path.read_bytes())))
            languages[code] = Language(code, GNUTranslations(BytesIO(compiled.getvalue())))
    return languages
