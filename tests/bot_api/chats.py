"""Chats, the bot's messages in them, and what people do there."""

import re
from dataclasses import dataclass, field, replace
from itertools import count

from tests.bot_api.formatting import parse_typed
from tests.bot_api.objects import ANONYMOUS_ADMIN, BOT, CHANNEL, TELEGRAM, member, present


@dataclass
class Posted:
    """A message from the bot, as a member sees it."""

    json: dict
    text: str
    entities: list
    rows: list
    at: float
    topic: int = 0
    photo: bytes | None = field(default=None, repr=False)
    document: bytes | None = field(default=None, repr=False)
    reply_to: int | None = None
    is_edit: bool = False
    is_previewed: bool = False
    """A link in it would get a preview. Each edit decides that afresh."""

    @property
    def id(self):
        return self.json["message_id"]

    @property
    def thread(self):
        return self.json.get("message_thread_id")

    @property
    def buttons(self):
        return {button["text"]: button for row in self.rows for button in row}

    @property
    def is_deal(self):
        return "⌫" in self.buttons

    @property
    def cards(self):
        """A run's deal follows the verdict on the hand before."""
        after = self.text.rfind("🃏")
        codes = (entity for entity in self.entities if entity.type == "code")
        first = next(code for code in codes if code.start > after)
        return tuple(map(int, self.text[first.start : first.end].split()))

    @property
    def hands(self):
        """Each player's cards by their name, where each has their own."""
        rows = re.findall(r"^(.+)  ([\d ]+\d)\W*$", self.text, re.MULTILINE)
        return {name: tuple(map(int, cards.split())) for name, cards in rows}

    @property
    def target(self):
        return int(re.search(r"(?:🃏 |\n)(?:Make|.*算) (\d+)", self.text)[1])

    def spans(self, kind):
        return [self.text[each.start : each.end] for each in self.entities if each.type == kind]

    def __repr__(self):
        return f"Posted({self.text!r})"


