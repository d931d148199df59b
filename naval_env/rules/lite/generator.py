"""Random ships and scenarios that a table might plausibly field."""

from naval_env.core.objectives import FIGHT, HUNT, PLUNDER, RUN, draw_objective
from naval_env.core.rule import rule
from naval_env.core.streams import Stream, below, between, chance
from naval_env.rules.lite.chase import is_out_of_range
from naval_env.rules.lite.state import NONE, Ship, State, Weather


@rule
def make_ship(ship: Ship, stream: Stream, size: int, objective: int) -> None:
    """`size` runs from 0, a cutter, to 4, a frigate. Every broadside can beat every Damage Threshold."""
    draw_objective(ship, stream, objective)
    ship.max_hit_points = 10 * (between(stream, 6, 10) + 4 * size)
    ship.armor_class = between(stream, 12, 15)
    ship.damage_threshold = between(stream, 4, 7) + 2 * size
    ship.top_speed = between(stream, 24, 30) - size + 4 * chance(stream, 10)
    ship.oars = chance(stream, 20)
    ship.helm = between(stream, 1, 6)
    ship.intelligence = between(stream, 1, 5)
    ship.crew = 10 * between(stream, 1 + size, 2 + 2 * size)
    ship.main_deck_guns = between(stream, 1, 4)
    ship.guns_per_side = between(stream, 3, 5) + 2 * size
    ship.gunners = ship.main_deck_guns + ship.guns_per_side - chance(stream, 15)
    damaged = chance(stream, 20)
    ship.hit_points = ship.max_hit_points * (between(stream, 40, 95) if damaged else 100) // 100
    ship.declared = NONE


@rule
def generate(state: State, stream: Stream) -> None:
    state.ship_count, state.round, state.round_limit = 2, 1, 30
    state.ranges = between(stream, 3, 4)
    state.weather = Weather.IDEAL if chance(stream, 60) else between(stream, Weather.STORM, Weather.POOR)
    size, is_chase, quarry = below(stream, 4), chance(stream, 40), below(stream, 2)
    state.range = between(stream, 1, state.ranges - 1 - is_chase)  # a quarry that is out of range is all but gone
    pursuit = PLUNDER if chance(stream, 30) else HUNT
    for index in range(2):
        ship = state.ships[index]
        ship.index = index
        objective = (RUN if index == quarry else pursuit) if is_chase else FIGHT
        make_ship(ship, stream, size + below(stream, 2), objective)
        ship.in_position = not is_out_of_range(state) and chance(stream, 10)
    if state.ships[0].oars and state.ships[1].oars:  # a becalmed ship would have nothing to decide
        state.weather = Weather.CALM
