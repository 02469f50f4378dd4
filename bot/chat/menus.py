"""The command menus, for each kind of chat and each language."""

import asyncio

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeDefault,
)

from bot.chat.feature import Features
from bot.language import ENGLISH, Languages


async def set_menus(bot: Bot, features: Features, languages: Languages) -> None:
    for_admins = features.listed_commands(is_private=False)
    for_members = {name: route for name, route in for_admins.items() if not route.is_for_admins}
    menus = (
        (BotCommandScopeDefault(), features.listed_commands(is_private=True)),
        (BotCommandScopeAllGroupChats(), for_members),
        (BotCommandScopeAllChatAdministrators(), for_admins),
    )
    await asyncio.gather(
        *(
            bot.set_my_commands(
                [BotCommand(name, _(route.summary)) for name, route in menu.items()],
                scope,
                language_code=None if code == ENGLISH else code,
            )
            for scope, menu in menus
            for code, _ in languages.items()
        )
    )
