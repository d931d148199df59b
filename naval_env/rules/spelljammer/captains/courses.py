"""Tables of what a ship can do with its SR: the courses that a captain tries, and the ways into another ship's hex."""

from functools import cache
from itertools import accumulate, product

from naval_env.core.rule import rule
from naval_env.rules.spelljammer.hexes import STEP_Q, STEP_R, ahead, aside, length, sides_between, turned
from naval_env.rules.spelljammer.state import MAX_SHIP_RATING, Ship

# A page of a table is for the turns that a ship may make in each hex, and those that it has left in this one.
_FREE = 0  # in place of the first: one turn, to any facing and for nothing
_PAGES = ((_FREE, 0), (_FREE, 1), (1, 0), (1, 1), (2, 0), (2, 1), (2, 2))
FIRST_PAGE = (0, 4, 4, 2, 2, 2)  # by MC
_SPEEDS = MAX_SHIP_RATING + 1
_SPAN = range(-MAX_SHIP_RATING, _SPEEDS)
_WIDTH = len(_SPAN)

HexCourse = tuple[int, int, int, int]  # the change in q and in r, the facing at its end, and the sides to turn now


def _sail(per_hex: int, turns: int, sr: int, early: int, late: int, run: int) -> HexCourse | None:
    """From east, turn `early` sides as soon as may be, and `late` sides with `run` hexes to go. None if it cannot."""
    q = r = facing = 0
    steps: list[int] = []
    while sr > 0 or (per_hex == _FREE and not steps and early):
        if early and turns:
            sides = early if per_hex == _FREE else early // abs(early)
            early -= sides
        elif late and turns and not early and per_hex != _FREE and sr == run + 1:
            sides, late = late, 0
        elif sr > 0:
            sides, q, r = 0, q + STEP_Q[facing], r + STEP_R[facing]
        else:
            break
        facing, turns = turned(facing, sides), turns - 1 if sides else max(1, per_hex)
        sr -= sides == 0 or per_hex != _FREE
        steps.append(sides)
    return None if early or late else (q, r, facing, steps[0] if steps else 0)


# As (early, late, run). Each is tried to starboard and to port. Of two that end alike, the first is kept.
_SHAPES = (
    *((0, 0, 0), (1, 0, 0), (2, 0, 0), (3, 0, 0)),
    *((0, 1, 0), (0, 1, 1), (0, 1, 2)),
    *((1, -1, 1), (1, 1, 0), (1, -1, 0)),
)


def _courses(page: tuple[int, int], sr: int) -> list[HexCourse]:
    found: dict[tuple[int, ...], HexCourse] = {}
    for (early, late, run), way in product(_SHAPES, (1, -1)):
        if course := _sail(*page, sr, way * early, way * late, run):
            found.setdefault(course[:3], course)
    return list(found.values())


def _facing(course: HexCourse, facing: int) -> HexCourse:
    """The same, for a ship that starts with this facing in place of east."""
    q, r, end, opening = course
    back = turned(0, -facing)
    return ahead(q, r, back), aside(q, r, back), turned(end, facing), opening


_FROM_EAST = [_courses(page, sr) for page, sr in product(_PAGES, range(_SPEEDS))]
_COURSES = [[_facing(each, facing) for each in some] for some, facing in product(_FROM_EAST, range(6))]
FIRST_COURSE = tuple(accumulate(map(len, _COURSES), initial=0))
COURSE_Q, COURSE_R, COURSE_FACING, COURSE_OPENING = zip(*(each for some in _COURSES for each in some), strict=True)


@rule
def course_list(ship: Ship, turns: int, sr: int) -> int:
    """Its courses run from this entry of FIRST_COURSE up to the next."""
    return ((FIRST_PAGE[ship.maneuverability] + turns) * _SPEEDS + sr) * 6 + ship.facing


@rule
def rotated(facings: int, sides: int) -> int:
    """A set of facings is a bit for each. These are the same, each turned by 0 to 5 sides to starboard."""
    return (facings << sides | facings >> (6 - sides)) & 63


@cache
def _arrivals(per_hex: int, turns: int, sr: int, q: int, r: int) -> int:
    """For a ship that faces east."""
    if q == r == 0:
        return 1
    if sr == 0 or length(q, r) > sr:
        return 0
    found = _arrivals(per_hex, max(1, per_hex), sr - 1, q - 1, r)
    for sides in () if turns == 0 else range(1, 6) if per_hex == _FREE else (1, 5):
        left = sr - (per_hex != _FREE)
        found |= rotated(_arrivals(per_hex, turns - 1, left, ahead(q, r, sides), aside(q, r, sides)), sides)
    return found


# By page and SR, then by the place `ahead` and `aside`: the set of facings on arrival, for a ship that faces east.
ARRIVALS = bytes(
    _arrivals(*page, sr, q, r) if abs(q) <= sr >= abs(r) else 0
    for page, sr, q, r in product(_PAGES, range(_SPEEDS), _SPAN, _SPAN)
)
_arrivals.cache_clear()
# By a set of facings, then by one more facing: the most sides between that and any of the set.
WIDEST_ANGLE = bytes(
    max((sides_between(each, facing) for each in range(6) if facings >> each & 1), default=0)
    for facings, facing in product(range(64), range(6))
)


@rule
def arrivals(ship: Ship, q: int, r: int, facing: int, turns: int, sr: int) -> int:
    """The set of facings with which it can enter the hex at this offset, from this facing and with this much SR."""
    if length(q, r) > sr:
        return 0
    place = (ahead(q, r, facing) + MAX_SHIP_RATING) * _WIDTH + aside(q, r, facing) + MAX_SHIP_RATING
    page = (FIRST_PAGE[ship.maneuverability] + turns) * _SPEEDS + sr
    return rotated(ARRIVALS[page * _WIDTH * _WIDTH + place], facing)
