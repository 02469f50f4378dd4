"""`make24 setup` takes a host from a new token to a bot that is ready to run."""

import os
import re
import sys
from contextlib import suppress
from getpass import getpass
from pathlib import Path

from dotenv import set_key
from telegram import Bot
from telegram.error import EndPointNotFound, TelegramError

from bot.chat.api import cause_of
from bot.chat.connecting import connected, insist
from bot.checks import Check, failed_checks
from bot.cli import BadInput
from bot.clock import Clock
from bot.errors import OperatorError
from bot.logs import redact
from bot.settings import ENV_FILE, TOKEN_PATTERN, Settings, StoredToken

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


async def setup(yes: bool) -> None:
    settings = Settings.load(telegram_bot_token=_read_token())
    clock = Clock()
    with settings.kept_out_of_errors():
        async with connected(settings, clock) as bot:
            print(f"Telegram knows this bot as @{bot.username}.")
            _save(settings.telegram_bot_token.get_secret_value())
            await _switch(bot, settings, is_agreed=yes)
            await insist(lambda: _describe(bot), settings, clock)
            me = await insist(bot.get_me, settings, clock)
    for check in failed_checks(me):
        print(f"Still to do: {_SWITCHES[check][2] if check in _SWITCHES else check.value}")
    print("Start the bot with `make24 run`, or restart it if it is running.")
    print(f"Then add it to a group: https://t.me/{me.username}?startgroup=true")


def _read_token() -> str:
    """Find the token in whatever was pasted. With nothing pasted, keep the one that is set."""
    stored = StoredToken.load().telegram_bot_token
    text = ""
    if sys.stdin.isatty():
        keeping = ", or Enter to keep the one that is set" if stored else ""
        with suppress(EOFError):
            text = getpass(f"Paste the token from @BotFather{keeping} (it will not show): ")
    else:  # the lines after the token are left, since they may answer the question
        while not _tokens_in(text) and (line := sys.stdin.readline(_LONGEST_PASTE - len(text))):
            text += line
    if stored and not text.strip():
        return stored.get_secret_value()
    if len(tokens := _tokens_in(text)) != 1:
        raise BadInput(
            f"that has {len(tokens) or 'no'} tokens. One is digits, a colon and then letters."
            " To get one, send /newbot to @BotFather."
        )
    return tokens.pop()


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


async def _switch(bot: Bot, settings: Settings, *, is_agreed: bool) -> None:
    wanted = [check for check in failed_checks(bot.bot) if check in _SWITCHES]
    if not wanted:
        print("Privacy mode is off and inline mode is on, as they should be.")
        return
    print("This will", ", and ".join(_SWITCHES[check][0] for check in wanted) + ".")
    if not (is_agreed or _agrees()):
        print("Changed nothing. `make24 setup --yes` does it without asking.")
        return
    changes = {name: value for check in wanted for name, value in _SWITCHES[check][1].items()}
    try:
        await bot.do_api_request("setMySettings", changes)
    except EndPointNotFound:
        print("This Bot API server is too old to do that.")
    except TelegramError as error:
        print(f"Telegram did not do that: {redact(cause_of(error), settings.secrets)}.")
    else:
        print("Done.")
    if Check.PRIVACY_MODE_OFF in wanted:
        print("A group that already has the bot may have to remove it and add it again.")


def _agrees() -> bool:
    try:
        answer = input("Go on? [Y/n] ").strip().lower()
    except EOFError:
        print()
        return False
    return answer in ("y", "yes") or (not answer and sys.stdin.isatty())


async def _describe(bot: Bot) -> None:
    if not (await bot.get_my_description()).description:
        await bot.set_my_description(_DESCRIPTION)
        print("Set the description that people see before they start the bot.")
