"""Attacks without a volley: rams, harpoon lines, rowboats, barrels, squadrons and spells."""

from naval_env.core.dice import FLAT, NO_DC, die, edge_of, roll
from naval_env.core.events import because, emit
from naval_env.core.rule import rule
from naval_env.rules.chase.checks import (
    attack,
    attack_hull,
    crew_check,
    crew_modifier,
    d10s,
    is_hindered,
    outpulls,
    rolled_by,
    strength_roll,
)
from naval_env.rules.chase.damage import cut_down, free_harpoons, set_alight, strain, strike
from naval_env.rules.chase.events import Event, Means, Reason
from naval_env.rules.chase.orders import Order
from naval_env.rules.chase.ships import (
    armor_class,
    can_ram,
    enemy_of,
    hands,
    is_boarded,
    may_attack,
    mounts_left,
    weapon_of,
    works,
)
from naval_env.rules.chase.state import Officer, Ship, State
from naval_env.rules.chase.terms import LARGE_FIRE, MAX_IMPROVISED, NONE, Arm, Hold, Part, Purpose, Way
from naval_env.rules.chase.tracker import set_distance

RAMMING_RANGE = 50
SPELL_RANGE = 100
SPELL_DICE = 4


@rule
def hit_hull(state: State, ship: Ship, dice: int) -> None:
    strike(state, enemy_of(state, ship), Part.HULL, d10s(state, Purpose.DAMAGE, ship, dice))


@rule
def sacrifice_to_the_gods(state: State, ship: Ship) -> None:
    """Ruling: the attack is rolled before the crew's quality falls. Hit or miss, no surgeon can reach the two."""
    emit(state, Event.ATTACKS, ship, 1 - ship.index, Part.HULL, Means.ROWBOAT, NONE)
    enemy, hit = enemy_of(state, ship), attack_hull(state, ship, crew_modifier(state, ship))
    ship.detached += 2
    if hit:
        strain(state, enemy, Part.HULL, d10s(state, Purpose.DAMAGE, ship, 8))
        set_alight(state, enemy, LARGE_FIRE)
        emit(state, Event.SACRIFICED, ship, hands(ship))
    else:
        emit(state, Event.ADRIFT, ship, hands(ship))
    ship.sacrifices += 1


@rule
def haul_on_harpoons(state: State, ship: Ship, order: int, passed: bool) -> bool:
    """Ruling: harpoons that rip a hull open come out of it."""
    if not (passed if order == Order.RIP_IT_OPEN else outpulls(state, ship)):
        strain(state, ship, Part.WEAPON_0 + weapon_of(ship, Arm.HARPOON), d10s(state, Purpose.STRAIN, ship, 2))
        return False
    if order == Order.RIP_IT_OPEN:
        hit_hull(state, ship, 2 * ship.harpoons)
        free_harpoons(state, ship)
    return True


