"""The page's files and its translated words, held in memory."""

import gzip
import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from html import escape
from io import BytesIO
from pathlib import Path
from string import Template
from typing import Self

from aiohttp import web
from babel.messages.extract import extract

from bot.text.language import ENGLISH, Language, load_languages

SHARED = Path(__file__).with_name("page")
_PACKAGE = Path(__file__).parents[1]
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")
_KEEP_FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}
_POLICY = "; ".join(
    (
        "default-src 'none'",
        "script-src 'self' https://telegram.org/js/telegram-web-app.js",
        "style-src 'self'",
        "img-src 'self' data:",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors https://web.telegram.org https://webk.telegram.org",
    )
)

PAGE_KEYWORDS = {"_": None, "plural": (1, 2)}
_COUNTS_TO_TRY = (*range(200), 1_000_000)  # they include one of every CLDR category
_MOST_TAGS = 10

Text = str | tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Asset:
    content_type: str
    plain: bytes
    compressed: bytes

    @classmethod
    @cache
    def of(cls, content_type: str, plain: bytes) -> Self:
        return cls(content_type, plain, gzip.compress(plain))

    def response(self, request: web.Request, headers: Mapping[str, str] = {}) -> web.Response:
        response = web.Response(
            body=self.plain, content_type=self.content_type, charset="utf-8", headers=headers
        )
        response.headers["Vary"] = "Accept-Encoding"
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            response.body = self.compressed
            response.headers["Content-Encoding"] = "gzip"
        return response


class Assets:
    """Addresses mirror the package, so that a module's relative imports work in both."""

    def __init__(self, feature_folders: Sequence[Path]) -> None:
        self._files = {
            _name_of(path): Asset.of(_TYPES[path.suffix], path.read_bytes())
            for folder in (SHARED, *feature_folders)
            for path in sorted(folder.rglob("*"))
            if path.suffix in _TYPES
        }
        self._starters = [_name_of(folder / "index.js") for folder in feature_folders]
        self._starters.append(_name_of(SHARED / "main.js"))
        contents = b"".join(file.plain for file in self._files.values())
        self._version = hashlib.sha256(contents).hexdigest()[:12]

    @property
    def modules(self) -> list[bytes]:
        return [file.plain for name, file in self._files.items() if name.endswith(".js")]

    async def serve(self, request: web.Request) -> web.Response:
        file = self._files.get(request.match_info["name"])
        if file is None or request.match_info["version"] != self._version:
            raise web.HTTPNotFound
        return file.response(request, _KEEP_FOR_EVER)

    def index(self, **values: str) -> Asset:
        """It names every file, so that all load at once and not import by import."""
        floor = _name_of(SHARED / "floor.js")
        secret = _name_of(SHARED / "secret.js")
        links = "\n    ".join(
            self._link(name) for name in self._files if name not in (floor, secret, *self._starters)
        )
        scripts = "\n    ".join(
            f'<script type="module" src="{self._address(name)}"></script>'
            for name in self._starters
        )
        template = Template((SHARED / "index.html").read_text(encoding="utf-8"))
        escaped = {name: escape(value) for name, value in values.items()}
        page = template.substitute(
            escaped,
            links=links,
            scripts=scripts,
            floor=self._address(floor),
            secret=self._address(secret),
        )
        return Asset.of("text/html", page.encode())

    def _link(self, name: str) -> str:
        relation = {".js": "modulepreload", ".css": "stylesheet", ".svg": "icon"}[Path(name).suffix]
        return f'<link rel="{relation}" href="{self._address(name)}">'

    def _address(self, name: str) -> str:
        return f"static/{self._version}/{name}"


def index_headers(*hosts: str) -> dict[str, str]:
    """The page's own hosts are named for its socket, which `'self'` misses before iOS 16."""
    own = dict.fromkeys(filter(_HOST.fullmatch, hosts))
    sockets = "".join(f" ws://{host} wss://{host}" for host in own)
    return {
        "Content-Security-Policy": f"{_POLICY}; connect-src 'self'{sockets}",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
    }


def _name_of(path: Path) -> str:
    return path.relative_to(_PACKAGE).as_posix()


@cache
def texts_in(*modules: bytes) -> set[Text]:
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
