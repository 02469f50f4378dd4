import solver
from tests.stage import ANN, BOB, CAT, mistake, solution


async def ratings(stage):
    return dict(await stage.rows("SELECT name, rating FROM ratings JOIN people ON id = person_id"))


async def test_a_match_rises_in_difficulty_and_ends_with_a_podium(group, stage):
    deals = [await group.deal(command="/match ４ first")]
    for winner in (ANN, BOB, BOB):
        result = await group.ask(winner, solution(deals[-1]))
        assert await group.wait(4) == []
        await stage.restart()
        deals += await group.wait(1)
    assert result.text.splitlines()[-1].startswith("In the lead: Bob")
    assert [solver.level(deal.cards) for deal in deals] == list(solver.Level)
    assert "Hand 4 of 4" in deals[-1].text

    await group.ask(CAT, mistake(deals[-1]))
    await group.ask(BOB, solution(deals[-1]))
    (podium,) = await group.wait(2)
    assert [row[:5] for row in podium.text.splitlines()[1:]] == ["🥇 Bob", "🥈 Ann"]
    rated = await ratings(stage)
    assert rated["Bob"] > rated["Ann"] > rated["Cat"]


async def test_a_stopped_match_is_rated_too(group, stage):
    deal = await group.deal(command="/match first")
    await group.ask(ANN, mistake(deal))
    await group.ask(BOB, solution(deal))
    assert "next hand is on its way" in (await group.ask(CAT, "/24", after=1)).text
    assert "Match stopped" in (await group.ask(ANN, "/stop", after=1)).text
    assert (await ratings(stage)).keys() == {"Ann", "Bob"}
    assert await group.wait(600) == []


async def test_a_length_out_of_range_is_refused(group):
    for count in ("0", "51", "-1", "9" * 50):
        assert "1 to 50 rounds" in (await group.ask(ANN, f"/match {count}")).text, count
