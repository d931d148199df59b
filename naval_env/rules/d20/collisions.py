"""Ramming, hazards and boarding. The source names them without rules, so these are house rules."""

from naval_env.core.dice import FLAT, NO_DC, d20
from naval_env.core.events import cite, emit
from naval_env.core.rule import rule
from naval_env.rules.d20.events import Event, Purpose, Reason
from naval_env.rules.d20.gunnery import roll_damage, take_hit
from naval_env.rules.d20.ratings import crew_levels, crew_rating, enemy_of
from naval_env.rules.d20.special_damage import Cause, worsen
from naval_env.rules.d20.state import Ship, State
from naval_env.rules.d20.terms import Fate, Range, Rating, Track

HAZARD_RATING = Rating.MILITARY
PER_SIZE = 2  # in a melee


@rule
def ram(state: State, ship: Ship) -> None:
    """Ruling: each ship takes a hit of the other's Size, with the dice of the other's technology level."""
    enemy = enemy_of(state, ship)
    emit(state, Event.RAMS, ship, enemy.index)
    take_hit(state, enemy, roll_damage(state, ship, ship.technology), ship.size, Cause.HIT, False)
    take_hit(state, ship, roll_damage(state, enemy, enemy.technology), enemy.size, Cause.HIT, False)


@rule
def enter_hazard(state: State, ship: Ship) -> None:
    """Ruling: a Military hit, with the dice of the ship's own technology level. It then knows of the hazard."""
    emit(state, Event.BLUNDERS_INTO_HAZARD if ship.unaware else Event.ENTERS_HAZARD, ship)
    ship.unaware = False
    take_hit(state, ship, roll_damage(state, ship, ship.technology), HAZARD_RATING, Cause.HIT, False)


@rule
def melee_modifier(ship: Ship) -> int:
    return crew_rating(ship) + PER_SIZE * ship.size


@rule
def melee_roll(state: State, ship: Ship) -> int:
    modifier = cite(state, Reason.CREW, crew_rating(ship)) + cite(state, Reason.SIZE, PER_SIZE * ship.size)
    return d20(state, Purpose.MELEE, ship.index, FLAT, modifier, NO_DC)


@rule
def melee(state: State) -> None:
    """Ruling: the loser of an opposed roll takes a level of crew damage, and is captured if that is its last."""
    margin = melee_roll(state, state.ships[0]) - melee_roll(state, state.ships[1])
    if margin == 0:
        emit(state, Event.TIED_MELEE, state.ships[0])
        return
    loser = state.ships[int(margin > 0)]
    emit(state, Event.LOSES_MELEE, loser)
    worsen(state, loser, Track.CREW)
    if crew_levels(loser) == 0:
        loser.fate = Fate.CAPTURED
        emit(state, Event.MEETS_FATE, loser, Fate.CAPTURED)


@rule
def board(state: State, ship: Ship) -> None:
    """Ruling: the first melee is fought at once, before the enemy can try to break off."""
    emit(state, Event.BOARDS, ship, 1 - ship.index)
    state.range = Range.BOARDING
    melee(state)
