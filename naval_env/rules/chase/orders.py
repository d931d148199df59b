"""The table of orders: the check that each takes, how long it lasts, and its variants as actions."""

from enum import auto
from itertools import accumulate

from naval_env.core.dice import NO_DC
from naval_env.core.records import Code
from naval_env.rules.chase.terms import MAX_ORDERS, MAX_RESTORED, MAX_WEAPONS, Part, Purpose, Role


class Order(Code):
    PASS = 0
    # gunnery.py
    FIRE = auto()
    FOCUS_FIRE = auto()
    RELOAD = auto()
    SPLIT_YOUR_TARGETS = auto()
    KILL_THEM_ALL = auto()
    TARGET_COMPONENT = auto()
    TARGET_SQUADRON = auto()
    WEIGHTED_SHOT = auto()
    MAXIMUM_CASUALTIES = auto()
    STRAFE_THE_DECKS = auto()
    # attacks.py
    SACRIFICE_TO_THE_GODS = auto()
    LAUNCH_ATTACK = auto()
    RIP_IT_OPEN = auto()
    DRAG_IT_DOWN = auto()
    RAM_THEM = auto()
    RAMMING_SPEED = auto()
    DEBRIS = auto()
    A_LITTLE_SURPRISE = auto()
    DISTRACTION = auto()
    IMPROVISED_SHOT = auto()
    OLD_SEA_BONES = auto()
    # movement.py
    GET_US_MOVING = auto()
    CLUB_HAULING = auto()
    DEAD_STOP = auto()
    GNOME_IT = auto()
    SURFACE = auto()
    DIVE = auto()
    FASTER = auto()
    LAUNCH_SCOUT = auto()
    REDUCE_SPEED = auto()
    RIG_FOR_SPEED = auto()
    LIGHTEN_THE_LOAD = auto()
    COLLECT_FLOTSAM = auto()
    INSANITY = auto()
    WIND = auto()
    INVISIBLE_WORKFORCE = auto()
    READ_THE_WIND = auto()
    CONTROL_CURRENTS = auto()
    # buffs.py
    BRACE = auto()
    EVASIVE = auto()
    HIDE = auto()
    HOIST_THE_COLORS = auto()
    WET_THAT = auto()
    RALLY_FOR_PAY = auto()
    BUTCHERS_WORK = auto()
    LAY_ON_HANDS = auto()
    INVIGORATING_TONIC = auto()
    HEAL_UP = auto()
    REST_IN_A_BOTTLE = auto()
    SPARKLING_LIGHTS = auto()
    WARD = auto()
    DISRUPTING_HEX = auto()
    PROTECTION_OF_MAGICS = auto()
    # repairs.py
    PUT_THAT_OUT = auto()
    JURY_RIG = auto()
    ALL_HANDS_ON_DECK = auto()
    BUCKET_CHAIN = auto()
    CANNIBALIZE = auto()
    SHIP_MENDING = auto()
    # boarding.py
    BOARD = auto()
    GRAPPLE = auto()
    PULL_AWAY = auto()
    REPEL_BOARDERS = auto()
    HAVE_AT_EM = auto()
    PROTECT = auto()


def _orders(labels: str) -> tuple[Order, ...]:
    return tuple(map(Order.of, labels.split()))


def _flags(orders: tuple[Order, ...]) -> tuple[int, ...]:
    return tuple(int(order in orders) for order in Order)


def _bits(orders: tuple[Order, ...]) -> int:
    return sum(1 << order for order in orders)


# Ruling: whatever lasts a round, or has no stated length, stands until the next turn of the officer who gave it.
STANDING = _orders(
    "drag-it-down ram-them dead-stop gnome-it faster collect-flotsam read-the-wind control-currents brace evasive "
    "hoist-the-colors sparkling-lights disrupting-hex bucket-chain"
)
# Ruling: no order stacks with itself. These stay in force until another rule ends them, if any does.
LASTING = _orders(
    "launch-attack debris old-sea-bones launch-scout rig-for-speed lighten-the-load wind invisible-workforce hide "
    "wet-that invigorating-tonic rest-in-a-bottle ward protection-of-magics board repel-boarders have-at-em"
)
IS_STANDING, IS_LASTING = _flags(STANDING), _flags(LASTING)
_ATTACKS = tuple(order for order in Order if Order.FIRE <= order <= Order.DISTRACTION)
IS_HOSTILE, HOSTILE = _flags((*_ATTACKS, Order.BOARD, Order.GRAPPLE)), _bits(_ATTACKS)
# These ask no more of a weapon component than Fire! does.
PLAIN_VOLLEYS = _bits(_orders("fire focus-fire kill-them-all target-component maximum-casualties strafe-the-decks"))
# A commander seldom has any of these to give.
OCCASIONAL = _bits(_orders("launch-attack rip-it-open ramming-speed gnome-it dive surface hide hoist-the-colors"))
IS_STANDARD_ACTION = _flags(
    _orders("debris a-little-surprise all-hands-on-deck cannibalize heal-up distraction wind ship-mending")
)

