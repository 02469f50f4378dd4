"""A class with a term's work, and its sets."""

import pytest
from playwright.async_api import expect

from tests.stage import ANN
from tests.web.browsing import PROJECTOR
from tests.web.calling import WEB_URL, Caller
from tests.web.page.accounts import KEY_FIELD, NONCE

PHONE = {"width": 360, "height": 640}


async def class_with_a_miss(teacher, nobody):
    """Gives the codes of the class, and of a set whose one hand its one pupil has passed."""
    made = await teacher.post("classes", title="7B", pupils="Kim")
    terms = {"nonce": NONCE, "title": "Week 3", "hands": "3 3 8 8", "class": made["code"]}
    homework = (await teacher.post("sets", **terms))["code"]
    token = (await nobody.post("signin", key=made["pupils"][0]["key"]))["token"]
    kim = Caller(nobody.session, nobody.origin, f"Bearer {token}")
    await kim.move(await kim.post(f"sets/{homework}", action="begin"), "pass")
    return made["code"], homework


@pytest.mark.parametrize("viewport", [PHONE, PROJECTOR], ids=["phone", "laptop"])
async def test_names_stay_while_the_sets_scroll_newest_first(stage, caller, member, viewport):
    code = (await caller(ANN).post("classes", pupils="Kim\nMaryam"))["code"]
    for week in range(1, 25):
        stage.clock.time += 86_400
        terms = {"nonce": f"{NONCE}{week}", "title": f"Week {week}", "count": 1, "class": code}
        await caller(ANN).post("sets", **terms)
    table = await member(ANN, f"class-{code}", viewport=viewport)
    sets = table.page.get_by_role("region", name="Pupils").locator("thead button")
    await expect(sets.first).to_have_text("Week 24 Mar 28, 2026")
    assert max(await sets.evaluate_all("all => all.map((it) => it.offsetHeight)")) < 60
    await table.is_sound()
    await sets.last.scroll_into_view_if_needed()
    await expect(sets.last).to_have_text("Week 1 Mar 5, 2026")
    await expect(table.button("Maryam")).to_be_in_viewport(ratio=1)


async def test_a_set_names_its_class_and_both_can_be_renamed(caller, nobody, member):
    _, homework = await class_with_a_miss(caller(ANN), nobody)
    table = await member(ANN, f"report-{homework}")
    await table.sees("For the class 7B")
    await expect(table.page.locator("figcaption > span")).to_contain_text(WEB_URL)
    for title, then in (("Week 4", "The whole class"), ("<i>8B", "Week 4")):
        await table.press("Rename")
        await table.page.get_by_label("Title").fill(title)
        await table.press("Save")
        await expect(table.page.locator("h1")).to_have_text(title)
        await table.press(then)
    await table.sees("For the class <i>8B")


async def test_a_set_on_a_technique_opens_the_form_filled_in(stage, caller, nobody, member):
    code, _ = await class_with_a_miss(caller(ANN), nobody)
    table = await member(ANN, f"class-{code}")
    await table.press("Make a set on: A fraction")
    await table.sees("For the class 7B")
    await expect(table.page.get_by_label("Title")).to_have_value("A fraction")
    await expect(table.page.get_by_label("Technique")).to_have_value("fraction")
    assert len(await stage.rows("SELECT code FROM sets")) == 1
    await table.press("Continue")
    await table.sees("Not begun: Kim")


async def test_a_card_of_another_class_is_told_so(caller, nobody, guest, teacher):
    code, homework = await class_with_a_miss(caller(ANN), nobody)
    race = (await caller(ANN).post("races", **{"class": code}))["code"]
    for place in (f"set-{homework}", f"race-{race}"):
        table = await guest(place)
        await table.sees("This is for a class.")
        await table.page.get_by_label(KEY_FIELD).fill(teacher.card)
        await table.press("Sign in")
        await table.sees("That card is of another class.")


async def test_a_printed_report_is_dark_on_white_in_any_theme(caller, nobody, member):
    _, homework = await class_with_a_miss(caller(ANN), nobody)
    table = await member(ANN, f"report-{homework}")
    await table.page.emulate_media(media="print")
    for printed in ("td.outcome-m", ".set-legend .outcome-s", "tbody th", "h1", ".set-terms"):
        await expect(table.page.locator(printed)).to_have_css("color", "rgb(0, 0, 0)")


async def test_an_empty_report_offers_no_row_to_remove(device, teacher):
    table = await device(teacher, f"report-{teacher.code}")
    await table.sees("Nobody has begun")
    await expect(table.button("Remove")).to_have_count(0)
