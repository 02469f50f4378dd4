"""`make24 play`: the real bot, with the terminal in Telegram's place."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from random import Random
from threading import Thread

from telegram import Bot, Update

from bot.app import ChatApp
from bot.chat.outgoing.budget import Limits
from bot.cli.local import serve_locally
from bot.cli.terminal import Terminal
from bot.clock import Clock
from bot.errors import OperatorError
from bot.storage.database import Database
from bot.text.language import load_languages, translatable

_HELP = translatable(
    "/24 deals a hand, and /help explains the game.\n"
    "Type [Hint] to press a button, and ann: 8*3 to speak as another player. Ctrl-D leaves.\n"
    "A link such as [Join] leads to your private chat, and /group leads back."
)
_NO_LIMITS = Limits(
    sys.maxsize, burst=sys.maxsize, per_minute=sys.maxsize, quotas={}, per_member=sys.maxsize
)


def play(lang: str, private: bool, database: Path, seed: int | None) -> None:
    if (codes := load_languages()).find(lang) is None:
        raise OperatorError(f"--lang is one of: {', '.join(codes)}.")
    terminal = Terminal(lang, is_private=private)
    serve_locally(database, lambda opened: _play(terminal, opened, Random(seed)))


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
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str | None]()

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
