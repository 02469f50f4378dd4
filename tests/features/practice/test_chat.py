from io import BytesIO

import pytest
from PIL import Image

import solver
from bot.text.teaching import taught
from tests.stage import ANN, link_in, solution


@pytest.fixture
def private(stage):
    return stage.private(ANN)


async def test_a_miss_is_explained_and_comes_back_marked_as_one(private, stage):
    missed = await private.ask(ANN, "/practice")
    assert missed.text.endswith("Practice · Easy")
    deal, way = await private.ask(ANN, "/skip"), taught(solver.parse(solution(missed)))
    title, *steps, idea = deal.text.splitlines()[:5]
    assert title == f"⏭ Skipped {missed.spans('code')[0]}"
    assert [step.rpartition(" ")[2] for step in steps] == [str(it.result) for it in way.steps]
    assert idea.startswith("💡 ")
    for _ in range(5):
        assert "one that you missed" not in deal.text
        deal = await private.ask(ANN, solution(deal))
    assert "one that you missed" in deal.text
    assert deal.cards == missed.cards


async def test_starting_something_else_loses_nothing(private, stage):
    deal = await private.ask(ANN, "/practice")
    await private.press(ANN, deal, "Hint", "(")
    assert "Daily 1 of 3" in (await private.ask(ANN, "/daily")).text
    assert "🏆" in (await private.win(ANN)).text
    await stage.restart()
    again = await private.ask(ANN, "/practice")
    assert again.cards == deal.cards
    assert "Hint 2 of 3" in await private.press(ANN, again, "Hint")
    assert "Paused. Send /practice to go on." in (await private.ask(ANN, "/stop")).text
    assert "still playing" in (await private.ask(ANN, solution(deal))).text
    assert await private.press(ANN, deal, "(") == "((▏"
    assert "✅" in (await private.ask(ANN, solution(deal))).text


async def test_by_other_rules_and_on_the_keys(private):
    deal = await private.ask(ANN, "/practice 3 cards =6 1-3 whole")
    keys = solution(deal).translate(str.maketrans("-*/", "−×÷"))
    await private.press(ANN, deal, *keys)
    (following,) = private.unread()
    assert (following.text[0], following.target, len(following.cards)) == ("✅", 6, 3)
    assert "No hand can be solved" in (await private.ask(ANN, "/practice 3 cards 1-3 =500")).text


async def test_a_group_gets_a_link(group, private):
    link = link_in(await group.ask(ANN, "/practice"), "Practice")
    assert (await private.ask(ANN, link)).is_deal


async def test_stats_show_the_progress_of_someone_who_has_only_practised(private, stage, group):
    await private.ask(ANN, "/practice")
    deal = await private.ask(ANN, "/skip")
    idea = deal.text.splitlines()[4].removeprefix("💡 ").partition(":")[0]
    await private.ask(ANN, solution(deal), after=12)
    daily = await private.ask(ANN, "/daily")
    await private.ask(ANN, solution(daily), after=8)
    solved = deal.cards, daily.cards
    stats = await private.ask(ANN, "/stats")
    assert stats.text.splitlines() == [
        "📊 Ann · in all your games",
        "Solved: 2 of your last 3",
        "🟢 Easy 2/3 · usually 10.0 s",
        "Best time: 8.0 s",
        "Hardest hand: " + " ".join(map(str, max(solved, key=solver.difficulty))),
        f"Most often missed: {idea}",
        "🔥 Daily streak: 1 day",
    ]
    assert Image.open(BytesIO(stats.photo)).width == 900
    assert "No results yet" in (await group.ask(ANN, "/stats")).text


async def test_a_groups_link_keeps_the_words_and_a_new_level_applies_at_once(group, stage):
    link = link_in(await group.ask(ANN, "/practice easy =36 whole 1-9"), "Practice")
    private = stage.private(ANN)
    deal = await private.ask(ANN, link)
    assert "Make 36" in deal.text
    assert "Easy" in deal.text
    assert max(deal.cards) <= 9
    assert "Hard" in (await private.ask(ANN, "/practice hard =36 whole 1-9")).text


async def test_a_drill_deals_one_technique_until_it_is_mastered(private, stage):
    await private.press(ANN, await private.ask(ANN, "/practice"), "🎯 Drill one technique")
    await private.press(ANN, private.unread()[-1], "A fraction")
    deal, seen = private.unread()[-1], set()
    for _ in range(5):
        assert solver.technique(solver.parse(solution(deal))) is solver.Technique.FRACTION
        assert "Practice · A fraction" in deal.text
        seen.add(deal.cards)
        deal = await private.ask(ANN, solution(deal))
    assert len(seen) == 5
    stats = await private.ask(ANN, "/stats")
    assert "Mastered: A fraction" in stats.text
    await private.press(ANN, stats, "🎯 Drill one technique")
    (menu,) = private.unread()
    assert "✓ A fraction" in menu.buttons
    await private.press(ANN, menu, "All of them")
    assert "A fraction" not in private.unread()[-1].text


async def test_a_technique_that_the_rules_forbid_is_refused(private):
    await private.ask(ANN, "/settings whole")
    await private.press(ANN, await private.ask(ANN, "/practice"), "🎯 Drill one technique")
    await private.press(ANN, private.unread()[-1], "A fraction")
    assert "no hand for that technique" in private.unread()[-1].text
