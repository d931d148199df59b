"""Ships seen from above, on a map of hexes that is fitted to them."""

import math
from collections.abc import Sequence

from naval_env.drawing.pen import FLAGS, INK, NIGHT, RULE, SAIL, Pen, Point, drawable, length
from naval_env.drawing.scene import Card

_GROUND = "#101d33"
_ACROSS, _DOWN = math.sqrt(3), 1.5  # from one hex to the next, for sides of length 1
_BORDER = 5.5  # sides to spare around the ships
_LARGEST = 26  # pixels to a side
_HULL = ((1, 0), (0.35, 0.42), (-0.75, 0.42), (-0.55, 0), (-0.75, -0.42), (0.35, -0.42))
_FLAME = ((-0.4, 0.2), (-0.45, -0.3), (-0.15, -0.2), (0, -0.9), (0.25, -0.3), (0.45, -0.45), (0.35, 0.2))


def draw_map(cards: Sequence[Card], width: int, height: int) -> Pen:
    pen = Pen(width, height, _GROUND)
    places = [(_ACROSS * (q + r / 2), _DOWN * r) for q, r in (card.hex or (0, 0) for card in cards)]
    xs, ys = zip(*places, strict=True)
    side = min(_LARGEST, width / (max(xs) - min(xs) + 2 * _BORDER), height / (max(ys) - min(ys) + 2 * _BORDER))
    middle = ((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2)
    centres = [(width / 2 + side * (x - middle[0]), height / 2 + side * (y - middle[1])) for x, y in places]
    _draw_grid(pen, centres[0], side, width, height)
    for card, flag, centre in zip(cards, FLAGS, centres, strict=False):
        _draw_reach_and_course(pen, card, flag, centre, side)

    size, spots = max(0.85 * side, 13), []
    for index, centre in enumerate(centres):  # ships that share a hex are drawn one above the other
        rank = centres[:index].count(centre) - (centres.count(centre) - 1) / 2
        spots.append((centre[0], centre[1] + 1.2 * size * rank))
    for card, spot in zip(cards, spots, strict=True):
        for shift in (-0.4 * size, 0, 0.4 * size) if card.grappled else ():
            pen.line([(spots[0][0] + shift, spots[0][1]), (spot[0] - shift, spot[1])], SAIL, 1.5)
    for card, flag, spot in zip(cards, FLAGS, spots, strict=False):
        _draw_ship(pen, card, flag, spot, size)
        away = -1 if spots.index(min(spots, key=lambda each: each[1])) == spots.index(spot) else 1
        _draw_label(pen, card, flag, (spot[0], spot[1] + away * (size + 20)), width)
    return pen


def _toward(start: Point, sides: float, distance: float) -> Point:
    """`sides` counts clockwise from east."""
    angle = sides * math.pi / 3
    return start[0] + distance * math.cos(angle), start[1] + distance * math.sin(angle)


def _draw_grid(pen: Pen, origin: Point, side: float, width: int, height: int) -> None:
    across, down = _ACROSS * side, _DOWN * side
    for row in range(math.floor(-origin[1] / down), math.ceil((height - origin[1]) / down) + 1):
        first = (origin[0] + across * row / 2) % across - across
        for column in range(math.ceil(width / across) + 2):
            centre = (first + across * column, origin[1] + down * row)
            pen.line([_toward(centre, corner - 0.5, side) for corner in range(4)], RULE, 0.8)


def _draw_reach_and_course(pen: Pen, card: Card, flag: str, centre: Point, side: float) -> None:
    if card.reach:
        ring = [_toward(centre, corner, (card.reach + 0.5) * _ACROSS * side) for corner in range(7)]
        pen.shape(ring, flag + "10")
        pen.line(ring, flag + "70")
    for step in range(1, abs(card.speed) + 1):
        x, y = _toward(centre, card.facing, math.copysign(step, card.speed) * _ACROSS * side)
        pen.box(x - 2.5, y - 2.5, 5, 5, flag + "c0", 2.5)


def _draw_ship(pen: Pen, card: Card, flag: str, at: Point, size: float) -> None:
    def placed(points: Sequence[Point]) -> list[Point]:
        return [_toward(_toward(at, card.facing, size * x), card.facing + 1.5, size * y) for x, y in points]

    pen.shape(placed(_HULL), NIGHT if card.beaten else flag)
    pen.line(placed([*_HULL, _HULL[0]]), flag if card.beaten else NIGHT, 1.5)
    if card.sinking:
        pen.line(placed([(0, -0.6), (-0.2, -0.15), (0.15, 0.1), (-0.1, 0.6)]), flag, 1.5)
    elif not card.beaten:
        pen.line(placed([(-0.2, -0.7), (0.05, -0.3), (0.05, 0.3), (-0.2, 0.7)]), RULE if card.torn_sails else SAIL, 2.5)
    if card.burning:
        pen.shape([(at[0] + size * x, at[1] + size * y) for x, y in _FLAME], "#f0562d")


def _draw_label(pen: Pen, card: Card, flag: str, at: Point, width: int) -> None:
    room = min(200, max(length(drawable(card.name), 15), length(drawable(card.caption), 13))) + 8
    x = min(max(at[0], room / 2), width - room / 2)
    pen.text((x, at[1] - 8 * bool(card.caption)), card.name, 15, flag, room, "mm", bold=True)
    pen.text((x, at[1] + 8), card.caption, 13, INK, room, "mm")
