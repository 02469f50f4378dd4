import pytest

from tests.bot_api.objects import User
from tests.bot_api.refusals import Refusal
from tests.stage import ADMIN, ANN, BOB, solution


async def test_settings_shape_the_next_deals_and_survive_a_restart(group, stage):
    panel = await group.configure("Hard", "30 s", "1–9", "Text only")
    assert {"✓ 30 s", "✓ Text only"} <= panel.buttons.keys()
    assert "1–9 · Hard · 30 s" in panel.text
    await stage.restart()
    for _ in range(3):
        deal = await group.deal()
        assert deal.photo is None
        assert "Hard" in deal.text
        assert max(deal.cards) <= 9
        assert "Time's up" in (await group.wait(30))[0].text


async def test_a_chat_begins_in_the_language_of_its_first_user(group):
    await group.say(ANN, "1+1")
    assert "算 24 点" in (await group.deal(by=User(7, "小明", "zh-hans"))).text
    assert "答对了" in (await group.ask(ANN, solution(group.chat.posted[-1]))).text
    await group.configure("English")
    assert "Make 24" in (await group.deal(by=User(7, "小明", "zh-hans"))).text


@pytest.mark.parametrize("language", ["de", None])
async def test_other_languages_get_english(group, language):
    assert "Make 24" in (await group.deal(by=User(7, "Uli", language))).text


async def test_rights_are_checked_on_every_press(group):
    assert "Only an admin" in (await group.ask(BOB, "/settings")).text
    first = await group.ask(ADMIN, "/settings")
    pages = [await group.tap(ADMIN, first, label) for label in first.buttons]
    assert len(pages) == 4
    panel = pages[1]
    assert "30 s" in panel.buttons
    for page in (first, *pages):
        for label in page.buttons:
            assert await group.press(BOB, page, label) == "Only an admin can do that."
    group.chat.statuses[ADMIN.id] = "member"
    assert await group.press(ADMIN, panel, "30 s") == "Only an admin can do that."
    assert "120 s" in (await group.deal()).text


async def test_rights_that_cannot_be_checked_are_not_assumed(group, server):
    def fail(method, given):
        if method == "getChatMember":
            raise Refusal(502, "Bad Gateway")

    server.interceptor = fail
    assert "couldn't check your rights" in (await group.ask(ADMIN, "/settings")).text


async def test_a_forged_setting_is_refused(group):
    panel = await group.ask(ADMIN, "/settings")
    for data in ("set:time_limit:1", "set:moved_to:5", "set:language:xx", "set:only_topic:7"):
        assert "no longer works" in await group.forge(ADMIN, panel, data)


async def test_play_can_be_kept_to_one_topic(stage):
    forum = stage.group(is_forum=True)
    await forum.configure("Only this topic", topic=7)
    for command in ("/24", "/match", "/hunt", "/24 3 3 8 8"):
        assert "another topic" in (await forum.ask(ANN, command)).text
    await forum.deal(topic=7)


async def test_an_unknown_time_zone_changes_nothing(group):
    for name in ("Mars/Olympus", "../../etc/passwd", ""):
        assert "Now: UTC" in (await group.ask(ADMIN, f"/timezone {name}")).text


async def test_an_excluded_player_cannot_score_until_that_is_undone(group):
    await group.win(BOB)
    await group.ask(ADMIN, "/exclude", reply_to=group.chat.post(BOB, "hi"))
    assert "excluded you" in (await group.win(BOB)).text
    assert "Bob" not in (await group.ask(ANN, "/top")).text

    exclusions = await group.configure("Exclusions")
    await group.press(ADMIN, exclusions, "🚫 Bob")
    assert "Bob" in group.unread()[0].buttons
    await group.wait(120)
    await group.win(BOB)
    assert "Bob · 2 wins" in (await group.ask(ANN, "/top")).text


async def test_the_panel_explains_seasons_and_an_old_button_to_erase_does_the_same(group, stage):
    await group.win(ANN)
    page = await group.configure("New season")
    assert "/season new Spring" in page.text
    panel = await group.ask(ADMIN, "/settings")
    await group.forge(ADMIN, panel, f"reset:{int(stage.clock.now())}")
    assert group.unread()[-1].text == page.text
    assert "Ann" in (await group.ask(BOB, "/top all")).text


async def test_in_private_the_player_decides(stage):
    private = stage.private(ANN)
    panel = await private.configure("中文", by=ANN)
    assert "只能在群里" in await private.forge(ANN, panel, "admin:reset")
    assert "答对了" in (await private.ask(ANN, solution(await private.deal()))).text


async def test_a_forged_exclusion_does_not_name_a_stranger(group, stage):
    await stage.group().win(BOB)
    exclusions = await group.configure("Exclusions")
    assert "no longer works" in await group.forge(ADMIN, exclusions, f"exclude:{BOB.id}:yes")
    assert group.unread() == []


async def test_an_offset_is_shown_as_it_was_typed(group):
    assert "is UTC+8, where it is 20:00" in (await group.ask(ADMIN, "/timezone utc+8")).text
