import re

import pytest

from bot.handlers.routes import COMMANDS, listed_commands
from tests.bot_api import User
from tests.stage import ADMIN


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("is_private", [False, True], ids=["group", "private"])
async def test_every_command_responds_in_the_chats_language(stage, language, is_private):
    admin = User(ADMIN.id, "-", language)
    scene = stage.private(admin) if is_private else stage.group()
    for name in COMMANDS:
        replies = await scene.say(admin, f"/{name}", after=30)
        assert replies, name
        assert bool(re.search("[一-鿿]", replies[0].text)) == (language == "zh"), name
        await scene.say(admin, "/stop")


@pytest.mark.parametrize("language", ["en", "zh"])
async def test_help_fits_a_screen_and_every_command_in_it_can_be_tapped(group, language):
    page = await group.ask(User(7, "-", language), "/help")
    assert set(page.spans("bot_command")) == {f"/{name}" for name in COMMANDS} - {"/start"}
    assert len(page.text.splitlines()) <= 16


async def test_menus_are_set_for_each_scope_and_language(stage):
    menus = stage.server.menus
    assert menus["all_chat_administrators", None].keys() == listed_commands(is_private=False).keys()
    assert "settings" not in menus["all_group_chats", None]
    assert "schedule" not in menus["default", None]
    assert menus["all_group_chats", "zh"]["top"] == "排行榜"
