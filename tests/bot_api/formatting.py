"""Telegram's HTML, and the entities that it finds in any text, as TDLib itself reads them."""

import json
import re
from dataclasses import dataclass
from itertools import combinations

from tdjson import td_execute

from tests.bot_api.refusals import Violation

# From TDLib's names to the Bot API's. Other formatting is refused, as the bot means to send none.
_FORMATTING = {
    "Bold": "bold",
    "Italic": "italic",
    "Code": "code",
    "Spoiler": "spoiler",
    "MentionName": "text_mention",
}
# TDLib also finds bank cards and times in a video, which the Bot API does not pass on.
_AUTOMATIC = {
    "BotCommand": "bot_command",
    "Cashtag": "cashtag",
    "EmailAddress": "email",
    "Hashtag": "hashtag",
    "Mention": "mention",
    "PhoneNumber": "phone_number",
    "Url": "url",
}


@dataclass(frozen=True)
class Entity:
    type: str
    start: int
    end: int

    def json(self, text):
        offset, length = utf16_length(text[: self.start]), utf16_length(text[self.start : self.end])
        return {"type": self.type, "offset": offset, "length": length}

    def overlaps(self, other):
        return self.start < other.end and other.start < self.end


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


def parse_html(markup):
    """The plain text and its entities."""
    parsed = _execute("parseTextEntities", text=markup, parse_mode={"@type": "textParseModeHTML"})
    text, entities = parsed["text"], []
    for kind, start, end in _spans(text, parsed["entities"]):
        if kind not in _FORMATTING:
            raise Violation(f"can't parse entities: unexpected formatting {kind}")
        entities.append(Entity(_FORMATTING[kind], start, end))
    for one, other in combinations(entities, 2):  # Telegram would silently drop one of the two
        if "code" in (one.type, other.type) and one.overlaps(other):
            raise Violation("can't parse entities: code cannot be nested")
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
    found = _spans(text, _execute("getTextEntities", text=text)["entities"])
    links = [Entity(_AUTOMATIC[kind], *span) for kind, *span in found if kind in _AUTOMATIC]
    code = [entity for entity in entities if entity.type == "code"]
    outside_code = [link for link in links if not any(map(link.overlaps, code))]
    return sorted(entities + outside_code, key=lambda entity: entity.start)


def _spans(text, entities):
    """Each entity's kind, start and end. TDLib counts UTF-16 units, and Python code points."""
    units = text.encode("utf-16-le")
    for entity in entities:
        bounds = (entity["offset"], entity["offset"] + entity["length"])
        start, end = (len(units[: 2 * bound].decode("utf-16-le")) for bound in bounds)
        yield entity["type"]["@type"].removeprefix("textEntityType"), start, end


def _execute(function, **arguments):
    """One of the functions that TDLib runs at once, with no client and no network."""
    answer = json.loads(td_execute(json.dumps({"@type": function} | arguments).encode()))
    if answer["@type"] == "error":
        raise Violation(answer["message"][0].lower() + answer["message"][1:])
    return answer


_execute("setLogVerbosityLevel", new_verbosity_level=0)
