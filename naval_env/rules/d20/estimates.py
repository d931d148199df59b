"""The scripted captains' guesses. A harm is the share of a ship's remaining fight that something takes out of it."""

import math

from naval_env.core.objectives import Outcome, worth
from naval_env.core.odds import opposed_chance
from naval_env.core.rule import rule
from naval_env.rules.d20.chart import MARGINS
from naval_env.rules.d20.collisions import melee_modifier
from naval_env.rules.d20.gunnery import armament, bears
from naval_env.rules.d20.odds import hitting_faces, mean_damage, mean_effects
from naval_env.rules.d20.ratings import can_steer, crew_levels, is_drifting, maneuver_modifier, speed_modifier
from naval_env.rules.d20.repairs import stopgaps_left
from naval_env.rules.d20.state import Ship
from naval_env.rules.d20.terms import (
    ARC_COUNT,
    DAMAGE_DICE,
    NONE,
    PRIMARY_ARCS,
    SECONDARY_ARCS,
    WEAPON_COUNT,
    WORST,
    Option,
    Track,
    Weapon,
)

PATCH = 10  # hit points that an unused repair is taken to be worth
OTHER_TRACKS = 0.01  # the harm of a special effect, apart from the sixths that fall on the crew and the environment
CONCENTRATED = 1.3  # a torpedo's harm, against a Capital arc's
PRUDENCE = 0.6  # it rates its odds this much lower, since an escape takes several rounds of luck
NO_ROLL = 10  # about what a ship loses by having no Maneuver roll
TRIFLE = 0.002  # what even a ship with no weapons might do in a round


@rule
def hull_harm(target: Ship, artillery: int, rating: int) -> float:
    return mean_damage(target, artillery, rating) / (max(1, target.hit_points) + PATCH * stopgaps_left(target))


@rule
def special_harm(target: Ship, rating: int) -> float:
    levels = max(1, crew_levels(target)) + min(2.0, target.hero_hit_points / 40)
    leaks = max(1, WORST - target.damage[Track.ENVIRONMENT])
    return mean_effects(rating) * ((levels + leaks) / (6 * levels * leaks) + OTHER_TRACKS)


@rule
def hit_harm(target: Ship, artillery: int, rating: int) -> float:
    """Hit points and special damage race to end the fight, so the quicker of them counts for most."""
    hull, special = hull_harm(target, artillery, rating), special_harm(target, rating)
    return min(1.0, math.sqrt(hull * hull + special * special))


@rule
def weight(ship: Ship, weapon: int) -> int:
    """Ranks a ship's weapons without the cost of working out their harm."""
    return armament(ship, weapon) * (DAMAGE_DICE[ship.artillery[weapon]] + (5 if weapon == Weapon.TORPEDO else 2))


@rule
def best_weapon(ship: Ship, arcs: int) -> int:
    """Or NONE."""
    best, most = NONE, 0
    for weapon in range(WEAPON_COUNT):
        if bears(weapon, arcs) and weight(ship, weapon) > most:
            best, most = weapon, weight(ship, weapon)
    return best


@rule
def weakest_arc(ship: Ship) -> int:
    weakest, least = 0, weight(ship, 0)
    for arc in range(1, ARC_COUNT):
        heaviest = max(weight(ship, arc), weight(ship, Weapon.TORPEDO) * (arc == Weapon.BOW))
        if heaviest < least:
            weakest, least = arc, heaviest
    return weakest


@rule
def best_harm(ship: Ship, enemy: Ship, arcs: int) -> float:
    """Of a shot from one of these arcs."""
    weapon = best_weapon(ship, arcs)
    if weapon == NONE:
        return 0.0
    chance = hitting_faces(ship, enemy) * (CONCENTRATED / 20 if weapon == Weapon.TORPEDO else 1 / 20)
    return chance * hit_harm(enemy, ship.artillery[weapon], armament(ship, weapon))


@rule
def ram_gain(ship: Ship, enemy: Ship) -> float:
    return hit_harm(enemy, ship.technology, ship.size) - hit_harm(ship, enemy.technology, enemy.size)


@rule
def melee_gain(ship: Ship, enemy: Ship) -> float:
    """Of one melee: the harm done less the harm taken."""
    lead = melee_modifier(ship) - melee_modifier(enemy)
    return opposed_chance(lead) / max(1, crew_levels(enemy)) - opposed_chance(-lead) / max(1, crew_levels(ship))


@rule
def melees(ship: Ship, enemy: Ship) -> float:
    """How many a boarder may expect before the enemy breaks off or gives in."""
    parts = 0.0 if is_drifting(enemy) else opposed_chance(speed_modifier(enemy) - speed_modifier(ship))
    return min(1 / (parts + TRIFLE), 1.0 + crew_levels(enemy))


@rule
def reaches(lead: int, option: int) -> float:
    """The chance of winning a Maneuver check by enough for this option."""
    return opposed_chance(lead + 1 - MARGINS[option])


@rule
def gun_harm(ship: Ship, enemy: Ship) -> float:
    """Of its usual shot. Torpedoes run out."""
    return max(best_harm(ship, enemy, PRIMARY_ARCS), best_harm(ship, enemy, SECONDARY_ARCS) / 3)


@rule
def pace(ship: Ship, enemy: Ship) -> float:
    """The harm that it does in a round. Only the better-armed ship takes the options in which both fire freely."""
    guns = gun_harm(ship, enemy)
    lead = maneuver_modifier(ship) - maneuver_modifier(enemy) + NO_ROLL * (can_steer(ship) - can_steer(enemy))
    better = lead if guns >= gun_harm(enemy, ship) else -lead
    shots = reaches(better, Option.EXCHANGE_OF_FIRE) - reaches(better, Option.SELECTIVE_FIRE)
    shots += reaches(lead, Option.SELECTIVE_FIRE) + reaches(lead, Option.UNANSWERED_DOUBLE_FIRE)
    answers = reaches(-lead, Option.SELECTIVE_FIRE) - reaches(-lead, Option.SWIFT_ATTACK)
    boarding = max(0.0, melee_gain(ship, enemy)) * reaches(lead, Option.CLOSE_UNDER_BOTH) / 2
    return guns * shots + answers * best_harm(ship, enemy, 1 << weakest_arc(ship)) + boarding + TRIFLE


@rule
def wants_out(ship: Ship, enemy: Ship) -> bool:
    """Whether an escape is worth as much to it as fighting on."""
    won, lost, away = worth(ship, Outcome.ENEMY_DEFEATED), worth(ship, Outcome.DEFEATED), worth(ship, Outcome.ESCAPED)
    if away <= lost or away >= won:
        return away > lost
    odds = PRUDENCE * pace(ship, enemy) / pace(enemy, ship)
    return away >= (odds * won + lost) / (odds + 1)


@rule
def appetite(ship: Ship, enemy: Ship) -> float:
    """What harm by gunfire is worth to it, where harm by boarding is worth 1: less if it wants a prize."""
    lost, taken = worth(ship, Outcome.DEFEATED), worth(ship, Outcome.ENEMY_CAPTURED)
    sunk, disabled = worth(ship, Outcome.ENEMY_SUNK), worth(ship, Outcome.ENEMY_DEFEATED)
    if taken <= max(lost, min(sunk, disabled)):
        return 1.0
    hull = hull_harm(enemy, ship.technology, 1)
    sinks = hull / (hull + special_harm(enemy, 1))
    otherwise = (3 * lost + taken) / 4  # holding out for a capture is still worth something
    return max(0.0, sinks * sunk + (1 - sinks) * disabled - otherwise) / (taken - otherwise)
