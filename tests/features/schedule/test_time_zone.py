from tests.stage import ADMIN, ANN


async def test_an_offset_with_minutes_is_kept(group, stage):
    assert "UTC+5:30, where it is 17:30" in (await group.ask(ADMIN, "/timezone +0530")).text
    await stage.restart()
    assert "Time zone: UTC+5:30" in (await group.ask(ADMIN, "/settings")).text


async def test_an_admin_picks_one_of_a_countrys_zones(group):
    question = await group.ask(ADMIN, "/timezone Indonesia")
    assert list(question.buttons) == ["Jakarta 19:00", "Makassar 20:00", "Jayapura 21:00"]
    assert "Only an admin" in await group.press(ANN, question, "Jakarta 19:00")
    for forged in ("zone:Mars/Olympus", "zone:localtime", "zone:"):
        assert "no longer works" in await group.forge(ADMIN, question, forged)
    assert "Now: UTC." in (await group.ask(ADMIN, "/timezone")).text

    await group.press(ADMIN, question, "Makassar 20:00")
    (edited,) = group.unread()
    assert (edited.id, list(edited.buttons)) == (question.id, [])
    assert "Asia/Makassar, where it is 20:00" in edited.text
