"""Random ships and scenarios that a table might plausibly field."""

from naval_env.core.objectives import FIGHT, HUNT, PLUNDER, RUN, draw_objective
from naval_env.core.rule import rule
from naval_env.core.streams import Stream, below, between, chance
from naval_env.rules.spelljammer.crews import post_spare_hands
from naval_env.rules.spelljammer.hexes import STEP_Q, STEP_R, turned
from naval_env.rules.spelljammer.odds import take_stock
from naval_env.rules.spelljammer.ramming import tens_of_tons
from naval_env.rules.spelljammer.state import NONE, Helm, Maneuverability, Quality, Ram, Ship, State, Weapon

QUALITIES = (Quality.GREEN, Quality.AVERAGE, Quality.AVERAGE, Quality.TRAINED, Quality.TRAINED, Quality.CRACK)


@rule
def make_weapon(weapon: Weapon, stream: Stream, weight: int) -> None:
    """`weight` runs from 1, light, to 3. A catapult hits harder than a ballista, and less far."""
    is_catapult = chance(stream, 40)
    weapon.dice, weapon.sides = 2 * weight, 8 if is_catapult else 6
    weapon.range = 10 - weight - 2 * is_catapult
    weapon.critical = 21 - weight
    weapon.rate_of_fire, weapon.crew = weight + 1, weight + is_catapult
    weapon.specialist = between(stream, 2, 3) if chance(stream, 30) else 0


@rule
def make_ship(ship: Ship, stream: Stream, size: int, objective: int) -> None:
    """`size` runs from 0, a courier, to 4, a barge."""
    draw_objective(ship, stream, objective)
    ship.tons = 5 * between(stream, 2 + 2 * size, 4 + 2 * size)
    ship.max_hull = 15 + 3 * ship.tons // 2 + 5 * below(stream, 4)
    ship.armor_class = between(stream, 11, 15)
    ship.helm = Helm.MAJOR if ship.tons > 50 or chance(stream, 40) else Helm.MINOR
    ship.ship_rating = ship.max_ship_rating = between(stream, 3, 5) + (size == 0)
    ship.maneuverability = ship.best_maneuverability = min(size + below(stream, 3), Maneuverability.F)
    ship.proficiency = between(stream, 2, 4)
    ship.ram = between(stream, Ram.BLUNT, Ram.PIERCING) if chance(stream, 55) else Ram.NONE
    ship.crew = ship.max_crew = 4 + ship.tons * between(stream, 35, 80) // 100
    ship.sailors, ship.hooks = 1 + ship.tons // 6, tens_of_tons(ship.tons) + below(stream, 3)
    ship.quality, ship.groundlings = QUALITIES[below(stream, len(QUALITIES))], chance(stream, 8)
    ship.weapon_count = between(stream, 2, 3) + size // 2
    for index in range(ship.weapon_count):
        make_weapon(ship.weapons[index], stream, between(stream, 1, 2 + (size > 1)))
    post_spare_hands(ship)
    ship.hull = ship.max_hull * (between(stream, 50, 95) if chance(stream, 20) else 100) // 100
    ship.speed = between(stream, 1, ship.ship_rating)


@rule
def generate(state: State, stream: Stream) -> None:
    state.ship_count, state.round, state.round_limit, state.initiative = 2, 1, 30, NONE
    size, is_chase, quarry = below(stream, 4), chance(stream, 35), below(stream, 2)
    pursuit = PLUNDER if chance(stream, 30) else HUNT
    bearing, apart = below(stream, 6), between(stream, 6, 10) if is_chase else between(stream, 10, 15)
    for index in range(2):
        ship = state.ships[index]
        ship.index = index
        objective = (RUN if index == quarry else pursuit) if is_chase else FIGHT
        make_ship(ship, stream, size + below(stream, 2), objective)
        ship.facing = turned(bearing, 3 * index + between(stream, -1, 1))
    off_line = below(stream, apart)
    state.ships[1].q = (apart - off_line) * STEP_Q[bearing] + off_line * STEP_Q[bearing + 1]
    state.ships[1].r = (apart - off_line) * STEP_R[bearing] + off_line * STEP_R[bearing + 1]
    take_stock(state)
