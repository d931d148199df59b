"""What a sheet may say, but its author probably did not mean."""

from collections.abc import Iterator

from naval_env.core.objectives import MIRRORED
from naval_env.core.state import side_of
from naval_env.rules.hybrid.actions import Helm
from naval_env.rules.hybrid.characters import salvo_against
from naval_env.rules.hybrid.damage import integrity_damage
from naval_env.rules.hybrid.sheet.models import Sheet
from naval_env.rules.hybrid.ships import contact_of, has, is_fighting, maneuver_of, ram_salvo, speed, total_salvo
from naval_env.rules.hybrid.state import Battery, Officer, Ship, State
from naval_env.rules.hybrid.terms import CRUSHING_SALVO, Damage, DamageType, Phase, Range
from naval_env.sheets.base import ship_names
from naval_env.sheets.objectives import payoff_table

_CHECKED_MANEUVERS = (Helm.CLOSE, Helm.FLEE, Helm.EVADE, Helm.HOLD_STEADY, Helm.PARTING_SHOT, Helm.RAM, Helm.GRAPPLE)


def warnings(state: State, sheet: Sheet) -> list[str]:
    """One about a single ship begins with its key, such as `ships[0].speed`."""
    found, names = list(_of_the_fight(state, sheet)), ship_names(sheet)
    for ship in _fighting(state):
        enemies = _enemies(state, ship)
        softest = min(enemies, key=lambda enemy: enemy.damage_threshold)
        threshold = f"the Damage Threshold of {names[softest.index]}, {softest.damage_threshold}"
        own = [*_of_the_ship(state, ship), *_of_the_round(state, sheet, ship)]
        if not any(_can_shoot(state, ship, enemy) for enemy in enemies):
            own.append(f": it has no weapon that can hurt the Hull, given the range and {threshold}.")
        for at, battery in enumerate(ship.batteries[: ship.battery_count]):
            own += [f".batteries[{at}]: {slip}" for slip in _of_the_battery(battery, softest, threshold)]
        for at, officer in enumerate(ship.officers[: ship.officer_count]):
            own += [f".officers[{at}]: {slip}" for slip in _of_the_officer(officer, enemies, threshold)]
        found += [f"ships[{ship.index}]{slip}" for slip in own]
    return found


def _fighting(state: State) -> list[Ship]:
    return [ship for ship in state.ships[: state.ship_count] if is_fighting(ship)]


def _enemies(state: State, ship: Ship) -> list[Ship]:
    return [other for other in _fighting(state) if side_of(other.index) != side_of(ship.index)]


def _nearest_band(state: State, ship: Ship, enemy: Ship) -> int:
    moving = speed(state, ship) > 0 or speed(state, enemy) > 0
    return Range.SHORT if moving else contact_of(state, ship, enemy).range


def _best_attack(officer: Officer, enemy: Ship) -> int:
    return salvo_against(officer, enemy, officer.attack_dice * officer.attack_sides + officer.attack_plus)


def _can_shoot(state: State, ship: Ship, enemy: Ship) -> bool:
    band = _nearest_band(state, ship, enemy)
    salvos = [total_salvo(each) for each in ship.batteries if band <= each.max_range]
    able = (each for each in ship.officers if each.hit_points and each.attack_uses and band <= each.attack_range)
    return any(integrity_damage(salvo, enemy) for salvo in (*salvos, *(_best_attack(each, enemy) for each in able)))


def _can_ram(state: State, ship: Ship, enemy: Ship) -> bool:
    return speed(state, ship) > 0 and integrity_damage(ram_salvo(ship), enemy) > 0


def _of_the_fight(state: State, sheet: Sheet) -> Iterator[str]:
    pairs = [(ship, enemy) for ship in _fighting(state) for enemy in _enemies(state, ship)]
    if not any(_can_shoot(state, *pair) for pair in pairs):
        ways = {
            "by ramming": any(_can_ram(state, *pair) for pair in pairs),
            "by boarding": not state.boarding_ends and any(_nearest_band(state, *p) == Range.SHORT for p in pairs),
            "by a lucky critical": state.criticals and any(_has_a_shot(state, *pair) for pair in pairs),
        }
        left = " or ".join(way for way, possible in ways.items() if possible)
        yield f"Nobody can win this fight{', except ' + left if left else ''}: no weapon can hurt an enemy's Hull."
    stated = [payoff_table(ship.objective) for ship in sheet.ships]  # what a temperament does to them is meant
    for enemy in _enemies(state, state.ships[0]):
        if any(ours + stated[enemy.index][theirs] for ours, theirs in zip(stated[0], MIRRORED, strict=True)):
            yield (
                f"The objectives of ships 0 and {enemy.index} are not zero-sum, so one side's payoff does not give the "
                "other's. `fight` against `fight` and `hunt` against `run` are."
            )


def _has_a_shot(state: State, ship: Ship, enemy: Ship) -> bool:
    return any(each.crewed_weapons and _nearest_band(state, ship, enemy) <= each.max_range for each in ship.batteries)


def _of_the_ship(state: State, ship: Ship) -> Iterator[str]:
    if speed(state, ship) == 0:
        yield ": its Speed is 0, so it cannot Close, Flee or Ram."
    if ship.full_sailors < (needed := ship.sailing_crew - ship.automation):
        yield f".sailors = {ship.full_sailors}: it needs {needed}, so it is undercrewed before any loss."
    if ship.integrity == 0:
        yield ": it is Defeated as the battle starts."


def _of_the_round(state: State, sheet: Sheet, ship: Ship) -> Iterator[str]:
    entry = sheet.ships[ship.index]
    silent = "effects" not in entry.model_fields_set and not any(each.contact for each in sheet.ships)
    if state.phase != Phase.HELM and silent and maneuver_of(ship) in _CHECKED_MANEUVERS:
        yield f".declared = {entry.declared!r}: no `contact` or `effects` gives its result, so it counts as failed."


def _of_the_battery(battery: Battery, softest: Ship, threshold: str) -> Iterator[str]:
    needed, full = battery.count * battery.crew, battery.count * battery.salvo
    if battery.damage == Damage.DISABLED:
        return
    if battery.gunners < battery.crew:
        yield f"it cannot fire: one weapon needs a crew of {battery.crew}, and it has {battery.gunners}."
    elif battery.full_gunners < needed:
        yield f"its {battery.count} weapons need {needed} gunners, and it has {battery.full_gunners}, so some are idle."
    # Swivels are for the crew and the rigging, and a harpoon is for its line.
    not_for_the_hull = battery.harpoon or (battery.max_range == Range.SHORT and battery.crew <= 1)
    if not integrity_damage(full, softest) and not not_for_the_hull:
        yield f"its Salvo of {full} is below {threshold}, so only its called shots and criticals do harm."
    if battery.count > 1 and battery.salvo >= CRUSHING_SALVO:
        yield f"`salvo` is for one weapon, so the battery fires {battery.count} × {battery.salvo}."


def _of_the_officer(officer: Officer, enemies: list[Ship], threshold: str) -> Iterator[str]:
    if not (officer.stations or officer.attack_dice or officer.mending):
        yield "has no station, attack or mending, and so can only answer hazards."
    elif officer.attack_dice and all(has(enemy.immunities, officer.attack_type) for enemy in enemies):
        yield f"the enemy's Hull is immune to the attack's {DamageType(officer.attack_type).label} damage."
    elif officer.attack_dice and not any(integrity_damage(_best_attack(officer, each), each) for each in enemies):
        best = max(_best_attack(officer, enemy) for enemy in enemies)
        yield f"the attack does {best} damage at most, after any resistance, which is below {threshold}."
