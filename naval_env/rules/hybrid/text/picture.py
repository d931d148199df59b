"""A position as a picture."""

from naval_env.core.wording import counted, listed
from naval_env.drawing import Card, Scene, Track
from naval_env.rules.hybrid.damage import casualties
from naval_env.rules.hybrid.endings import is_beaten
from naval_env.rules.hybrid.helm import flees
from naval_env.rules.hybrid.sheet.models import Sheet
from naval_env.rules.hybrid.ships import (
    crew_quality,
    fires_aboard,
    handling,
    is_battered,
    is_grappled,
    maneuver_of,
    max_orders,
    speed,
)
from naval_env.rules.hybrid.state import State
from naval_env.rules.hybrid.terms import FOUNDERING, Range
from naval_env.rules.hybrid.text.conditions import conditions, doing, moment, readiness
from naval_env.rules.hybrid.text.names import battery_name
from naval_env.sheets.base import ship_names
from naval_env.sheets.objectives import objective_name


def _card(state: State, sheet: Sheet, index: int) -> Card:
    ship, entry = state.ships[index], sheet.ships[index]
    armor = Track("Armor", ship.armor_integrity, ship.max_armor_integrity, "plain")
    return Card(
        name=ship_names(sheet)[index],
        summary=f"AC {ship.armor_class}  \xb7  Speed {speed(state, ship)}  \xb7  Handling {handling(ship):+}  \xb7  "
        f"CQ {crew_quality(ship):+}  \xb7  {counted(max_orders(ship), 'Order')}",
        band=state.contacts[index - 1].range if index else 0,
        tracks=[
            Track("Integrity", ship.integrity, ship.max_integrity, "bad" if is_battered(ship) else "good"),
            *([armor] if armor.most else []),
            Track("Crew", ship.active_crew, ship.active_crew + casualties(ship), "warning"),
            Track("Flooding", ship.flooding, FOUNDERING, "water"),
        ],
        rows=[
            (f"{battery_name(entry, at)}, Salvo {battery.count * battery.salvo}", *readiness(ship, battery))
            for at, battery in enumerate(ship.batteries[: ship.battery_count])
        ],
        conditions=conditions(state, ship, entry),
        caption=doing(state, ship),
        fleeing=ship.broken or flees(maneuver_of(ship)),
        grappled=index > 0 and is_grappled(state, ship),
        burning=fires_aboard(ship) > 0,
        torn_sails=ship.rigging_damaged or ship.rigging_tangled or ship.rigging_disabled,
        sinking=ship.flooding == FOUNDERING,
        beaten=is_beaten(ship),
    )


def scene(state: State, sheet: Sheet) -> Scene:
    ships = range(state.ship_count)
    aims = dict.fromkeys(objective_name(sheet.ships[index]) for index in ships)
    note = f"Objective{'s' * (len(aims) > 1)}: {listed(list(aims))}" + "  \xb7  Foul wind" * state.foul_wind
    bands = [f"{band.label} range" for band in Range]
    return Scene(moment(state), note, bands, [_card(state, sheet, index) for index in ships])
