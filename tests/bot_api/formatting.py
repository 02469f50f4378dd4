"""Telegram's HTML, and the entities that it finds in any text."""

import html
import re
from dataclasses import dataclass

from tests.bot_api.refusals import Violation

_TAGS = {"b": "bold", "i": "italic", "code": "code", "tg-spoiler": "spoiler"}
_AUTOMATIC = {
    "bot_command": r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(@\w+)?(?![\w/<>])",
    "mention": r"(?<!\w)@[A-Za-z0-9_]{3,32}",
    "hashtag": r"(?<!\w)#\w*[^\W\d]\w*",
    "url": r"\w+://\S+|\b[\w-]+\.[a-z]{2,}\b",
}


@dataclass(frozen=True)
class Entity:
    type: str
    start: int
    end: int

    def json(self, text):
        offset, length = utf16_length(text[: self.start]), utf16_length(text[self.start : self.end])
        return {"type": self.type, "offset": offset, "length": length}


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


def parse_html(markup):
    """The plain text and its entities."""
    text, entities, opened = "", [], []
    for piece in re.split(r"(<[^<>]*>)", markup):
        tag = re.fullmatch(r"<(/?)([\w-]+)>", piece)
        if tag is None and "<" not in piece:
            text += html.unescape(piece)
        elif tag is None or tag[2] not in _TAGS:
            raise Violation(f"can't parse entities: unsupported start tag in {piece!r}")
        elif not tag[1]:
            if opened and "code" in (tag[2], opened[-1][0]):
                raise Violation("can't parse entities: code cannot be nested")
            opened.append((tag[2], len(text)))
        elif opened and opened[-1][0] == tag[2]:
            entities.append(Entity(_TAGS[tag[2]], opened.pop()[1], len(text)))
        else:
            raise Violation(f"can't parse entities: unmatched end tag {piece}")
    if opened:
        raise Violation(f"can't parse entities: can't find end tag for {opened[-1][0]}")
    return text, with_links(text, entities)


def parse_typed(typed):
    """What a client sends for typed text: paired `**` leave it, as bold."""
    text, entities = "", []
    for index, piece in enumerate(re.split(r"\*\*(.+?)\*\*", typed)):
        if index % 2:
            entities.append(Entity("bold", len(text), len(text) + len(piece)))
        text += piece
    return text, with_links(text, entities)


def with_links(text, entities):
    code = [entity for entity in entities if entity.type == "code"]
    links = [
        Entity(kind, *found.span())
        for kind, pattern in _AUTOMATIC.items()
        for found in re.finditer(pattern, text)
        if not any(span.start <= found.start() < span.end for span in code)
    ]
    return sorted(entities + links, key=lambda entity: entity.start)
