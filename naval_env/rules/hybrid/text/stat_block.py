"""Ships and positions as text."""

from naval_env.core.wording import counted
from naval_env.rules.hybrid.characters import UNLIMITED
from naval_env.rules.hybrid.sheet.models import Sheet, ShipSheet
from naval_env.rules.hybrid.ships import crew_quality, handling, is_fighting, max_orders, speed
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import Maneuverability, Range
from naval_env.rules.hybrid.text.conditions import conditions, doing, moment, readiness
from naval_env.rules.hybrid.text.names import battery_name, officer_name, titled
from naval_env.sheets.base import ship_names
from naval_env.sheets.objectives import objective_name


def _tracks(ship: Ship) -> str:
    armor = f", Armor Integrity {ship.armor_integrity}/{ship.max_armor_integrity}" * (ship.max_armor_integrity > 0)
    return f"Integrity {ship.integrity}/{ship.max_integrity}{armor}"


def _now(printed: int, current: int, form: str = "") -> str:
    return f"{printed:{form}}" + f" (now {current:{form}})" * (current != printed)


def _battery(ship: Ship, entry: ShipSheet, index: int) -> str:
    battery = ship.batteries[index]
    facts = [
        f"Salvo {battery.count * battery.salvo} ({battery.count} x {battery.salvo})",
        f"{titled(Range(battery.max_range).label)} range",
        f"Reload {battery.reload}",
        f"{counted(battery.gunners, 'gunner')} (needs {battery.count * battery.crew})",
        *map(titled, entry.batteries[index].traits),
    ]
    return f"{battery_name(entry, index)}: {', '.join(facts)}; {readiness(ship, battery)[0]}"


def _officer(ship: Ship, entry: ShipSheet, index: int) -> str:
    officer, given = ship.officers[index], entry.officers[index]
    facts = [
        f"{officer.modifier:+}" if officer.hero else "rolls Crew Quality",
        f"AC {officer.armor_class}",
        f"{officer.hit_points}/{officer.max_hit_points} hit points",
        *["mending"] * officer.mending,
    ]
    if attack := given.attack:
        to_hit = "always hits" if attack.to_hit is None else f"{attack.to_hit:+} to hit"
        uses = f", {counted(officer.attack_uses, 'use')} left" * (officer.attack_uses != UNLIMITED)
        facts.append(f"{attack.name} ({to_hit}, {attack.damage} {attack.type}, {titled(attack.max_range)} range{uses})")
    return f"{officer_name(entry, index, '')} [{', '.join(given.stations) or 'no station'}]: {', '.join(facts)}"


def stat_block(state: State, sheet: Sheet, index: int) -> str:
    ship, entry = state.ships[index], sheet.ships[index]
    gunners = ship.active_crew - ship.sailors - ship.marines
    rating = Maneuverability(ship.maneuverability)
    rows = {
        "Hull": f"{_tracks(ship)}, AC {ship.armor_class}, Damage Threshold {ship.damage_threshold}, "
        f"Constitution {ship.constitution:+}, Hull Segment {ship.hull_segment}",
        "Helm": f"Speed {_now(ship.speed, speed(state, ship))} ft.{' under oars' * ship.oars}, Maneuverability "
        f"{rating.name}, Handling {_now(Maneuverability.E - rating, handling(ship), '+')}, Ram Salvo {ship.ram_salvo}",
        "Command": f"Orders {_now(ship.orders, max_orders(ship))}, Crew Quality "
        f"{_now(ship.crew_quality, crew_quality(ship), '+')}, Supply {ship.supply}, "
        f"{'may break' if ship.breaks else 'never breaks'}",
        "Crew": f"{counted(ship.sailors, 'sailor')} (needs {max(0, ship.sailing_crew - ship.automation)}), "
        f"{counted(gunners, 'gunner')}, {counted(ship.marines, 'marine')}",
        "Upgrades": ", ".join(
            [*map(titled, entry.upgrades), *[f"Automation {ship.automation}"] * bool(ship.automation)]
        ),
        "Resists": ", ".join(entry.resistances),
        "Immune to": ", ".join(entry.immunities),
        **{f"Battery {at}": _battery(ship, entry, at) for at in range(ship.battery_count)},
        **{f"Officer {at}": _officer(ship, entry, at) for at in range(ship.officer_count)},
        "Condition": ", ".join(label for label, _ in conditions(state, ship, entry)),
    }
    heading = f"{ship_names(sheet)[index]} (objective: {objective_name(sheet.ships[index])})"
    return "\n".join([heading, *(f"  {label:<10} {text}" for label, text in rows.items() if text)])


def status(state: State, sheet: Sheet) -> str:
    names = ship_names(sheet)
    lines = [f"{moment(state)}."]
    for index, name in enumerate(names):
        ship, entry = state.ships[index], sheet.ships[index]
        near = index > 0 and is_fighting(ship)
        notes = [f"at {titled(Range(state.contacts[index - 1].range).label)} range" * near, doing(state, ship)]
        heading = name + f" ({'; '.join(filter(None, notes))})" * any(notes)
        lines.append(
            f"{heading}: {_tracks(ship)}, crew {ship.active_crew}, Speed {speed(state, ship)}, "
            f"Handling {handling(ship):+}, Crew Quality {crew_quality(ship):+}, {counted(max_orders(ship), 'Order')}"
        )
        batteries = enumerate(ship.batteries[: ship.battery_count])
        guns = "; ".join(f"{battery_name(entry, at)}: {readiness(ship, battery)[0]}" for at, battery in batteries)
        troubles = ", ".join(label for label, _ in conditions(state, ship, entry))
        lines += [f"  {line}" for line in (guns, troubles) if line]
    return "\n".join(lines)
