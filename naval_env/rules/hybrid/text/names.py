"""What to call batteries, officers, shots and Orders, whether or not the sheet names them."""

from naval_env.rules.hybrid.actions import Order, Shot
from naval_env.rules.hybrid.sheet.models import BatterySheet, OfficerSheet, Sheet, ShipSheet
from naval_env.rules.hybrid.terms import MAX_BATTERIES, Component, Station

SWIVEL_SALVO = 12
TITLES = {  # an officer with several stations goes by the first of these
    Station.CAPTAIN: "Captain",
    Station.GUNNERY: "Gunnery Officer",
    Station.BOSUN: "Bosun",
    Station.LOOKOUT: "Lookout",
    Station.HELM: "Helmsperson",
}

_ORDERS = {
    Order.EXTINGUISH_FIRE: "put out a Fire",
    Order.REPAIR_BREACH: "repair a Hull Breach",
    Order.EMERGENCY_REPAIR: "make an Emergency Repair",
    Order.REPAIR_RIGGING: "repair the rigging",
    Order.REPAIR_HELM: "repair the helm",
    Order.RESCUE: "rescue a sailor from the water",
    Order.REPAIR_BATTERY: "repair the {battery}",
    Order.COLLECT_AMMUNITION: "collect the ammunition of the {battery}",
    Order.RELOAD: "Reload the {battery}",
    Order.AIM: "Aim the {battery}",
    Order.BRACE: "Brace, which halves Ram damage",
    Order.CONTAIN_FIRE: "contain a Fire for this round",
    Order.SHORE_UP: "shore up the hull, for advantage on the Flooding save",
    Order.BILGE_PUMPS: "work the Bilge Pumps, for advantage on the Flooding save",
    Order.RAISE_NETS: "raise the Deck Nets",
    Order.LOWER_NETS: "lower the Deck Nets",
    Order.CLEAR_STATION: "clear a blocked station",
}


def titled(label: str) -> str:
    """A label as the rulebook prints it: "press-the-advantage" is "Press the Advantage"."""
    return " ".join(word if word in ("the", "for", "a", "off") else word.capitalize() for word in label.split("-"))


def _told_apart(names: list[str], index: int) -> str:
    return f"{names[index]} ({index})" if names.count(names[index]) > 1 else names[index]


def _kind_of_weapon(battery: BatterySheet, index: int) -> str:
    if "harpoon" in battery.traits:
        kind = "Harpoon"
    elif "indirect" in battery.traits:
        kind = "Catapult"
    elif battery.max_range == "short":
        kind = "Swivel gun" if battery.salvo <= SWIVEL_SALVO else "Carronade"
    elif battery.max_range == "extreme":
        kind = "Long gun"
    else:
        return f"{('Main', 'Second', 'Third', 'Fourth')[index]} battery"
    return kind + "s" * (battery.count > 1)


def battery_name(ship: ShipSheet, index: int) -> str:
    return _told_apart([each.name or _kind_of_weapon(each, at) for at, each in enumerate(ship.batteries)], index)


def _title(officer: OfficerSheet) -> str:
    return next((title for station, title in TITLES.items() if station.label in officer.stations), "Officer")


def officer_name(ship: ShipSheet, index: int, article: str = "the ") -> str:
    return _told_apart([officer.name or article + _title(officer) for officer in ship.officers], index)


def part_name(sheet: Sheet, ship: int, kind: str, index: int) -> str:
    if kind == "battery":
        return battery_name(sheet.ships[ship], index)
    if kind == "officer":
        return officer_name(sheet.ships[ship], index, "")
    return Station(index).label if kind == "station" else f"{('First', 'Second', 'Third')[index]} Fire"


def component_name(ship: ShipSheet, component: int) -> str:
    if component >= Component.BATTERY:
        return battery_name(ship, component - Component.BATTERY)
    return Component(component).label


def shot_at(target: ShipSheet, name: str, shot: int) -> str:
    """What follows "fires at"."""
    if shot >= Shot.OFFICER:  # not by title: another may hold the station, or have stepped into it
        return f"the officer at {name}'s {Station(shot - Shot.OFFICER).label} station"
    if shot >= Shot.BATTERY:
        return f"{name}'s {battery_name(target, shot - Shot.BATTERY)}"
    part, _, ammunition = Shot(shot).label.partition("-")
    return name if shot == Shot.HULL else f"{name}'s {part}" + f" with {ammunition} shot" * bool(ammunition)


def order_task(ship: ShipSheet, order: int) -> str:
    """What follows "an Order to"."""
    if Order.REPAIR_BATTERY <= order < Order.BRACE:
        battery = (order - Order.REPAIR_BATTERY) % MAX_BATTERIES
        return _ORDERS[Order(order - battery)].format(battery=battery_name(ship, battery))
    return _ORDERS[Order(order)]