class Chat:
    def __init__(
        self, server, chat_id, kind, *, members=(), admins=(), is_forum=False, title="Club"
    ):
        self.server = server
        self.id = chat_id
        self.kind = kind
        self.is_forum = is_forum
        self.title = None if kind == "private" else title
        self.statuses = {admin.id: "administrator" for admin in admins}
        """By user id. Whoever is not here is a stranger."""
        self.add_members(BOT, *members)
        self.not_seen_lately = set()
        """Ids of members whom only a bot that is an admin can look up, until they act here."""
        self.linked_channel = None
        self.moved_to = None
        self.forbidden = set()
        """Any of "photos", "text messages" and "reactions"."""
        self.closed_topics = set()
        self.deleted_topics = set()
        self.is_direct_messages = False
        self.anonymous_admins = set()
        """Their ids. Only a bot that is an admin is told their rights."""
        self.keeps_privacy_mode = False
        """The bot joined while the switch was on, and has not been added again."""
        self.messages = {}
        self.posted = []
        self.reactions = {}
        self.bot_posted_last = True
        self._ids = count(100)

    @property
    def json(self):
        flags = {"is_forum": self.is_forum, "is_direct_messages": self.is_direct_messages}
        return {"id": self.id, "type": self.kind} | present(flags | {"title": self.title})

    def add_members(self, *users):
        """Whoever has a status already, even "left", keeps it."""
        for user in users:
            self.statuses.setdefault(user.id, "member")

    def new_message(self, sender, topic=0, reply_to=None):
        self._see(sender)
        message = {
            "message_id": next(self._ids),
            "date": self.server.date,
            "chat": self.json,
            "from": sender.json,
        }
        if topic:
            opening = message | {"forum_topic_created": {"name": "Topic", "icon_color": 1}}
            message |= {"message_thread_id": topic, "is_topic_message": True}
            message["reply_to_message"] = opening | {"message_id": topic}
        if reply_to:
            quoted = self.messages[reply_to]
            message["reply_to_message"] = {
                k: v for k, v in quoted.items() if k != "reply_to_message"
            }
            if self.kind == "supergroup" and not self.is_forum:
                message["message_thread_id"] = quoted.get("message_thread_id", reply_to)
        self.messages[message["message_id"]] = message
        return message

    def post(self, user, typed, *, topic=0, reply_to=None, **extras):
        """A member types something. Returns the message's id."""
        text, entities = parse_typed(typed)
        message = self.new_message(user, topic, reply_to)
        message |= {"text": text} | present({"entities": [each.json(text) for each in entities]})
        message |= extras
        if self._reaches_bot(message, text):
            self.server.updates.add("message", message)
        return message["message_id"]

    def post_anonymously(self, typed, channel_id=None):
        sender_chat = {"id": channel_id, "type": "channel"} if channel_id else self.json
        return self.post(CHANNEL if channel_id else ANONYMOUS_ADMIN, typed, sender_chat=sender_chat)

    def forward_channel_post(self):
        """Telegram copies a post to the channel's group, where replies to it are its comments."""
        channel = {"id": self.linked_channel or -1009, "type": "channel"}
        origin = {"type": "channel", "chat": channel, "message_id": 1, "date": self.server.date}
        copy = {"sender_chat": channel, "forward_origin": origin, "is_automatic_forward": True}
        return self.post(TELEGRAM, "News", **copy)

    def edit(self, message_id, text):
        edited = self.messages[message_id] | {"text": text, "edit_date": 1}
        self.server.updates.add("edited_message", edited)

    def press(self, user, posted, data):
        """Returns the query's id."""
        self._see(user)
        inaccessible = {"chat": self.json, "message_id": posted.id, "date": 0}
        message = posted.json if posted.id in self.messages else inaccessible
        query = {"from": user.json, "chat_instance": "1", "message": message, "data": data}
        return self.server.ask("callback_query", query)

    def set_bot_status(self, status, by):
        old, self.statuses[BOT.id] = self.statuses[BOT.id], status
        change = {"old_chat_member": member(BOT, old), "new_chat_member": member(BOT, status)}
        context = {"chat": self.json, "from": by.json, "date": self.server.date}
        self.server.updates.add("my_chat_member", context | change)

    def add_bot(self, by, status="member"):
        self.statuses[BOT.id], self.keeps_privacy_mode = "left", self.server.privacy_mode
        self.set_bot_status(status, by)
        self.notify(by, new_chat_members=[BOT.json])

    def notify(self, by, **service_fields):
        self.server.updates.add("message", self.new_message(by) | service_fields)

    def upgrade(self, by, notices=("old", "join", "new")):
        """Returns the supergroup. Its notices come in the order given."""
        new = self.server.chat("supergroup")
        new.statuses, new.not_seen_lately = dict(self.statuses), set(self.not_seen_lately)
        self.moved_to = new.id
        for notice in notices:
            if notice == "old":
                self.notify(by, migrate_to_chat_id=new.id)
            elif notice == "new":
                new.notify(by, migrate_from_chat_id=self.id)
            else:
                new.add_bot(by, self.statuses[BOT.id])
        return new

    def record_edit(self, old, **changes):
        self.posted.append(replace(old, is_edit=True, at=self.server.clock.now(), **changes))

    def _see(self, user):
        self.add_members(user)
        self.not_seen_lately.discard(user.id)

    def _reaches_bot(self, message, text):
        status = self.statuses[BOT.id]
        if status in ("left", "kicked"):
            return False
        is_filtered = self.server.privacy_mode or self.keeps_privacy_mode
        if self.kind == "private" or status == "administrator" or not is_filtered:
            return True
        if message.get("reply_to_message", {}).get("from") == BOT.json or "via_bot" in message:
            return True
        first = message.get("entities", [{}])[0]
        if first.get("type") != "bot_command" or first["offset"]:
            return False
        _, _, addressee = text[: first["length"]].partition("@")
        names = {name.lower() for name in (BOT.username, *self.server.other_usernames)}
        return addressee.lower() in names if addressee else self.bot_posted_last
