"""`veteran`: each officer gives the order that is worth most, unless the ship's Orders are better kept for others."""

from naval_env.core.rule import rule
from naval_env.rules.chase.bids import (
    ACTION_BITS,
    RANK,
    UNIT,
    URGENT,
    boarding_bid,
    bosuns_bid,
    command_bid,
    common_bid,
    gunnery_bid,
    mages_bid,
    quartermasters_bid,
    speed_bid,
    surgeons_bid,
)
from naval_env.rules.chase.buffs import reward
from naval_env.rules.chase.estimates import (
    QUALITY,
    firepower,
    hand,
    hull_point,
    sinking_pace,
    spares_hull,
    stake,
    stride,
    taking_pace,
    wants_to_flee,
)
from naval_env.rules.chase.orders import Order
from naval_env.rules.chase.requirements import has_boarding_orders, possible_orders
from naval_env.rules.chase.ships import damage_to, enemy_of, is_yet_to_act, officers_to_act, speed, works
from naval_env.rules.chase.state import Officer, Ship, State
from naval_env.rules.chase.terms import Part, Role, Way

TRIFLE = 0.0026  # less is not worth an Order


@rule
def better_uses(
    state: State, ship: Ship, value: float, commands: float, quality: float, own: float, lasting: float
) -> int:
    """How many officers who are yet to act will probably have an order worth more. A guess, since asking is slow."""
    given, posts = ship.in_force, ship.officers
    debris = 0.49 * lasting * (ship.fleeing & (not given[Order.DEBRIS]))
    repairs = (0.99 * min(27, damage_to(ship, Part.HULL)) * own + debris) * (ship.supplies > 0)
    bosuns = max(repairs, 0.21 * (ship.holed & ship.bilge_pump))
    mages = max(0.64 * lasting, 0.97 * quality * (not given[Order.PROTECTION_OF_MAGICS]))
    quartermasters = max(0.5 * lasting, 1.4 * quality * ((ship.rally == 0) & (ship.gold >= reward(ship, 0))))
    uses = int(is_yet_to_act(state, posts[Role.CAPTAIN]) & (commands > value))
    uses += is_yet_to_act(state, posts[Role.FIRST_MATE]) & (0.64 * commands > value)
    uses += is_yet_to_act(state, posts[Role.BOSUN]) & (bosuns > value)
    uses += is_yet_to_act(state, posts[Role.MAGE]) & (mages > value)
    uses += is_yet_to_act(state, posts[Role.QUARTERMASTER]) & (quartermasters > value)
    frenzy = (ship.insanity == 0) & (0.075 + lasting > value)  # which needs an Order, and gives it back
    return max(uses, int(is_yet_to_act(state, posts[Role.SURGEON]) & frenzy))


@rule
def veteran(state: State, ship: Ship, officer: Officer) -> int:
    enemy, orders = enemy_of(state, ship), possible_orders(state, ship, officer)
    guns, their_guns = firepower(ship), firepower(enemy)
    flees = wants_to_flee(ship, enemy, guns, their_guns)
    sinks, takes = sinking_pace(enemy, guns) * (0.017 if spares_hull(ship) else 1.0), taking_pace(state, enemy, ship)
    sunk, taken = sinking_pace(ship, their_guns), taking_pace(state, ship, enemy)
    attack, defence = 1 / (sinks + takes + 0.0057 * flees), 0.66 / (sunk + taken + 0.00045 * enemy.fleeing)
    hull, kill = attack * sinks * hull_point(enemy), attack * takes * hand(enemy, ship)
    own, life = defence * sunk * hull_point(ship), defence * taken * hand(ship, enemy)
    quality, threat, lasting = QUALITY * attack * (sinks + 2.9 * takes), their_guns * own, 0.0

    best = common_bid(state, ship, orders, flees, own, life)
    if (ship.fleeing != enemy.fleeing) & (ship.fleeing == flees) & (ship.way == Way.FULL):
        lead = speed(state, ship) - speed(state, enemy)
        lasting = stride(lead) * (0.19 if flees else 0.038 + 0.53 * stake(state, ship))
        best = max(best, speed_bid(state, ship, officer, orders, lead, lasting, own))
    best = max(best, gunnery_bid(state, ship, officer, orders, hull, kill, own, lasting))
    if officer.role <= Role.FIRST_MATE:
        best = max(best, command_bid(state, ship, orders, flees, hull, own, life, threat))
    elif officer.role == Role.BOSUN:
        best = max(best, bosuns_bid(state, ship, orders, their_guns, hull, own))
    elif officer.role == Role.MAGE:
        best = max(best, mages_bid(ship, officer, orders, quality, own))
    elif officer.role == Role.QUARTERMASTER:
        best = max(best, quartermasters_bid(ship, orders, quality))
    else:
        best = max(best, surgeons_bid(ship, orders, quality, hull, life))
    if has_boarding_orders(state, ship, officer):
        best = max(best, boarding_bid(state, ship, flees, quality, kill, life))

    value = (best >> ACTION_BITS) * (1 / UNIT)
    if value < TRIFLE:
        return Order.PASS
    if officers_to_act(state, ship) >= ship.orders_left:
        volleys = max(3.2 * guns * hull * (state.distance <= 400), 9.2 * kill * (state.distance <= 100))
        commands = max(URGENT * ((ship.fleeing != flees) & works(ship, Part.HELM)), volleys, 0.2 * lasting)
        if better_uses(state, ship, value, commands, quality, own, lasting) >= ship.orders_left:
            return Order.PASS
    return best % RANK
