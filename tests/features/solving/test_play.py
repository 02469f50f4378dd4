from dataclasses import replace

from bot.features.modes.kinds import Single
from bot.features.solving import views
from bot.features.solving.question import Question
from bot.game.dealing import Order
from bot.game.hand import STANDARD, Peek
from bot.game.people import Ineligible
from bot.game.scoring import Score
from bot.play import tables
from bot.play.refusals import Refused
from bot.play.reveals import draw_playable, reveal
from tests.playing import ANN, BOB, CAT, ENGLISH

CARDS = (3, 3, 8, 8)


async def scores(table, person):
    feedback = (await table.answer(person)).feedback
    assert feedback is Ineligible.PEEKED or isinstance(feedback, Score)
    return isinstance(feedback, Score)


def test_a_long_list_is_cut():
    html = views.reply(ENGLISH, Question((2, 3, 6, 8), 2), hide=True).html
    assert "20 solutions" in html
    assert "… and 8 more" in html


async def test_an_accomplice_dealing_the_hand_elsewhere_does_not_help(table, play):
    await table.deal(*CARDS)
    elsewhere = play.table(-2)
    await elsewhere.deal(mode=Single(is_chosen=True), order=Order(chosen=(CARDS,)))
    await elsewhere.do(tables.hint, BOB)
    await elsewhere.do(tables.skip, CAT)
    assert not await scores(table, BOB)
    assert not await scores(table, CAT)
    assert await scores(table, ANN)


async def test_a_peek_before_the_deal_or_at_another_target_does_not_count(table, play):
    await play.peek(BOB, CARDS)
    await play.wait(1)
    await table.deal(*CARDS)
    await play.peek(BOB, CARDS, 22)
    assert await scores(table, BOB)


async def test_a_peek_is_judged_by_the_hands_own_target(table, play):
    cards = (await table.deal(order=Order(replace(STANDARD, target=36)))).cards
    assert "in play here" in await play.refusal(reveal, -1, ANN.id, [Peek(cards, 36)])
    await play.peek(ANN, cards, 36)
    await play.peek(BOB, cards, 24)
    assert not await scores(table, ANN)
    assert await scores(table, BOB)


async def test_asking_where_it_is_in_play_is_refused_and_is_no_peek(table, play):
    await table.deal(*CARDS)
    assert "in play here" in await play.refusal(reveal, -1, BOB.id, [Peek(CARDS, 24)])
    assert await scores(table, BOB)


async def test_chosen_cards_that_are_refused_as_unfit_are_a_peek_all_the_same(table, play):
    await table.deal(*CARDS)
    order = Order(chosen=(CARDS,), fewest_solutions=3)
    assert await play.refusal(draw_playable, BOB.id, BOB.id, order, Refused("Unfit")) == "Unfit"
    assert not await scores(table, BOB)
