"""The API's methods, named in snake case."""

import re
from itertools import cycle

from telegram.constants import ReactionEmoji

from tests.bot_api.chats import Posted
from tests.bot_api.formatting import parse_html, utf16_length, with_links
from tests.bot_api.objects import BOT, User, member, present
from tests.bot_api.refusals import Refusal, Violation

_TEXT_LENGTH, _CAPTION_LENGTH, _TOAST_LENGTH, _DATA_BYTES = 4096, 1024, 200, 64
_DESCRIPTION_LENGTH = 512
_REACTIONS = set(ReactionEmoji)
_OTHER_ACTIONS = {"url", "web_app", "switch_inline_query_chosen_chat"}
_START_LINK = r"https://t\.me/Make24Bot\?start=[A-Za-z0-9_-]{1,64}"
_GIFTS = "unlimited_gifts limited_gifts unique_gifts premium_subscription gifts_from_channels"
# They come in turn, since none of them tells a stranger from a member.
_NO_SUCH_MEMBER = (
    "member not found",
    "user not found",
    "PARTICIPANT_ID_INVALID",
    "USER_ID_INVALID",
)
_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same"
    " as a current content and reply markup of the message"
)


class Methods:
    def __init__(self, server):
        self._server = server
        self._no_such_member = cycle(_NO_SUCH_MEMBER)

    def get_me(self, given):
        return BOT.json | {
            "can_read_all_group_messages": not self._server.privacy_mode,
            "can_join_groups": self._server.can_join_groups,
            "has_main_web_app": self._server.has_main_web_app,
            "supports_inline_queries": self._server.has_inline_mode,
        }

    def set_my_settings(self, given):
        server = self._server
        if not server.has_own_settings:
            raise Refusal(404, "Not Found: method not found")
        server.privacy_mode = not given.get("can_read_all_group_messages", not server.privacy_mode)
        server.has_inline_mode = given.get("supports_inline_queries", server.has_inline_mode)
        return True

    def get_my_description(self, given):
        return {"description": self._server.description}

    def set_my_description(self, given):
        if len(given["description"]) > _DESCRIPTION_LENGTH:
            raise Violation("BOT_DESC_INVALID")
        self._server.description = given["description"]
        return True

    async def get_updates(self, given):
        return await self._server.updates.poll(given)

    def delete_webhook(self, given):
        self._server.updates.webhook = None
        return True

    def set_webhook(self, given):
        if not given["url"].startswith("https://"):
            raise Refusal(400, "bad webhook: An HTTPS URL must be provided for webhook")
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", given.get("secret_token", "-")):
            raise Violation("secret token contains unallowed characters")
        self._server.flood.admit_set_webhook()
        self._server.updates.set_webhook(given)
        return True

    def get_webhook_info(self, given):
        updates = self._server.updates
        date = (updates.failed_at or 0) - self._server.lag
        error = {"last_error_date": date, "last_error_message": "Connection refused"}
        return (error if updates.failed_at else {}) | {
            "url": updates.webhook["url"] if updates.webhook else "",
            "has_custom_certificate": False,
            "pending_update_count": len(updates.pending),
        }

    def get_my_commands(self, given):
        menu = self._server.menus.get(_scope(given), {})
        return [{"command": name, "description": text} for name, text in menu.items()]

    def set_my_commands(self, given):
        menu = {each["command"]: each["description"] for each in given["commands"]}
        for name, description in menu.items():
            if not re.fullmatch(r"[a-z0-9_]{1,32}", name) or not 1 <= len(description) <= 256:
                raise Violation("BOT_COMMAND_INVALID")
        if len(given.get("language_code", "xx")) != 2:
            raise Violation("invalid language code specified")
        self._server.menus[_scope(given)] = menu
        return True

    def delete_my_commands(self, given):
        self._server.menus.pop(_scope(given), None)
        return True

    def get_chat(self, given):
        chat = self._chat(given)
        gifts = dict.fromkeys(_GIFTS.split(), False)
        details = {"accent_color_id": 0, "max_reaction_count": 1, "accepted_gift_types": gifts}
        return chat.json | details | present({"linked_chat_id": chat.linked_channel})

    def get_chat_member(self, given):
        chat, user = self._chat(given), User(given["user_id"], "Member")
        sees_everyone = chat.statuses[BOT.id] == "administrator"
        if user.id not in chat.statuses or (user.id in chat.not_seen_lately and not sees_everyone):
            raise Refusal(400, next(self._no_such_member))
        is_hidden = user.id in chat.anonymous_admins and not sees_everyone
        return member(user, "left" if is_hidden else chat.statuses[user.id])

    def send_message(self, given):
        return self._send(given, _content(given, "text", _TEXT_LENGTH), "text messages")

    def send_photo(self, given):
        files, file_id = self._server.files, given["photo"]
        if isinstance(file_id, bytes):
            self._server.uploads += 1
            file_id = f"file-{self._server.uploads}"
            files[file_id] = given["photo"]
        elif file_id not in files:
            raise Refusal(400, "wrong file identifier/HTTP URL specified")
        content = _content(given, "caption", _CAPTION_LENGTH)
        message = self._send(given | {"photo": files[file_id]}, content, "photos")
        message["photo"] = [{"file_id": file_id, "file_unique_id": "1", "width": 1, "height": 1}]
        return message

    def send_document(self, given):
        return self._send(given, _content(given, "caption", _CAPTION_LENGTH), "documents")

    def edit_message_text(self, given):
        if "inline_message_id" in given:
            return self._edit_inline(given)
        return self._edit(given, "text", _TEXT_LENGTH)

    def edit_message_caption(self, given):
        return self._edit(given, "caption", _CAPTION_LENGTH)

    def _edit(self, given, field, longest):
        chat, content = self._chat(given), _content(given, field, longest)
        if given["message_id"] not in chat.messages:
            raise Refusal(400, "message to edit not found")
        old = next(each for each in reversed(chat.posted) if each.id == given["message_id"])
        if bool(old.photo) != (field == "caption"):
            raise Violation(f"there is no {field} in the message to edit")
        if all(getattr(old, name) == value for name, value in content.items()):
            raise Refusal(400, _NOT_MODIFIED)
        self._server.flood.admit(chat.id, self._server.clock.now())
        chat.record_edit(old, **content)
        return old.json | {field: content["text"]}

    def _edit_inline(self, given):
        versions = self._server.inline_messages.get(given["inline_message_id"])
        if given.keys() & {"chat_id", "message_id"}:
            raise Violation("an inline message has no chat")
        if not versions:
            raise Refusal(400, "MESSAGE_ID_INVALID")
        content = _content(given, "text", _TEXT_LENGTH)
        if all(getattr(versions[-1], name) == value for name, value in content.items()):
            raise Refusal(400, _NOT_MODIFIED)
        versions.append(Posted({}, at=self._server.clock.now(), is_edit=True, **content))
        return True

    def set_message_reaction(self, given):
        chat, (reaction,) = self._chat(given), given["reaction"]
        if reaction["emoji"] not in _REACTIONS:
            raise Violation("REACTION_INVALID")
        if "reactions" in chat.forbidden:
            raise Refusal(400, "REACTION_INVALID")
        self._server.flood.admit(chat.id, self._server.clock.now())
        chat.reactions[given["message_id"]] = reaction["emoji"]
        return True

    def answer_callback_query(self, given):
        if utf16_length(given.get("text", "")) > _TOAST_LENGTH:
            raise Violation("MESSAGE_TOO_LONG")
        if "url" in given and not re.fullmatch(_START_LINK, given["url"]):
            raise Violation("URL_INVALID")
        return self._answer(given["callback_query_id"], given)

    def answer_inline_query(self, given):
        for result in given["results"]:
            inline_content(result)
        return self._answer(given["inline_query_id"], given)

    def _answer(self, query_id, given):
        if self._server.answers.get(query_id, True) is not None:
            raise Refusal(
                400, "query is too old and response timeout expired or query ID is invalid"
            )
        self._server.answers[query_id] = given
        return True

    def _send(self, given, content, right):
        chat, topic = self._chat(given), given.get("message_thread_id", 0)
        if right in chat.forbidden:
            raise Refusal(400, f"not enough rights to send {right} to the chat")
        if chat.is_direct_messages and "direct_messages_topic_id" not in given:
            raise Violation("channel direct messages topic must be specified")
        if topic == 1 or topic < 0:
            raise Violation("message thread not found")
        topic = topic if chat.is_forum else 0
        if topic in chat.deleted_topics:
            raise Refusal(400, "message thread not found")
        if topic in chat.closed_topics:
            raise Refusal(400, "TOPIC_CLOSED")
        quoted = given.get("reply_parameters", {})
        reply_to = quoted.get("message_id") if quoted.get("message_id") in chat.messages else None
        if quoted and not reply_to and not quoted.get("allow_sending_without_reply"):
            raise Refusal(400, "message to be replied not found")
        now = self._server.clock.now()
        self._server.flood.admit(chat.id, now)
        message = chat.new_message(BOT, topic, reply_to)
        message["text" if "text" in given else "caption"] = content["text"]
        place = {"at": now, "topic": topic, "reply_to": reply_to}
        files = {"photo": given.get("photo"), "document": given.get("document")}
        chat.posted.append(Posted(message, **files, **content, **place))
        chat.bot_posted_last = True
        return message

    def _chat(self, given):
        chat = self._server.chats.get(given["chat_id"])
        if chat is None:
            raise Refusal(400, "chat not found")
        if chat.moved_to:
            moved = "group chat was upgraded to a supergroup chat"
            raise Refusal(400, moved, migrate_to_chat_id=chat.moved_to)
        if chat.statuses[BOT.id] in ("left", "kicked"):
            kicked = f"bot was kicked from the {chat.kind} chat"
            raise Refusal(403, "bot was blocked by the user" if chat.id > 0 else kicked)
        return chat


