import json
from io import BytesIO

import pytest
from PIL import Image

from bot.chat.outgoing.messages import Message
from bot.chat.outgoing.outbox import outbox
from bot.features.boards.pictures import BoardPicture, PodiumPicture
from bot.game.scoring import Line, placed
from bot.text.pictures.drawing import BRONZE, DEEP_FELT, GOLD, PAPER, SILVER, TRACK, Drawing

PLACES = tuple(placed([Line(1, "Ann", 1200, 2), Line(2, None, 90, 0), Line(3, "Cat", 1, 1)]))


@pytest.fixture
def drawn(monkeypatch):
    """Each box as its edges and colour, and each text as its position, words and room."""
    boxes, texts = [], []

    def box(_, x, y, width, height, fill, radius=0):
        boxes.append((x, y, x + width, y + height, fill))

    def text(_, x, y, words, size, fill=None, anchor=None, room=None):
        texts.append((x, y, words, room))

    monkeypatch.setattr(Drawing, "box", box)
    monkeypatch.setattr(Drawing, "text", text)
    return boxes, texts


def test_a_board_has_a_row_for_each_place(drawn):
    boxes, texts = drawn
    places = tuple(placed([*(place.line for place in PLACES), Line(4, "Dan", 0, 1)]))
    png = BoardPicture("Club", "March", places).png()
    assert Image.open(BytesIO(png)).size == (900, 500)
    assert boxes[2:4] == [(36, 244, 864, 312, PAPER), (52, 252, 104, 304, SILVER)]
    assert [fill for *_, fill in boxes[1::2]] == [GOLD, SILVER, BRONZE, TRACK]
    assert [words for _, _, words, _ in texts[:2] + texts[6:10]] == [
        *("Club", "March", "2", "A player", "", "90")
    ]
    assert texts[2:6] == [
        (78, 202, "1", 46),
        (124, 202, "Ann", 440),
        (704, 202, "2 wins", 130),
        (842, 202, "1,200", 126),
    ]


def test_a_podium_has_its_winner_in_the_middle(drawn):
    boxes, texts = drawn
    PodiumPicture("Club", "March", PLACES).png()
    assert boxes == [
        (24, 600, 876, 616, DEEP_FELT),
        (42, 399, 306, 604, SILVER),
        (318, 334, 582, 604, GOLD),
        (594, 454, 858, 604, BRONZE),
    ]
    assert [words for _, _, words, _ in texts[:5]] == [
        "Club",
        "March",
        "2",
        "90 points",
        "A player",
    ]
    assert texts[5:9] == [
        (450, 390, "1", None),
        (450, 452, "1200 points", 252),
        (450, 298, "Ann", 264),
        (450, 222, "🏆", None),
    ]


def test_a_podium_of_two_is_centred_and_keeps_the_width_of_its_steps(drawn):
    PodiumPicture("Club", "March", PLACES[:2]).png()
    assert drawn[0][1:] == [(180, 399, 444, 604, SILVER), (456, 334, 720, 604, GOLD)]


@pytest.mark.parametrize(("name", "kind"), [("board", BoardPicture), ("podium", PodiumPicture)])
def test_a_picture_that_an_earlier_release_queued_is_read(name, kind):
    place = {"number": 1, "line": {"person_id": 1, "name": "Ann", "points": 1200, "wins": 2}}
    job = {"name": name, "language": "ru", "title": "Club", "subtitle": "March", "places": [place]}
    read = outbox.c.message.type.process_result_value(json.dumps({"job": job}), None)
    assert read == Message(job=kind("Club", "March", PLACES[:1], language="ru"))
