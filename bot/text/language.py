"""Translation. The source is in English, and each `bot/locales/<code>.po` adds a language."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from itertools import filterfalse
from pathlib import Path
from string import Formatter
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.numbers import format_decimal, format_percent

from solver import plain_characters

ENGLISH = "en"


def translatable(message: str) -> str:
    """Mark a text for the catalogues. It is translated later, where it is used."""
    return message


# Translators: the digits in which your language writes counts. Arithmetic keeps these ones.
_DIGITS = translatable("0123456789")
_ARITHMETIC_FIELDS = ("target",)
_LOCALES = Path(__file__).parents[1] / "locales"


class Catalogue(NullTranslations):
    """A `.po` file is compiled in memory when it is first needed, so there is no build step."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def gettext(self, message: str) -> str:
        return self._compiled.gettext(message)

    def ngettext(self, one: str, many: str, n: int) -> str:
        return self._compiled.ngettext(one, many, n)

    @cached_property
    def _compiled(self) -> GNUTranslations:
        from babel.messages import mofile, pofile  # which English alone never needs

        mo = BytesIO()
        mofile.write_mo(mo, pofile.read_po(BytesIO(self._path.read_bytes())))
        return GNUTranslations(BytesIO(mo.getvalue()))


@dataclass(frozen=True)
class Language(Formatter):
    """Calling a language, named `_` by custom, translates a text. One it lacks stays English."""

    code: str
    catalogue: NullTranslations

    def __call__(self, message: str, /, **values: object) -> str:
        return self._filled(self.catalogue.gettext(message), values)

    def __reduce__(self) -> tuple[Callable[[str], "Language"], tuple[str]]:
        """Pickle only the code, since another process has its own catalogues."""
        return _language, (self.code,)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self._filled(self.catalogue.ngettext(one, many, n), values | {"n": n})

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.code)

    @cached_property
    def is_right_to_left(self) -> bool:
        return self.locale.text_direction == "rtl"

    @property
    def own_name(self) -> str:
        name = Locale(self.locale.language).get_display_name() or self.code
        script = self.locale.get_script_name()
        return name[0].upper() + name[1:] + (f" ({script})" if script else "")

    def format_field(self, value: Any, format_spec: str) -> str:
        """Write a number as the language does, with a float to one decimal place."""
        if not isinstance(value, int | float):
            return format(value, format_spec)
        digits = self.catalogue.gettext(_DIGITS)
        if type(value) is int and value >= 0 and not format_spec:  # Babel takes 50 times as long
            return str(value).translate(str.maketrans(_DIGITS, digits))
        system = "latn" if digits == _DIGITS else "default"
        if format_spec.endswith("%"):
            text = format_percent(
                value, self._percent(format_spec), self.locale, numbering_system=system
            )
        else:
            pattern = "#,##0" if format_spec == "," else "0.0" if isinstance(value, float) else "0"
            text = format_decimal(value, pattern, self.locale, numbering_system=system)
        return text.translate(str.maketrans(_DIGITS, digits))

    def _percent(self, format_spec: str) -> str:
        """Give the locale's pattern as many decimal places as a spec such as `.2%` has."""
        pattern: str = self.locale.percent_formats[None].pattern
        places = int(format_spec[1:-1])
        return pattern.replace("0", "0." + "0" * places) if places else pattern

    def _filled(self, template: str, values: dict[str, object]) -> str:
        plain = {name: str(values[name]) for name in _ARITHMETIC_FIELDS if name in values}
        return self.vformat(template, (), values | plain) if "{" in template else template


class Languages(dict[str, Language]):
    def closest(self, code: str | None) -> Language:
        return self.find(code) or self[ENGLISH]

    def find(self, code: str | None) -> Language | None:
        """Find the language for a code from Telegram or a browser, such as `pt-br` or `zh-TW`."""
        return self.get(code or "") or self.get(_negotiated(code or "", tuple(self)))


def folded(text: str) -> str:
    """Drop the differences of case, width, accents and spacing that typing brings."""
    letters = unicodedata.normalize("NFD", plain_characters(text))
    return " ".join("".join(filterfalse(unicodedata.combining, letters)).split())


@lru_cache(maxsize=256)
def _negotiated(code: str, available: tuple[str, ...]) -> str:
    """Find the catalogue in the locale's language that shares its script, or else its region."""
    parts = code.replace("_", "-").split("-")
    for count in range(len(parts), 0, -1):  # Babel refuses a whole code for one part that it lacks
        with suppress(ValueError, UnknownLocaleError):
            wanted = Locale.parse("-".join(parts[:count]), sep="-")
            fit = {
                str(own): (
                    own.script != wanted.script,
                    bool(own.script),
                    own.territory != wanted.territory,
                )
                for own in map(Locale.parse, available)
                if own.language == wanted.language
            }
            return min(fit, key=fit.__getitem__, default="")
    return ""


@cache
def load_languages() -> Languages:
    languages = Languages({ENGLISH: Language(ENGLISH, NullTranslations())})
    for path in sorted(_LOCALES.glob("*.po")):
        languages[path.stem] = Language(path.stem, Catalogue(path))
    return languages


def _language(code: str) -> Language:
    return load_languages()[code]
