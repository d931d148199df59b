"""`veteran`'s best bid among each kind of order. `orders` are those that the officer may give.

`hull` and `kill` are the worth of a point of the enemy's hull and of one of its hands, and `own` and `life` of its own.
`lasting` is the worth of 5 feet of speed for good, which is 0 outside a chase.
"""

from naval_env.core.dice import FLAT, edge_of
from naval_env.core.odds import check_faces
from naval_env.core.rule import rule
from naval_env.rules.chase.boarding import battle_bonus
from naval_env.rules.chase.buffs import reward
from naval_env.rules.chase.checks import is_hindered
from naval_env.rules.chase.estimates import dice_in, hull_of, spurt, stake
from naval_env.rules.chase.gunnery import dice_of, is_within, shots
from naval_env.rules.chase.odds import D10, FACE, damage_through, hit_chance
from naval_env.rules.chase.orders import CARGO, FIRST_ACTION, OCCASIONAL, Order
from naval_env.rules.chase.requirements import has, may_give_boarding
from naval_env.rules.chase.ships import (
    armor_class,
    crew_quality,
    damage_to,
    enemy_of,
    hands,
    is_boarded,
    is_yet_to_act,
    speed,
    works,
)
from naval_env.rules.chase.state import Officer, Ship, State
from naval_env.rules.chase.terms import MAX_WEAPONS, Arm, Part, Role

ACTION_BITS = 8
RANK = 1 << ACTION_BITS  # more than there are actions
UNIT = 1000  # of a bid's value
URGENT = 2


@rule
def bid(order: int, detail: int, value: float) -> int:
    """An action and its value as one number, so that the best of several is their `max`."""
    return int(UNIT * value) * RANK + FIRST_ACTION[order] + detail


@rule
def bid_if(orders: int, order: int, detail: int, value: float) -> int:
    return bid(order, detail, value) * has(orders, order)


@rule
def odds(modifier: int, dc: int) -> float:
    return check_faces(modifier, dc) * FACE


@rule
def choose_weapons(state: State, ship: Ship, reloads: bool) -> int:
    """The slot for the heaviest volley, plus RANK times the first that has not fired. Each is MAX_WEAPONS for none."""
    threshold, best, fresh = enemy_of(state, ship).components[Part.HULL].damage_threshold, MAX_WEAPONS, MAX_WEAPONS
    for slot in range(MAX_WEAPONS):
        weapon = ship.weapons[slot]
        if weapon.count == 0 or weapon.volleys > reloads:
            continue
        bears = works(ship, Part.WEAPON_0 + slot) & is_within(state, weapon, Order.FIRE, weapon.long_range)
        ready = shots(ship, weapon) * bears
        each = max(1, 11 * (dice_of(weapon) + (weapon.kind == Arm.HARPOON)) - threshold)
        weight = ready * each * (3 - weapon.volleys) * (2 + (state.distance <= weapon.normal_range))
        best = max(best, weight * RANK + slot)
        fresh = min(fresh, slot if (ready > 0) & (weapon.volleys == 0) else MAX_WEAPONS)
    return best % RANK + RANK * fresh


@rule
def aim(state: State, ship: Ship, slot: int, part: int, helped: bool) -> float:
    """A weapon's chance to hit."""
    weapon = ship.weapons[slot]
    edge = edge_of(helped, (state.distance > weapon.normal_range) | is_hindered(state, ship))
    return hit_chance(crew_quality(ship) + weapon.attack_bonus, armor_class(enemy_of(state, ship), part), edge)


@rule
def hull_volley(state: State, ship: Ship, orders: int, slot: int, hull: float, kill: float) -> int:
    """A weapon that is fired now cannot be turned on the crew by a commander who comes later."""
    enemy, weapon = enemy_of(state, ship), ship.weapons[slot]
    dice, count = dice_of(weapon), shots(ship, weapon)
    focuses = (count == 1) & (weapon.volleys == 0) & has(orders, Order.FOCUS_FIRE)
    weighs = has(orders, Order.WEIGHTED_SHOT) & is_within(state, weapon, Order.WEIGHTED_SHOT, weapon.normal_range)
    each = damage_through(dice, enemy.components[Part.HULL].damage_threshold)
    each += 0.66 * weighs + 5.0 * (weapon.kind == Arm.HARPOON)
    value = min(count * each * aim(state, ship, slot, Part.HULL, focuses), 7.2 * hull_of(enemy)) * hull
    if weapon.volleys > 0:
        return bid(Order.RELOAD, slot, 0.91 * value - 0.014 * (ship.insanity <= 1))
    later = is_yet_to_act(state, ship.officers[Role.CAPTAIN]) + is_yet_to_act(state, ship.officers[Role.FIRST_MATE])
    value -= 1.1 * kill * later * (state.distance <= 100)
    return bid(Order.FOCUS_FIRE if focuses else Order.WEIGHTED_SHOT if weighs else Order.FIRE, slot, value)


