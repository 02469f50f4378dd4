"""A hand as playing cards. Pillow's own font has no suits, so they are drawn as curves."""

from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from math import cos, pi, sin

from PIL import Image, ImageDraw, ImageFont

from bot.game.hand import STANDARD, Cards
from bot.text.language import Language
from bot.text.pictures.drawing import Picture

Colour = tuple[int, int, int]
Point = tuple[float, float]

_FELT, _SHADOW, _PAPER = (20, 108, 74), (12, 74, 50), (255, 253, 247)
_RED, _BLACK, _GOLD = (205, 32, 44), (28, 32, 44), (214, 178, 98)
_SPADES, _HEARTS, _CLUBS, _DIAMONDS = range(4)
_FACES = {1: "A", 11: "J", 12: "Q", 13: "K"}

_CARD_WIDTH, _CARD_HEIGHT, _GAP, _MARGIN = 192, 272, 10, 24
_TILE = (_CARD_WIDTH + 2 * _GAP, _CARD_HEIGHT + 2 * _GAP)
_SCALE = 3  # drawn large and then reduced, as Pillow does not smooth the edges of shapes
_LARGE = (_CARD_WIDTH * _SCALE, _CARD_HEIGHT * _SCALE)
_OPAQUE = 255
_SHADES = 16
_TARGET_HEIGHT = 84


@dataclass(frozen=True)
class HandPicture(Picture):
    name = "picture"
    is_quick = True
    cards: Cards
    target: int = STANDARD.target

    def draw(self, _: Language) -> bytes:
        return draw_hand(self.cards, self.target)


def draw_hand(cards: Cards, target: int = STANDARD.target) -> bytes:
    """Draw ranks from 1 to 13 as a PNG. Equal ranks get different suits."""
    width, height = len(cards) * _TILE[0] + 2 * _MARGIN, _TILE[1] + 2 * _MARGIN
    shows_target = target != STANDARD.target
    table = _palette().resize((width, height + _TARGET_HEIGHT * shows_target))
    if shows_target:
        table.paste(_target(target, width), (0, height - _MARGIN // 2))
    for place, rank in enumerate(cards):
        suit = (sum(cards) + place) % 4
        table.paste(_card(rank, suit), (_MARGIN + place * _TILE[0], _MARGIN))
    png = BytesIO()
    table.save(png, "PNG", compress_level=3)
    return png.getvalue()


@cache
def _palette() -> Image.Image:
    """Make one pixel of felt, whose palette has the blends of every two colours that meet."""
    blends = [(_FELT, _PAPER), (_FELT, _SHADOW), (_SHADOW, _PAPER)]
    blends += [(_PAPER, ink) for ink in (_RED, _BLACK, _GOLD)]
    image = Image.new("P", (1, 1))
    image.putpalette(
        [
            round(start + (end - start) * shade / (_SHADES - 1))
            for first, second in blends
            for shade in range(_SHADES)
            for start, end in zip(first, second, strict=True)
        ]
    )
    return image


def _target(target: int, width: int) -> Image.Image:
    strip = Image.new("RGB", (width, _TARGET_HEIGHT), _FELT)
    _write(ImageDraw.Draw(strip), f"= {target}", (width / 2, _TARGET_HEIGHT / 2), 76, _PAPER)
    return strip.quantize(palette=_palette(), dither=Image.Dither.NONE)


@lru_cache(maxsize=52)
def _card(rank: int, suit: int) -> Image.Image:
    """Only stencils are drawn large, since they take a quarter of a colour picture's memory."""
    tile = Image.new("RGB", _TILE, _FELT)
    tile.paste(_SHADOW, (_GAP + 3, _GAP + 5), _outline())
    tile.paste(_PAPER, (_GAP, _GAP), _outline())
    if rank in _FACES:
        tile.paste(_GOLD, (_GAP, _GAP), _outline(inset=15))
    tile.paste(_RED if suit in (_HEARTS, _DIAMONDS) else _BLACK, (_GAP, _GAP), _ink(rank, suit))
    return tile.quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def _outline(inset: int = 0) -> Image.Image:
    """Make the stencil of a whole card, or of a line this far inside its edge."""
    stencil = Image.new("L", _LARGE)
    box = (inset, inset, _LARGE[0] - inset - 1, _LARGE[1] - inset - 1)
    fill = None if inset else _OPAQUE
    ImageDraw.Draw(stencil).rounded_rectangle(box, 48 - inset, fill, _OPAQUE, 6)
    return stencil.reduce(_SCALE)


def _ink(rank: int, suit: int) -> Image.Image:
    stencil = Image.new("L", _LARGE)
    pen = ImageDraw.Draw(stencil)
    _write(pen, _FACES.get(rank, str(rank)), (84, 88), 104, _OPAQUE)
    _draw_suit(pen, suit, (84, 186), 36)
    stencil.paste(_OPAQUE, mask=stencil.rotate(180))
    width, height = _LARGE
    _write(pen, str(rank), (width / 2, height / 2 - 40), 330, _OPAQUE)
    _draw_suit(pen, suit, (width / 2, height / 2 + 190), 72)
    return stencil.reduce(_SCALE)


def _write(
    pen: ImageDraw.ImageDraw, text: str, centre: Point, size: int, ink: Colour | int
) -> None:
    pen.text(centre, text, ink, ImageFont.load_default(size), "mm", stroke_width=size // 36)


def _draw_suit(pen: ImageDraw.ImageDraw, suit: int, centre: Point, size: float) -> None:
    for shape in suit_shapes(suit):
        pen.polygon([(centre[0] + size * x, centre[1] + size * y) for x, y in shape], _OPAQUE)


def suit_shapes(suit: int) -> list[list[Point]]:
    """Trace the outlines of a suit's symbol, within the square from -1 to 1."""
    turns = [2 * pi * step / 96 for step in range(96)]
    heart = [
        (
            sin(t) ** 3,
            -(13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t)) / 15 - 0.15,
        )
        for t in turns
    ]
    stem: list[Point] = [(0.06, 0), (0.12, 0.7), (0.36, 1), (-0.36, 1), (-0.12, 0.7), (-0.06, 0)]
    if suit == _HEARTS:
        return [heart]
    if suit == _SPADES:
        return [[(0.92 * x, -0.85 * y - 0.2) for x, y in heart], stem]
    if suit == _DIAMONDS:
        return [[(0, -1.05), (0.8, 0), (0, 1.05), (-0.8, 0)]]
    leaves = ((0, -0.55, 0.45), (-0.5, 0.2, 0.45), (0.5, 0.2, 0.45), (0, 0, 0.25))
    return [*([(x + r * cos(t), y + r * sin(t)) for t in turns] for x, y, r in leaves), stem]
