"""Random ships and scenarios that a table might plausibly field."""

from naval_env.core.objectives import FIGHT, HUNT, PLUNDER, RUN, draw_objective
from naval_env.core.rule import rule
from naval_env.core.streams import Stream, below, between, chance
from naval_env.rules.chase.state import Ship, State
from naval_env.rules.chase.terms import (
    DAMAGE_DICE,
    LONG_RANGES,
    MARKS,
    MOUNT_HIT_POINTS,
    NONE,
    NORMAL_RANGES,
    ROLES,
    UNROLLED,
    Arm,
    Part,
    Propulsion,
    Role,
)


@rule
def fit(ship: Ship, part: int, hit_points: int, armor_class: int, damage_threshold: int) -> None:
    component = ship.components[part]
    component.max_hit_points = component.hit_points = hit_points
    component.armor_class, component.damage_threshold = armor_class, damage_threshold


@rule
def make_components(ship: Ship, stream: Stream, rate: int) -> None:
    fit(ship, Part.HULL, 10 * (between(stream, 14, 20) + 4 * rate), between(stream, 13, 16), 5 + 5 * below(stream, 2))
    fit(ship, Part.HELM, 50, between(stream, 15, 18), 0)
    fit(ship, Part.PROPULSION, 100 + 20 * rate, 12, 0)
    if ship.propelled_by != Propulsion.SAILS and chance(stream, 70):
        fit(ship, Part.RAM, 100, 18, 10)
    for slot in range(between(stream, 2, 3)):
        weapon, kind = ship.weapons[slot], Arm.BALLISTA if slot == 0 else below(stream, 4)
        fit(ship, Part.WEAPON_0 + slot, 50, 15, 0)
        weapon.kind, weapon.damage_dice, weapon.attack_bonus = kind, DAMAGE_DICE[kind], 2
        weapon.normal_range, weapon.long_range = NORMAL_RANGES[kind], LONG_RANGES[kind]
        weapon.count = 1 + (DAMAGE_DICE[kind] <= 3) + chance(stream, 20 * rate)
        weapon.ammunition = weapon.count * between(stream, 4, 15)


@rule
def make_company(ship: Ship, stream: Stream, rate: int) -> None:
    ship.crew, ship.crew_quality = 5 * (between(stream, 5, 8) + 2 * rate), between(stream, 1, 5)
    ship.guards, ship.mounts = 10 * chance(stream, 30), between(stream, 4, 10) * chance(stream, 20)
    ship.squadron = ship.mounts * MOUNT_HIT_POINTS
    ship.orders = ship.orders_left = between(stream, 3, 4)
    ship.overexerted, ship.lasting_spell = chance(stream, 5), 15 * chance(stream, 5)
    for role in range(ROLES):
        officer = ship.officers[role]
        officer.role, officer.initiative = role, UNROLLED
        if role == Role.CAPTAIN or chance(stream, 90):
            officer.max_hit_points = officer.hit_points = 5 * between(stream, 4, 8)
            officer.armor_class = between(stream, 12, 16)
            officer.modifier, officer.dexterity = between(stream, 3, 7), below(stream, 4)


@rule
def make_ship(ship: Ship, stream: Stream, rate: int, objective: int) -> None:
    """`rate` runs from 0, a sloop, to 3, a galleon."""
    draw_objective(ship, stream, objective)
    ship.size, ship.strength, ship.dexterity = 4 + 2 * rate, between(stream, 2, 4) + rate, between(stream, 1, 3) - rate
    ship.constitution, ship.charisma = between(stream, 1, 4), below(stream, 3)
    ship.propelled_by = (
        Propulsion.SAILS if chance(stream, 70) else between(stream, Propulsion.OARS, Propulsion.FLIPPERS)
    )
    ship.speed = 5 * between(stream, 8, 9) - 10 * (ship.propelled_by != Propulsion.SAILS)
    ship.submersible, ship.bilge_pump = ship.propelled_by >= Propulsion.PADDLES, chance(stream, 50)
    ship.challenge_rating = 6 + 2 * rate if ship.propelled_by == Propulsion.FLIPPERS else NONE
    ship.rowboats, ship.supplies, ship.medical = below(stream, 3), between(stream, 2, 6), between(stream, 1, 4)
    ship.cargo, ship.gold = below(stream, 20), 100 * below(stream, 7)
    ship.winds, ship.workforces, ship.mendings = 2, 2, 3
    ship.attack_spells, ship.lay_on_hands = 2 * chance(stream, 25), 15 * chance(stream, 15)
    ship.fleeing, ship.cannibalizing = objective == RUN, NONE
    make_components(ship, stream, rate)
    make_company(ship, stream, rate)


@rule
def generate(state: State, stream: Stream) -> None:
    state.ship_count, state.round, state.round_limit, state.turn, state.parley = 2, 1, 30, NONE, True
    state.wins_ties = NONE
    state.hiding_spot, state.storm = chance(stream, 20), chance(stream, 10)
    rate, is_chase, quarry = below(stream, 3), chance(stream, 50), below(stream, 2)
    state.distance = MARKS[between(stream, 3, 5) if is_chase else between(stream, 5, 7)]
    pursuit = PLUNDER if chance(stream, 30) else HUNT
    for index in range(2):
        state.ships[index].index = index
        objective = (RUN if index == quarry else pursuit) if is_chase else FIGHT
        make_ship(state.ships[index], stream, rate + below(stream, 2), objective)
