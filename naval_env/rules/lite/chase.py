"""Speed, and the contest that changes the range."""

from naval_env.core.dice import FLAT, NO_DC, d20
from naval_env.core.events import cite, emit
from naval_env.core.rule import rule
from naval_env.rules.lite.events import Event, Purpose, Reason
from naval_env.rules.lite.state import LONG_RANGE, Course, Ship, State, Weather

SPEED_UNIT = 16  # speeds are in sixteenths of a mile a day, so that a quarter of a quarter is exact
ROWING = 2  # quarters of top speed


@rule
def enemy_of(state: State, ship: Ship) -> Ship:
    return state.ships[1 - ship.index]


@rule
def furthest_range(state: State) -> int:
    return state.ranges - 1


@rule
def is_out_of_range(state: State) -> bool:
    return state.range == furthest_range(state)


@rule
def is_long_range(state: State) -> bool:
    return state.ranges == 4 and state.range == LONG_RANGE


@rule
def is_slowed(ship: Ship) -> bool:
    return 2 * ship.hit_points <= ship.max_hit_points


@rule
def speed_when(state: State, ship: Ship, slowed: bool) -> int:
    """Ruling: oars make half speed in a calm, and a slowed ship makes three quarters of what it would."""
    if ship.crew == 0:
        return 0
    rows = state.weather == Weather.CALM and ship.oars and not ship.exhausted
    return ship.top_speed * (ROWING if rows else state.weather) * (3 if slowed else 4)


@rule
def speed(state: State, ship: Ship) -> int:
    return speed_when(state, ship, is_slowed(ship))


@rule
def is_much_faster(own: int, other: int) -> bool:
    """Ruling: speeds are comparable below 4 to 3, which is a very fast ship against an average one."""
    return own > 0 and 3 * own >= 4 * other


@rule
def outsails(state: State, ship: Ship) -> bool:
    return is_much_faster(speed(state, ship), speed(state, enemy_of(state, ship)))


@rule
def vehicle_check(state: State, ship: Ship) -> int:
    return d20(state, Purpose.VEHICLE_CHECK, ship.index, FLAT, cite(state, Reason.HELM, ship.helm), NO_DC)


@rule
def contest(state: State) -> int:
    """The Course that prevails. Ruling: ships that agree roll nothing, and a tie holds the range."""
    first, second = state.ships[0], state.ships[1]
    if first.declared == second.declared:
        return first.declared
    for index in range(2):
        if outsails(state, state.ships[index]):
            emit(state, Event.OUTSAILS, state.ships[index])
            return state.ships[index].declared
    margin = vehicle_check(state, first) - vehicle_check(state, second)
    if margin == 0:
        emit(state, Event.TIED_CONTEST, first)
        return Course.POSITION
    winner = first if margin > 0 else second
    emit(state, Event.WINS_CONTEST, winner)
    return winner.declared