def inline_content(result):
    """What picking an inline result sends."""
    markup = present({"reply_markup": result.get("reply_markup")})
    return _content(result["input_message_content"] | markup, "message_text", _TEXT_LENGTH)


def _scope(given):
    return given["scope"].get("chat_id", given["scope"]["type"]), given.get("language_code")


def _content(given, field, longest):
    raw = given.get(field, "")
    text, entities = parse_html(raw) if given.get("parse_mode") else (raw, with_links(raw, []))
    if not text.strip() and field != "caption":
        raise Violation("message text is empty")
    if utf16_length(text) > longest:
        raise Violation(f"message {'caption ' if field == 'caption' else ''}is too long")
    rows = given.get("reply_markup", {}).get("inline_keyboard", [])
    for button in (button for row in rows for button in row):
        fits = 1 <= len(button.get("callback_data", "").encode()) <= _DATA_BYTES
        if not button["text"] or fits + len(button.keys() & _OTHER_ACTIONS) != 1:
            raise Violation("BUTTON_DATA_INVALID")
        if "web_app" in button and not (
            given.get("chat_id", 0) > 0 and button["web_app"]["url"].startswith("https://")
        ):
            raise Violation("BUTTON_TYPE_INVALID")
    is_previewed = field == "text" and not given.get("link_preview_options", {}).get("is_disabled")
    return {"text": text, "entities": entities, "rows": rows, "is_previewed": is_previewed}
