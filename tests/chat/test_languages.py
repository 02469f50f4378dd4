import pytest

from tests.bot_api.objects import User
from tests.stage import ANN, mistake, solution

OLGA, LI = User(21, "Olga", "ru"), User(22, "Li", "zh-hant")


async def test_a_group_shares_its_language_and_each_player_is_answered_in_their_own(group):
    deal = await group.deal(1, 2, 3, 4, by=ANN)
    assert (await group.ask(OLGA, mistake(deal))).text == "❌ Выходит 10, а не 24"
    assert "第 1 則提示" in await group.press(LI, deal, "Hint")
    assert "Таблица лидеров" in (await group.ask(OLGA, "/top")).text
    assert "Leaderboard" in (await group.ask(User(23, "Uli", "de"), "/top")).text
    assert "🏆 Olga got it" in (await group.ask(OLGA, solution(deal))).text


@pytest.mark.menus
async def test_a_player_follows_telegram_until_they_choose(group, stage):
    private, moved = stage.private(OLGA), User(OLGA.id, "Olga", "es")
    assert "Настройки" in (await private.ask(OLGA, "/settings")).text
    assert "Ajustes" in (await private.ask(moved, "/settings")).text
    await private.configure("Indonesia", by=moved)
    assert "Pengaturan" in (await private.ask(OLGA, "/settings")).text
    assert "Klasemen" in (await group.ask(OLGA, "/top")).text
    assert (await stage.menus())[OLGA.id, None]["help"] == "cara bermain"
    await private.configure("Ikuti Telegram", by=OLGA)
    assert "Таблица" in (await group.ask(OLGA, "/top")).text
    assert (OLGA.id, None) not in await stage.menus()


@pytest.mark.menus
async def test_every_language_has_its_menus(stage):
    menus = stage.server.menus
    codes = {code for scope, code in menus if scope == "all_group_chats"}
    assert codes == {None, "zh", "ru", "es", "pt", "id", "fa"}
    assert menus["all_group_chats", "pt"]["top"] == "o placar"
    await stage.private(LI).ask(LI, "/help")
    assert (await stage.menus())[LI.id, None]["help"] == "玩法說明"


async def test_signs_and_claims_may_be_words_of_any_language(group):
    for answer in (
        "(1 плюс 2 плюс 3) умножить на 4",
        "(1 mas 2 más 3) por 4, por favor",
        "1 kali 2 kali 3 kali 4 sama dengan 24",
        "۱ ضربدر ۲ ضربدر ۳ ضربدر ۴",
    ):
        await group.deal(command="/24 1 2 3 4", after=20)
        assert await group.say(OLGA, "(1+2+3)*4 в квадрате хах") == []
        assert "🏆" in (await group.ask(ANN, answer)).text, answer
    await group.configure("Real deck")
    await group.deal(1, 5, 11, 13, after=60)
    assert await group.say(OLGA, "нет решения?") == []
    assert "🏆" in (await group.ask(OLGA, "Нет решения!", after=5)).text
