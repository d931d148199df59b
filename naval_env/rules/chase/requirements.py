"""Which orders each officer may give now, as a set of bits. Ruling: one that has nothing to work on cannot be given.

Conditions are joined with `&`, since a branch that the processor cannot predict costs more than a whole condition.
"""

from naval_env.core.rule import rule
from naval_env.rules.chase.attacks import RAMMING_RANGE
from naval_env.rules.chase.boarding import PROTECTORS
from naval_env.rules.chase.buffs import LAY_ON_HANDS_COST, exhausted_officer
from naval_env.rules.chase.gunnery import is_within, shots
from naval_env.rules.chase.orders import HOSTILE, PLAIN_VOLLEYS, Order
from naval_env.rules.chase.ships import (
    can_move,
    can_ram,
    enemy_of,
    hands,
    is_boarded,
    is_hidden,
    is_pursued,
    is_under_way,
    is_underwater,
    may_attack,
    mounts_left,
    ranking_officer,
    spare_officer,
    speed,
    weapon_of,
    works,
)
from naval_env.rules.chase.state import Officer, Ship, State
from naval_env.rules.chase.terms import MAX_IMPROVISED, NONE, Arm, Hold, Part, Propulsion, Role, Way

RENOWN = 2  # the modifier of a Charisma of 14


@rule
def has(orders: int, order: int) -> bool:
    return orders >> order & 1 == 1


@rule
def when(order: int, holds: bool) -> int:
    return int(holds) << order


@rule
def anew(ship: Ship, order: int, holds: bool) -> int:
    """For an order that cannot be given while it is in force."""
    return when(order, holds & (not ship.in_force[order]))


@rule
def common_orders(state: State, ship: Ship) -> int:
    """Ruling: Get us moving! also undoes Reduce speed."""
    orders = when(Order.FIRE, True) | anew(ship, Order.BRACE, True) | when(Order.PUT_THAT_OUT, ship.fire > 0)
    return orders | when(Order.GET_US_MOVING, (ship.way >= Way.SLOW) & can_move(state, ship))


@rule
def attack_orders(state: State, ship: Ship, officer: Officer) -> int:
    """Ruling: a rowboat needs both ships on the surface."""
    feet, charges = state.distance, can_ram(state, ship)
    manned = (ship.sacrifices < ship.rowboats) & (hands(ship) > 2) & (not is_underwater(state))
    rowed = (ship.propelled_by == Propulsion.OARS) | (ship.propelled_by == Propulsion.PADDLES)
    primed = rowed & works(ship, Part.RAM) & (ship.ramming_speed == 0)
    return (
        when(Order.FOCUS_FIRE, True)
        | when(Order.RELOAD, spare_officer(ship, officer) != NONE)
        | when(Order.SPLIT_YOUR_TARGETS, enemy_of(state, ship).in_force[Order.LAUNCH_ATTACK])
        | when(Order.KILL_THEM_ALL, feet <= 100)
        | when(Order.SACRIFICE_TO_THE_GODS, manned & (feet <= 200))
        | anew(ship, Order.LAUNCH_ATTACK, ship.squadron > 0)
        | when(Order.RIP_IT_OPEN, ship.harpoons > 0)
        | anew(ship, Order.DRAG_IT_DOWN, ship.harpoons > 0)
        | anew(ship, Order.RAM_THEM, charges & (feet <= RAMMING_RANGE))
        | when(Order.RAMMING_SPEED, charges & primed & (feet <= 100))
    )


@rule
def may_hide(state: State, ship: Ship, officer: Officer) -> bool:
    """Ruling: a ship hides once a battle, and never at 0 feet or with a harpoon line between the ships."""
    enemy = enemy_of(state, ship)
    if not state.hiding_spot or (enemy.submersible and not ship.submerged and not state.storm):
        return False
    clear = state.distance > 0 and ship.harpoons + enemy.harpoons == 0 and not is_hidden(state)
    return clear and officer.role == ranking_officer(ship)


