"""Ships and positions as text, with no secrets."""

from naval_env.core.wording import counted
from naval_env.drawing import Tone
from naval_env.rules.d20.collisions import melee_modifier
from naval_env.rules.d20.gunnery import arc_of, armament, attack_modifier, has_ammunition, has_failed
from naval_env.rules.d20.odds import mean_damage
from naval_env.rules.d20.ratings import crew_rating, enemy_of, maneuver_modifier, speed_modifier
from naval_env.rules.d20.repairs import repair_limit, repair_modifier, stopgaps_left
from naval_env.rules.d20.sheet.models import Sheet
from naval_env.rules.d20.state import Ship, State
from naval_env.rules.d20.terms import (
    DAMAGE_DICE,
    QUALITY_MODIFIERS,
    TRACKS,
    WEAPONS,
    Ending,
    Fate,
    Option,
    Phase,
    Quality,
    Track,
    Weapon,
)
from naval_env.rules.d20.text.words import LEVELS, RANGES, rating_name
from naval_env.sheets.base import ship_names
from naval_env.sheets.objectives import objective_name


def heading(state: State) -> str:
    if state.ending:
        return f"Over in round {state.round}: {Ending(state.ending).label.replace('-', ' ')}"
    return f"Round {state.round} of {state.round_limit}: {RANGES[state.range]}"


def doing(state: State, ship: Ship) -> str:
    """Its part in the round so far, if it has one."""
    if state.phase == Phase.OPTION and ship.index == state.victor:
        return f"wins by {state.margin}"
    if state.phase == Phase.ENGAGEMENT and ship.index == state.victor:
        return Option(state.option).words.partition(",")[0]
    return "repairing" * (state.phase >= Phase.REPAIR and ship.index == state.to_move)


def conditions(ship: Ship) -> list[tuple[str, Tone]]:
    """The worst first."""
    found: list[tuple[str, Tone]] = []
    if ship.fate != Fate.FIGHTING:
        found.append((Fate(ship.fate).label, "plain" if ship.fate == Fate.ESCAPED else "bad"))
    for track in sorted(Track, key=lambda track: -ship.damage[track]):
        if level := ship.damage[track]:
            tone: Tone = "water" if track == Track.ENVIRONMENT else "bad" if level > 2 else "warning"
            found.append((f"{TRACKS[track]} {level}: {LEVELS[track][level - 1]}", tone))
    if ship.ammunition:
        found.append((f"ammunition for {counted(ship.ammunition, 'round')}", "bad"))
    if ship.unaware:
        found.append(("unaware of the hazard", "plain"))
    return found


def firepower(ship: Ship, weapon: int) -> str:
    if rating := armament(ship, weapon):
        return f"{rating_name(rating)}, {DAMAGE_DICE[ship.artillery[weapon]]}d6 x {rating}"
    if not ship.weapons[weapon]:
        return "no weapons"
    return "failed" if has_failed(ship, arc_of(weapon)) else "silenced" if has_ammunition(ship) else "no ammunition"


def _condition(ship: Ship) -> str:
    parts = [f"{ship.hit_points}/{ship.max_hit_points} hit points", f"{counted(stopgaps_left(ship), 'repair')} left"]
    parts += [f"hero {ship.hero_hit_points}/{ship.max_hero_hit_points}"] * (ship.max_hero_hit_points > 0)
    return "; ".join([", ".join(parts), *(label for label, _ in conditions(ship))])


def status(state: State, sheet: Sheet) -> str:
    lines = [heading(state) + ", near a hazard" * state.hazard]
    for name, ship in zip(ship_names(sheet), state.ships, strict=True):
        part = doing(state, ship)
        lines.append(f"{name}{f' ({part})' * bool(part)}: {_condition(ship)}")
    return "\n".join(lines)


def _weapon(ship: Ship, enemy: Ship, weapon: int) -> str:
    count, rating = ship.weapons[weapon], armament(ship, weapon)
    arc = f"{WEAPONS[weapon].title()}: {counted(count, 'weapon')}"
    what = f"Torpedoes: {count}" if weapon == Weapon.TORPEDO else arc
    mean = f", {mean_damage(enemy, ship.artillery[weapon], rating):.0f} a hit on this enemy" * (rating > 0)
    return f"{what}, {firepower(ship, weapon)}{mean}"


def stat_block(state: State, sheet: Sheet, index: int) -> str:
    ship = state.ships[index]
    qualities = {key: Quality(getattr(ship, key)) for key in ("speed", "maneuver", "crew")}
    lines = [
        sheet.ships[index].description,
        f"Objective: {objective_name(sheet.ships[index])}",
        f"Technology level {ship.technology + 1}, {rating_name(ship.size)} size: hit points {ship.max_hit_points}, "
        f"hardness {ship.hardness}, AC {ship.armor_class}",
        ", ".join(f"{key} {each.label} ({QUALITY_MODIFIERS[each]:+})".title() for key, each in qualities.items()),
        f"Ship Handling {ship.ship_handling:+}, Tactics {ship.tactics:+}, Piloting {ship.piloting:+} "
        f"({'a dedicated pilot' if ship.dedicated_pilot else 'the commander steers'})",
        f"Checks now: Maneuver {maneuver_modifier(ship):+}, Speed {speed_modifier(ship):+}, "
        f"attack {attack_modifier(ship):+}, melee {melee_modifier(ship):+}, repair {repair_modifier(ship, False):+} "
        f"(harder after {repair_limit(ship)}), weathering a storm {ship.ship_handling + 2 * crew_rating(ship):+}",
        *(_weapon(ship, enemy_of(state, ship), weapon) for weapon in Weapon if ship.weapons[weapon]),
        f"Hero: {ship.max_hero_hit_points} hit points, repair {ship.hero_repair:+}" * (ship.max_hero_hit_points > 0),
        f"Now: {_condition(ship)}",
    ]
    return "\n  ".join([ship_names(sheet)[index], *filter(None, lines)])
