"""The wording that the log, the stat blocks and the picture share."""

from naval_env.core.wording import counted
from naval_env.drawing import Tone
from naval_env.rules.spelljammer.crews import is_crewed, missing
from naval_env.rules.spelljammer.odds import rounds_until_ready
from naval_env.rules.spelljammer.sheet.models import CLASSES, Sheet
from naval_env.rules.spelljammer.state import FACINGS, Ending, Fate, Ship, State, Weapon

APPROACHES = ("from astern", "on the rear quarter", "on the front quarter", "head-on")  # by sides between the facings


def hexes(count: int) -> str:
    return counted(count, "hex", "hexes")


def speed_words(speed: int) -> str:
    return f"speed {abs(speed)}{' astern' * (speed < 0)}"


def turn_words(sides: int) -> str:
    return "about" if sides == 3 else f"{'two sides ' * (abs(sides) == 2)}to {'starboard' if sides > 0 else 'port'}"


def whereabouts(ship: Ship) -> str:
    return f"at ({ship.q}, {ship.r}) facing {FACINGS[ship.facing]}, {speed_words(ship.speed)}"


def weapons_of(ship: Ship) -> list[Weapon]:
    return ship.weapons[: ship.weapon_count]


def weapon_name(sheet: Sheet, ship: int, index: int) -> str:
    """With its index, as actions give it, unless the name is enough."""
    names = [weapon.name for weapon in sheet.ships[ship].weapons]
    name = names[index]
    return name if name and names.count(name) == 1 else f"{name or 'Weapon'} {index}"


def part_name(sheet: Sheet, ship: int, kind: str, index: int) -> str:
    return weapon_name(sheet, ship, index)


def damage_dice(weapon: Weapon) -> str:
    return f"{weapon.dice}d{weapon.sides}{f'{weapon.bonus:+}' * bool(weapon.bonus)}"


def weapon_state(ship: Ship, weapon: Weapon) -> tuple[str, Tone]:
    if not is_crewed(weapon):
        return "damaged" if weapon.damaged else "no crew", "bad"
    wait, short = rounds_until_ready(ship, weapon), f", {missing(weapon)} short" * bool(missing(weapon))
    if wait == 0:
        return f"loaded{short}", "good"
    return f"ready {'next round' if wait == 1 else f'in {wait} rounds'}{short}", "warning" if short else "plain"


def heading(state: State) -> str:
    if state.ending:
        return f"Over in round {state.round}: {Ending(state.ending).label.replace('-', ' ')}"
    apart = f"{hexes(state.distance)} apart" if state.distance else "grappled" if state.grappled else "in one hex"
    return f"Round {state.round} of {state.round_limit}: {apart}"


def conditions(ship: Ship) -> list[tuple[str, Tone]]:
    if ship.fate != Fate.FIGHTING:
        return [(Fate(ship.fate).label, "plain" if ship.fate == Fate.ESCAPED else "bad")]
    every: list[tuple[bool, str, Tone]] = [
        (ship.shock > 0, f"Spelljammer Shock for {counted(ship.shock, 'round')}", "bad"),
        (ship.burning, "on fire", "bad"),
        (ship.shaken, "shaken", "warning"),
        (ship.ship_rating < ship.max_ship_rating, f"down to SR {ship.ship_rating}", "warning"),
        (ship.maneuverability > ship.best_maneuverability, f"down to MC {CLASSES[ship.maneuverability]}", "warning"),
        (ship.holed, "holed", "plain"),
        (ship.grapplers > 0, f"{ship.grapplers} at the hooks", "plain"),
        (ship.groundlings, "groundlings", "plain"),
    ]
    return [(label, tone) for holds, label, tone in every if holds]
