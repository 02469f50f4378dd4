from bot.game.calendar import DAY
from bot.storage import upkeep

NONCE = "0123456789abcdef"


async def test_guests_who_have_gone_are_erased_but_no_owner_or_pupil(stage, nobody, monkeypatch):
    async def after(days):
        await stage.wait(days * DAY)
        return {name for (name,) in await stage.rows("SELECT name FROM people")}

    monkeypatch.setattr(upkeep, "REVIEWED_AT_ONCE", 2)
    names = "Looker", "Player", "Owner", "Doer"
    looker, player, owner, doer = [await nobody.as_guest(name=name) for name in names]
    await looker.post("practice")
    await player.solve(await player.post("practice"))
    await owner.post("classes", pupils="Kim")
    await doer.post(f"sets/{(await owner.post('sets', nonce=NONCE))['code']}", action="begin")

    assert await after(6) == {*names, "Kim"}
    assert await after(2) == {"Player", "Owner", "Doer", "Kim"}
    assert (await looker.send("POST", "practice"))[0] == 401
    assert await after(390) == {"Player", "Owner", "Kim"}
    assert await after(10) == set()