@rule
def crew_volley(state: State, ship: Ship, orders: int, slot: int, kill: float) -> int:
    worth = aim(state, ship, slot, Part.HELM, False) * kill * (1 - 0.29 * enemy_of(state, ship).in_force[Order.BRACE])
    return max(
        bid_if(orders, Order.KILL_THEM_ALL, slot, 5.9 * worth),
        bid_if(orders, Order.MAXIMUM_CASUALTIES, slot, 0.2 * dice_of(ship.weapons[slot]) * worth),
    )


@rule
def aimed_volley(state: State, ship: Ship, quartermaster: Officer, slot: int, own: float, lasting: float) -> int:
    """At the propulsion in a chase, or at the weapon component that is most worth silencing."""
    enemy, weapon = enemy_of(state, ship), ship.weapons[slot]
    part, worth = int(Part.PROPULSION), 3.1 * lasting / enemy.components[Part.PROPULSION].max_hit_points
    worth *= works(enemy, Part.PROPULSION)
    for theirs in range(MAX_WEAPONS):
        silenced = 3.5 * dice_in(enemy, theirs) * own / (enemy.components[Part.WEAPON_0 + theirs].hit_points + 49.0)
        if silenced > worth:
            part, worth = Part.WEAPON_0 + theirs, silenced
    damage = shots(ship, weapon) * D10 * dice_of(weapon) * aim(state, ship, slot, part, True)
    value = odds(quartermaster.modifier, 5 + ship.size) * damage * worth
    return bid(Order.TARGET_COMPONENT, (part - Part.HELM) * MAX_WEAPONS + slot, value)


@rule
def gunnery_bid(
    state: State, ship: Ship, officer: Officer, orders: int, hull: float, kill: float, own: float, lasting: float
) -> int:
    slots = choose_weapons(state, ship, has(orders, Order.RELOAD))
    heaviest, fresh = slots % RANK, slots // RANK
    if heaviest == MAX_WEAPONS or not has(orders, Order.FIRE):
        return 0
    best = hull_volley(state, ship, orders, heaviest, hull, kill)
    if (fresh < MAX_WEAPONS) & (has(orders, Order.KILL_THEM_ALL) | has(orders, Order.MAXIMUM_CASUALTIES)):
        return max(best, crew_volley(state, ship, orders, fresh if officer.role < Role.BOSUN else heaviest, kill))
    if has(orders, Order.TARGET_COMPONENT):
        best = max(best, aimed_volley(state, ship, officer, heaviest, own, lasting))
    if has(orders, Order.TARGET_SQUADRON) and fresh < MAX_WEAPONS and ship.weapons[fresh].kind == Arm.BALLISTA:
        felled = min(enemy_of(state, ship).squadron, 16 * shots(ship, ship.weapons[fresh]))
        best = max(best, bid(Order.TARGET_SQUADRON, fresh, 0.22 * felled * own))
    return best


@rule
def speed_bid(state: State, ship: Ship, officer: Officer, orders: int, lead: int, lasting: float, own: float) -> int:
    position, skill = stake(state, ship), odds(officer.modifier, 5 + ship.size)
    now = position * spurt(state, ship, lead, 5)
    if officer.role <= Role.FIRST_MATE:
        drags = (lead < 0) & (not ship.fleeing) & (speed(state, enemy_of(state, ship)) <= 40)
        return max(
            bid_if(orders, Order.FASTER, 0, 0.88 * now - 21 * own),
            bid_if(orders, Order.LAUNCH_SCOUT, 0, 0.27 * now + 0.054 * lasting),
            bid_if(orders, Order.DRAG_IT_DOWN, 0, 0.58 * position * drags),
        )
    if officer.role == Role.MAGE:
        gust = position * spurt(state, ship, lead, 10)
        return max(
            bid_if(orders, Order.WIND, 0, (gust + 1.7 * lasting) * (ship.concentration == 0)),
            bid_if(orders, Order.INVISIBLE_WORKFORCE, 0, 2 * (gust + 1.7 * lasting)),
            bid_if(orders, Order.READ_THE_WIND, 0, 1.8 * skill * gust),
            bid_if(orders, Order.CONTROL_CURRENTS, 0, 2.9 * skill * gust),
        )
    drive, quality = ship.components[Part.PROPULSION], crew_quality(ship)
    torn = 4 * damage_to(ship, Part.PROPULSION) >= drive.max_hit_points
    kept, stores = 0.15 * now + lasting, ship.cargo < 2
    lightens = odds(quality, 12) * kept - 4.8 * own * stores
    return max(
        bid_if(orders, Order.DEBRIS, 0, 1.4 * now + 0.17 * lasting - 7.7 * own),
        bid_if(orders, Order.JURY_RIG, Part.PROPULSION, 1.4 * odds(quality, 14) * kept * torn),
        bid_if(orders, Order.RIG_FOR_SPEED, 0, odds(ship.dexterity, 5 + ship.size) * kept),
        bid_if(orders, Order.LIGHTEN_THE_LOAD, CARGO + stores, lightens * (max(ship.cargo, ship.supplies) >= 2)),
        bid_if(orders, Order.INSANITY, 0, URGENT * (hands(ship) > 10)),
    )


