"""The table of orders: the check that each takes, how long it lasts, and its variants as actions."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Any, Self

from naval_env.core.dice import NO_DC
from naval_env.core.records import Code
from naval_env.rules.chase.terms import MAX_ORDERS, MAX_RESTORED, MAX_WEAPONS, Part, Purpose, Role


@dataclass(frozen=True)
class Row:
    check: Purpose = Purpose.NO_CHECK
    dc: int = NO_DC  # `checks.difficulty` adds what depends on the ships
    adds_size: bool = False
    # Ruling: whatever lasts a round, or has no stated length, stands until the next turn of the officer who gave it.
    standing: bool = False
    # Ruling: no order stacks with itself. A lasting one stays in force until another rule ends it, if any does.
    lasting: bool = False
    standard_action: bool = False
    pace: int = 0  # what it adds to its own ship's speed, in feet
    title: str = ""  # if that is more than its name


class Order(Code):
    row: Row

    def __new__(cls, row: Any) -> Self:
        self = int.__new__(cls, len(cls.__members__))
        self._value_, self.row = int(self), row
        return self

    PASS = Row()
    # gunnery.py
    FIRE = Row(title="Fire!")
    FOCUS_FIRE = Row()
    RELOAD = Row(title="Reload!")
    SPLIT_YOUR_TARGETS = Row()
    KILL_THEM_ALL = Row()
    TARGET_COMPONENT = Row(Purpose.INVESTIGATION, 5, adds_size=True)
    TARGET_SQUADRON = Row()
    WEIGHTED_SHOT = Row(Purpose.CREW_QUALITY, 14)
    MAXIMUM_CASUALTIES = Row()
    STRAFE_THE_DECKS = Row()
    # attacks.py
    SACRIFICE_TO_THE_GODS = Row()
    LAUNCH_ATTACK = Row(lasting=True, title="Launch: attack target")
    RIP_IT_OPEN = Row(Purpose.STRENGTH, 5)
    DRAG_IT_DOWN = Row(standing=True)
    RAM_THEM = Row(Purpose.CREW_QUALITY, 0, standing=True)
    RAMMING_SPEED = Row(pace=30, title="Ramming speed!")
    DEBRIS = Row(lasting=True, standard_action=True)
    A_LITTLE_SURPRISE = Row(standard_action=True)
    DISTRACTION = Row(standard_action=True)
    IMPROVISED_SHOT = Row(Purpose.CREW_QUALITY, 12)
    OLD_SEA_BONES = Row(Purpose.MEDICINE, 5, lasting=True)
    # movement.py
    GET_US_MOVING = Row(title="Get us moving!")
    CLUB_HAULING = Row(Purpose.DEXTERITY, 5, adds_size=True)
    DEAD_STOP = Row(Purpose.CREW_QUALITY, 14, standing=True)
    GNOME_IT = Row(Purpose.DECEPTION, 15, standing=True)
    SURFACE = Row(Purpose.DEXTERITY, 5, adds_size=True)
    DIVE = Row(Purpose.STRENGTH, 5, adds_size=True)
    FASTER = Row(standing=True, pace=5, title="Faster!")
    LAUNCH_SCOUT = Row(Purpose.CREW_QUALITY, 14, lasting=True, pace=5, title="Launch: scout")
    REDUCE_SPEED = Row()
    RIG_FOR_SPEED = Row(Purpose.DEXTERITY, 5, adds_size=True, lasting=True, pace=5)
    LIGHTEN_THE_LOAD = Row(Purpose.CREW_QUALITY, 12, lasting=True, pace=5)
    COLLECT_FLOTSAM = Row(Purpose.CREW_QUALITY, 12, standing=True)
    INSANITY = Row(pace=5)
    WIND = Row(lasting=True, standard_action=True, pace=10, title="Wind!")
    INVISIBLE_WORKFORCE = Row(lasting=True, pace=20)
    READ_THE_WIND = Row(Purpose.SURVIVAL, 5, adds_size=True, standing=True, pace=10)
    CONTROL_CURRENTS = Row(Purpose.SURVIVAL, 5, adds_size=True, standing=True, pace=10, title="Control currents!")
    # buffs.py
    BRACE = Row(Purpose.CREW_QUALITY, 12, standing=True, title="Brace!")
    EVASIVE = Row(Purpose.INSIGHT, 14, standing=True)
    HIDE = Row(Purpose.SURVIVAL, 10, adds_size=True, lasting=True)
    HOIST_THE_COLORS = Row(standing=True)
    WET_THAT = Row(lasting=True, title="Wet that!")
    RALLY_FOR_PAY = Row()
    BUTCHERS_WORK = Row(Purpose.CREW_QUALITY, 10, title="Butcher's work")
    LAY_ON_HANDS = Row(title="Butcher's work with Lay on Hands")
    INVIGORATING_TONIC = Row(lasting=True)
    HEAL_UP = Row(standard_action=True)
    REST_IN_A_BOTTLE = Row(lasting=True)
    SPARKLING_LIGHTS = Row(standing=True)
    WARD = Row(Purpose.ARCANA, 14, lasting=True)
    DISRUPTING_HEX = Row(Purpose.ARCANA, 15, standing=True)
    PROTECTION_OF_MAGICS = Row(Purpose.PERFORMANCE, 13, lasting=True, title="Protection of Magics")
    # repairs.py
    PUT_THAT_OUT = Row(Purpose.CREW_QUALITY, 5, title="Put that out!")
    JURY_RIG = Row(Purpose.CREW_QUALITY, 14)
    ALL_HANDS_ON_DECK = Row(standard_action=True)
    BUCKET_CHAIN = Row(standing=True, title="Bucket chain!")
    CANNIBALIZE = Row(standard_action=True)
    SHIP_MENDING = Row(standard_action=True)
    # boarding.py
    BOARD = Row(Purpose.CREW_QUALITY, 12, lasting=True)
    GRAPPLE = Row(Purpose.STRENGTH, 0)
    PULL_AWAY = Row(Purpose.STRENGTH, 18)
    REPEL_BOARDERS = Row(Purpose.PERSUASION, 14, lasting=True)
    HAVE_AT_EM = Row(Purpose.INTIMIDATION, 14, lasting=True, title="Have at 'em")
    PROTECT = Row()


def _orders(labels: str) -> tuple[Order, ...]:
    return tuple(map(Order.of, labels.split()))


def _flags(orders: tuple[Order, ...]) -> tuple[int, ...]:
    return tuple(int(order in orders) for order in Order)


def _bits(orders: tuple[Order, ...]) -> int:
    return sum(1 << order for order in orders)


STANDING = tuple(order for order in Order if order.row.standing)
LASTING = tuple(order for order in Order if order.row.lasting)
IS_STANDING, IS_LASTING = _flags(STANDING), _flags(LASTING)
_ATTACKS = tuple(order for order in Order if Order.FIRE <= order <= Order.DISTRACTION)
IS_HOSTILE, HOSTILE = _flags((*_ATTACKS, Order.BOARD, Order.GRAPPLE)), _bits(_ATTACKS)
# These ask no more of a weapon component than Fire! does.
PLAIN_VOLLEYS = _bits(_orders("fire focus-fire kill-them-all target-component maximum-casualties strafe-the-decks"))
# A commander seldom has any of these to give.
OCCASIONAL = _bits(_orders("launch-attack rip-it-open ramming-speed gnome-it dive surface hide hoist-the-colors"))

# The table's columns, which compiled rules can read.
CHECK_OF = tuple(order.row.check for order in Order)
DC_OF = tuple(order.row.dc for order in Order)
ADDS_SIZE = tuple(int(order.row.adds_size) for order in Order)
IS_STANDARD_ACTION = tuple(int(order.row.standard_action) for order in Order)
PACE_OF = tuple(order.row.pace for order in Order)

# An action is an order and one of its variants. A variant's number is its `detail`.
_WEAPONS = tuple(map(str, range(MAX_WEAPONS)))
_VARIANTS = {order: _WEAPONS for order in Order if Order.FIRE <= order <= Order.STRAFE_THE_DECKS} | {
    Order.TARGET_COMPONENT: tuple(f"{slot}:{part}" for part in Part.labels()[1:] for slot in _WEAPONS),
    Order.LIGHTEN_THE_LOAD: ("cargo", "supplies"),
    Order.RALLY_FOR_PAY: ("5", "10"),
    Order.BUTCHERS_WORK: tuple(str(hands + 1) for hands in range(MAX_RESTORED)),
    Order.HEAL_UP: Role.labels(),
    Order.JURY_RIG: Part.labels(),
    Order.ALL_HANDS_ON_DECK: tuple(str(orders + 1) for orders in range(MAX_ORDERS)),
    Order.CANNIBALIZE: Part.labels(),
    Order.SHIP_MENDING: Part.labels(),
    Order.PROTECT: Role.labels(),
}
_NAMES = [[f"{order.label}:{variant}" for variant in _VARIANTS.get(order, ())] or [order.label] for order in Order]
ACTIONS = tuple(name for names in _NAMES for name in names)
ORDER_OF = tuple(order for order in Order for _ in _NAMES[order])
FIRST_ACTION = tuple(accumulate(map(len, _NAMES), initial=0))
CARGO = 0  # the first variant of Lighten the load
