"""The command menus, for each kind of chat and each language."""

import asyncio
from contextlib import suppress

import telegram
from telegram import Bot, BotCommand
from telegram.error import TelegramError

from bot.chat.feature import ChatFeatures, Route
from bot.text.language import ENGLISH, Language, load_languages


async def set_menus(bot: Bot, features: ChatFeatures) -> None:
    languages = load_languages()
    for_admins = features.listed_commands(is_private=False)
    for_members = {name: route for name, route in for_admins.items() if not route.is_for_admins}
    menus = (
        (telegram.BotCommandScopeDefault(), features.listed_commands(is_private=True)),
        (telegram.BotCommandScopeAllGroupChats(), for_members),
        (telegram.BotCommandScopeAllChatAdministrators(), for_admins),
    )
    # Telegram knows a menu's language by two letters, so `zh` stands for one script alone.
    codes = {each.locale.language for each in languages.values()}
    await asyncio.gather(
        *(
            bot.set_my_commands(
                _commands(languages.closest(code), menu),
                scope,
                language_code=None if code == ENGLISH else code,
            )
            for scope, menu in menus
            for code in sorted(codes)
        )
    )


async def set_own_menu(
    bot: Bot, features: ChatFeatures, chat_id: int, language: Language | None
) -> None:
    with suppress(TelegramError):  # commands work without it
        if language:
            menu = features.listed_commands(is_private=True)
            await bot.set_my_commands(
                _commands(language, menu), telegram.BotCommandScopeChat(chat_id)
            )
        else:
            await bot.delete_my_commands(telegram.BotCommandScopeChat(chat_id))


def _commands(_: Language, menu: dict[str, Route]) -> list[BotCommand]:
    return [BotCommand(name, _(route.summary)) for name, route in menu.items()]
