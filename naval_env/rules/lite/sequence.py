"""A round: both ships choose in secret, the contest is rolled, both fire, and the range changes."""

from naval_env.core.events import emit
from naval_env.core.rule import Mask, rule
from naval_env.core.state import NOBODY
from naval_env.rules.lite.chase import contest, is_out_of_range, speed
from naval_env.rules.lite.endings import board, ending_of, escape, keep_away, reach_round_limit, sink
from naval_env.rules.lite.events import Event, reported_range
from naval_env.rules.lite.gunnery import fire, take_position
from naval_env.rules.lite.state import BOARDING_RANGE, NONE, Course, Ending, State


@rule
def start(state: State) -> None:
    if state.ending == Ending.NONE:
        emit(state, Event.ROUND, state.ships[0], state.round)
        run_on(state)


@rule
def legal(state: State, mask: Mask) -> None:
    """A ship that cannot move can still bring its guns to bear."""
    mask[Course.POSITION] = 1
    mask[Course.CLOSE] = mask[Course.OPEN] = speed(state, state.ships[state.to_move]) > 0


@rule
def harmless(mask: Mask) -> int:
    return Course.POSITION


@rule
def apply(state: State, action: int) -> None:
    state.ships[state.to_move].declared = action
    run_on(state)


@rule
def run_on(state: State) -> None:
    """Ask a ship that has not chosen, or play the round out."""
    if state.ships[state.to_move].declared != NONE:
        state.to_move = 1 - state.to_move
    if state.ships[state.to_move].declared != NONE:
        resolve(state)
        end_round(state)


@rule
def resolve(state: State) -> None:
    """Ruling: both ships fire at once, at the range that the round began with."""
    for index in range(2):
        emit(state, Event.DECLARES, state.ships[index], state.ships[index].declared)
    course, began_in_range = contest(state), not is_out_of_range(state)
    for index in range(2):
        fire(state, state.ships[index])
    for index in range(2):
        sink(state, state.ships[index])
    if ending_of(state) == Ending.NONE:
        steer(state, course)
    state.ending = ending_of(state)
    if state.ending == Ending.NONE:
        for index in range(2):
            take_position(state, state.ships[index], began_in_range)
            keep_away(state, state.ships[index], began_in_range)


@rule
def steer(state: State, course: int) -> None:
    """One range either way. Past the closest the ships lie alongside, and past the furthest the chase is over."""
    if course == Course.POSITION:
        emit(state, Event.RANGE_HOLDS, state.ships[0], reported_range(state))
    elif course == Course.CLOSE and state.range == BOARDING_RANGE:
        board(state)
    elif course == Course.OPEN and is_out_of_range(state):
        escape(state)
    else:
        state.range += 1 if course == Course.OPEN else -1
        emit(state, Event.RANGE_CHANGES, state.ships[0], reported_range(state), course == Course.CLOSE)


@rule
def end_round(state: State) -> None:
    state.ships[0].declared = state.ships[1].declared = NONE
    if state.ending == Ending.NONE and state.round >= state.round_limit:
        reach_round_limit(state)
    if state.ending != Ending.NONE:
        state.to_move = NOBODY
        return
    state.round += 1
    state.to_move = 0
    emit(state, Event.ROUND, state.ships[0], state.round)


@rule
def redraw(state: State, viewer: int) -> None:
    """Take back the enemy's choice. It then chooses after the viewer, and as blindly."""
    state.ships[1 - viewer].declared = NONE
