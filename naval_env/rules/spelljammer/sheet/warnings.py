"""What a sheet allows, but is probably not meant. A warning about a single ship begins with its key."""

from collections.abc import Iterator

from naval_env.core.wording import counted
from naval_env.rules.spelljammer.boarding import lines_needed
from naval_env.rules.spelljammer.captains.contact import spare_hooks
from naval_env.rules.spelljammer.endings import ESCAPE_DISTANCE
from naval_env.rules.spelljammer.ramming import would_crash
from naval_env.rules.spelljammer.sheet.models import Sheet
from naval_env.rules.spelljammer.state import Ship, State, enemy_of
from naval_env.rules.spelljammer.text.phrases import weapons_of


def warnings(state: State, sheet: Sheet) -> list[str]:
    found = [f"ships[{ship.index}]{slip}" for ship in state.ships for slip in _slips(state, ship)]
    if (apart := state.distance) >= ESCAPE_DISTANCE:
        found.append(f"The ships are {apart} hexes apart, and one that makes off from {ESCAPE_DISTANCE} away escapes.")
    return found


def _slips(state: State, ship: Ship) -> Iterator[str]:
    crash = would_crash(ship, enemy_of(state, ship))
    needed, hands = sum(weapon.crew for weapon in weapons_of(ship)), ship.max_crew - ship.sailors
    if ship.max_ship_rating == 0:
        yield ": has SR 0, so it cannot move."
    if not ship.weapon_count:
        yield ": has no weapons."
    if hands < needed:
        yield f".crew = {ship.max_crew}: leaves {counted(hands, 'hand')} for weapons that need {needed}."
    if ship.ram and crash:
        yield ".ram: is of no use, since ramming a ship of over five times its tonnage is a crash."
    if crash and state.crashes and ship.hull >= enemy_of(state, ship).hull and 2 * ship.hull > ship.max_hull:
        yield ": with crashes = true, one crash can destroy its enemy outright."
    if not state.grappled and spare_hooks(state, ship) < 0:
        yield f": cannot grapple, which takes {counted(lines_needed(state), 'hook')} and a hand for each."
