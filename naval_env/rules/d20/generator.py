"""Random ships and scenarios that a table might plausibly field."""

from naval_env.core.objectives import FIGHT, HUNT, PLUNDER, RUN, draw_objective
from naval_env.core.rule import rule
from naval_env.core.streams import Stream, below, between, chance
from naval_env.rules.d20.state import Ship, State
from naval_env.rules.d20.technology import LEAST_HARDNESS, LEAST_HIT_POINTS, MOST_HARDNESS, MOST_HIT_POINTS
from naval_env.rules.d20.terms import (
    NONE,
    ROUND_LIMIT,
    TRACK_COUNT,
    WEAPON_COUNT,
    Artillery,
    Quality,
    Range,
    Rating,
    Weapon,
)

MOST_WEAPONS = (0, 4, 8, 16, 32, 50)  # by Rating


@rule
def some_weapons(stream: Stream, rating: int) -> int:
    return between(stream, MOST_WEAPONS[rating - 1] + 1, MOST_WEAPONS[rating]) if rating > Rating.NONE else 0


@rule
def make_hull(ship: Ship, stream: Stream, technology: int, size: int) -> None:
    ship.technology, ship.size, ship.armor_class = technology, size, between(stream, 13, 17)
    ship.max_hit_points = size * between(stream, LEAST_HIT_POINTS[technology], MOST_HIT_POINTS[technology])
    ship.hardness = between(stream, LEAST_HARDNESS[technology], MOST_HARDNESS[technology])
    ship.speed = between(stream, Quality.INFERIOR, Quality.SUPERIOR) + chance(stream, 10)
    ship.maneuver = between(stream, Quality.INFERIOR, Quality.SUPERIOR) + chance(stream, 10)
    ship.weapons[Weapon.PORT] = ship.weapons[Weapon.STARBOARD] = some_weapons(stream, size)
    for arc in range(Weapon.BOW, Weapon.TORPEDO):
        ship.weapons[arc] = some_weapons(stream, size - between(stream, 1, 3))
    ship.weapons[Weapon.TORPEDO] = chance(stream, 20) if technology > Artillery.LIGHT else 0
    for weapon in range(WEAPON_COUNT):
        ship.artillery[weapon] = technology


@rule
def make_company(ship: Ship, stream: Stream) -> None:
    """One commander in ten is a legend, and so reaches the far end of the chart."""
    skill = between(stream, 5, 9) + (between(stream, 6, 14) if chance(stream, 10) else 0)
    ship.ship_handling, ship.tactics = skill + below(stream, 3), skill + below(stream, 3)
    ship.piloting, ship.dedicated_pilot = between(stream, 5, 10), skill > 9 or chance(stream, 80)
    ship.crew = between(stream, Quality.AVERAGE, Quality.SUPERIOR) + chance(stream, 15) - chance(stream, 15)
    ship.base_attack_bonus, ship.gunnery_proficiency = between(stream, 6, 11), chance(stream, 90)
    if chance(stream, 35):
        ship.hero_hit_points = ship.max_hero_hit_points = 10 * between(stream, 3, 9)
        ship.hero_repair = between(stream, 8, 16)


@rule
def make_ship(ship: Ship, stream: Stream, technology: int, size: int, objective: int) -> None:
    draw_objective(ship, stream, objective)
    make_hull(ship, stream, technology, size)
    make_company(ship, stream)
    ship.hit_points = ship.max_hit_points
    ship.failed_primary = ship.failed_secondary = ship.declared = NONE
    if chance(stream, 20):
        ship.hit_points = ship.max_hit_points * between(stream, 50, 95) // 100
        ship.damage[below(stream, TRACK_COUNT)] = 1


@rule
def generate(state: State, stream: Stream) -> None:
    state.ship_count, state.round, state.round_limit, state.arc = 2, 1, ROUND_LIMIT, NONE
    is_chase, quarry = chance(stream, 35), below(stream, 2)
    state.range = Range.OUT if not is_chase and chance(stream, 30) else Range.COMBAT
    state.hazard = chance(stream, 40)
    technology = Artillery.LIGHT if chance(stream, 40) else below(stream, 4)
    size, pursuit = between(stream, Rating.MODEST, Rating.MASSIVE), PLUNDER if chance(stream, 30) else HUNT
    for index in range(2):
        ship = state.ships[index]
        ship.index = index
        objective = (RUN if index == quarry else pursuit) if is_chase else FIGHT
        own_technology = min(Artillery.SUPERHEAVY, technology + chance(stream, 10))
        make_ship(ship, stream, own_technology, size + chance(stream, 30) - chance(stream, 10), objective)
        ship.unaware = state.hazard and chance(stream, 20)
