"""`veteran`'s best bid for each post. `orders` are those that may be given, and `wanted` is the speed that it lacks."""

from naval_env.core.dice import FLAT
from naval_env.core.objectives import Outcome
from naval_env.core.odds import check_faces
from naval_env.core.rule import rule
from naval_env.rules.chase.buffs import reward
from naval_env.rules.chase.damage import DAMAGE_A_HAND
from naval_env.rules.chase.estimates import (
    QUALITY,
    STRIDE,
    URGENT,
    bid,
    bid_if,
    boarding_lead,
    enemy_hull_point,
    firepower,
    hand,
    hull_point,
    pace,
)
from naval_env.rules.chase.gunnery import dice_of, shots
from naval_env.rules.chase.odds import D10, hit_chance, shot_chance, volley_damage
from naval_env.rules.chase.orders import CARGO, Order
from naval_env.rules.chase.requirements import has, has_boarding_orders, may_give_boarding, volley_orders
from naval_env.rules.chase.ships import armor_class, crew_quality, damage_to, enemy_of, is_boarded, mounts_left, works
from naval_env.rules.chase.state import Officer, Ship, State
from naval_env.rules.chase.terms import MAX_WEAPONS, Arm, Part, Role


@rule
def odds(modifier: int, dc: int) -> float:
    return check_faces(modifier, dc) * 0.05


@rule
def volley(state: State, ship: Ship, order: int, slot: int, wanted: int) -> float:
    """At the hull. A first harpoon is also a hold on a quarry."""
    holds = (ship.weapons[slot].kind == Arm.HARPOON) & (ship.harpoons == 0) & (not ship.fleeing)
    return volley_damage(state, ship, order, slot) * enemy_hull_point(state, ship) + holds * pace(5, wanted)


@rule
def common_bid(state: State, ship: Ship, orders: int, flees: bool, wanted: int) -> int:
    chases = flees | enemy_of(state, ship).fleeing | (state.distance > 0)
    best = max(
        bid_if(orders, Order.GET_US_MOVING, 0, URGENT if chases else 0.02),
        bid_if(orders, Order.PUT_THAT_OUT, 0, 12 * hull_point(ship)),
        bid_if(orders, Order.BRACE, 0, (0.6 * (state.distance <= 100) + is_boarded(state)) * hand(state, ship)),
    )
    for slot in range(MAX_WEAPONS):
        if has(orders & volley_orders(state, ship, slot), Order.FIRE):
            best = max(best, bid(Order.FIRE, slot, volley(state, ship, Order.FIRE, slot, wanted)))
    return best


@rule
def command_volleys(state: State, ship: Ship, orders: int, wanted: int) -> int:
    best = 0
    for slot in range(MAX_WEAPONS):
        volleys = orders & volley_orders(state, ship, slot)
        if has(volleys, Order.RELOAD):
            best = max(best, bid(Order.RELOAD, slot, 0.9 * volley(state, ship, Order.RELOAD, slot, wanted)))
        if has(volleys, Order.FOCUS_FIRE) and ship.weapons[slot].count == 1:
            best = max(best, bid(Order.FOCUS_FIRE, slot, volley(state, ship, Order.FOCUS_FIRE, slot, wanted)))
        if has(volleys, Order.KILL_THEM_ALL):
            killed = 7 * shot_chance(state, ship, Order.KILL_THEM_ALL, slot)
            best = max(best, bid(Order.KILL_THEM_ALL, slot, killed * hand(state, enemy_of(state, ship))))
    return best


@rule
def command_bid(state: State, ship: Ship, officer: Officer, orders: int, flees: bool, wanted: int) -> int:
    enemy, hull, own = enemy_of(state, ship), enemy_hull_point(state, ship), hull_point(ship)
    hits, threat = hit_chance(crew_quality(ship), armor_class(enemy, Part.HULL), FLAT), firepower(enemy) * own
    rammed = min(88, enemy.components[Part.HULL].hit_points + 10) * hull - (60 + 40 * enemy.fleeing) * own
    burnt = hits * (84 - 10 * enemy.fire) * hull - QUALITY - 2 * hand(state, ship)
    return max(
        command_volleys(state, ship, orders, wanted),
        bid_if(orders, Order.SACRIFICE_TO_THE_GODS, 0, burnt),
        bid_if(orders, Order.LAUNCH_ATTACK, 0, mounts_left(ship) * (6 * hull + 0.01)),
        bid_if(orders, Order.RIP_IT_OPEN, 0, odds(ship.strength, 5 + enemy.size) * 2 * D10 * ship.harpoons * hull),
        bid_if(orders, Order.DRAG_IT_DOWN, 0, STRIDE * ((wanted > 15) & (not flees))),
        bid_if(orders, Order.RAM_THEM, 0, hits * rammed),
        bid_if(orders, Order.RAMMING_SPEED, 0, hits * 110 * hull - 0.05),
        bid_if(orders, Order.CLUB_HAULING, 0, URGENT * (ship.fleeing != flees)),
        bid_if(orders, Order.GNOME_IT, 0, 0.4 * threat * odds(officer.modifier, 15)),
        bid_if(orders, Order.DIVE, 0, URGENT * (flees | (enemy.submerged & (state.distance == 0)))),
        bid_if(orders, Order.SURFACE, 0, 0.1 * ((state.distance <= 50) & (not (flees | enemy.submerged)))),
        bid_if(orders, Order.FASTER, 0, pace(5, wanted) - 11 * own),
        bid_if(orders, Order.LAUNCH_SCOUT, 0, 0.6 * pace(5, wanted)),
        bid_if(orders, Order.EVASIVE, 0, 0.3 * (threat - 2 * firepower(ship) * own)),
        bid_if(orders, Order.HIDE, 0, 0.05 * ((ship.fire > 0) | (ship.objective[Outcome.ROUND_LIMIT] > 0))),
        bid_if(orders, Order.HOIST_THE_COLORS, 0, 0.5 * threat * (ship.orders_left == 1)),
    )


