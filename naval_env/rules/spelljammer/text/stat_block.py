"""Ships and positions as text."""

from naval_env.core.wording import counted
from naval_env.rules.spelljammer.movement import speed_change
from naval_env.rules.spelljammer.ramming import tens_of_tons
from naval_env.rules.spelljammer.sheet.models import CLASSES, Sheet
from naval_env.rules.spelljammer.state import NONE, Helm, Phase, Quality, Ram, Ship, State, Weapon
from naval_env.rules.spelljammer.text.phrases import (
    conditions,
    damage_dice,
    heading,
    weapon_name,
    weapon_state,
    weapons_of,
    whereabouts,
)
from naval_env.sheets.base import ship_names
from naval_env.sheets.objectives import objective_name

_TURNING = (
    "one free turn a hex, to any facing",
    *["two turns a hex"] * 2,
    *["one turn a hex"] * 2,
    "one turn a hex, after moving",
)


def _condition(ship: Ship) -> str:
    tracks = f"{ship.hull}/{ship.max_hull} hull, {ship.crew}/{ship.max_crew} crew"
    return ", ".join([tracks, whereabouts(ship), *(label for label, _ in conditions(ship))])


def whose_turn(state: State, sheet: Sheet) -> str:
    if state.ending or state.initiative == NONE:
        return ""
    left = f", with {state.sr_left} SR left" * (state.phase > Phase.SPEED and not state.grappled)
    return f"the turn of {ship_names(sheet)[state.turn]}{left}"


def status(state: State, sheet: Sheet) -> str:
    lines = ["; ".join(filter(None, [heading(state), whose_turn(state, sheet)]))]
    for name, ship in zip(ship_names(sheet), state.ships, strict=True):
        lines.append(f"{name}: {_condition(ship)}")
        for index, weapon in enumerate(weapons_of(ship)):
            named = weapon_name(sheet, ship.index, index)
            lines.append(f"  {named}, range {weapon.range}: {weapon_state(ship, weapon)[0]}")
    return "\n".join(lines)


def _weapon(ship: Ship, weapon: Weapon) -> str:
    critical = "" if weapon.critical > 20 else f", critical on {weapon.critical}{'-20' * (weapon.critical < 20)}"
    return (
        f"{ship.quality + weapon.specialist:+} to hit, range {weapon.range}, {damage_dice(weapon)} damage{critical}, "
        f"ROF 1/{weapon.rate_of_fire}, crew {weapon.crew}; {weapon_state(ship, weapon)[0]}"
    )


def stat_block(state: State, sheet: Sheet, index: int) -> str:
    ship = state.ships[index]
    ram = f"{ship.proficiency + ship.quality:+} to hit, {tens_of_tons(ship.tons)} damage for each point of relative SR"
    lines = [
        sheet.ships[index].description,
        f"Objective: {objective_name(sheet.ships[index])}",
        f"{counted(ship.tons, 'ton')}, {counted(ship.max_hull, 'hull point')}, AC {ship.armor_class}",
        f"{Helm(ship.helm).label.title()} helm, SR {ship.max_ship_rating}, MC {CLASSES[ship.maneuverability]}: "
        f"{_TURNING[ship.maneuverability]}; speed changes by up to {speed_change(ship)}",
        f"Crew {ship.max_crew}, {Quality(ship.quality).label} ({ship.quality:+}), "
        f"with {counted(ship.sailors, 'sailor')} and {counted(ship.hooks, 'hook')}",
        f"{Ram(ship.ram).label.title()} ram: {ram}" if ship.ram else "No ram",
        *(f"{weapon_name(sheet, index, at)}: {_weapon(ship, weapon)}" for at, weapon in enumerate(weapons_of(ship))),
        f"Now: {_condition(ship)}",
    ]
    return "\n  ".join([ship_names(sheet)[index], *filter(None, lines)])
