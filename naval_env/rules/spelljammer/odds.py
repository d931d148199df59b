"""The odds of the rules' rolls, for captains, observations and stat blocks."""

from naval_env.core.odds import attack_faces
from naval_env.core.rule import rule
from naval_env.rules.spelljammer.state import Ship, Weapon
from naval_env.rules.spelljammer.weapons import reload_time

DAMAGE_UNIT = 800  # mean damage is kept whole: 20 faces of each of two d20s, and half points
_WHOLE = 2520
_ONCE_IN = (0, *(_WHOLE // rounds for rounds in range(1, 21)))  # a table, since dividing is slow


@rule
def mean_damage(ship: Ship, weapon: Weapon, target: Ship, apart: int) -> int:
    """Of one shot from this many hexes, in DAMAGE_UNITs, with misses included and critical hits not."""
    faces = attack_faces(ship.quality + weapon.specialist, target.armor_class)
    doubled = max(0, weapon.dice * (weapon.sides + 1) + 2 * weapon.bonus)
    return doubled * faces * (faces if ship.groundlings and apart > 0 else 20)


@rule
def firepower(ship: Ship, target: Ship, apart: int) -> float:
    """Mean damage a round, with the hands that its weapons have now."""
    total = 0
    for index in range(ship.weapon_count):
        weapon = ship.weapons[index]
        if weapon.hands > 0 and apart <= weapon.range:
            total += mean_damage(ship, weapon, target, apart) * _ONCE_IN[reload_time(weapon) + 1]
    return total * (1 / (_WHOLE * DAMAGE_UNIT))


@rule
def ramming_faces(ship: Ship, target: Ship) -> int:
    return attack_faces(ship.proficiency + ship.quality, target.armor_class)


@rule
def rounds_until_ready(ship: Ship, weapon: Weapon) -> int:
    """For a weapon that has hands: 0 if it can fire in this round, 1 if in the next, and so on."""
    if weapon.fired or reload_time(weapon) == 0:
        return weapon.fired * (reload_time(weapon) + 1)
    return 0 if weapon.loaded else max(1, reload_time(weapon) - weapon.rounds_loading) + ship.shaken
