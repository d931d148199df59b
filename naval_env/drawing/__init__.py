"""A position as a picture. A ruleset fills in a `Scene`, and `draw_scene` lays it out."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from naval_env.drawing.hexes import draw_map
from naval_env.drawing.panels import CARD_HEIGHT, draw_card, draw_log
from naval_env.drawing.pen import FAINT, FLAGS, GAP, HEIGHT, INK, MARGIN, SCALE, TOP, WIDTH, Pen
from naval_env.drawing.scene import Card, Scene, Tone, Track
from naval_env.drawing.sea import SEA_BOTTOM, draw_sea

if TYPE_CHECKING:
    from PIL.Image import Image

__all__ = ["HEIGHT", "WIDTH", "Card", "Scene", "Tone", "Track", "draw_scene"]

_ROOM = WIDTH - 2 * MARGIN
_MAP_WIDTH, _MAP_HEIGHT = 740, 2 * CARD_HEIGHT + GAP


def draw_scene(scene: Scene, log: Sequence[str]) -> "Image":
    """An RGB image that is always WIDTH by HEIGHT."""
    pen = Pen()
    pen.text((MARGIN + 2, 27), scene.title, 24, INK, 700, bold=True)
    pen.text((WIDTH - MARGIN - 2, 29), scene.note, 15, FAINT, 520, "rm")
    (_under_the_sea if scene.cards[0].hex is None else _beside_the_map)(pen, scene, log)
    return pen.image.reduce(SCALE)


def _under_the_sea(pen: Pen, scene: Scene, log: Sequence[str]) -> None:
    draw_sea(pen, scene)
    top, width = SEA_BOTTOM + GAP, (_ROOM + GAP) / len(scene.cards)
    for index, card in enumerate(scene.cards):
        draw_card(pen, card, FLAGS[index], MARGIN + index * width, top, width - GAP)
    draw_log(pen, log, top + CARD_HEIGHT + GAP, _ROOM)


def _beside_the_map(pen: Pen, scene: Scene, log: Sequence[str]) -> None:
    pen.paste(draw_map(scene.cards, _MAP_WIDTH, _MAP_HEIGHT), MARGIN, TOP)
    left = MARGIN + _MAP_WIDTH + GAP
    for index, card in enumerate(scene.cards):
        draw_card(pen, card, FLAGS[index], left, TOP + index * (CARD_HEIGHT + GAP), WIDTH - MARGIN - left)
    draw_log(pen, log, TOP + _MAP_HEIGHT + GAP, _ROOM if len(scene.cards) <= 2 else _MAP_WIDTH)
