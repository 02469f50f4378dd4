"""The page's files and its translated words, held in memory."""

import gzip
import hashlib
import re
from collections.abc import Mapping, Sequence
from functools import cache
from html import escape
from io import BytesIO
from pathlib import Path
from string import Template

from aiohttp import web
from babel.messages.extract import extract
from pydantic_core import to_json
from yarl import URL

from bot.text.language import Language
from bot.web.backend import Backend
from bot.web.visit import language_for

_PACKAGE = Path(__file__).parents[1]
_SHARED = "web/page"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_RELATIONS = {".js": "modulepreload", ".css": "stylesheet", ".svg": "icon"}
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
_COUNTS_TO_TRY = (*range(200), 1_000_000)  # they include one of every CLDR category

_compressed = cache(gzip.compress)


class Asset:
    """An asset is the body of a response, kept both plain and compressed."""

    def __init__(self, content_type: str, plain: bytes) -> None:
        self._content_type = content_type
        self.plain = plain
        self._compressed = _compressed(plain)

    def response(self, request: web.Request, headers: Mapping[str, str]) -> web.Response:
        response = web.Response(
            body=self.plain, content_type=self._content_type, charset="utf-8", headers=headers
        )
        response.headers["Vary"] = "Accept-Encoding"
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            response.body = self._compressed
            response.headers["Content-Encoding"] = "gzip"
        return response


class Page:
    """The files' addresses mirror the package, so that relative imports work in both."""

    def __init__(self, backend: Backend, feature_folders: Sequence[Path]) -> None:
        self._links = backend.telegram.links if backend.telegram else None
        self._allows_guests = backend.allows_guests
        self._files = {
            _name_of(path): Asset(_TYPES[path.suffix], path.read_bytes())
            for folder in (_PACKAGE / _SHARED, *feature_folders)
            for path in sorted(folder.rglob("*"))
            if path.suffix in _TYPES
        }
        self._starters = [_name_of(folder / "index.js") for folder in feature_folders]
        self._starters.append(f"{_SHARED}/main.js")
        contents = b"".join(file.plain for file in self._files.values())
        self._version = hashlib.sha256(contents).hexdigest()[:12]
        modules = (file.plain for name, file in self._files.items() if name.endswith(".js"))
        self._texts = texts_in(*modules)
        self._index_in = cache(self._write_index)
        self.words_in = cache(self._write_words)

    async def file(self, request: web.Request) -> web.Response:
        file = self._files.get(request.match_info["name"])
        if file is None or request.match_info["version"] != self._version:
            raise web.HTTPNotFound
        return file.response(request, _KEEP_FOR_EVER)

    async def index(self, request: web.Request) -> web.Response:
        """The policy names the page's hosts for its socket, which `'self'` misses before iOS 16."""
        public = URL((self._links and self._links.web_url) or "").host_port_subcomponent or ""
        hosts = dict.fromkeys(filter(_HOST.fullmatch, (request.host, public)))
        sockets = "".join(f" ws://{host} wss://{host}" for host in hosts)
        headers = {
            "Content-Security-Policy": f"{_POLICY}; connect-src 'self'{sockets}",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
        }
        return self._index_in(language_for(request)).response(request, headers)

    def _write_index(self, _: Language) -> Asset:
        """The index names every file, so that all load at once and not import by import."""
        root = f"static/{self._version}"
        floor, secret = f"{_SHARED}/floor.js", f"{_SHARED}/secret.js"
        links = (
            f'<link rel="{_RELATIONS[Path(name).suffix]}" href="{root}/{name}">'
            for name in self._files
            if name not in (floor, secret, *self._starters)
        )
        scripts = (f'<script type="module" src="{root}/{js}"></script>' for js in self._starters)
        too_old = _(
            "This browser is too old for the card table. Update it, or use another:"
            " the table needs iOS 15.4 or Chrome 100."
        )
        page = Template((_PACKAGE / _SHARED / "index.html").read_text(encoding="utf-8")).substitute(
            language=_tag_of(_),
            direction=_.locale.text_direction,
            bot=escape(self._links.username) if self._links else "",
            guests=str(self._allows_guests).lower(),
            too_old=escape(too_old),
            links="\n    ".join(links),
            scripts="\n    ".join(scripts),
            floor=f"{root}/{floor}",
            secret=f"{root}/{secret}",
        )
        return Asset("text/html", page.encode())

    def _write_words(self, language: Language) -> Asset:
        catalogue = language.catalogue
        examples = {language.locale.plural_form(count): count for count in reversed(_COUNTS_TO_TRY)}
        words = {
            "language": _tag_of(language),
            "direction": language.locale.text_direction,
            "texts": {text: catalogue.gettext(text) for text in self._texts if type(text) is str},
            "plurals": {
                one: {form: catalogue.ngettext(one, many, n) for form, n in examples.items()}
                for one, many, *__ in (text for text in self._texts if isinstance(text, tuple))
            },
        }
        return Asset("application/json", to_json(words))


@cache
def texts_in(*modules: bytes) -> set[str | tuple[str, ...]]:
    """The texts that these modules translate. One with a plural is a tuple of its forms."""
    return {
        found[1]
        for source in modules
        for found in extract("javascript", BytesIO(source), keywords={"_": None, "plural": (1, 2)})
    }


def _name_of(path: Path) -> str:
    return path.relative_to(_PACKAGE).as_posix()


def _tag_of(language: Language) -> str:
    """The language's tag, as browsers write it."""
    return language.code.replace("_", "-")
