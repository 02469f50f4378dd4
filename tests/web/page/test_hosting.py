import pytest
from playwright.async_api import expect

from bot.features.race import joining
from bot.game.people import GUEST_IDS, Person
from tests.stage import ANN, BOB
from tests.web.browsing import PROJECTOR, wait_out_the_stop

FIRST_NAMES = ("Maximilian", "Wilhelmina", "Bartholome", "Gwendoline")


async def test_a_name_that_is_taken_in_a_race_renames_nobody(caller, nobody, visit, origin):
    code = (await caller(ANN).post("races"))["code"]
    first, second = [await nobody.as_guest(name="Sam") for _ in range(2)]
    await first.post(f"races/{code}", action="join")
    table = await visit(f"{origin}/#key={second.credential.removeprefix('Bearer ')}")
    await table.sees("Not you?")
    await table.page.goto(f"{origin}/?start=race-{code}")
    await table.sees("Someone in this race has that name")
    await table.is_sound()
    await table.page.get_by_label("Your name in this race").fill("Sam B")
    await table.press("Join")
    await table.sees("2 players")
    await expect(table.page.locator(".who")).to_contain_text("Sam B")
    assert (await second.get("me"))["name"] == "Sam"


async def test_a_host_runs_a_room_through_two_races(stage, caller, member, guest):
    code = (await caller(ANN).post("races", minutes=2, rules={"highest": 9}))["code"]
    screen = await member(ANN, f"projector-{code}", viewport=PROJECTOR)
    gus, troll = await guest(f"race-{code}"), await guest(f"race-{code}")
    await gus.join_as("Gus")
    await gus.sees("1 player")
    await troll.join_as("gus")
    await troll.sees("Someone in this race has that name")
    await troll.is_sound()
    await troll.join_as("Troll")
    await screen.sees("2 players")
    await screen.is_sound()

    await screen.press("Lock", "Players", "Gus")
    await screen.page.get_by_label("Name", exact=True).fill("Gustav")
    await screen.is_sound()
    await screen.press("Save")
    await expect(gus.page.locator(".who")).to_contain_text("Gustav")
    await expect(gus.page.get_by_text("Gustav", exact=True)).to_be_visible()
    await screen.press("Players", "Troll", "Remove from the race")
    await screen.sees("Remove Troll from the race?")
    await screen.press("Remove")
    await troll.sees("The host has removed you")
    await screen.press("Players")
    await screen.is_sound()
    await screen.press("Let Troll back in")
    await troll.sees("2 players")
    await screen.press("Players", "Troll", "Remove from the race", "Remove")
    await troll.sees("The host has removed you")
    await (await guest(f"race-{code}")).sees("The host has locked this race")

    await gus.page.get_by_text("Invite others").click()
    await gus.press("Big screen")
    await gus.sees("Nobody new can join")
    await gus.is_sound()
    await screen.press("Start now")
    await gus.page.locator(".countdown").wait_for()
    await stage.wait(10)
    await gus.solve()
    await screen.press("Stop", "No", "Stop", "Yes, stop it")
    await wait_out_the_stop(stage)
    await gus.sees("Stay here")
    await gus.is_sound()
    await screen.press("Play again")
    for page in (gus, screen):
        await page.sees("1 player")
        await page.sees("2 minutes · Make 24 · 4 cards · 1–9")
    await screen.sees("Gustav")
    await screen.press("Cancel", "Yes, call it off")
    await gus.sees("The race is called off")


async def test_a_stopped_race_takes_the_cards_away_while_it_counts(stage, caller, member):
    code = (await caller(ANN).post("races"))["code"]
    await caller(BOB).post(f"races/{code}", action="join")
    await caller(ANN).post(f"races/{code}", action="start")
    await stage.wait(3)
    screen = await member(ANN, f"projector-{code}", viewport=PROJECTOR)
    bobs = await member(BOB, f"race-{code}")
    await bobs.cards()
    await screen.press("Stop", "Yes, stop it")
    for table in (screen, bobs):
        await table.sees("Counting the last answers")
        await expect(table.page.locator("[data-card], figure")).to_have_count(0)
        await expect(table.button("Stop")).to_have_count(0)
        await table.is_sound()
    await wait_out_the_stop(stage)
    await bobs.sees("Race over")


@pytest.mark.parametrize(("count", "least_pixels"), [(40, 16), (200, 9)])
async def test_a_projector_shows_every_name_whole(stage, caller, member, count, least_pixels):
    host = caller(ANN)
    code = (await host.post("races"))["code"]
    people = {GUEST_IDS[seat]: f"{FIRST_NAMES[seat % 4]} No{seat:03}" for seat in range(count)}
    await stage.service.site.backend.write(lambda context: _join_all(context, code, people))
    screen = await member(ANN, f"projector-{code}", viewport=PROJECTOR)

    async def check(selector, expected, least=least_pixels):
        names = screen.page.locator(f"{selector} bdi")
        await expect(names).to_have_count(expected)
        await screen.is_sound()
        boxes = await names.evaluate_all(_BOXES)
        assert [box for box in boxes if not box["isWhole"] or box["size"] < least] == []
        assert boxes[1]["y"] > boxes[0]["y"]

    await check(".players", count)
    await host.post(f"races/{code}", action="start")
    await stage.wait(3)
    await stage.write(f"UPDATE runs SET points = 1240 WHERE person_id < {GUEST_IDS[8]}")
    await screen.sees("1,240")
    await check(".lanes", count)
    await expect(screen.page.locator(".lanes li > :first-child").last).to_be_empty()
    await stage.write("UPDATE runs SET state = json_set(state, '$.points', points)")
    await host.post(f"races/{code}", action="stop")
    await stage.wait(5)
    await check(".winners", 8, least=16)
    await check(".lanes", count)


async def _join_all(context, code, people):
    for id_, name in people.items():
        await joining.join(context, code, Person(id_, name), None, in_chat=False)


_BOXES = """(names) => names.map((name) => {
  const [own, list] = [name, name.closest("ol, ul")].map((it) => it.getBoundingClientRect());
  const next = name.parentElement.parentElement.querySelector("li > b")?.getBoundingClientRect();
  const isInside = own.left >= list.left - 1 && own.right <= list.right + 1;
  const isInView = own.top >= 0 && own.bottom <= Math.min(list.bottom + 1, innerHeight);
  const isClear = !next || own.right <= next.left;
  const size = parseFloat(getComputedStyle(name).fontSize);
  return { isWhole: isInside && isInView && isClear, size, y: own.y };
})"""
