import re
import signal

from playwright.async_api import expect

from tests.bot_api.objects import User
from tests.stage import ANN, BOB, CAT, link_in, solution, until
from tests.web.browsing import BRIDGE, launch_address
from tests.web.calling import init_data

MALLORY = User(BOB.id, "<img src=x>")


async def test_two_browsers_and_a_chat_player_share_a_race(stage, group, origin, visit):
    invitation, cats = await group.ask(ANN, "/race 1"), stage.private(CAT)
    place = link_in(invitation, "Join").removeprefix("/start ")
    anns, mallorys = [
        await visit(
            launch_address(origin, init_data(user, stage.clock.now(), start_param=place)),
            bridge=bridge,
        )
        for user, bridge in ((ANN, BRIDGE), (MALLORY, None))
    ]
    await cats.ask(CAT, f"/start {place}")
    await anns.sees("3 players")
    await anns.sees(MALLORY.name)
    await anns.is_sound()
    await anns.press("Start now")
    await expect(anns.page.locator(".starting button")).to_be_enabled()
    (deal,) = await cats.wait(3)
    assert await anns.cards() == await mallorys.cards() == list(deal.cards)

    await anns.solve()
    await anns.solve()
    await cats.ask(CAT, solution(deal))
    await mallorys.press("Pass")
    lanes = mallorys.page.locator(".track li")
    await expect(lanes).to_have_text(["1Ann80", "2Cat40", f"{MALLORY.name}0"])
    await mallorys.is_sound()

    (results,) = await group.wait(65)
    assert "🥇 Ann · 80 points" in results.text
    await anns.sees("1/3")
    await mallorys.sees("💡")
    await mallorys.is_sound()
    assert stage.private(ANN).chat.posted == []


async def test_a_rooms_race_outlives_kill_9_and_a_reload(start, visit):
    async def host(port):
        process = await start("web", "--port", port, TELEGRAM_BOT_TOKEN=None)
        return process, await until(lambda: re.search(r"http://127.0.0.1:(\d+)/", process.out))

    process, address = await host("0")
    screen = await visit(address[0], viewport={"width": 1280, "height": 720})
    await screen.press("Start a race", "Run a big screen")
    await screen.sees("A phone can't open this link")
    pupil = await visit(await screen.page.locator("figcaption span").inner_text())
    await pupil.page.get_by_label("Nickname").fill("Gus")
    await pupil.press("Join")
    await screen.sees("Gus")
    await screen.is_sound()
    await screen.press("Start now")
    await expect(pupil.page.locator(".countdown")).to_be_visible()
    await pupil.solve()
    for whole in (screen.page.locator(".felt .timer"), screen.button("Share")):
        await expect(whole).to_be_in_viewport(ratio=1)

    await process.ended(signal.SIGKILL)
    await pupil.answer()
    await pupil.sees("Reconnecting…")
    process, _ = await host(address[1])
    await pupil.sees("80 points")
    await expect(pupil.page.locator("#connection")).to_be_empty()

    await pupil.page.route("**/runs/**", lambda route: route.abort())
    await pupil.answer()
    await pupil.sees("Reconnecting…")
    await pupil.page.goto("about:blank")
    await pupil.page.unroute("**/runs/**")
    await pupil.page.go_back()
    await expect(screen.page.locator(".lanes li")).to_have_text(["1Gus120"])
    await screen.press("Stop", "Yes, stop it")
    await screen.sees("🏆 Gus")
    await pupil.sees("Race over")
    assert (await process.ended(signal.SIGTERM)).status == 0
    assert process.err == ""
