"""A module that imports this fixture draws a race's or a sprint's many hands only once."""

from functools import cache
from random import Random

import pytest

from bot.game.dealing import deal
from bot.play.context import Dealer


@cache
def _drawn(order):
    return deal(order, Random(1))


@pytest.fixture(autouse=True)
def hands_drawn_once(monkeypatch):
    take = Dealer.take

    def take_again(dealer, store, asker, order, recent):
        return take(dealer, store, asker, order, recent) if order.is_quick else _drawn(order)

    monkeypatch.setattr(Dealer, "take", take_again)
