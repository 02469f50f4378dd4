from bot.game.calendar import DAY
from tests.stage import ANN, BOB, CAT

NONCE = "0123456789abcdef"
FLAGS = ("is_over", "has_free_seat", "is_seated", "has_begun", "has_finished")


async def flags(player, path):
    shown = await player.get(path)
    return {flag for flag in FLAGS if shown[flag]}


async def listed(player):
    return [(game["title"], game["detail"]) for game in (await player.get("home"))["under_way"]]


async def test_the_page_learns_how_a_duel_stands_at_each_step(stage, caller):
    ann, bob, cat = caller(ANN), caller(BOB), caller(CAT)
    path = f"duels/{(await ann.post('duels', nonce=NONCE))['code']}"
    assert await flags(ann, path) == {"has_free_seat", "is_seated"}
    assert await flags(bob, path) == {"has_free_seat"}
    assert await listed(ann) == [("Duel", "Waiting for a friend to join")]

    run = await bob.post(path)
    assert await flags(bob, path) == {"is_seated", "has_begun"}
    assert await listed(ann) == [("Duel with Bob", "Your turn")]
    assert "two players" in (await cat.get(path))["obstacle"]
    for _ in range(5):
        run = await bob.move(run, "pass")
    assert await flags(bob, path) == {"is_seated", "has_begun", "has_finished"}

    await stage.wait(2 * DAY)
    assert await flags(caller(ANN), path) == {"is_over", "is_seated"}
    outcome = "Time ran out before the duel was finished, so nobody wins."
    assert await listed(caller(ANN)) == [("Duel with Bob", outcome)]
    assert (await caller(ANN).get(path))["obstacle"] is None
    assert (await caller(CAT).get(path))["obstacle"] == "That duel is over."
