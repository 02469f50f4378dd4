from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.features.sprint.result import Result, SprintPicture
from bot.game.hand import Hand
from bot.text.pictures.drawing import MARGIN, WIDTH


@pytest.mark.parametrize(
    ("slowest", "height", "rows"), [(None, 590, [440]), (Hand((1, 2, 3, 4)), 800, [440, 645])]
)
def test_the_pictures_boxes_and_cards_are_centred(slowest, height, rows):
    png = SprintPicture(Result("Ann", 3, 3, 4, 5, slowest, 9)).png()
    picture = Image.open(BytesIO(png)).convert("L")
    assert picture.size == (WIDTH, height)
    for y in rows:
        row = picture.crop((0, y, WIDTH, y + 1))
        drawn = ImageChops.difference(row, Image.new("L", row.size, row.getpixel((0, 0))))
        assert drawn.getbbox()[::2] == pytest.approx((MARGIN, WIDTH - MARGIN), abs=2)
        left, _, right, _ = row.point(lambda shade: shade > 200).getbbox()
        assert left == pytest.approx(WIDTH - right, abs=2)