@rule
def command_orders(state: State, ship: Ship, officer: Officer) -> int:
    """Ruling: a ship needs its helm, and to be moving, to turn, evade, feint or ram."""
    under_way, moving = is_under_way(state, ship), speed(state, ship) > 0
    steers, dives = moving & works(ship, Part.HELM), ship.submersible & (state.hold == Hold.FREE)
    scouts = (mounts_left(ship) >= 2) & (not ship.in_force[Order.LAUNCH_ATTACK])
    return (
        attack_orders(state, ship, officer)
        | anew(ship, Order.EVASIVE, steers & (officer.role == Role.CAPTAIN))
        | anew(ship, Order.HIDE, may_hide(state, ship, officer))
        | anew(ship, Order.HOIST_THE_COLORS, state.parley & (ship.charisma < RENOWN))
        | when(Order.CLUB_HAULING, steers)
        | anew(ship, Order.DEAD_STOP, moving)
        | anew(ship, Order.GNOME_IT, steers & is_pursued(state, ship))
        | when(Order.SURFACE, dives & ship.submerged)
        | when(Order.DIVE, dives & (not ship.submerged))
        | anew(ship, Order.FASTER, under_way & works(ship, Part.HULL))  # Ruling: it would be free at 0 hit points.
        | anew(ship, Order.LAUNCH_SCOUT, under_way & scouts)
        | when(Order.REDUCE_SPEED, under_way & (ship.way != Way.SLOWING))
    )


@rule
def bosuns_orders(state: State, ship: Ship) -> int:
    supplied, pursued = ship.supplies > 0, is_pursued(state, ship)
    throws = (ship.improvised_shots < MAX_IMPROVISED) & (weapon_of(ship, Arm.CATAPULT) != NONE)
    return (
        anew(ship, Order.DEBRIS, supplied & pursued)
        | when(Order.A_LITTLE_SURPRISE, pursued & (state.distance <= 400))
        | when(Order.IMPROVISED_SHOT, throws)
        | anew(ship, Order.WET_THAT, True)
        | when(Order.JURY_RIG, supplied)
        | when(Order.ALL_HANDS_ON_DECK, supplied)
        | anew(ship, Order.BUCKET_CHAIN, ship.bilge_pump)
        | when(Order.CANNIBALIZE, True)
    )


@rule
def mages_orders(state: State, ship: Ship) -> int:
    enemy, under_way, sails = enemy_of(state, ship), is_under_way(state, ship), ship.propelled_by == Propulsion.SAILS
    return (
        when(Order.DISTRACTION, (state.distance <= 100) & (enemy.orders_left > 0))
        | anew(ship, Order.SPARKLING_LIGHTS, enemy.in_force[Order.LAUNCH_ATTACK])
        | anew(ship, Order.WARD, (enemy.attack_spells > 0) & (enemy.officers[Role.MAGE].hit_points > 0))
        | anew(ship, Order.DISRUPTING_HEX, ship.lasting_spell > 0)
        | anew(ship, Order.PROTECTION_OF_MAGICS, True)
        | anew(ship, Order.WIND, under_way & (ship.winds > 0))
        | anew(ship, Order.INVISIBLE_WORKFORCE, under_way & (ship.workforces > 0) & (not sails))
        | anew(ship, Order.READ_THE_WIND, under_way & sails & (not ship.submerged))
        | anew(ship, Order.CONTROL_CURRENTS, under_way & ship.submerged)
        | when(Order.SHIP_MENDING, ship.mendings > 0)
    )


@rule
def quartermasters_orders(state: State, ship: Ship) -> int:
    under_way = is_under_way(state, ship)
    return (
        when(Order.TARGET_COMPONENT, state.distance <= 300)
        | when(Order.TARGET_SQUADRON, enemy_of(state, ship).in_force[Order.LAUNCH_ATTACK])
        | when(Order.WEIGHTED_SHOT, True)
        | when(Order.RALLY_FOR_PAY, ship.rally == 0)
        | anew(ship, Order.RIG_FOR_SPEED, under_way)
        | anew(ship, Order.LIGHTEN_THE_LOAD, under_way)
        | anew(ship, Order.COLLECT_FLOTSAM, state.flotsam > 0)
    )