@rule
def common_bid(state: State, ship: Ship, orders: int, flees: bool, own: float, life: float) -> int:
    enemy = enemy_of(state, ship)
    blows = (state.distance <= 100) * (0.49 + 0.15 * enemy.orders_left) + 2.5 * is_boarded(state)
    best = bid_if(orders, Order.BRACE, 0, blows * life)
    if not (has(orders, Order.GET_US_MOVING) | has(orders, Order.PUT_THAT_OUT)):
        return best
    chases = flees | enemy.fleeing | (state.distance > 0)
    return max(
        best,
        bid_if(orders, Order.GET_US_MOVING, 0, URGENT if chases else 0.006),
        bid_if(orders, Order.PUT_THAT_OUT, 0, 0.33 * min(12, hull_of(ship)) * own),
    )


@rule
def occasional_bid(state: State, ship: Ship, orders: int, flees: bool, hull: float, threat: float) -> int:
    enemy = enemy_of(state, ship)
    charged = hit_chance(crew_quality(ship), armor_class(enemy, Part.HULL), FLAT) * min(110, hull_of(enemy)) * hull
    ripped = 16 * ship.harpoons * works(enemy, Part.HULL)
    return max(
        bid_if(orders, Order.LAUNCH_ATTACK, 0, 1.2 * ship.squadron * hull),
        bid_if(orders, Order.RIP_IT_OPEN, 0, odds(ship.strength, 5 + enemy.size) * ripped * hull),
        bid_if(orders, Order.RAMMING_SPEED, 0, 0.87 * charged + 0.12 * enemy.fleeing - 0.019),
        bid_if(orders, Order.GNOME_IT, 0, 0.1 * threat),
        bid_if(orders, Order.DIVE, 0, URGENT * (flees | (enemy.submerged & (state.distance == 0)))),
        bid_if(orders, Order.SURFACE, 0, 0.13 * ((state.distance <= 50) & (not (flees | enemy.submerged)))),
        bid_if(orders, Order.HIDE, 0, 0.01 * ship.fire),
        bid_if(orders, Order.HOIST_THE_COLORS, 0, 1.2 * threat * (ship.orders_left == 1)),
    )


@rule
def command_bid(
    state: State, ship: Ship, orders: int, flees: bool, hull: float, own: float, life: float, threat: float
) -> int:
    enemy, best = enemy_of(state, ship), bid_if(orders, Order.CLUB_HAULING, 0, URGENT * (ship.fleeing != flees))
    if orders & OCCASIONAL:
        best = max(best, occasional_bid(state, ship, orders, flees, hull, threat))
    hits, left = hit_chance(crew_quality(ship), armor_class(enemy, Part.HULL), FLAT), min(88, hull_of(enemy))
    rammed = 0.9 * left * hull - 1.5 * min(66, hull_of(ship)) * own - 1.5 * life - 0.11 * enemy.fleeing
    burnt = hits * (1.3 * left - 9.4 * enemy.fire) * hull - 0.06 - 3.8 * life
    return max(
        best, bid_if(orders, Order.SACRIFICE_TO_THE_GODS, 0, burnt), bid_if(orders, Order.RAM_THEM, 0, hits * rammed)
    )


