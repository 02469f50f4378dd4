"""`make24 play`: the real bot, with the terminal in Telegram's place."""

import asyncio
import json
import os
import re
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from itertools import count
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from threading import Thread
from typing import Any
from zlib import crc32

from telegram import Bot, Update
from telegram.request import BaseRequest, RequestData
from yarl import URL

from bot.app import ChatApp
from bot.chat.outgoing.backlog import Limits
from bot.cli.serving import local_database, until_signalled
from bot.clock import Clock
from bot.errors import OperatorError
from bot.storage.database import Database
from bot.text.language import load_languages, translatable
from bot.text.markup import plain

_HELP = translatable(
    "/24 deals a hand, and /help explains the game.\n"
    "Type [Hint] to press a button, and ann: 8*3 to speak as another player. Ctrl-D leaves.\n"
    "A link such as [Join] leads to your private chat, and /group leads back."
)
_NO_LIMITS = Limits(
    sys.maxsize, burst=sys.maxsize, per_minute=sys.maxsize, quotas={}, per_member=sys.maxsize
)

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
_LINK = "https://t.me/make24_bot?start="
_EMOJI_BEFORE_WORDS = re.compile(r"^[^\w\s]+ (?=\w)")
_SWITCHES = {"/private": True, "/group": False}
_EASY_TO_TYPE = str.maketrans({"−": "-", "×": "*", "÷": "/", "⌫": "<", "–": "-", "✓": ""})


