"""Firing position, a roll for each gun, and damage."""

from naval_env.core.dice import FLAT, NO_DC, edge_of, hits, roll
from naval_env.core.events import because, cite, emit
from naval_env.core.rule import rule
from naval_env.rules.lite.chase import enemy_of, is_long_range, is_out_of_range, is_slowed, speed
from naval_env.rules.lite.events import Event, Purpose, Reason
from naval_env.rules.lite.state import Course, Ship, State

DAMAGE_DIE = 10


@rule
def guns_served(ship: Ship, broadside: bool) -> int:
    """Each gunner fires one gun. The main deck's point anywhere, and one side's bear only in a broadside."""
    return min(ship.gunners, ship.main_deck_guns + ship.guns_per_side * broadside)


@rule
def attack(state: State, ship: Ship, target: Ship) -> bool:
    """Ruling: long firing range gives disadvantage."""
    edge = edge_of(False, because(state, Reason.LONG_RANGE, is_long_range(state)))
    modifier = cite(state, Reason.INTELLIGENCE, ship.intelligence)
    natural = roll(state, Purpose.ATTACK, ship.index, 1, 20, edge, modifier, target.armor_class)
    return hits(natural, modifier, target.armor_class)


@rule
def take_damage(state: State, ship: Ship, damage: int) -> None:
    """Ruling: the Damage Threshold is set against a round's total, not against each gun."""
    if damage < ship.damage_threshold:
        emit(state, Event.BELOW_THRESHOLD, ship, damage, ship.damage_threshold)
    else:
        lose_hit_points(state, ship, damage)


@rule
def lose_hit_points(state: State, ship: Ship, damage: int) -> None:
    was_slowed = is_slowed(ship)
    ship.hit_points = max(0, ship.hit_points - damage)
    emit(state, Event.DAMAGED, ship, damage, ship.hit_points)
    if is_slowed(ship) and not was_slowed and ship.hit_points > 0 and speed(state, ship) > 0:
        emit(state, Event.SLOWED, ship)


@rule
def fire(state: State, ship: Ship) -> None:
    """Ruling: a broadside needs a ship that began the round in position, and keeps it."""
    guns = guns_served(ship, ship.in_position and ship.declared == Course.POSITION)
    if guns == 0 or is_out_of_range(state):
        return
    emit(state, Event.FIRES, ship, guns_served(ship, False), guns - guns_served(ship, False), 1 - ship.index)
    target, struck = enemy_of(state, ship), 0
    for _ in range(guns):
        struck += attack(state, ship, target)
    if struck == 0:
        emit(state, Event.ALL_MISS, ship)
    else:
        take_damage(state, target, roll(state, Purpose.DAMAGE, ship.index, struck, DAMAGE_DIE, FLAT, 0, NO_DC))


@rule
def take_position(state: State, ship: Ship, began_in_range: bool) -> None:
    """Ruling: a whole round in range earns the position, whoever won the contest. Any other course gives it up."""
    earned = ship.declared == Course.POSITION and ship.crew > 0 and began_in_range and not is_out_of_range(state)
    if earned != ship.in_position:
        emit(state, Event.TAKES_POSITION if earned else Event.LOSES_POSITION, ship)
    ship.in_position = earned
