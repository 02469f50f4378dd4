"""`make24 setup` takes a host from a new token to a bot that is ready to run."""

import asyncio
import os
import re
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from getpass import getpass
from pathlib import Path
from typing import TypeVar

from dotenv import set_key
from telegram import Bot, User
from telegram.error import EndPointNotFound, TelegramError

from bot.chat.api import cause_of
from bot.chat.connecting import Check, connected, failed_checks, insist
from bot.cli import BadInput
from bot.clock import Clock
from bot.errors import OperatorError, TokenRejected
from bot.logs import redact
from bot.settings import ENV_FILE, TOKEN_PATTERN, Settings, StoredToken

_Result = TypeVar("_Result")

_WHAT_A_TOKEN_IS = "A token is digits, a colon and letters. /newbot to @BotFather gives one."
_TOKEN_SETTING = "TELEGRAM_BOT_TOKEN"
_LONGEST_PASTE = 10_000
_SHORTEST_TOKEN = 20  # so that a time of day in a pasted message is none
_OWNER_ALONE = 0o600
_DESCRIPTION = (
    "Make 24 from four cards with + − × ÷. Add me to a group for a match, in which everyone gets a"
    " hand to suit their skill, or play here alone. Send me any four cards, and I solve them."
)
# Each switch has its wording, its parameters for setMySettings, and the same step by hand.
_SWITCHES: dict[Check, tuple[str, dict[str, object], str]] = {
    Check.PRIVACY_MODE_OFF: (
        "turn privacy mode off, so that the bot can read answers in groups",
        {"can_read_all_group_messages": True},
        "Send /setprivacy to @BotFather, choose the bot, and choose Disable.",
    ),
    Check.INLINE_MODE_ON: (
        "turn inline mode on, so that duels and solutions work in any chat",
        {"supports_inline_queries": True, "inline_query_placeholder": "3 3 8 8, or duel"},
        "Send /setinline to @BotFather, choose the bot, and send: 3 3 8 8, or duel",
    ),
}


def setup(yes: bool) -> None:
    """Each call has an event loop of its own, since within one, Ctrl-C could not end a prompt."""
    settings = Settings.load(telegram_bot_token=_read_token())
    try:
        me = _call(settings, _itself)
    except TokenRejected:
        raise OperatorError(
            "Telegram rejected the token. Copy the whole of it from @BotFather, and try again."
        ) from None
    print(f"Telegram knows this bot as @{me.username}.")
    _save(settings.telegram_bot_token.get_secret_value())
    _call(settings, _describe)
    if not (wanted := [check for check in failed_checks(me) if check in _SWITCHES]):
        print("Privacy mode is off and inline mode is on, as they should be.")
    elif _agrees(wanted, in_advance=yes):
        print(redact(_call(settings, lambda bot: _switch(bot, wanted)), settings.secrets))
        me = _call(settings, _itself)
    for check in failed_checks(me):
        print(f"Still to do: {_SWITCHES[check][2] if check in _SWITCHES else check.value}")
    if Check.PRIVACY_MODE_OFF in wanted:
        print("Once privacy mode is off, a group that has the bot may have to add it again.")
    print("Start the bot with `make24 run`, or restart it if it is running.")
    print(f"Then add it to a group: https://t.me/{me.username}?startgroup=true")


def _call(settings: Settings, call: Callable[[Bot], Awaitable[_Result]]) -> _Result:
    async def connect_and_call() -> _Result:
        async with connected(settings, Clock()) as bot:
            return await insist(lambda: call(bot), settings, Clock())

    with settings.kept_out_of_errors():
        return asyncio.run(connect_and_call())


async def _itself(bot: Bot) -> User:
    """Connecting has just asked Telegram for this."""
    return bot.bot


def _read_token() -> str:
    """Find the token in whatever was pasted. With nothing pasted, keep the one that is set."""
    stored = StoredToken.load().telegram_bot_token
    text = _from_the_keyboard(can_keep=bool(stored)) if sys.stdin.isatty() else _from_a_pipe()
    if stored and not text.strip():
        return stored.get_secret_value()
    if len(tokens := _tokens_in(text)) != 1:
        raise BadInput(f"the input has {len(tokens) or 'no'} tokens. {_WHAT_A_TOKEN_IS}")
    return tokens.pop()


def _from_the_keyboard(*, can_keep: bool) -> str:
    keeping = ", or Enter to keep the one that is set" if can_keep else ""
    prompt = f"Paste the token from @BotFather{keeping} (it will not show): "
    with suppress(EOFError):
        while len(_tokens_in(text := getpass(prompt))) != 1 and (text.strip() or not can_keep):
            print(f"Paste only the line that has the token. {_WHAT_A_TOKEN_IS}")
        return text
    return ""


def _from_a_pipe() -> str:
    """The lines after the token are left, since they may answer the question."""
    text = ""
    while not _tokens_in(text) and (line := sys.stdin.readline(_LONGEST_PASTE - len(text))):
        text += line
    return text


def _tokens_in(text: str) -> set[str]:
    return {token for token in re.findall(TOKEN_PATTERN, text) if len(token) >= _SHORTEST_TOKEN}


def _save(token: str) -> None:
    path = Path(ENV_FILE).resolve()
    try:
        path.touch(_OWNER_ALONE)
        path.chmod(_OWNER_ALONE)
        set_key(path, _TOKEN_SETTING, token, quote_mode="never")
    except OSError as error:
        raise OperatorError(f"Cannot write {path}: {error.strerror}.") from None
    print(f"Saved the token in {path}, which only you can read.")
    if token not in (os.environ.get(_TOKEN_SETTING) or token):
        print(f"Still to do: unset {_TOKEN_SETTING}. It has another token, and overrides the file.")


def _agrees(wanted: list[Check], *, in_advance: bool) -> bool:
    print("This will", ", and ".join(_SWITCHES[check][0] for check in wanted) + ".")
    if in_advance:
        return True
    with suppress(EOFError):
        answer = input("Go on? [Y/n] ").lower().split()
        if answer[0] in ("y", "yes", "ok") if answer else sys.stdin.isatty():
            return True
    print("The modes stay as they are. `make24 setup --yes` changes them without asking.")
    return False


async def _switch(bot: Bot, wanted: list[Check]) -> str:
    """Change the modes, and say how that went."""
    changes = {name: value for check in wanted for name, value in _SWITCHES[check][1].items()}
    try:
        await bot.do_api_request("setMySettings", changes)
    except EndPointNotFound:
        return "This Bot API server is too old to do that."
    except TelegramError as error:
        return f"Telegram did not do that: {cause_of(error)}."
    return "Done."


async def _describe(bot: Bot) -> None:
    if not (await bot.get_my_description()).description:
        await bot.set_my_description(_DESCRIPTION)
        print("The bot had no description for people who have yet to start it, and now has one.")