class Terminal(BaseRequest):
    """The terminal makes updates of typed lines, and prints what the bot asks Telegram to send."""

    def __init__(self, language: str, *, is_private: bool) -> None:
        self.language = language
        self._is_private = is_private
        self._ids = count(time.time_ns() // 1000)  # never one that an earlier run has used
        self._buttons = defaultdict[int, dict[str, tuple[Json, Json]]](dict)  # by chat and label
        self._in_private: dict[int, bool] = {}  # by user, once they have changed chats
        self._names: dict[int, str] = {}
        self._opened: list[str] = []  # the link with which a press was answered

    def updates_for(self, line: str) -> Iterator[Json]:
        """`ann: text` speaks as Ann, and `[3][+]` presses. Raises `KeyError` for no such button."""
        spoken = _SPEAKER.fullmatch(line)
        user = self._user(spoken["name"] if spoken else _OWNER)
        text = spoken["text"] if spoken else line
        if text in _SWITCHES:
            self._move(user, to_private=_SWITCHES[text])
        elif _PRESSES.fullmatch(text):
            for label in _PRESS.findall(text):
                yield self._press(user, _typable(label))
                if self._opened:
                    yield self._follow(user, self._opened.pop())
        elif text:
            yield self._typed(user, text)

    def _press(self, user: Json, label: str) -> Json:
        in_reach = self._buttons[_GROUP_ID] | self._buttons[self._chat_of(user)]
        message, button = in_reach[label]
        if "url" in button:
            return self._follow(user, button["url"])
        query = {"id": "1", "from": user, "chat_instance": "1", "message": message}
        data = {"data": button["callback_data"]}
        return {"update_id": next(self._ids), "callback_query": query | data}

    def _follow(self, user: Json, link: str) -> Json:
        self._move(user, to_private=True)
        return self._typed(user, f"/start {link.removeprefix(_LINK)}")

    def _typed(self, user: Json, text: str) -> Json:
        message = self._message(self._chat_of(user)) | {"from": user, "text": text}
        return {"update_id": next(self._ids), "message": message}

    def _move(self, user: Json, *, to_private: bool) -> None:
        self._names[user["id"]] = user["first_name"]
        self._in_private[user["id"]] = to_private

    def _chat_of(self, user: Json) -> int:
        return user["id"] if self._in_private.get(user["id"], self._is_private) else _GROUP_ID

    async def do_request(
        self, url: str, method: str, request_data: RequestData | None = None, *_: Any, **__: Any
    ) -> tuple[int, bytes]:
        given = dict(request_data.parameters) if request_data else {}
        if request_data and (document := request_data.multipart_data.get("document")):
            given["caption"] = f"{given.get('caption', '')}\n📎 {_save(*document[:2])}".strip()
        result = self._call(url.rpartition("/")[2], given)
        return 200, json.dumps({"ok": True, "result": result}).encode()

    def _call(self, method: str, given: Json) -> object:
        match method:
            case "getMe":
                return _BOT
            case "getChatMember":
                owner = self._user(_OWNER)
                status = "creator" if given["user_id"] == owner["id"] else "member"
                return {"status": status, "user": owner, "is_anonymous": False}
            case (
                "sendMessage"
                | "sendPhoto"
                | "sendDocument"
                | "editMessageText"
                | "editMessageCaption"
            ):
                return self._print_message(given)
            case "setMessageReaction":
                _print(given["reaction"][0]["emoji"])
            case "answerCallbackQuery" if given.get("url"):
                self._opened.append(given["url"])
            case "answerCallbackQuery" if given.get("text"):
                _print(given["text"], margin="  ┆ ")
        return True

    def _print_message(self, given: Json) -> Json:
        message = self._message(given["chat_id"], given.get("message_id"))
        rows = given.get("reply_markup", {}).get("inline_keyboard", [])
        for button in (button for row in rows for button in row):
            if shared := URL(button.get("url", "")).query.get("url"):  # nobody else can see it
                self._buttons[_GROUP_ID][_typable(button["text"])] = message, {"url": shared}
            else:
                self._buttons[given["chat_id"]][_typable(button["text"])] = message, button
        keys = (" ".join(f"[{button['text']}]" for button in row) for row in rows)
        text = "\n".join([plain(given.get("text") or given["caption"]), *keys])
        _print(text, margin=f"  {self._names.get(given['chat_id'], '')}│ ")
        return message

    def _message(self, chat_id: int, message_id: int | None = None) -> Json:
        chat = {"id": chat_id, "type": "private" if chat_id > 0 else "group"}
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


async def play(lang: str, private: bool, database: Path, seed: int | None) -> None:
    if (codes := load_languages()).find(lang) is None:
        raise OperatorError(f"--lang is one of: {', '.join(codes)}.")
    with until_signalled():
        async with local_database(database) as opened:
            await _play(Terminal(lang, is_private=private), opened, Random(seed))


async def _play(terminal: Terminal, database: Database, rng: Random) -> None:
    _ = load_languages().closest(terminal.language)
    async with Bot("1:terminal", request=terminal, get_updates_request=terminal) as bot:
        app = ChatApp(bot, database, _NO_LIMITS, Clock(), rng)
        print(_(_HELP), end="\n\n", flush=True)
        async with app.running(app.now):
            await app.settle()
            async for line in _typed_lines():
                try:
                    for update in terminal.updates_for(line):
                        await app.router.receive([Update.de_json(update, bot)])
                        await app.settle()
                except KeyError as missing:
                    print(_("There is no [{label}] button.", label=missing.args[0]), flush=True)


async def _typed_lines() -> AsyncIterator[str]:
    """Read in a daemon thread, so that timers run meanwhile and a signal need not wait for it."""
    loop = asyncio.get_running_loop()
    lines = asyncio.Queue[str | None]()

    def read() -> None:
        # Not sys.stdin, whose lock Python needs when it exits.
        with os.fdopen(os.dup(0), encoding="utf-8-sig", errors="replace") as keyboard:
            for line in keyboard:
                loop.call_soon_threadsafe(lines.put_nowait, line.strip())
        loop.call_soon_threadsafe(lines.put_nowait, None)

    Thread(target=read, daemon=True).start()
    while (line := await lines.get()) is not None:
        if line and not os.isatty(0):
            print(f"> {line}", flush=True)
        yield line


def _save(name: str, content: Any) -> Path:
    """Save a file in a new folder, so that it overwrites nothing."""
    path = Path(mkdtemp(prefix="make24-"), name)
    path.write_bytes(content)
    return path


def _typable(label: str) -> str:
    """An emoji before a label's words need not be typed."""
    return _EMOJI_BEFORE_WORDS.sub("", label.translate(_EASY_TO_TYPE).strip().casefold())


def _print(text: str, margin: str = "  │ ") -> None:
    print(*(margin + line for line in text.splitlines()), sep="\n", end="\n\n", flush=True)
