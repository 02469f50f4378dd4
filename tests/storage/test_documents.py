from dataclasses import dataclass

import pytest

from bot.chat.outgoing.messages import Message
from bot.chat.outgoing.outbox import outbox
from bot.features.modes.kinds import Match
from bot.game.chat import Room
from bot.game.table import Table
from bot.storage.games import games
from bot.text.pictures.cards import HandPicture


@dataclass(frozen=True)
class Marathon(Match):
    laps: int = 1


@dataclass(frozen=True)
class NightMarathon(Marathon):
    name = "by night"


@dataclass(frozen=True)
class FramedPicture(HandPicture):
    frame: str = "gold"


@pytest.mark.parametrize(
    ("column", "value"),
    [
        (games.c.state, Table(Room(-1), Marathon(50, laps=2))),
        (games.c.state, Table(Room(-1), NightMarathon(50))),
        (outbox.c.message, Message(job=FramedPicture((1, 2, 3, 4), frame="oak"))),
    ],
)
def test_an_heir_of_any_depth_is_read_back_as_itself(column, value):
    stored = column.type.process_bind_param(value, None)
    assert column.type.process_result_value(stored, None) == value
