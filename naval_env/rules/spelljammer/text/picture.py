"""The position as a picture."""

from naval_env.drawing import Card, Scene, Tone, Track
from naval_env.rules.spelljammer.damage import is_below_half
from naval_env.rules.spelljammer.movement import top_speed
from naval_env.rules.spelljammer.sheet.models import CLASSES, Sheet
from naval_env.rules.spelljammer.state import Fate, Quality, Ram, Ship, State
from naval_env.rules.spelljammer.text.phrases import (
    conditions,
    damage_dice,
    heading,
    speed_words,
    weapon_name,
    weapon_state,
    weapons_of,
)
from naval_env.rules.spelljammer.text.stat_block import whose_turn
from naval_env.sheets.base import ship_names
from naval_env.sheets.objectives import objective_name

_ROWS = 4  # that a card has room for


def scene(state: State, sheet: Sheet) -> Scene:
    note = "; ".join(filter(None, ["Spelljammer rules", whose_turn(state, sheet)]))
    return Scene(heading(state), note, [], [_card(state, sheet, ship) for ship in state.ships])


def _card(state: State, sheet: Sheet, ship: Ship) -> Card:
    summary = [objective_name(sheet.ships[ship.index]), f"AC {ship.armor_class}", f"MC {CLASSES[ship.maneuverability]}"]
    summary += [f"{Quality(ship.quality).label} crew", f"{Ram(ship.ram).label} ram" if ship.ram else "no ram"]
    initiative: list[tuple[str, Tone]] = [("has the initiative", "good")]
    return Card(
        ship_names(sheet)[ship.index],
        " · ".join(summary),
        tracks=[
            Track("Hull", ship.hull, ship.max_hull, "bad" if is_below_half(ship) else "good"),
            Track("Crew", ship.crew, ship.max_crew),
            Track("Speed", abs(ship.speed), top_speed(ship), "water"),
        ],
        rows=_rows(sheet, ship),
        conditions=conditions(ship) + initiative * (state.initiative == ship.index and not state.ending),
        caption=Fate(ship.fate).label if ship.fate else "" if state.grappled else speed_words(ship.speed),
        grappled=state.grappled and ship.index == 1,
        burning=ship.burning,
        torn_sails=top_speed(ship) < ship.max_ship_rating,
        sinking=ship.fate == Fate.DESTROYED,
        beaten=ship.fate in (Fate.DESTROYED, Fate.CAPTURED),
        hex=(ship.q, ship.r),
        facing=ship.facing,
        speed=ship.speed * (ship.fate != Fate.DESTROYED),
        reach=0 if ship.fate else ship.longest_range,
    )


def _rows(sheet: Sheet, ship: Ship) -> list[tuple[str, str, Tone]]:
    rows = [
        (f"{weapon_name(sheet, ship.index, at)}: {damage_dice(each)}, range {each.range}", *weapon_state(ship, each))
        for at, each in enumerate(weapons_of(ship))
    ]
    if len(rows) <= _ROWS:
        return rows
    rest = rows[_ROWS - 1 :]
    loaded = sum(tone == "good" for _, _, tone in rest)
    return [*rows[: _ROWS - 1], (f"{len(rest)} more weapons", f"{loaded} loaded", "good" if loaded else "plain")]
