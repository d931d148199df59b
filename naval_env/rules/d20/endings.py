"""How a battle ends, and what that is worth."""

from naval_env.core.events import emit
from naval_env.core.objectives import Outcome, duel_outcome, duel_payoff, outcomes_of
from naval_env.core.rule import rule
from naval_env.rules.d20.events import Event
from naval_env.rules.d20.ratings import crew_levels, is_destroyed
from naval_env.rules.d20.state import Ship, State
from naval_env.rules.d20.terms import TRACK_COUNT, Ending, Fate

TALLIES = ("hit_points_lost", "special_damage_levels", "hero_hit_points_lost")
OUTCOME_OF = outcomes_of(Ending, DISABLED=Outcome.DEFEATED)


@rule
def fate_of(ship: Ship) -> int:
    """What its damage alone makes of a ship. Ruling: one that cannot be operated is beaten."""
    if is_destroyed(ship):
        return Fate.SUNK
    return Fate.DISABLED if crew_levels(ship) == 0 else Fate.FIGHTING


@rule
def judge(state: State) -> None:
    """End the battle if a ship is out of it, once every crew hit has fallen."""
    first, second = state.ships[0], state.ships[1]
    if first.crew_hits > 0 or second.crew_hits > 0:
        return
    for index in range(2):
        ship = state.ships[index]
        if ship.fate == Fate.FIGHTING and fate_of(ship) != Fate.FIGHTING:
            ship.fate = fate_of(ship)
            emit(state, Event.MEETS_FATE, ship, ship.fate)
    if first.fate != Fate.FIGHTING and second.fate != Fate.FIGHTING:
        state.ending = Ending.BOTH_ESCAPED if first.fate == Fate.ESCAPED else Ending.BOTH_BEATEN
    else:
        state.ending = max(first.fate, second.fate)  # each Fate has the number of its Ending


@rule
def outcome(state: State, enemy: int) -> int:
    return duel_outcome(OUTCOME_OF[state.ending], state.ships[0].fate == Fate.FIGHTING)


@rule
def payoff(state: State, index: int) -> float:
    ship = state.ships[index]
    return duel_payoff(ship, OUTCOME_OF[state.ending], ship.fate == Fate.FIGHTING)


@rule
def damage_levels(ship: Ship) -> int:
    levels = 0
    for track in range(TRACK_COUNT):
        levels += ship.damage[track]
    return levels


@rule
def tally(state: State, index: int, which: int) -> int:
    ship = state.ships[index]
    if which == 0:
        return ship.max_hit_points - ship.hit_points
    return damage_levels(ship) if which == 1 else ship.max_hero_hit_points - ship.hero_hit_points


@rule
def soundness(ship: Ship) -> float:
    return (ship.hit_points / ship.max_hit_points + crew_levels(ship) / (ship.crew + 1)) / 2


@rule
def potential(state: State) -> float:
    return soundness(state.ships[0]) - soundness(state.ships[1])
