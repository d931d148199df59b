"""The odds of the rules' rolls, for captains, observations and stat blocks."""

from naval_env.core.odds import attack_faces
from naval_env.core.rule import rule
from naval_env.rules.spelljammer.crews import missing, rate_weapons, reload_time, rounds_to_load
from naval_env.rules.spelljammer.hexes import measure
from naval_env.rules.spelljammer.state import Ship, State, Weapon, enemy_of


@rule
def mean_damage(ship: Ship, weapon: Weapon, target: Ship, apart: int) -> int:
    """Of one shot from this many hexes, in DAMAGE_UNITs, with misses included and critical hits not."""
    faces = attack_faces(ship.quality + weapon.specialist, target.armor_class)
    doubled = max(0, weapon.dice * (weapon.sides + 1) + 2 * weapon.bonus)
    return doubled * faces * (faces if ship.groundlings and apart > 0 else 20)


@rule
def take_stock(state: State) -> None:
    """Work out, for a new position, what the state keeps although it follows from the rest."""
    measure(state)
    for index in range(2):
        ship = state.ships[index]
        for at in range(ship.weapon_count):
            ship.weapons[at].mean_damage = mean_damage(ship, ship.weapons[at], enemy_of(state, ship), 1)
        rate_weapons(ship)


@rule
def ramming_faces(ship: Ship, target: Ship) -> int:
    return attack_faces(ship.proficiency + ship.quality, target.armor_class)


@rule
def rounds_until_ready(ship: Ship, weapon: Weapon) -> int:
    """For a weapon that has hands: 0 if it can fire in this round, 1 if in the next, and so on."""
    if weapon.fired or reload_time(weapon) == 0:
        return weapon.fired * (reload_time(weapon) + 1)
    return 0 if weapon.loaded else rounds_to_load(weapon, missing(weapon)) + ship.shaken
