from io import BytesIO

from PIL import Image

from bot.game.calendar import DAY
from tests.stage import ANN, link_in, solution


async def solve(private, deal, count, after=2):
    for _ in range(count):
        deal = await private.ask(ANN, solution(deal), after=after)
    return deal


async def test_hands_rise_to_expert_and_a_pass_or_a_hint_costs_time(stage, group):
    private = stage.private(ANN)
    offer = await private.ask(ANN, link_in(await group.ask(ANN, "/sprint"), "Sprint"))
    deal = await private.tap(ANN, offer, "Start now")
    assert "3:00 left · ✓ 0 · Easy" in deal.text
    deal = await private.ask(ANN, "/skip")
    assert "2:48 left" in deal.text
    assert "2:36 left" in (await private.ask(ANN, "/hint")).text
    deal = await solve(private, deal, 1)
    assert "2:34 left" in deal.text
    assert "✓ 18 · Expert" in (await solve(private, deal, 17)).text


async def test_words_for_rules_are_refused_and_not_dropped(stage):
    assert "I don't understand hard" in (await stage.private(ANN).ask(ANN, "/sprint hard")).text
    assert await stage.rows("SELECT code FROM sprints") == []


async def test_it_ends_with_a_picture_and_records_that_last(stage):
    private = stage.private(ANN)
    deal = await solve(private, await private.ask(ANN, "/sprint"), 2)
    await solve(private, deal, 1, after=9)
    await stage.restart()
    (result,) = await private.wait(180)
    assert "3 hands solved · Your record!" in result.text
    assert "Slowest hand, 9" in result.text
    assert " ".join(map(str, deal.cards)) in result.text
    assert Image.open(BytesIO(result.photo)).width == 900

    for days, bests in ((1, "today: 1 · Best this week: 3"), (5, "today: 1 · Best this week: 1")):
        await stage.wait(days * DAY)
        await solve(private, await private.tap(ANN, result, "Play again"), 1)
        result = await private.ask(ANN, "/stop")
        assert f"{bests} · Best ever: 3" in result.text
        assert "record" not in result.text
    assert "Best sprint: 3 hands" in (await private.ask(ANN, "/stats")).text


async def test_a_sprint_goes_on_at_the_card_table(stage, caller):
    private, ann = stage.private(ANN), caller(ANN)
    deal = await private.ask(ANN, "/sprint")
    run = await ann.post("sprints")
    assert run["hand"]["cards"] == list(deal.cards)
    await ann.move(await ann.solve(run), "pass")
    assert (await ann.get(f"sprints/{run['key']}"))["seconds_left"] == 170
    (result,) = await private.wait(172)
    assert "1 hand solved" in result.text
    assert "Missed:" in result.text


async def test_stopping_practice_sums_up_this_sitting(stage):
    private = stage.private(ANN)
    await solve(private, await private.ask(ANN, "/practice"), 2)
    await stage.wait(DAY)
    await solve(private, await private.ask(ANN, "/practice"), 3)
    await private.ask(ANN, "/skip")
    summary = (await private.ask(ANN, "/stop")).text
    assert "Solved: 3 of your last 4 · usually 2" in summary
    assert "Most in a row: 3" in summary


async def test_a_shared_link_explains_it_before_the_clock_starts(stage):
    private = stage.private(ANN)
    offer = await private.ask(ANN, "/start sprint")
    assert "A pass or a hint costs 10 s." in offer.text
    assert await stage.rows("SELECT code FROM sprints") == []
    assert "3:00 left" in (await private.tap(ANN, offer, "Start now")).text
