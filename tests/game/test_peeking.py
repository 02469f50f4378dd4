import pytest

from bot.game.hand import Hand, Peek

LIVE = Hand((1, 5, 10, 12))


@pytest.mark.parametrize(
    ("peek", "gives_it_away"),
    [
        (Peek((1, 5, 10, 12), 24), True),
        (Peek((5, 10, 12), 24), True),
        (Peek((1, 5, 10), 2), True),
        (Peek((1, 2, 5, 10, 12), 48), True),
        (Peek((2, 5, 10, 12), 26), True),
        (Peek((0, 5, 10, 12), 24), True),
        (Peek((5, 7, 7, 10, 12), 24), True),
        (Peek((1, 5, 10, 12), 24, round_id=9), True),
        (Peek((1, 5, 10, 12), 22), False),
        (Peek((5, 10, 12, 13), 24), False),
        (Peek((10, 12), 120), False),
        (Peek((5, 10, 12), 24, round_id=9), False),
    ],
)
def test_what_gives_a_hand_away(peek, gives_it_away):
    assert peek.gives_away(LIVE) is gives_it_away
    assert not gives_it_away or LIVE.cards in peek.hands_near()
