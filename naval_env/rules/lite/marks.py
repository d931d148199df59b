"""What a table may mark, and what follows from it."""

from naval_env.core.events import emit
from naval_env.core.marks import Entry, MarkKind, choice, flag, number, take, take_flag
from naval_env.core.rule import Mask, rule
from naval_env.rules.lite.chase import is_out_of_range, speed
from naval_env.rules.lite.endings import ending_of, sink
from naval_env.rules.lite.events import REPORTED_RANGES, Event, reported_range
from naval_env.rules.lite.gunnery import lose_hit_points
from naval_env.rules.lite.sequence import end_round
from naval_env.rules.lite.state import MAX_CREW, NONE, Course, Ending, Ship, State, Weather


class Mark(MarkKind):
    HIT_POINTS = number("Hit points", at_hand=True)
    CREW = number("Crew", at_hand=True)
    GUNNERS = number("Gunners")
    EXHAUSTED = flag("Exhausted")
    RANGE = choice("Range", REPORTED_RANGES, at_hand=True, between=True)
    IN_POSITION = flag("In position", at_hand=True, needs="the ships to be in range")
    WEATHER = choice("Weather", Weather.labels(), between=True)


@rule
def mark(state: State, entry: Entry, before: State, mask: Mask) -> None:
    mark_ship(state, state.ships[entry.ship], entry)
    if entry.writes and entry.is_last:
        follow(state)


@rule
def mark_ship(state: State, ship: Ship, entry: Entry) -> None:
    if entry.mark == Mark.HIT_POINTS:
        hit_points = take(entry, ship.hit_points, 0, ship.max_hit_points)
        if hit_points < ship.hit_points:
            lose_hit_points(state, ship, ship.hit_points - hit_points)
        ship.hit_points = hit_points
    elif entry.mark == Mark.CREW:
        ship.crew = take(entry, ship.crew, 0, MAX_CREW)
        ship.gunners = min(ship.gunners, ship.crew)
    elif entry.mark == Mark.GUNNERS:
        ship.gunners = take(entry, ship.gunners, 0, ship.crew)
    elif entry.mark == Mark.EXHAUSTED:
        ship.exhausted = take_flag(entry, ship.exhausted)
    elif entry.mark == Mark.RANGE:
        nearest = reported_range(state) - state.range
        state.range = take(entry, reported_range(state), nearest, nearest + state.ranges - 1) - nearest
    elif entry.mark == Mark.WEATHER:
        state.weather = take(entry, state.weather, Weather.CALM, Weather.IDEAL)
    elif not is_out_of_range(state):
        ship.in_position = take_flag(entry, ship.in_position)


@rule
def follow(state: State) -> None:
    """A ship that can no longer move keeps to Position, as it must. That is not told, since its course is secret."""
    for index in range(2):
        ship = state.ships[index]
        sink(state, ship)
        if ship.in_position and is_out_of_range(state):
            ship.in_position = False
            emit(state, Event.LOSES_POSITION, ship)
        if ship.declared != NONE and speed(state, ship) == 0:
            ship.declared = Course.POSITION
    state.ending = ending_of(state)
    if state.ending != Ending.NONE:
        end_round(state)