@rule
def surgeons_orders(state: State, ship: Ship) -> int:
    stocked, needed = ship.medical > 0, ship.casualties > 0
    return (
        when(Order.MAXIMUM_CASUALTIES, state.distance <= 100)
        | anew(ship, Order.OLD_SEA_BONES, enemy_of(state, ship).challenge_rating != NONE)
        | when(Order.BUTCHERS_WORK, stocked & needed)
        | when(Order.LAY_ON_HANDS, needed & (ship.lay_on_hands >= LAY_ON_HANDS_COST))
        | anew(ship, Order.INVIGORATING_TONIC, stocked)
        | when(Order.HEAL_UP, stocked)
        | anew(ship, Order.REST_IN_A_BOTTLE, stocked & (ship.overexerted | (exhausted_officer(ship) != NONE)))
        | when(Order.INSANITY, ship.insanity == 0)
    )


@rule
def has_boarding_orders(state: State, ship: Ship, officer: Officer) -> bool:
    return state.distance == 0 and officer.role == ranking_officer(ship)


@rule
def may_give_boarding(state: State, ship: Ship, order: int) -> bool:
    """Those from Board on, which are too many to fit in a set. Ruling: ships board and grapple at the same depth."""
    level = ship.submerged == enemy_of(state, ship).submerged and may_attack(state, ship)
    if order == Order.BOARD:
        return level and not is_boarded(state)
    if order == Order.GRAPPLE:
        return level and state.hold == Hold.FREE
    if order == Order.PULL_AWAY:
        return state.hold != Hold.FREE
    if order == Order.PROTECT:
        return hands(ship) > PROTECTORS
    return not ship.in_force[Order.REPEL_BOARDERS] and not ship.in_force[Order.HAVE_AT_EM]


@rule
def volley_orders(state: State, ship: Ship, slot: int) -> int:
    """Those that a weapon component could carry out.

    Ruling: it fires once a round, or twice with Reload!. A squadron that attacks is always in range.
    """
    weapon = ship.weapons[slot]
    if not works(ship, Part.WEAPON_0 + slot) or shots(ship, weapon) == 0:
        return 0
    fresh, reaches = weapon.volleys == 0, is_within(state, weapon, Order.FIRE, weapon.long_range)
    return (
        PLAIN_VOLLEYS * (fresh & reaches)
        | when(Order.RELOAD, reaches & (weapon.volleys == 1))
        | when(Order.SPLIT_YOUR_TARGETS, fresh & reaches & (shots(ship, weapon) >= 2))
        | when(Order.TARGET_SQUADRON, fresh & ((weapon.kind == Arm.BALLISTA) | (weapon.kind == Arm.HARPOON)))
        | when(Order.WEIGHTED_SHOT, fresh & is_within(state, weapon, Order.WEIGHTED_SHOT, weapon.long_range))
    )


@rule
def own_orders(state: State, ship: Ship, officer: Officer) -> int:
    if officer.role <= Role.FIRST_MATE:
        return command_orders(state, ship, officer)
    if officer.role == Role.BOSUN:
        return bosuns_orders(state, ship)
    if officer.role == Role.MAGE:
        return mages_orders(state, ship)
    return quartermasters_orders(state, ship) if officer.role == Role.QUARTERMASTER else surgeons_orders(state, ship)


@rule
def possible_orders(state: State, ship: Ship, officer: Officer) -> int:
    """Leaving their variants aside."""
    orders = common_orders(state, ship) | own_orders(state, ship, officer)
    orders |= when(Order.STRAFE_THE_DECKS, has_boarding_orders(state, ship, officer))
    return orders if may_attack(state, ship) else orders & ~HOSTILE