@rule
def bosuns_bid(state: State, ship: Ship, orders: int, their_guns: int, hull: float, own: float) -> int:
    enemy, lost, rigs = enemy_of(state, ship), damage_to(ship, Part.HULL), odds(crew_quality(ship), 14)
    failing = hull_of(ship) < 0.97 * their_guns * (enemy.orders_left + 0.28) + 8.3 * ship.fire
    spare = Part.HELM if ship.fleeing | enemy.fleeing else Part.PROPULSION
    strips = (lost > 40) & (ship.components[spare].hit_points > 40)
    best = max(
        bid_if(orders, Order.A_LITTLE_SURPRISE, 0, 8.8 * hull),
        bid_if(orders, Order.WET_THAT, 0, 0.83 * ship.fire * own),
        bid_if(orders, Order.BUCKET_CHAIN, 0, 0.84 * ship.holed + 0.27 * failing),
        bid_if(orders, Order.ALL_HANDS_ON_DECK, 0, 0.88 * min(lost, 11) * own),
        bid_if(orders, Order.JURY_RIG, Part.HULL, 1.3 * rigs * min(lost, 27) * own),
        bid_if(orders, Order.CANNIBALIZE, spare, 5.6 * own * strips),
    )
    for slot in range(MAX_WEAPONS):
        part, weapon = Part.WEAPON_0 + slot, ship.weapons[slot]
        if weapon.count > 0 and not works(ship, part):
            dice = weapon.count * weapon.damage_dice
            best = max(best, bid_if(orders, Order.JURY_RIG, part, 3.7 * rigs * dice * hull))
        elif weapon.kind == Arm.CATAPULT and shots(ship, weapon) == 0:
            best = max(best, bid_if(orders, Order.IMPROVISED_SHOT, 0, 2.8 * hull))
    return best


@rule
def mages_bid(ship: Ship, mage: Officer, orders: int, quality: float, own: float) -> int:
    return max(
        bid_if(orders, Order.PROTECTION_OF_MAGICS, 0, 1.4 * quality * odds(mage.modifier, 13)),
        bid_if(orders, Order.DISTRACTION, 0, 0.006),
        bid_if(orders, Order.SPARKLING_LIGHTS, 0, 8.7 * own),
        bid_if(orders, Order.WARD, 0, 2 * own),
        bid_if(orders, Order.DISRUPTING_HEX, 0, 0.2 * quality),
        bid_if(orders, Order.SHIP_MENDING, Part.HULL, 0.36 * min(damage_to(ship, Part.HULL), 5) * own),
    )


@rule
def quartermasters_bid(ship: Ship, orders: int, quality: float) -> int:
    bought = int(ship.gold >= reward(ship, 0)) + int(ship.gold >= reward(ship, 1))
    return bid_if(orders, Order.RALLY_FOR_PAY, bought - 1, 1.5 * quality * bought)


@rule
def surgeons_bid(ship: Ship, orders: int, quality: float, hull: float, life: float) -> int:
    treated = min(ship.casualties, 7)
    restored = odds(crew_quality(ship), 10 + treated) * treated
    return max(
        bid_if(orders, Order.INSANITY, 0, 0.039 + 61.0 * hull - 0.86 * life),  # it pays for its own Order
        bid_if(orders, Order.BUTCHERS_WORK, treated - 1, 0.62 * restored * life),
        bid_if(orders, Order.LAY_ON_HANDS, 0, 3.1 * life),
        bid_if(orders, Order.INVIGORATING_TONIC, 0, 2.8 * quality),
        bid_if(orders, Order.REST_IN_A_BOTTLE, 0, quality * (1.5 if ship.overexerted else 0.2)),
        bid_if(orders, Order.OLD_SEA_BONES, 0, 9.7 * hull),
    )


@rule
def boarding_bid(state: State, ship: Ship, flees: bool, quality: float, kill: float, life: float) -> int:
    enemy = enemy_of(state, ship)
    best = max(
        bid(Order.GRAPPLE, 0, 0.19 * (enemy.fleeing & (not flees))) * may_give_boarding(state, ship, Order.GRAPPLE),
        bid(Order.PULL_AWAY, 0, 0.09 * flees) * may_give_boarding(state, ship, Order.PULL_AWAY),
        bid(Order.HAVE_AT_EM, 0, 0.98 * quality) * may_give_boarding(state, ship, Order.HAVE_AT_EM),
    )
    if not may_give_boarding(state, ship, Order.BOARD):
        return best
    lead = crew_quality(ship) + battle_bonus(state, ship) - crew_quality(enemy) - battle_bonus(state, enemy)
    value = 0.028 * lead + 4.7 * kill - 15.0 * life + URGENT * (hands(ship) > 3 * hands(enemy))
    return max(best, bid(Order.BOARD, 0, value - 0.12 * flees))
