"""What a captain sees: all but the enemy's objective, from its own bow. A policy gets each field over its unit."""

from typing import Annotated

from naval_env.core.objectives import OUTCOME_COUNT, OUTCOMES, PAYOFF_UNIT
from naval_env.core.records import Per, Record
from naval_env.core.rule import rule
from naval_env.rules.spelljammer.boarding import grapple_armor_class, grapplers_to_be_had, lines_needed
from naval_env.rules.spelljammer.crews import is_crewed, missing
from naval_env.rules.spelljammer.endings import ESCAPE_DISTANCE
from naval_env.rules.spelljammer.hexes import ahead, aside, turned
from naval_env.rules.spelljammer.movement import (
    TURNS_PER_HEX,
    fastest,
    opening_turns,
    relative_sr,
    speed_change,
    top_speed,
    turns_freely,
    turns_left,
)
from naval_env.rules.spelljammer.odds import ramming_faces, rounds_until_ready
from naval_env.rules.spelljammer.ramming import tens_of_tons, would_crash
from naval_env.rules.spelljammer.routes import route, route_by
from naval_env.rules.spelljammer.state import DAMAGE_UNIT, MAX_WEAPONS, Phase, Ram, Ship, State, enemy_of

TENTH = DAMAGE_UNIT // 10
MOST = 30_000  # that a field has room for
FAR = 2 * ESCAPE_DISTANCE  # distances are cut off here


class SeenWeapon(Record):
    damage: Annotated[int, Per(80)]  # the mean of a shot, in tenths
    missing_crew: Annotated[int, Per(3)]


class SeenShip(Record):
    other_ahead: Annotated[int, Per(12)]  # where the other ship lies, in half hexes ahead of this one
    other_to_starboard: Annotated[int, Per(6)]  # and in rows of hexes
    sr_to_reach: Annotated[int, Per(8)]  # the other ship's hex
    can_reach: int  # it, with what is left of this turn, or else on its next
    speed: Annotated[int, Per(4)]
    top_speed: Annotated[int, Per(4)]
    speed_change: Annotated[int, Per(3)]
    turns_per_hex: Annotated[int, Per(2)]
    turns_freely: int
    hull: Annotated[int, Per(50)]
    hull_above_half: Annotated[int, Per(25)]
    crew: Annotated[int, Per(30)]
    quality: Annotated[int, Per(2)]
    groundlings: int
    grapplers: Annotated[int, Per(6)]  # that it could still send this round
    ram_damage: Annotated[int, Per(4)]  # for each point of relative SR; 0 if it would crash
    ramming_faces: Annotated[int, Per(20)]  # of a d20, that hit
    blunt_ram: int
    firepower: Annotated[int, Per(50)]  # mean damage a round from the next hex, in tenths
    shortest_range: Annotated[int, Per(8)]  # of the weapons that have hands
    longest_range: Annotated[int, Per(8)]
    ready_damage: Annotated[int, Per(150)]  # the mean of what it can still fire in this round, in tenths
    next_damage: Annotated[int, Per(150)]  # and of what will be ready in the next
    shock: Annotated[int, Per(4)]
    burning: int


class Observation(Record):
    rounds_left: Annotated[int, Per(30)]
    has_initiative: int
    own_turn: int
    phase: Annotated[list[int], Phase.labels()]
    sr_left: Annotated[int, Per(4)]
    turns_left: Annotated[int, Per(2)]
    may_ram: int
    crashes: int
    boarding_ends: int
    grappled: int
    hexes_fled: Annotated[int, Per(ESCAPE_DISTANCE)]  # less the enemy's
    distance: Annotated[int, Per(8)]
    same_hex: int
    relative_sr: Annotated[int, Per(4)]  # at the present speeds and facings
    grapple_armor_class: Annotated[int, Per(10)]
    lines_needed: Annotated[int, Per(4)]
    enemy_facing: Annotated[list[int], 6]  # in sides to starboard of its own
    detour: Annotated[list[Annotated[int, Per(2)]], ("port", "move", "starboard")]  # what each adds to `sr_to_reach`
    objective: Annotated[list[Annotated[int, Per(PAYOFF_UNIT)]], OUTCOMES]
    weapons: Annotated[list[SeenWeapon], MAX_WEAPONS]  # its own
    own: SeenShip
    enemy: SeenShip


@rule
def is_under_way(state: State, ship: Ship) -> bool:
    """Whether it has set its speed, and its turn is not over."""
    return ship.index == state.turn and state.phase > Phase.SPEED


