from playwright.async_api import expect

from tests.web.calling import WEB_URL


async def test_a_guest_sets_homework_and_follows_it_from_another_device(origin, visit, clock):
    async def follow(table, selector):
        await expect(table.page.locator(selector)).to_contain_text(WEB_URL)
        link = await table.page.locator(selector).inner_text()
        return await visit(link.replace(WEB_URL, f"{origin}/"))

    teacher = await visit(origin)
    await teacher.press("Your sets", "Make a set")
    await teacher.page.get_by_label("Nickname").fill("Ms Li")
    await teacher.page.get_by_label("Title").fill("<b>Week 3")
    await teacher.page.get_by_label("paste your own").fill("1\t2\t3\t4\n1\t1\t1\t1")
    await teacher.press("Continue")
    await teacher.sees("1 1 1 1 has no solution")
    await teacher.is_sound()
    await teacher.page.get_by_label("paste your own").fill("1\t2\t3\t4\n2\t4\t6\t8")
    await teacher.press("Continue")
    await teacher.sees("Nobody has begun")

    pupil = await follow(teacher, "figcaption span")
    await pupil.sees("made this set, and will see your name")
    await pupil.page.get_by_label("Nickname").fill("<i>小明")
    await pupil.press("Start now", "Pass")
    await pupil.sees("Hand 2 of 2")
    await pupil.solve()
    await pupil.sees("1/2")
    await expect(teacher.page.locator("tbody tr")).to_have_text(["<i>小明1×✓"])
    await teacher.is_sound()
    await pupil.press("Try the passed hands again")
    await pupil.sees("Hand 1 of 2")

    clock.time += 60
    await teacher.page.get_by_text("Your link for another device").click()
    laptop = await follow(teacher, ".private-link code")
    await laptop.press("<b>Week 3")
    assert "key=" not in laptop.page.url
    for label, expected in (("CSV", "<i>小明"), ("Print", "%PDF")):
        async with laptop.page.expect_download() as download:
            await laptop.press(label)
        assert expected.encode() in (await (await download.value).path()).read_bytes()