@rule
def bosuns_bid(ship: Ship, orders: int, hull: float, wanted: int) -> int:
    own, lost, rigs = hull_point(ship), damage_to(ship, Part.HULL), odds(crew_quality(ship), 14)
    torn = min(27, damage_to(ship, Part.PROPULSION)) * 4 / ship.components[Part.PROPULSION].max_hit_points
    best = max(
        bid_if(orders, Order.DEBRIS, 0, pace(5, wanted)),
        bid_if(orders, Order.A_LITTLE_SURPRISE, 0, 11 * hull),
        bid_if(orders, Order.WET_THAT, 0, ship.fire * own),
        bid_if(orders, Order.BUCKET_CHAIN, 0, 0.2 * ship.holed),
        bid_if(orders, Order.ALL_HANDS_ON_DECK, 0, min(lost, 11) * own),
        bid_if(orders, Order.JURY_RIG, Part.HULL, rigs * min(lost, 27) * own),
        bid_if(orders, Order.JURY_RIG, Part.PROPULSION, rigs * torn * pace(5, wanted)),
    )
    for slot in range(MAX_WEAPONS):
        part, weapon = Part.WEAPON_0 + slot, ship.weapons[slot]
        if weapon.count > 0 and not works(ship, part):
            best = max(best, bid_if(orders, Order.JURY_RIG, part, rigs * 27 * own))
        elif weapon.kind == Arm.CATAPULT and shots(ship, weapon) == 0:
            best = max(best, bid_if(orders, Order.IMPROVISED_SHOT, 0, 0.025))
    return best


@rule
def mages_bid(ship: Ship, mage: Officer, orders: int, wanted: int) -> int:
    own, gust = hull_point(ship), odds(mage.modifier, 5 + ship.size) * pace(10, wanted)
    return max(
        bid_if(orders, Order.WIND, 0, 1.5 * pace(10, wanted) * (ship.concentration == 0)),
        bid_if(orders, Order.INVISIBLE_WORKFORCE, 0, 1.6 * pace(20, wanted)),  # ahead of Wind! if they tie
        bid_if(orders, Order.READ_THE_WIND, 0, gust),
        bid_if(orders, Order.CONTROL_CURRENTS, 0, gust),
        bid_if(orders, Order.PROTECTION_OF_MAGICS, 0, QUALITY * odds(mage.modifier, 13)),
        bid_if(orders, Order.DISTRACTION, 0, 0.025),
        bid_if(orders, Order.SPARKLING_LIGHTS, 0, 9 * own),
        bid_if(orders, Order.WARD, 0, 0.01),
        bid_if(orders, Order.DISRUPTING_HEX, 0, 0.02),
        bid_if(orders, Order.SHIP_MENDING, Part.HULL, min(damage_to(ship, Part.HULL), 5) * own),
    )


@rule
def crippling(state: State, ship: Ship, slot: int, wanted: int) -> int:
    """At the propulsion in a chase, and otherwise at the enemy's first weapon component."""
    enemy, part = enemy_of(state, ship), Part.PROPULSION if wanted > 0 else Part.WEAPON_0
    struck, detail = enemy.components[part], (part - Part.HELM) * MAX_WEAPONS + slot
    damage = min(volley_damage(state, ship, Order.TARGET_COMPONENT, detail), 1.0 * struck.hit_points)
    if part == Part.PROPULSION:
        value = 4 * pace(5, wanted) / struck.max_hit_points
    else:
        value = (
            5 * shots(enemy, enemy.weapons[0]) * dice_of(enemy.weapons[0]) * hull_point(ship) / (struck.hit_points + 15)
        )
    return bid(Order.TARGET_COMPONENT, detail, 0.7 * damage * value)


