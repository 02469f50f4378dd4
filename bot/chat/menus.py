"""The command menus, for each kind of chat and each language."""

import asyncio
import logging
from collections.abc import Sequence
from itertools import count

import telegram
from cachetools import LRUCache
from telegram import Bot, BotCommand, BotCommandScope
from telegram.error import BadRequest, Forbidden, NetworkError, RetryAfter

from bot.chat.api import seconds_to_wait
from bot.chat.feature import ChatFeatures
from bot.clock import Clock
from bot.text.language import ENGLISH, Language, load_languages

_log = logging.getLogger(__name__)

_MOST_CHATS_REMEMBERED = 100_000
_SECONDS_FOR_FIRST_REPLIES = 0.25
_Place = tuple[BotCommandScope, str | None]
"""A scope, and the code of a language or `None` for all others."""
_Menu = tuple[Language, Sequence[str]] | None
"""A language and the names of its commands, or `None` for a place with no menu of its own."""


class Menus:
    """Telegram rations changes to menus, so only those that differ are set, one at a time."""

    def __init__(self, bot: Bot, features: ChatFeatures, clock: Clock) -> None:
        self._bot = bot
        self._features = features
        self._clock = clock
        self._wanted: dict[_Place, _Menu] = {}  # each stays until it has been set
        self._woken = asyncio.Event()
        self._checked = LRUCache[int, bool](_MOST_CHATS_REMEMBERED)

    def set_own(self, chat_id: int, language: Language | None) -> None:
        """Give a private chat a menu of its own, or with no language, the shared ones."""
        place = telegram.BotCommandScopeChat(chat_id), None
        names = self._features.menus.private
        self._wanted[place] = (language, names) if language else None
        self._checked[chat_id] = True
        self._woken.set()

    def check_own(self, chat_id: int, language: Language | None) -> None:
        """A chat's own menu outlasts a release, so each is looked at once after a start."""
        if chat_id not in self._checked:
            self.set_own(chat_id, language)

    async def run(self) -> None:
        self._wanted |= self._shared()
        await asyncio.sleep(_SECONDS_FOR_FIRST_REPLIES)  # reading every catalogue would delay them
        while True:
            while self._wanted:
                place, menu = next(iter(self._wanted.items()))
                await self._insist(place, menu)
                if self._wanted[place] == menu:  # or another has been asked for meanwhile
                    del self._wanted[place]
            self._woken.clear()
            await self._woken.wait()

    def _shared(self) -> dict[_Place, _Menu]:
        languages = load_languages()
        order = self._features.menus
        menus = (
            (telegram.BotCommandScopeDefault(), order.private),
            (telegram.BotCommandScopeAllGroupChats(), order.members),
            (telegram.BotCommandScopeAllChatAdministrators(), (*order.members, *order.admins)),
        )
        # Telegram knows a menu's language by two letters, so `zh` stands for one script alone.
        codes = dict.fromkeys(language.locale.language for language in languages.values())
        return {
            (scope, None if code == ENGLISH else code): (languages.closest(code), menu)
            for code in codes
            for scope, menu in menus
        }

    async def _insist(self, place: _Place, menu: _Menu) -> None:
        commands = self._commands(*menu) if menu else ()
        for failures in count(1):
            try:
                if await self._bot.get_my_commands(*place) == commands:
                    return
                if menu:
                    await self._bot.set_my_commands(commands, *place)
                else:
                    await self._bot.delete_my_commands(*place)
            except (BadRequest, Forbidden):  # as for a person who has never started the bot
                pass
            except (NetworkError, RetryAfter) as error:
                await self._clock.sleep(seconds_to_wait(error, failures))
                continue
            except Exception:  # commands work without it
                _log.exception("Dropped a command menu")
            return

    def _commands(self, _: Language, names: Sequence[str]) -> tuple[BotCommand, ...]:
        return tuple(BotCommand(name, _(self._features.commands[name].summary)) for name in names)
