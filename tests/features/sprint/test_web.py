from tests.features.contest.drawing import hands_drawn_once  # noqa: F401
from tests.stage import ANN, BOB


async def test_the_page_gets_the_clock_and_then_the_result_of_its_own_sprint(stage, caller):
    ann = caller(ANN)
    first = await ann.post("sprints")
    path = f"sprints/{first['key']}"
    stage.clock.time += 4
    second = await ann.solve(first)
    await ann.move(second, "pass")
    assert await ann.get(path) == {"seconds_left": 166, "result": None}
    assert [game["title"] for game in (await ann.get("home"))["under_way"]] == ["Sprint"]
    assert (await caller(BOB).send("GET", path))[0] == 404

    await stage.wait(170)
    over = await ann.get(path)
    result = over["result"]
    assert over["seconds_left"] == 0
    assert result["solved"] == 1
    assert result["is_record"]
    assert result["slowest"] == first["hand"]["cards"]
    assert result["slowest_seconds"] == 4
    assert [miss["cards"] for miss in result["misses"]] == [second["hand"]["cards"]]
    (listed,) = (await ann.get("home"))["under_way"]
    assert listed["detail"] == "1 hand solved · Your record!"
