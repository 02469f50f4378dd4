"""A stand-in for Telegram: typed lines become updates, and the bot's calls are printed."""

import json
import re
import time
from collections.abc import Iterator
from itertools import count
from typing import Any
from zlib import crc32

from telegram.request import BaseRequest, RequestData

from bot.chat.views.markup import plain

Json = dict[str, Any]

_BOT = {
    "id": 1,
    "is_bot": True,
    "first_name": "make24",
    "username": "make24_bot",
    "can_read_all_group_messages": True,
}
_GROUP_ID = -1
_OWNER = "You"
# A colon also divides, so a lone card is no speaker.
_SPEAKER = re.compile(r"(?![AJQKajqk][:：])(?P<name>[^\W\d]\w*)[:：]\s*(?P<text>.+)")
_PRESS = re.compile(r"\[([^\[\]]+)\]")
_PRESSES = re.compile(r"(\s*\[[^\[\]]+\])+")
_EASY_TO_TYPE = str.maketrans({"−": "-", "×": "*", "÷": "/", "⌫": "<", "–": "-", "✓": ""})


class Terminal(BaseRequest):
    def __init__(self, language: str, *, is_private: bool) -> None:
        self.language = language
        self._is_private = is_private
        self._ids = count(time.time_ns() // 1000)  # never one that an earlier run has used
        self._buttons: dict[str, tuple[Json, str]] = {}

    def updates_for(self, line: str) -> Iterator[Json]:
        """`ann: text` speaks as Ann, and `[3][+]` presses. Raises `KeyError` for no such button."""
        spoken = _SPEAKER.fullmatch(line)
        user = self._user(spoken["name"] if spoken else _OWNER)
        text = spoken["text"] if spoken else line
        if _PRESSES.fullmatch(text):
            for label in _PRESS.findall(text):
                message, data = self._buttons[_typable(label)]
                query = {"id": "1", "from": user, "chat_instance": "1", "message": message}
                yield {"update_id": next(self._ids), "callback_query": query | {"data": data}}
        elif text:
            message = self._message(user["id"] if self._is_private else _GROUP_ID)
            yield {"update_id": next(self._ids), "message": message | {"from": user, "text": text}}

    async def do_request(
        self, url: str, method: str, request_data: RequestData | None = None, *_: Any, **__: Any
    ) -> tuple[int, bytes]:
        result = self._call(url.rpartition("/")[2], request_data.parameters if request_data else {})
        return 200, json.dumps({"ok": True, "result": result}).encode()

    def _call(self, method: str, given: Json) -> object:
        match method:
            case "getMe":
                return _BOT
            case "getChatMember":
                owner = self._user(_OWNER)
                status = "creator" if given["user_id"] == owner["id"] else "member"
                return {"status": status, "user": owner, "is_anonymous": False}
            case "sendMessage" | "sendPhoto" | "editMessageText":
                return self._print_message(given)
            case "setMessageReaction":
                _print(given["reaction"][0]["emoji"])
            case "answerCallbackQuery" if given.get("text"):
                _print(given["text"], margin="  ┆ ")
        return True

    def _print_message(self, given: Json) -> Json:
        message = self._message(given["chat_id"], given.get("message_id"))
        rows = given.get("reply_markup", {}).get("inline_keyboard", [])
        for button in (button for row in rows for button in row if "callback_data" in button):
            self._buttons[_typable(button["text"])] = message, button["callback_data"]
        keys = (" ".join(f"[{button['text']}]" for button in row) for row in rows)
        _print("\n".join([plain(given.get("text") or given["caption"]), *keys]))
        return message

    def _message(self, chat_id: int, message_id: int | None = None) -> Json:
        chat = {"id": chat_id, "type": "private" if self._is_private else "group"}
        return {"message_id": message_id or next(self._ids), "date": int(time.time()), "chat": chat}

    def _user(self, name: str) -> Json:
        user_id = crc32(name.casefold().encode()) + 2
        return {"id": user_id, "is_bot": False, "first_name": name, "language_code": self.language}

    @property
    def read_timeout(self) -> None:
        return None

    async def initialize(self) -> None:
        """There is nothing to open."""

    async def shutdown(self) -> None:
        """There is nothing to close."""


def _typable(label: str) -> str:
    return label.translate(_EASY_TO_TYPE).strip().casefold()


def _print(text: str, margin: str = "  │ ") -> None:
    print(*(margin + line for line in text.splitlines()), sep="\n", end="\n\n", flush=True)
