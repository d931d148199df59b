"""The position as a picture."""

from naval_env.core.wording import counted
from naval_env.drawing import Card, Scene, Tone, Track
from naval_env.rules.chase.sheet.models import Sheet
from naval_env.rules.chase.ships import (
    armor_class,
    crew_quality,
    damage_to,
    hands,
    is_underwater,
    officer_to_act,
    orders_a_round,
    speed,
    works,
)
from naval_env.rules.chase.state import Ship, State
from naval_env.rules.chase.terms import MARKS, NONE, UNDERWATER_RANGE, Fate, Hold, Part
from naval_env.rules.chase.text.stat_block import conditions, heading, setting, stores
from naval_env.rules.chase.text.words import part_name, post
from naval_env.sheets.base import ship_names
from naval_env.sheets.objectives import objective_name


def scene(state: State, sheet: Sheet) -> Scene:
    if is_underwater(state):
        marks = [mark for mark in MARKS if mark <= max(UNDERWATER_RANGE, state.distance)]
    else:
        marks = [mark for mark in MARKS if mark != MARKS[1]]
    cards = [_card(state, sheet, ship, marks.index(state.distance)) for ship in state.ships]
    return Scene(heading(state), f"Chase rules; {setting(state)}", [f"{mark} ft" for mark in marks], cards)


def _track(label: str, value: int, most: int) -> Track:
    return Track(label, value, most, "good" if 2 * value > most else "bad")


def _weapon_row(sheet: Sheet, ship: Ship, slot: int) -> tuple[str, str, Tone]:
    weapon, part = ship.weapons[slot], Part.WEAPON_0 + slot
    label = f"{part_name(sheet, ship.index, part).capitalize()}: {weapon.count} at {weapon.damage_dice}d10"
    if not works(ship, part):
        return label, "out of action", "bad"
    left = f"{ship.components[part].hit_points} hit points, {counted(weapon.ammunition, 'shot')}"
    can_fire = weapon.ammunition and not weapon.volleys
    return label, "fired, " * bool(weapon.volleys) + left, "good" if can_fire else "plain"


def _card(state: State, sheet: Sheet, ship: Ship, band: int) -> Card:
    hull, drive = ship.components[Part.HULL], ship.components[Part.PROPULSION]
    acting = state.to_move == ship.index and state.turn != NONE
    turn = f"the {post(officer_to_act(state).role)} is to act" if acting else ""
    return Card(
        ship_names(sheet)[ship.index],
        f"{objective_name(sheet.ships[ship.index])} · AC {armor_class(ship, Part.HULL)}"
        f" · Damage Threshold {hull.damage_threshold} · Crew Quality {crew_quality(ship):+}",
        band,
        [
            _track("Hull", hull.hit_points, hull.max_hit_points),
            _track(part_name(sheet, ship.index, Part.PROPULSION).capitalize(), drive.hit_points, drive.max_hit_points),
            _track("Crew", hands(ship), ship.crew),
            Track("Orders", ship.orders_left, max(ship.orders_left, orders_a_round(ship)), "water"),
        ],
        [
            *(_weapon_row(sheet, ship, slot) for slot, weapon in enumerate(ship.weapons) if weapon.count),
            (f"Stores: {stores(ship)}", turn, "warning"),
        ],
        conditions(state, sheet, ship),
        caption=Fate(ship.fate).label if ship.fate else f"speed {speed(state, ship)} ft",
        fleeing=ship.fleeing,
        grappled=state.hold != Hold.FREE and ship.index == 1,
        burning=ship.fire > 0,
        torn_sails=4 * damage_to(ship, Part.PROPULSION) >= drive.max_hit_points,
        sinking=ship.fate == Fate.SUNK or (ship.holed and not ship.fate),
        beaten=ship.fate in (Fate.SUNK, Fate.CAPTURED),
    )