# The check and its DC. `checks.difficulty` adds what depends on the ships.
_CHECKS = {
    Order.TARGET_COMPONENT: (Purpose.INVESTIGATION, 5),
    Order.WEIGHTED_SHOT: (Purpose.CREW_QUALITY, 14),
    Order.RIP_IT_OPEN: (Purpose.STRENGTH, 5),
    Order.RAM_THEM: (Purpose.CREW_QUALITY, 0),
    Order.IMPROVISED_SHOT: (Purpose.CREW_QUALITY, 12),
    Order.OLD_SEA_BONES: (Purpose.MEDICINE, 5),
    Order.CLUB_HAULING: (Purpose.DEXTERITY, 5),
    Order.DEAD_STOP: (Purpose.CREW_QUALITY, 14),
    Order.GNOME_IT: (Purpose.DECEPTION, 15),
    Order.SURFACE: (Purpose.DEXTERITY, 5),
    Order.DIVE: (Purpose.STRENGTH, 5),
    Order.LAUNCH_SCOUT: (Purpose.CREW_QUALITY, 14),
    Order.RIG_FOR_SPEED: (Purpose.DEXTERITY, 5),
    Order.LIGHTEN_THE_LOAD: (Purpose.CREW_QUALITY, 12),
    Order.COLLECT_FLOTSAM: (Purpose.CREW_QUALITY, 12),
    Order.READ_THE_WIND: (Purpose.SURVIVAL, 5),
    Order.CONTROL_CURRENTS: (Purpose.SURVIVAL, 5),
    Order.BRACE: (Purpose.CREW_QUALITY, 12),
    Order.EVASIVE: (Purpose.INSIGHT, 14),
    Order.HIDE: (Purpose.SURVIVAL, 10),
    Order.BUTCHERS_WORK: (Purpose.CREW_QUALITY, 10),
    Order.WARD: (Purpose.ARCANA, 14),
    Order.DISRUPTING_HEX: (Purpose.ARCANA, 15),
    Order.PROTECTION_OF_MAGICS: (Purpose.PERFORMANCE, 13),
    Order.PUT_THAT_OUT: (Purpose.CREW_QUALITY, 5),
    Order.JURY_RIG: (Purpose.CREW_QUALITY, 14),
    Order.BOARD: (Purpose.CREW_QUALITY, 12),
    Order.GRAPPLE: (Purpose.STRENGTH, 0),
    Order.PULL_AWAY: (Purpose.STRENGTH, 18),
    Order.REPEL_BOARDERS: (Purpose.PERSUASION, 14),
    Order.HAVE_AT_EM: (Purpose.INTIMIDATION, 14),
}
CHECK_OF = tuple(_CHECKS[order][0] if order in _CHECKS else Purpose.NO_CHECK for order in Order)
DC_OF = tuple(_CHECKS[order][1] if order in _CHECKS else NO_DC for order in Order)
ADDS_SIZE = _flags(
    _orders("target-component club-hauling surface dive rig-for-speed read-the-wind control-currents hide")
)

# What an order adds to its own ship's speed, in feet.
_PACES = {
    Order.FASTER: 5,
    Order.LAUNCH_SCOUT: 5,
    Order.RIG_FOR_SPEED: 5,
    Order.LIGHTEN_THE_LOAD: 5,
    Order.INSANITY: 5,
    Order.WIND: 10,
    Order.READ_THE_WIND: 10,
    Order.CONTROL_CURRENTS: 10,
    Order.INVISIBLE_WORKFORCE: 20,
    Order.RAMMING_SPEED: 30,
}
PACE_OF = tuple(_PACES.get(order, 0) for order in Order)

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
