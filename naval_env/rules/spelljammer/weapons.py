"""Loading, and firing as a reaction."""

from naval_env.core.dice import FLAT, NO_DC, edge_of, hits, roll
from naval_env.core.events import because, cite, emit
from naval_env.core.rule import rule
from naval_env.rules.spelljammer.crews import clear_loading, missing, reload_time, rounds_done, rounds_to_load
from naval_env.rules.spelljammer.damage import take_hit
from naval_env.rules.spelljammer.events import Event, Purpose, Reason
from naval_env.rules.spelljammer.state import Fate, Ship, State, Weapon, enemy_of


@rule
def is_ready(weapon: Weapon) -> bool:
    """Ruling: each weapon has one reaction a round, and needs at least one hand to fire it."""
    return weapon.hands > 0 and not weapon.fired and (weapon.loaded or reload_time(weapon) == 0)


@rule
def can_fire(state: State, weapon: Weapon) -> bool:
    """Ruling: every weapon bears all round."""
    return is_ready(weapon) and state.distance <= weapon.range


@rule
def has_shot(state: State, ship: Ship) -> bool:
    return state.distance <= ship.longest_range and shots(state, ship) > 0


@rule
def shots(state: State, ship: Ship) -> int:
    count = 0
    for index in range(ship.weapon_count):
        count += can_fire(state, ship.weapons[index])
    return count


@rule
def fire(state: State, ship: Ship, index: int) -> None:
    """Ruling: groundlings have disadvantage on any shot out of their own hex."""
    weapon, target = ship.weapons[index], enemy_of(state, ship)
    weapon.loaded, weapon.fired = False, True
    clear_loading(weapon)
    emit(state, Event.FIRES, ship, index, state.distance, target.index)
    edge = edge_of(False, because(state, Reason.GROUNDLINGS, ship.groundlings and state.distance > 0))
    modifier = cite(state, Reason.CREW_QUALITY, ship.quality) + cite(state, Reason.SPECIALIST, weapon.specialist)
    natural = roll(state, Purpose.ATTACK, ship.index, 1, 20, edge, modifier, target.armor_class)
    if hits(natural, modifier, target.armor_class):
        rolled = roll(state, Purpose.DAMAGE, ship.index, weapon.dice, weapon.sides, FLAT, weapon.bonus, NO_DC)
        take_hit(state, target, max(0, rolled + weapon.bonus), int(natural >= weapon.critical))


@rule
def fire_all(state: State, ship: Ship) -> None:
    for index in range(ship.weapon_count):
        if can_fire(state, ship.weapons[index]) and enemy_of(state, ship).fate == Fate.FIGHTING:
            fire(state, ship, index)


@rule
def load(state: State, ship: Ship) -> None:
    """At the end of a round. Ruling: a weapon with nobody at it is not loaded, nor is any on a shaken ship."""
    finished = 0
    for index in range(ship.weapon_count):
        weapon = ship.weapons[index]
        if weapon.hands > 0 and not (weapon.loaded or weapon.fired or ship.shaken):
            if rounds_to_load(weapon, missing(weapon)) > 1:
                weapon.rounds_loading = rounds_done(weapon, missing(weapon)) + 1
                weapon.short_by = missing(weapon)
            else:
                weapon.loaded = True
                clear_loading(weapon)
                finished |= 1 << index
        weapon.fired = False
    if finished:
        emit(state, Event.LOADED, ship, finished)
    if ship.shaken:
        emit(state, Event.NOT_LOADING, ship)
    ship.shaken = False