@rule
def quartermasters_bid(state: State, ship: Ship, orders: int, wanted: int) -> int:
    quality, lasting = crew_quality(ship), 1.5 * pace(5, wanted)
    pay = int(ship.gold >= reward(ship, 0)) + int(ship.gold >= reward(ship, 1))
    best = max(
        bid_if(orders, Order.RALLY_FOR_PAY, pay - 1, QUALITY * pay),
        bid_if(orders, Order.RIG_FOR_SPEED, 0, odds(ship.dexterity, 5 + ship.size) * lasting),
        bid_if(orders, Order.LIGHTEN_THE_LOAD, CARGO, odds(quality, 12) * lasting * (ship.cargo >= 2)),
        bid_if(orders, Order.LIGHTEN_THE_LOAD, CARGO + 1, (odds(quality, 12) * lasting - 0.02) * (ship.supplies >= 2)),
    )
    for slot in range(MAX_WEAPONS):
        volleys, weapon = orders & volley_orders(state, ship, slot), ship.weapons[slot]
        if has(volleys, Order.WEIGHTED_SHOT):
            weight = 1 + odds(quality, 14) / dice_of(weapon)
            best = max(
                best, bid(Order.WEIGHTED_SHOT, slot, weight * volley(state, ship, Order.WEIGHTED_SHOT, slot, wanted))
            )
        if has(volleys, Order.TARGET_COMPONENT):
            best = max(best, crippling(state, ship, slot, wanted))
        if has(volleys, Order.TARGET_SQUADRON):
            felled = min(1.0 * enemy_of(state, ship).squadron, 0.6 * shots(ship, weapon) * D10 * (dice_of(weapon) + 2))
            best = max(best, bid(Order.TARGET_SQUADRON, slot, 0.6 * felled * hull_point(ship)))
    return best


@rule
def surgeons_bid(state: State, ship: Ship, orders: int, wanted: int) -> int:
    each, treated = hand(state, ship), min(ship.casualties, 7)
    best = max(
        bid_if(orders, Order.INSANITY, 0, pace(5, wanted) + 0.2 - 3 * each),  # it pays for its own Order
        bid_if(orders, Order.BUTCHERS_WORK, treated - 1, odds(crew_quality(ship), 10 + treated) * treated * each),
        bid_if(orders, Order.LAY_ON_HANDS, 0, 2 * each),
        bid_if(orders, Order.INVIGORATING_TONIC, 0, QUALITY),
        bid_if(orders, Order.REST_IN_A_BOTTLE, 0, 2 * QUALITY if ship.overexerted else 0.01),
        bid_if(orders, Order.OLD_SEA_BONES, 0, 8 * enemy_hull_point(state, ship)),
    )
    for slot in range(MAX_WEAPONS * has(orders, Order.MAXIMUM_CASUALTIES)):
        if has(volley_orders(state, ship, slot), Order.MAXIMUM_CASUALTIES):
            killed = shot_chance(state, ship, Order.MAXIMUM_CASUALTIES, slot) * D10 * dice_of(ship.weapons[slot])
            best = max(
                best, bid(Order.MAXIMUM_CASUALTIES, slot, killed / DAMAGE_A_HAND * hand(state, enemy_of(state, ship)))
            )
    return best


@rule
def boarding_bid(state: State, ship: Ship, flees: bool) -> int:
    enemy = enemy_of(state, ship)
    outgunned = firepower(enemy) * hull_point(ship) > 1.5 * firepower(ship) * enemy_hull_point(state, ship)
    boards = not flees and boarding_lead(state, ship) + 2 * outgunned > 2
    return max(
        bid(Order.GRAPPLE, 0, URGENT * (enemy.fleeing and not flees)) * may_give_boarding(state, ship, Order.GRAPPLE),
        bid(Order.BOARD, 0, 0.25 * boards) * may_give_boarding(state, ship, Order.BOARD),
        bid(Order.PULL_AWAY, 0, 0.15 * flees) * may_give_boarding(state, ship, Order.PULL_AWAY),
        bid(Order.HAVE_AT_EM, 0, 1.5 * QUALITY) * may_give_boarding(state, ship, Order.HAVE_AT_EM),
    )


@rule
def own_bid(state: State, ship: Ship, officer: Officer, orders: int, flees: bool, wanted: int) -> int:
    """The best of the orders that not every officer has."""
    best = boarding_bid(state, ship, flees) if has_boarding_orders(state, ship, officer) else 0
    if officer.role <= Role.FIRST_MATE:
        return max(best, command_bid(state, ship, officer, orders, flees, wanted))
    if officer.role == Role.BOSUN:
        return max(best, bosuns_bid(ship, orders, enemy_hull_point(state, ship), wanted))
    if officer.role == Role.MAGE:
        return max(best, mages_bid(ship, officer, orders, wanted))
    if officer.role == Role.QUARTERMASTER:
        return max(best, quartermasters_bid(state, ship, orders, wanted))
    return max(best, surgeons_bid(state, ship, orders, wanted))