@rule
def turns_in_hand(state: State, ship: Ship) -> int:
    return turns_left(state, ship) if is_under_way(state, ship) else opening_turns(ship)


@rule
def clamped(limit: int, value: int) -> int:
    return max(-limit, min(value, limit))


@rule
def tenths(damage: int) -> int:
    return min(damage, MOST * TENTH) // TENTH


@rule
def observe_helm(state: State, ship: Ship, seen: SeenShip) -> None:
    enemy = enemy_of(state, ship)
    q, r = clamped(FAR, enemy.q - ship.q), clamped(FAR, enemy.r - ship.r)
    seen.other_ahead = 2 * ahead(q, r, ship.facing) + aside(q, r, ship.facing)
    seen.other_to_starboard = aside(q, r, ship.facing)
    seen.sr_to_reach = route(ship, q, r, ship.facing, turns_in_hand(state, ship))
    seen.can_reach = seen.sr_to_reach <= (state.sr_left if is_under_way(state, ship) else fastest(state, ship))
    seen.speed = ship.speed
    seen.top_speed = top_speed(ship)
    seen.speed_change = speed_change(ship)
    seen.turns_per_hex = TURNS_PER_HEX[ship.maneuverability]
    seen.turns_freely = turns_freely(ship)


@rule
def observe_weapons(ship: Ship, seen: SeenShip) -> None:
    ready, coming = 0, 0
    for index in range(ship.weapon_count):
        weapon = ship.weapons[index]
        if is_crewed(weapon):
            wait = rounds_until_ready(ship, weapon)
            ready += weapon.mean_damage * (wait == 0)
            coming += weapon.mean_damage * (wait == 1)
    seen.shortest_range, seen.longest_range = ship.shortest_range, ship.longest_range
    seen.ready_damage, seen.next_damage = tenths(ready), tenths(coming)
    seen.firepower = min(int(10 * ship.firepower), MOST)


@rule
def observe_ship(state: State, ship: Ship, seen: SeenShip) -> None:
    enemy = enemy_of(state, ship)
    observe_helm(state, ship, seen)
    observe_weapons(ship, seen)
    seen.hull = ship.hull
    seen.hull_above_half = max(0, ship.hull - ship.max_hull // 2)
    seen.crew = ship.crew
    seen.quality = ship.quality
    seen.groundlings = ship.groundlings
    seen.grapplers = 0 if ship.grapplers > 0 else grapplers_to_be_had(ship)
    seen.ram_damage = 0 if would_crash(ship, enemy) else tens_of_tons(ship.tons)
    seen.ramming_faces = ramming_faces(ship, enemy)
    seen.blunt_ram = ship.ram == Ram.BLUNT
    seen.shock = ship.shock
    seen.burning = ship.burning


@rule
def observe(state: State, index: int, seen: Observation, by_round: bool) -> None:
    ship, enemy = state.ships[index], state.ships[1 - index]
    observe_ship(state, ship, seen.own)
    observe_ship(state, enemy, seen.enemy)
    seen.rounds_left = state.round_limit - state.round
    seen.has_initiative = state.initiative == index
    seen.own_turn = state.turn == index
    seen.phase[state.phase] = 1
    seen.sr_left = state.sr_left
    seen.turns_left = turns_in_hand(state, ship)
    seen.may_ram = state.may_ram
    seen.crashes = state.crashes
    seen.boarding_ends = state.boarding
    seen.grappled = state.grappled
    seen.hexes_fled = clamped(FAR, ship.hexes_fled - enemy.hexes_fled)
    seen.distance = min(FAR, state.distance)
    seen.same_hex = state.distance == 0
    seen.relative_sr = relative_sr(ship, enemy)
    seen.grapple_armor_class = grapple_armor_class(state)
    seen.lines_needed = lines_needed(state)
    seen.enemy_facing[turned(enemy.facing, -ship.facing)] = 1
    for way in range(3):
        seen.detour[way] = clamped(8, route_by(ship, enemy, seen.turns_left, way - 1) - seen.own.sr_to_reach)
    for at in range(ship.weapon_count):
        weapon = ship.weapons[at]
        seen.weapons[at].damage = 0 if weapon.damaged else tenths(weapon.mean_damage)
        seen.weapons[at].missing_crew = missing(weapon)
    for outcome in range(OUTCOME_COUNT):
        seen.objective[outcome] = ship.objective[outcome]
