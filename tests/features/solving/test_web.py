import pytest


@pytest.fixture
async def guest(nobody):
    return await nobody.as_guest()


async def test_hints_and_then_the_answer(guest):
    hints = (await guest.post("solve", cards=[8, 6, 4, 8], hints=2))["hints"]
    assert hints[1] == "Make 24 from 4 and 6. Make 0 from 8 and 8."
    lesson = (await guest.post("solve", cards=[8, 6, 4, 8]))["lesson"]
    assert lesson["idea"].startswith("💡 Cards that cancel: 4 × 6 is 24 already. 8 − 8 is 0")


async def test_five_cards_with_no_solution_get_the_closest_value(guest):
    reply = await guest.post("solve", cards=[1] * 5)
    assert reply["unsolvable"].endswith(" = 6")


async def test_ones_own_cards_can_be_tried_and_count_for_nothing(guest):
    run = await guest.post("chosen", cards=[3, 3, 8, 8])
    after = await guest.solve(run)
    assert (after["solved"], after["hand"]) == (1, None)
    assert (await guest.get("progress"))["tried"] == 0


async def test_a_hand_in_play_for_points_is_refused(guest):
    run = await guest.post("daily")
    for path in ("solve", "chosen"):
        status, refusal = await guest.send("POST", path, {"cards": run["hand"]["cards"]})
        assert status == 422
        assert "still playing" in str(refusal)
    assert (await guest.solve(run))["points"] > 0


async def test_further_operations_are_offered_where_they_find_a_solution(guest):
    assert (await guest.post("solve", cards=[1, 5, 11, 13]))["needs_further_operations"]
    hopeless = await guest.post("solve", cards=[1, 1, 1], further_operations=True)
    assert "factorials up to 20!" in hopeless["unsolvable"]
    assert not (await guest.post("solve", cards=[1, 1, 1]))["needs_further_operations"]
    reply = await guest.post("solve", cards=[1, 5, 11, 13], further_operations=True, hints=1)
    assert reply["hints"] == ["It needs: powers"]
    reply = await guest.post("solve", cards=[1, 1, 1, 1], further_operations=True)
    assert reply["lesson"]["solution"] == "(1 + 1 + 1 + 1)! = 24"
    assert reply["lesson"]["steps"][-1] == "4! = 24"
