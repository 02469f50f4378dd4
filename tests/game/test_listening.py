import pytest

from bot.game.chat import Room
from bot.game.facts import Ending
from bot.game.hand import Hand
from bot.game.mode import Mode
from bot.game.moves import Heard, hear
from bot.game.table import PastHand, Table, end_hand, show, start
from solver import Reason


def dealt(table, cards, now):
    game = start(
        table, Mode(), [Hand.of(cards)], starter=1, time_limit=99, first_round_id=1, now=now
    )
    return show(game.table, 1, message_id=100 + now, now=now).table


@pytest.mark.parametrize(
    ("text", "now", "replies_to", "expected"),
    [
        ("1*2*3*4", 30, None, Reason.CORRECT),
        ("1+2+3+4", 30, None, Reason.WRONG_VALUE),
        ("2+2", 30, None, Heard.CHAT),
        ("2+2", 30, 120, Reason.WRONG_CARDS),
        ("8/(3-8/3)", 30, None, (3, 3, 8, 8)),
        ("8/(3-8/3)", 71, None, Heard.CHAT),
        ("6*4", 30, 100, Heard.CHAT),
        ("none", 30, None, Heard.CHAT),
    ],
)
def test_what_is_heard_during_the_second_hand(text, now, replies_to, expected):
    table = end_hand(dealt(Table(Room(-1)), (3, 3, 8, 8), 0), Ending.SKIPPED, 10).table
    heard = hear(
        dealt(table, (1, 2, 3, 4), 20), 1, text, now, is_command=False, replies_to=replies_to
    )
    heard = heard.hand.cards if isinstance(heard, PastHand) else getattr(heard, "reason", heard)
    assert heard == expected
