"""The distance trackers, which move once a round by the ships' speeds."""

from bisect import bisect_left

from naval_env.core.events import emit
from naval_env.core.rule import rule
from naval_env.rules.chase.damage import free_harpoons
from naval_env.rules.chase.events import Drift, Event
from naval_env.rules.chase.orders import Order
from naval_env.rules.chase.ships import enemy_of, is_hidden, is_underwater, speed
from naval_env.rules.chase.state import Ship, State
from naval_env.rules.chase.terms import BEYOND, MARKS, SURFACE_RANGE, UNDERWATER_RANGE, Fate

LAST_MARK = len(MARKS) - 1
MARK_AT = tuple(bisect_left(MARKS, feet) for feet in range(0, SURFACE_RANGE + 1, 10))
SHIFTS = (0, 0, -3, -2, 2)  # by Drift


@rule
def mark_of(distance: int) -> int:
    return MARK_AT[distance // 10]


@rule
def distance_after(state: State, shift: int) -> int:
    """This many positions further apart."""
    mark, step = mark_of(state.distance), 1 if shift > 0 else -1
    for _ in range(abs(shift)):
        mark += step
        if mark == 1 and not is_underwater(state):
            mark += step
    return BEYOND if mark > LAST_MARK else MARKS[max(0, mark)]


@rule
def is_overrun(state: State, ship: Ship, enemy_speed: int) -> bool:
    """Ruling: the three positions of a Dead stop close the gap, in place of the round's usual move."""
    enemy = enemy_of(state, ship)
    stopped_alone = ship.in_force[Order.DEAD_STOP] and not enemy.in_force[Order.DEAD_STOP]
    return stopped_alone and not enemy.fleeing and enemy_speed > 0


@rule
def drift_at(state: State, first_speed: int, second_speed: int) -> int:
    first, second = state.ships[0], state.ships[1]
    if is_hidden(state):
        return Drift.HIDING
    if is_overrun(state, first, second_speed) or is_overrun(state, second, first_speed):
        return Drift.DEAD_STOP
    if first.fleeing == second.fleeing and first_speed + second_speed > 0:
        return Drift.PARTING if first.fleeing else Drift.CONVERGING
    return Drift.SPEEDS


@rule
def shift_at(state: State, first_speed: int, second_speed: int) -> int:
    """The positions that the gap grows by. Ruling: ships that head at each other, or apart, move it by two."""
    drift = drift_at(state, first_speed, second_speed)
    if drift != Drift.SPEEDS:
        return SHIFTS[drift]
    quarry, chaser = (first_speed, second_speed) if state.ships[0].fleeing else (second_speed, first_speed)
    if quarry == chaser:
        return 0
    positions = 2 if max(quarry, chaser) >= 2 * min(quarry, chaser) else 1
    return positions if quarry > chaser else -positions


@rule
def recall_boarders(state: State) -> None:
    for index in range(2):
        if state.ships[index].in_force[Order.BOARD]:
            state.ships[index].in_force[Order.BOARD] = False
            emit(state, Event.BOARDERS_RETURN, state.ships[index])


@rule
def set_distance(state: State, distance: int) -> None:
    """Any change ends debris and scouting. Ruling: a gap that grows frees harpoons, and sends boarders home."""
    if distance == state.distance:
        return
    for index in range(2):
        ship = state.ships[index]
        ship.in_force[Order.DEBRIS] = ship.in_force[Order.LAUNCH_SCOUT] = False
        if distance > state.distance:
            free_harpoons(state, ship)
    recall_boarders(state)
    state.distance = distance


@rule
def escape(state: State) -> None:
    """Those that are running get away. Ruling: if none is, the ships lost each other by diving, and the diver does."""
    first_runs = state.ships[0].fleeing and speed(state, state.ships[0]) > 0
    second_runs = state.ships[1].fleeing and speed(state, state.ships[1]) > 0
    for index in range(2):
        runs = second_runs if index else first_runs
        if runs or (state.ships[index].submerged and not first_runs and not second_runs):
            state.ships[index].fate = Fate.ESCAPED
            emit(state, Event.ESCAPES, state.ships[index])


@rule
def move_tracker(state: State) -> None:
    """Ruling: it moves once a round, and a chase underwater ends past 200 feet."""
    first_speed, second_speed = speed(state, state.ships[0]), speed(state, state.ships[1])
    distance = distance_after(state, shift_at(state, first_speed, second_speed))
    lost = distance > (UNDERWATER_RANGE if is_underwater(state) else SURFACE_RANGE)
    after, drift = BEYOND if lost else distance, drift_at(state, first_speed, second_speed)
    emit(state, Event.TRACKER, state.ships[0], first_speed, second_speed, state.distance, after, drift)
    if lost:
        escape(state)
    else:
        set_distance(state, distance)
