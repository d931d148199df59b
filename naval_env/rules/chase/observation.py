"""What a captain sees: all but the enemy's objective. A policy gets each field divided by its unit."""

from typing import Annotated

from naval_env.core.objectives import OUTCOME_COUNT, OUTCOMES, PAYOFF_UNIT
from naval_env.core.records import Per, Record
from naval_env.core.rule import rule
from naval_env.rules.chase.boarding import guards_left
from naval_env.rules.chase.gunnery import dice_of, shots
from naval_env.rules.chase.orders import Order
from naval_env.rules.chase.ships import (
    armor_class,
    crew_quality,
    enemy_of,
    hands,
    is_yet_to_act,
    mounts_left,
    speed,
    works,
)
from naval_env.rules.chase.state import Ship, State
from naval_env.rules.chase.terms import MAX_WEAPONS, PARTS, ROLES, Hold, Part, Role, Way
from naval_env.rules.chase.tracker import mark_of, shift_at

# The orders in force that show in no other field, or whose end a captain must foresee.
EFFECTS = (
    *(Order.BRACE, Order.EVASIVE, Order.HOIST_THE_COLORS, Order.GNOME_IT, Order.DEAD_STOP, Order.DRAG_IT_DOWN),
    *(Order.LAUNCH_ATTACK, Order.BOARD, Order.DEBRIS, Order.RIG_FOR_SPEED, Order.LIGHTEN_THE_LOAD),
)
_ROLE_NAMES = tuple(role.name.lower() for role in Role)


class SeenShip(Record):
    hit_points: Annotated[list[Annotated[int, Per(100)]], tuple(part.name.lower() for part in Part)]
    armor_class: Annotated[int, Per(15)]
    damage_threshold: Annotated[int, Per(10)]
    helm_armor_class: Annotated[int, Per(15)]  # which attacks on the crew must meet
    damage_dice: Annotated[list[Annotated[int, Per(10)]], MAX_WEAPONS]  # of a whole volley
    volleys: Annotated[list[int], MAX_WEAPONS]  # fired this round
    captain: Annotated[int, Per(30)]  # hit points
    officers: Annotated[int, Per(150)]  # all their hit points
    speed: Annotated[int, Per(40)]
    fleeing: int
    stopped: int
    submerged: int
    size: Annotated[int, Per(10)]
    strength: Annotated[int, Per(5)]
    constitution: Annotated[int, Per(5)]
    crew_quality: Annotated[int, Per(5)]
    hands: Annotated[int, Per(40)]
    guards: Annotated[int, Per(20)]
    orders: Annotated[int, Per(3)]
    orders_left: Annotated[int, Per(3)]
    supplies: Annotated[int, Per(5)]
    medical: Annotated[int, Per(5)]
    rowboats: Annotated[int, Per(2)]
    mounts: Annotated[int, Per(10)]
    fire: Annotated[int, Per(2)]
    harpoons: Annotated[int, Per(2)]
    holed: int
    concentration: Annotated[int, Per(10)]
    insanity: Annotated[int, Per(4)]
    ramming_speed: Annotated[int, Per(2)]
    stalled: Annotated[int, Per(3)]
    hidden: Annotated[int, Per(3)]
    in_force: Annotated[list[int], tuple(order.name.lower() for order in EFFECTS)]


class Observation(Record):
    rounds_left: Annotated[int, Per(30)]
    mark: Annotated[int, Per(4)]  # of 0, 10, 50, 100, 200, 300, 400 and 800 feet
    alongside: int
    shift: Annotated[int, Per(2)]  # how far the gap would grow at these speeds
    speed_lead: Annotated[int, Per(20)]
    grappled: int
    locked: int
    officer: Annotated[list[int], _ROLE_NAMES]  # whose turn it is, if it is this ship's
    to_act: Annotated[list[int], _ROLE_NAMES]  # its own, later in this round
    objective: Annotated[list[Annotated[int, Per(PAYOFF_UNIT)]], OUTCOMES]
    own: SeenShip
    enemy: SeenShip


@rule
def observe_ship(state: State, ship: Ship, seen: SeenShip) -> None:
    for part in range(PARTS):
        seen.hit_points[part] = ship.components[part].hit_points
    seen.armor_class = armor_class(ship, Part.HULL)
    seen.damage_threshold = ship.components[Part.HULL].damage_threshold
    seen.helm_armor_class = armor_class(ship, Part.HELM)
    for slot in range(MAX_WEAPONS):
        weapon = ship.weapons[slot]
        if works(ship, Part.WEAPON_0 + slot):
            seen.damage_dice[slot] = shots(ship, weapon) * dice_of(weapon)
        seen.volleys[slot] = weapon.volleys
    seen.captain = ship.officers[Role.CAPTAIN].hit_points
    for role in range(ROLES):
        seen.officers += ship.officers[role].hit_points
    seen.speed = speed(state, ship)
    seen.fleeing = ship.fleeing
    seen.stopped = ship.way >= Way.SLOWING
    seen.submerged = ship.submerged
    seen.size = ship.size
    seen.strength = ship.strength
    seen.constitution = ship.constitution
    seen.crew_quality = crew_quality(ship)
    seen.hands = hands(ship)
    seen.guards = guards_left(ship)
    seen.orders = ship.orders
    seen.orders_left = ship.orders_left
    seen.supplies = ship.supplies
    seen.medical = ship.medical
    seen.rowboats = ship.rowboats - ship.sacrifices
    seen.mounts = mounts_left(ship)
    seen.fire = ship.fire
    seen.harpoons = ship.harpoons
    seen.holed = ship.holed
    seen.concentration = ship.concentration
    seen.insanity = ship.insanity
    seen.ramming_speed = ship.ramming_speed
    seen.stalled = ship.stalled
    seen.hidden = ship.hidden
    for at in range(len(EFFECTS)):
        seen.in_force[at] = ship.in_force[EFFECTS[at]]


@rule
def observe(state: State, index: int, seen: Observation, by_round: bool) -> None:
    ship, own, theirs = state.ships[index], seen.own, seen.enemy
    observe_ship(state, ship, own)
    observe_ship(state, enemy_of(state, ship), theirs)
    seen.rounds_left = state.round_limit - state.round
    seen.mark = mark_of(state.distance)
    seen.alongside = state.distance == 0
    seen.shift = shift_at(state, theirs.speed if index else own.speed, own.speed if index else theirs.speed)
    seen.speed_lead = own.speed - theirs.speed
    seen.grappled = state.hold == Hold.GRAPPLED
    seen.locked = state.hold == Hold.LOCKED
    for outcome in range(OUTCOME_COUNT):
        seen.objective[outcome] = ship.objective[outcome]
    for role in range(ROLES):
        seen.officer[role] = (state.to_move == index) & (ship.officers[role].place == state.turn)
        seen.to_act[role] = is_yet_to_act(state, ship.officers[role])
