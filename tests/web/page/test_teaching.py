from playwright.async_api import expect

from tests.web.calling import WEB_URL


async def test_a_guest_sets_homework_and_follows_it_from_another_device(origin, visit, clock):
    async def follow(table, selector):
        await expect(table.page.locator(selector)).to_contain_text(WEB_URL)
        link = await table.page.locator(selector).inner_text()
        return await visit(link.replace(WEB_URL, f"{origin}/"))

    teacher = await visit(origin)
    await teacher.press("Set homework")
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
    await teacher.press("Your link for another device")
    laptop = await follow(teacher, ".private-link figcaption span")
    await laptop.press("Your sets", "<b>Week 3")
    assert "key=" not in laptop.page.url
    for label, expected in (("CSV", "<i>小明"), ("Sheet alone", "%PDF")):
        async with laptop.page.expect_download() as download:
            await laptop.press(label)
        assert expected.encode() in (await (await download.value).path()).read_bytes()


async def test_a_class_shares_its_teachers_tablet(origin, visit, clock):
    tablet = await visit(origin)
    page = tablet.page
    await tablet.press("Make a class")
    await page.get_by_label("Nickname").fill("Ms Li")
    await page.get_by_label("Pupils, one on each line").fill("Name\nMaryam\n<i>小明")
    await tablet.press("Continue", "Make the cards")
    await tablet.sees("Print the cards now")
    await tablet.is_sound()
    keys = await page.locator(".keys code").all_inner_texts()
    await tablet.press("Continue", "Make a set")
    await page.get_by_label("paste your own").fill("1 2 3 4, 2 4 6 8")
    await tablet.press("Continue")
    await tablet.sees("Not begun: ")
    homework = page.url.replace("report-", "set-")
    clock.time += 60
    await page.goto(f"{origin}/?start=devices")
    link = await page.locator(".private-link figcaption span").inner_text()
    laptop = await visit(link.replace(WEB_URL, f"{origin}/"))
    await laptop.sees("Ms Li")

    await page.goto(homework)
    await tablet.press("Hand this device to a pupil")
    for key, name in zip(keys, ("Maryam", "<i>小明"), strict=True):
        await page.get_by_label("The key on your card").fill(key.lower())
        await tablet.press("Sign in")
        await tablet.sees(f"You are {name}")
        await tablet.press("Start now")
        await tablet.sees("Hand 1 of 2")
        await tablet.solve()
        await tablet.sees("Hand 2 of 2")
        await tablet.press("Not you?")
    await expect(tablet.button("Ms Li")).to_have_count(0)
    await tablet.is_sound()
    await tablet.press("Maryam")
    await tablet.sees("You are Maryam")
    await page.goto(homework.replace("set-", "report-"))
    await tablet.sees("someone else's")

    clock.time += 60
    await laptop.page.goto(homework.replace("set-", "report-"))
    await laptop.press("The whole class")
    rows = laptop.page.get_by_role("region", name="Pupils").locator("tbody tr")
    await expect(rows).to_have_text(["<i>小明1/2", "Maryam1/2"])
    await laptop.is_sound()


async def test_a_teacher_checks_the_names_adds_pupils_and_prints_new_cards(origin, visit, clock):
    teacher = await visit(origin)
    page = teacher.page
    pasted = page.get_by_label("Pupils, one on each line")
    checked = page.get_by_label("new pupil")
    cards = page.locator(".keys bdi")
    long_name = "María Fernanda de los Ángeles López García"
    await teacher.press("Make a class")
    await page.get_by_label("Nickname").fill("Ms Li")
    await pasted.fill("Ann Lee" + ",100.00" * 3000)
    await teacher.press("Continue")
    await teacher.sees("Copy only the columns that have the names")
    await pasted.fill(f'Student,ID\nPoints Possible,\n"Lee, Ann",1\n{long_name},2')
    await teacher.press("Continue", "Change the list", "Continue")
    await expect(checked).to_have_value(f"Ann Lee\n{long_name}")
    await expect(page.get_by_role("listitem")).to_have_text(["Points Possible"])
    await teacher.is_sound()
    await checked.fill(f"Ann Lee\n{long_name}\n\nRay, Bob\n")
    await teacher.press("Make the cards")
    await expect(cards).to_have_text(["Ann Lee", long_name, "Ray, Bob"])
    await teacher.is_sound()

    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    clock.time += 60
    await teacher.press("Continue", "Add pupils")
    await pasted.fill("Ann Lee\nCy Fox\nAnn Lee")
    await teacher.press("Continue")
    await expect(checked).to_have_value("Cy Fox\nAnn Lee")
    await teacher.sees("These pupils are not in your list")
    await teacher.press("Make the cards")
    await teacher.sees("Two pupils are called Ann Lee")
    await teacher.is_sound()
    await checked.fill("Cy Fox\nAnn B Lee")
    await page.route("**/pupils", lose_the_answer, times=1)
    await teacher.press("Make the cards")
    await expect(cards).to_have_text(["Cy Fox", "Ann B Lee"])
    await teacher.sees("1 pupil is in the class already")

    await teacher.press("Continue", "New cards for all")
    await teacher.sees("The old cards stop working")
    await teacher.press("Make the cards")
    await expect(cards).to_have_count(5)
    await expect(page.get_by_role("dialog")).to_have_count(0)

    clock.time += 60
    await teacher.press("Continue", "Add pupils")
    await pasted.fill("Cy Fox")
    await teacher.press("Continue")
    await teacher.sees("1 pupil is in the class already")
    await expect(teacher.button("Make the cards")).to_have_count(0)
    await teacher.press("Cancel", "Cy Fox", "A new card")
    await teacher.sees("The old card stops working")
    await page.get_by_role("dialog").last.get_by_role("button", name="A new card").click()
    await expect(cards).to_have_text(["Cy Fox"])
    await expect(page.get_by_role("dialog")).to_have_count(0)
