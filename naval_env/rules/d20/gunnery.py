"""Arcs and their armament, the attack roll, and what a hit does."""

from naval_env.core.dice import FLAT, NO_DC, die, hits, roll
from naval_env.core.events import cite, emit
from naval_env.core.rule import rule
from naval_env.rules.d20.events import Event, Purpose, Reason
from naval_env.rules.d20.hero import settle_crew_hits, wound_hero
from naval_env.rules.d20.ratings import crew_rating, enemy_of
from naval_env.rules.d20.special_damage import Cause, suffer_effects
from naval_env.rules.d20.state import Ship, State
from naval_env.rules.d20.terms import CRIPPLING, DAMAGE_DICE, WORST, Rating, Track, Weapon

NOT_PROFICIENT = -4
# How many special effects a hit has: a row for each Rating from Minimal up, and in it each face of a d6.
EFFECTS = (
    *(0, 0, 0, 0, 1, 2),
    *(0, 0, 1, 1, 2, 2),
    *(0, 1, 1, 2, 2, 3),
    *(0, 1, 2, 2, 3, 4),
    *(0, 1, 2, 3, 4, 5),
)


@rule
def rating_of(weapons: int) -> int:
    """Ruling: four weapons, which the source leaves out, are Minimal."""
    return int(weapons > 0) + int(weapons > 4) + int(weapons > 8) + int(weapons > 16) + int(weapons > 32)


@rule
def arc_of(weapon: int) -> int:
    """Ruling: a torpedo is launched from the bow, in place of that arc's fire."""
    return Weapon.BOW if weapon == Weapon.TORPEDO else weapon


@rule
def has_failed(ship: Ship, arc: int) -> bool:
    if arc < Weapon.BOW:
        return arc == ship.failed_primary or ship.damage[Track.WEAPONS] >= CRIPPLING
    return arc == ship.failed_secondary or ship.damage[Track.WEAPONS] == WORST


@rule
def has_ammunition(ship: Ship) -> bool:
    return ship.damage[Track.CARGO] < CRIPPLING or ship.ammunition > 0


@rule
def armament(ship: Ship, weapon: int) -> int:
    """The Rating that it fires at now. Ruling: weapons damage adds up, so its first level silences a Minimal arc."""
    if ship.weapons[weapon] == 0 or has_failed(ship, arc_of(weapon)) or not has_ammunition(ship):
        return Rating.NONE
    whole = Rating.CAPITAL if weapon == Weapon.TORPEDO else rating_of(ship.weapons[weapon])
    return whole - int(ship.damage[Track.WEAPONS] > 0)


@rule
def bears(weapon: int, arcs: int) -> bool:
    return (arcs >> arc_of(weapon)) & 1 == 1


@rule
def can_fire(ship: Ship, weapon: int, arcs: int) -> bool:
    return bears(weapon, arcs) and armament(ship, weapon) > Rating.NONE


@rule
def attack_modifier(ship: Ship) -> int:
    return ship.base_attack_bonus + crew_rating(ship) + (0 if ship.gunnery_proficiency else NOT_PROFICIENT)


@rule
def roll_damage(state: State, ship: Ship, artillery: int) -> int:
    return roll(state, Purpose.DAMAGE, ship.index, DAMAGE_DICE[artillery], 6, FLAT, 0, NO_DC)


@rule
def take_hit(state: State, ship: Ship, base_damage: int, rating: int, cause: int, critical: bool) -> None:
    """Hardness is multiplied as the damage is. Ruling: special effects follow even if it stops all the damage."""
    damage = max(0, base_damage - ship.hardness) * rating
    ship.hit_points = max(0, ship.hit_points - damage)
    if damage > 0:
        emit(state, Event.DAMAGED, ship, base_damage, ship.hardness, rating, damage, ship.hit_points)
    else:
        emit(state, Event.UNDAMAGED, ship, base_damage, ship.hardness)
    if critical:
        emit(state, Event.CRITICAL_HIT, ship)
        if ship.hero_hit_points > 0:
            wound_hero(state, ship, base_damage)
    if ship.hit_points == 0:
        return
    count = EFFECTS[(rating - 1) * 6 + die(state, Purpose.EFFECTS, ship.index, 6) - 1]
    emit(state, Event.EFFECTS, ship, count, rating)
    ship.base_damage = base_damage
    suffer_effects(state, ship, count, cause)
    settle_crew_hits(state, ship)


@rule
def fire(state: State, ship: Ship, weapon: int) -> None:
    """Ruling: a natural 20 is a critical hit, with no roll to confirm it."""
    target, rating, is_torpedo = enemy_of(state, ship), armament(ship, weapon), weapon == Weapon.TORPEDO
    emit(state, Event.FIRES, ship, weapon, rating, DAMAGE_DICE[ship.artillery[weapon]], target.index)
    ship.weapons[weapon] -= is_torpedo
    modifier = cite(state, Reason.BASE_ATTACK, ship.base_attack_bonus) + cite(state, Reason.CREW, crew_rating(ship))
    modifier += cite(state, Reason.NOT_PROFICIENT, 0 if ship.gunnery_proficiency else NOT_PROFICIENT)
    natural = roll(state, Purpose.ATTACK, ship.index, 1, 20, FLAT, modifier, target.armor_class)
    if hits(natural, modifier, target.armor_class):
        cause = Cause.TORPEDO if is_torpedo else Cause.HIT
        take_hit(state, target, roll_damage(state, ship, ship.artillery[weapon]), rating, cause, natural == 20)