@rule
def ram_them(state: State, ship: Ship) -> None:
    """Ruling: the damage that a Strength check halves is the rammer's own, and the ships end up at 0 feet."""
    enemy, dc = enemy_of(state, ship), 5 + enemy_of(state, ship).size
    emit(state, Event.RAMS, ship, 1 - ship.index)
    damage = d10s(state, Purpose.DAMAGE, ship, 16)
    strike(state, enemy, Part.HULL, damage)
    strain(state, ship, Part.HULL, damage // 2 if strength_roll(state, ship, dc) >= dc else damage)
    cut_down(state, enemy, d10s(state, Purpose.CASUALTIES, enemy, 1))
    cut_down(state, ship, d10s(state, Purpose.CASUALTIES, ship, 1))
    ship.way = Way.STOPPED
    set_distance(state, 0)


@rule
def arrives(state: State, ship: Ship) -> bool:
    """Ruling: Ramming speed! strikes once the tracker has moved to 50 feet or less, if the ship can still ram."""
    if ship.ramming_speed == 0 or state.distance > RAMMING_RANGE:
        return False
    return can_ram(state, ship) and works(ship, Part.RAM) and may_attack(state, ship)


@rule
def charge(state: State, ship: Ship, arrived: bool) -> bool:
    """Whether it hits. Ruling: not to get there in time is a failure, as a miss is."""
    if ship.ramming_speed == 0:
        return False
    ship.ramming_speed = 0 if arrived else ship.ramming_speed - 1
    if arrived:
        emit(state, Event.ATTACKS, ship, 1 - ship.index, Part.HULL, Means.RAM, NONE)
    if arrived and attack_hull(state, ship, crew_modifier(state, ship)):
        emit(state, Event.RAMS, ship, 1 - ship.index)
        hit_hull(state, ship, 20)
        strain(state, ship, Part.RAM, d10s(state, Purpose.STRAIN, ship, 10))
        return True
    if ship.ramming_speed == 0:
        ship.way, ship.stalled = Way.STOPPED, die(state, Purpose.ROUNDS, ship.index, 6)
        emit(state, Event.STALLS, ship, ship.stalled)
    return False


@rule
def press_charges(state: State) -> None:
    """Ruling: ships that charge each other strike at the same moment, so neither blow forestalls the other."""
    first, second = state.ships[0], state.ships[1]
    first_arrives, second_arrives = arrives(state, first), arrives(state, second)
    first_hits = charge(state, first, first_arrives)
    second_hits = charge(state, second, second_arrives)
    if first_hits or second_hits:
        state.hold = Hold.LOCKED
        first.way = second.way = Way.STOPPED
        set_distance(state, 0)
        emit(state, Event.LOCKED, first if first_hits else second)


@rule
def make_attack(state: State, ship: Ship, officer: Officer, order: int, passed: bool) -> bool:
    """Whether the order takes effect."""
    enemy = enemy_of(state, ship)
    if order == Order.RIP_IT_OPEN or order == Order.DRAG_IT_DOWN:
        return haul_on_harpoons(state, ship, order, passed)
    if order == Order.A_LITTLE_SURPRISE:
        emit(state, Event.ATTACKS, ship, 1 - ship.index, Part.HULL, Means.BARREL, NONE)
    if order == Order.SACRIFICE_TO_THE_GODS:
        sacrifice_to_the_gods(state, ship)
    elif order == Order.RAM_THEM and passed:
        ram_them(state, ship)
    elif order == Order.RAMMING_SPEED:
        ship.ramming_speed = 2
    elif order == Order.DEBRIS:
        ship.supplies -= 1
    elif order == Order.A_LITTLE_SURPRISE and attack_hull(state, ship, rolled_by(state, officer, officer.modifier)):
        hit_hull(state, ship, 4)
    elif order == Order.DISTRACTION and not crew_check(state, enemy, 13):
        enemy.orders_left -= 1
        emit(state, Event.LOSES_ORDER, enemy)
    elif order == Order.IMPROVISED_SHOT and passed:
        ship.improvised_shots = min(MAX_IMPROVISED, ship.improvised_shots + 2)
        emit(state, Event.IMPROVISED, ship, ship.improvised_shots)
    return passed


@rule
def attacks_unbidden(state: State, ship: Ship) -> bool:
    """Squadrons and mages need no order to attack, but they keep up their own ship's ruse."""
    return may_attack(state, ship) and not ship.in_force[Order.HOIST_THE_COLORS]


@rule
def squadron_attacks(state: State, ship: Ship) -> None:
    """House rule: one attack a round, for a d6 a mount. While the crews are mixed, the mounts fight among them."""
    enemy, mounts = enemy_of(state, ship), mounts_left(ship)
    if not ship.in_force[Order.LAUNCH_ATTACK] or is_boarded(state) or not attacks_unbidden(state, ship):
        return
    if enemy.in_force[Order.SPARKLING_LIGHTS]:  # Ruling: it takes a d10 of the mounts out of that attack.
        mounts = max(0, mounts - d10s(state, Purpose.DAZZLED, enemy, 1))
    emit(state, Event.SQUADRON_ATTACKS, ship, mounts)
    if mounts > 0:
        emit(state, Event.ATTACKS, ship, 1 - ship.index, Part.HULL, Means.SQUADRON, NONE)
    if mounts > 0 and attack_hull(state, ship, crew_modifier(state, ship)):
        strike(state, enemy, Part.HULL, roll(state, Purpose.DAMAGE, ship.index, mounts, 6, FLAT, 0, NO_DC))


@rule
def cast_attack_spell(state: State, ship: Ship, mage: Officer) -> None:
    """House rule: an attack spell does 4d10 to the hull, and adds a level of fire."""
    enemy = enemy_of(state, ship)
    ship.attack_spells -= 1
    state.parley = False
    emit(state, Event.ATTACKS, ship, 1 - ship.index, Part.HULL, Means.SPELL, NONE)
    edge = edge_of(False, because(state, Reason.WARD, enemy.in_force[Order.WARD]) | is_hindered(state, ship))
    enemy.in_force[Order.WARD] = False
    modifier = rolled_by(state, mage, mage.modifier)
    dice = SPELL_DICE * attack(state, ship, Purpose.SPELL_ATTACK, edge, modifier, armor_class(enemy, Part.HULL))
    if dice > 0:
        hit_hull(state, ship, dice)
        set_alight(state, enemy, 1)
