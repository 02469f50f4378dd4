from bot.game.calendar import DAY
from tests.stage import ADMIN, ANN, BOB, CAT, fail


async def test_the_card_table_shows_only_ones_own_groups(group, stage, caller, nobody):
    await group.win(ANN)
    await stage.group().win(CAT)
    ((listed,),) = (await caller(ANN).get("boards")).values()
    assert listed == {"id": -group.chat.id, "title": "Club", "place": 1}
    path = f"boards/{listed['id']}"
    board = await caller(ANN).get(f"{path}?period=all")
    assert board["title"] == "Club"
    assert [(row["name"], row["is_own"]) for row in board["rows"]] == [("Ann", True)]
    assert (await caller(ANN).send("GET", f"{path}?page=-1"))[0] == 400
    group.chat.statuses[ANN.id] = "left"
    others = caller(CAT), caller(ADMIN), await nobody.as_guest(), caller(ANN)
    assert [(await other.send("GET", path))[0] for other in others] == [404, 404, 404, 403]


async def test_a_board_has_its_rows_periods_and_champions(group, stage, caller, no_pictures):
    await group.win(ANN, 3, 3, 8, 8, after=60)
    await group.win(BOB, 1, 2, 3, 4, after=60)
    await stage.wait(7 * DAY)
    await stage.write("UPDATE chats SET title = NULL")
    path = f"boards/{-group.chat.id}"
    (listed,) = (await caller(BOB).get("boards"))["groups"]
    assert listed == {"id": -group.chat.id, "title": "A group", "place": None}
    board = await caller(BOB).get(path)
    assert board["title"] == "A group"
    assert board["period"] == "2026-W10"
    offered = [period["key"] for period in board["periods"]]
    assert offered == ["2026-W11", "2026-W10", "2026-03", "2026-02", "all"]
    own = {"place": 2, "name": "Bob", "points": 40, "wins": 1, "rise": 0, "is_own": True}
    assert board["rows"][1] == own
    assert board["to_next"] is None
    assert (await caller(BOB).get(f"{path}?period=all"))["to_next"] == 60
    assert [title["name"] for title in board["champions"]] == ["Ann"]
    stage.server.interceptor = fail("getChatMember")
    assert (await caller(ANN).send("GET", path))[0] == 503
