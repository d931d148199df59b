"""Ships seen from the side, on a strip of sea that is divided into ranges."""

import math

from naval_env.drawing.pen import FLAGS, INK, MARGIN, SAIL, TOP, WIDTH, Pen, Point
from naval_env.drawing.scene import Card, Scene

SEA_BOTTOM = 250
_SEAS = ("#245d86", "#20527a", "#1c476d", "#193d60", "#163454")


def draw_sea(pen: Pen, scene: Scene) -> None:
    """Ship 0 has the first stretch of water, and each range band one after it."""
    width = (WIDTH - 2 * MARGIN) / (len(scene.bands) + 1)
    for index, label in enumerate(["", *scene.bands]):
        left = MARGIN + index * width
        pen.box(left, TOP, width, SEA_BOTTOM - TOP, _SEAS[min(index, len(_SEAS) - 1)])
        pen.text((left + 12, TOP + 16), label.upper(), 13, "#b9d3ea", width - 24)
        for top in range(TOP + 4, SEA_BOTTOM - 6, 12) if index else ():
            pen.line([(left, top), (left, top + 6)], "#ffffff40")
    for wave in range(46):
        left, top = MARGIN + 8 + wave * 389 % 1200, TOP + 36 + wave * 67 % 152
        pen.line([(left + step, top + 1.6 * math.sin(step / 2.5)) for step in range(0, 32, 2)], "#ffffff1c", 1.5)

    lone: Point = (MARGIN + width * (0.68 if any(card.grappled for card in scene.cards) else 0.5), TOP + 142)
    _draw_ship(pen, scene.cards[0], FLAGS[0], lone, 1, 1, width * 0.6)
    for index, card in enumerate(scene.cards[1:], 1):
        shares = sum(other.band == card.band for other in scene.cards[1:]) > 1
        across = (0.27, 0.73)[index - 1] if shares else 0.3 if card.grappled else 0.5
        place = (MARGIN + (card.band + 1 + across) * width, lone[1] + (14, -22)[index - 1] * shares)
        for rise in (6, 13, 20) if card.grappled else ():
            pen.line([(lone[0] + 58, lone[1] - 28 + rise), (place[0] - 44, place[1] - rise)], "#e8d5a9", 1.5)
        _draw_ship(pen, card, FLAGS[index], place, -1, 0.8 if shares else 1, width * (0.45 if shares else 0.6))


def _draw_ship(pen: Pen, card: Card, flag: str, at: Point, toward_enemy: int, size: float, room: float) -> None:
    """From the side, with `at` the middle of its waterline."""
    facing, tilt = -toward_enemy if card.fleeing else toward_enemy, 0.3 * card.sinking

    def placed(*points: Point) -> list[Point]:
        turned = [(x * math.cos(tilt) - y * math.sin(tilt), x * math.sin(tilt) + y * math.cos(tilt)) for x, y in points]
        return [(at[0] + facing * size * x, at[1] + size * min(y + 6 * card.sinking, 0)) for x, y in turned]

    for mast, height in ((-32, 78), (0, 104), (31, 88)):
        pen.line(placed((mast, -14), (mast, -height)), "#3a2a1e", 2.5 * size)
        middle = -24 - (height - 30) * 0.55
        for top, foot, half in ((middle, -26, 14), (-height + 8, middle - 3, 10)):
            if card.beaten:
                pen.line(placed((mast - half, top), (mast + half, top)), SAIL, 3.5 * size)
            elif card.torn_sails:
                drop = foot - top
                rags = [(mast + half * (1 - step / 3), top + drop * (0.3, 0.7)[step % 2]) for step in range(7)]
                pen.shape(placed((mast - half + 2, top), (mast + half - 2, top), *rags), "#cfc6b0")
            else:
                belly = [(4 * math.sin(step * math.pi / 8) + mast, top + (foot - top) * step / 8) for step in range(9)]
                leeches = [(x + half, y) for x, y in belly] + [(x - half, y) for x, y in reversed(belly)]
                pen.shape(placed(*leeches), SAIL)
    if not card.beaten and not card.torn_sails:
        pen.shape(placed((36, -80), (76, -31), (52, -28)), "#e3d9c0")
    pen.shape(placed((0, -104), (0, -114), (22, -109)), "#ffffff" if card.beaten else flag)
    pen.line(placed((52, -19), (80, -30)), "#3a2a1e", 2.5 * size)
    deck = [(-60, -28), (-38, -26), (-36, -19), (36, -18), (40, -22), (61, -24)]
    pen.shape(placed(*deck, (54, -9), (42, 4), (-48, 4), (-57, -10)), "#5b3b26")
    pen.shape(placed((-57, -14), (56, -14), (52, -7), (-54, -7)), flag)
    for port in range(-42, 44, 16):
        pen.shape(placed((port, -13), (port + 5, -13), (port + 5, -8), (port, -8)), "#241811")
    for x, tall in ((-20, 30), (-6, 44), (10, 34)) if card.burning else ():
        for colour, part in (("#f0562d", 1), ("#ffd04d", 0.55)):
            flame = [(-8, 0), (-11, -0.35), (-4, -0.7), (-2, -1), (6, -0.6), (10, -0.3), (7, 0)]
            pen.shape(placed(*[(x + across * part, -18 + up * tall * part) for across, up in flame]), colour)
    wash = [(at[0] + size * step, at[1] + 1.5 * math.sin(step / 3)) for step in range(-64, 66, 2)]
    pen.line(wash, "#d7ecfacc", 2)
    pen.text((at[0], at[1] + 16), card.name, 15, flag, room, "mm", bold=True)
    pen.text((at[0], at[1] + 33), card.caption, 13, INK, room, "mm")
