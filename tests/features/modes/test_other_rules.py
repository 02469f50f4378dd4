"""Every game, played by rules that are not the standard ones."""

import asyncio
from io import BytesIO

from PIL import Image

import solver
from bot.play.context import Dealer
from tests.stage import ADMIN, ANN, BOB, fail, mistake, solution, until


async def test_a_hand_by_other_rules_earns_no_points_and_next_keeps_the_rules(group, stage):
    deal = await group.deal(command="/24 whole 3 cards easy to 10 1-5")
    assert deal.text.startswith("🃏 Make 10 from")
    assert "Easy · Other rules, no points · 120 s · Whole numbers only" in deal.text
    assert len(deal.rows[0]) == 3
    assert max(deal.cards) <= 5
    assert Image.open(BytesIO(deal.photo)).size == (684, 424)
    assert "not 10" in (await group.ask(BOB, mistake(deal))).text
    assert "The last step is × or ÷." in await group.press(BOB, deal, "Hint")
    result = await group.ask(BOB, solution(deal))
    assert "· no points\n" in result.text
    assert "Nobody has scored" in (await group.ask(BOB, "/top")).text
    ((rules, points, ranked),) = await stage.rows("SELECT rules, points, ranked FROM results")
    assert (rules, points, ranked) == ("10-3-1-5-1", 0, False)

    await group.press(ANN, result, "Next")
    (again,) = group.unread()
    assert again.target == 10
    assert again.text.splitlines()[1] == deal.text.splitlines()[1]


async def test_a_chats_own_rules_count_on_its_board_but_move_no_rating(group, stage):
    panel = await group.configure("=36", "Whole", "1–9")
    assert "Make 36 · 4 cards · 1–9 · Whole numbers only" in panel.text
    assert len(panel.rows) <= 8
    deal = await group.deal(command="/match 1 hard first")
    await group.ask(ANN, mistake(deal))
    *_, podium = await group.say(BOB, solution(deal)) + await group.wait(20)
    assert "rating" not in podium.text
    assert "Bob · 1 win" in (await group.ask(BOB, "/top")).text

    deal = await group.deal(command="/match 1 standard first")
    assert "no points for the board" in deal.text
    await group.ask(BOB, mistake(deal))
    *_, podium = await group.say(ANN, solution(deal)) + await group.wait(20)
    assert "rating 1138" in podium.text
    assert "Ann" not in (await group.ask(BOB, "/top")).text


async def test_a_fraction_gets_a_reason_of_its_own(group):
    await group.deal(command="/24 3 3 5 10 whole")
    reply = await group.ask(BOB, "10*(3-3/5)")
    assert reply.text == "❌ That works, but one step makes 3/5: whole numbers only"
    assert "🏆" in (await group.ask(BOB, "10+5+3*3")).text
    assert "can't make 24 with whole numbers" in (await group.ask(BOB, "/24 3388 whole")).text


async def test_a_match_of_five_cards_is_played_on_the_keys(group):
    deal = await group.deal(command="/match 2 5 cards first")
    keys = solver.solve(deal.cards)[0]
    labels = str(keys).translate(
        str.maketrans({c: f" {d} " for c, d in zip("+-*/()", "+−×÷()", strict=True)})
    )
    assert "Right!" in await group.press(BOB, deal, *labels.split())
    assert len((await group.wait(20))[-1].cards) == 5


async def test_hunts_follow_the_words_too(group):
    deal = await group.deal(command="/hunt =10")
    assert f"all {len(solver.solve(deal.cards, 10))} solutions" in deal.text
    await group.say(ANN, "/stop")
    assert (await group.deal(command="/hunt 1 2 3 4")).cards == (1, 2, 3, 4)
    await group.say(ANN, "/stop", after=60)
    assert "3 to 12 solutions" in (await group.ask(ANN, "/hunt 3 3 8 8")).text


async def test_rules_with_no_solvable_hand_are_refused_and_never_saved(group):
    for sender, command in ((ANN, "/24"), (ANN, "/match"), (ADMIN, "/settings")):
        reply = await group.ask(sender, f"{command} 3 cards 1-3 =500")
        assert reply.text == "No hand can be solved by these rules: Make 500 · 3 cards · 1–3"
    assert "Make 48 · 4 cards · 2–10" in (await group.ask(ADMIN, "/settings =48 2-10")).text


async def test_a_word_at_fault_is_quoted_as_text(group):
    reply = await group.ask(ANN, "/24 easy <b>")
    assert reply.text == "I don't understand <b>.\nFor example: /24 easy =36 whole 1-9"


async def test_a_request_that_waits_for_its_hands_survives_a_crash(group, stage, monkeypatch):
    async def crash(dealer, wanted):
        raise asyncio.CancelledError

    with monkeypatch.context() as patch:
        patch.setattr(Dealer, "prepare", crash)
        assert await group.say(ANN, "/24 =36") == []
    await stage.restart()
    (deal,) = await group.wait(10)
    assert deal.target == 36


async def test_a_request_that_waited_for_its_hands_ends_no_hand(group, stage, monkeypatch):
    deal, is_slow_over = await group.deal(), asyncio.Event()

    async def slowly(dealer, wanted, prepare=Dealer.prepare):
        await is_slow_over.wait()
        await prepare(dealer, wanted)

    monkeypatch.setattr(Dealer, "prepare", slowly)
    group.chat.post(ANN, "/race 3 cards")
    await until(lambda: not stage.server.updates.pending)
    stage.server.interceptor = fail("getUpdates")
    stage.server.updates.interrupt_poll()
    await until(lambda: stage.service.intake._failures)
    group.chat.post(BOB, solution(deal))
    stage.clock.time += 200
    is_slow_over.set()
    await until(lambda: len(group.chat.posted) > 1)
    stage.server.interceptor = None
    assert "🏆 Bob" in "".join(message.text for message in await group.wait(60))


async def test_the_daily_match_follows_the_chats_rules(group):
    await group.configure("3 cards")
    await group.ask(ADMIN, "/schedule 12:01")
    (deal,) = await group.wait(60)
    assert len((await group.press(BOB, deal, "🙋 Deal me in")).partition("from")[2].split()) == 3


async def test_a_range_that_could_be_a_target_is_not_guessed(group):
    assert "1 to 9: write 1-9 for a range" in (await group.ask(ANN, "/match 1 to 9")).text
    assert "Make 36" in (await group.ask(ANN, "/match 5 to 36")).text
