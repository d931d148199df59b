"""What a sheet may say, but probably does not mean."""

from collections.abc import Iterator

from naval_env.core.odds import opposed_chance
from naval_env.rules.d20.gunnery import armament
from naval_env.rules.d20.odds import hitting_faces
from naval_env.rules.d20.ratings import enemy_of, is_drifting, maneuver_modifier
from naval_env.rules.d20.sheet.models import Sheet
from naval_env.rules.d20.state import Ship, State
from naval_env.rules.d20.technology import LEAST_HARDNESS, LEAST_HIT_POINTS, MOST_HARDNESS, MOST_HIT_POINTS
from naval_env.rules.d20.terms import Quality, Range, Weapon
from naval_env.rules.d20.text.words import rating_name
from naval_env.sheets.base import ship_names


def warnings(state: State, sheet: Sheet) -> list[str]:
    """One about a single ship begins with its key, such as `ships[0].hardness`."""
    names, found = ship_names(sheet), []
    apart = state.range == Range.OUT or (state.range == Range.COMBAT and not any(map(_is_armed, state.ships)))
    if apart and all(map(is_drifting, state.ships)):
        found.append("Nobody can attack: both ships are drifting, and no weapon reaches.")
    for ship in state.ships:
        found += [f"ships[{ship.index}]{slip}" for slip in _slips(state, ship, names[1 - ship.index])]
    return found


def _is_armed(ship: Ship) -> bool:
    return any(armament(ship, weapon) for weapon in Weapon)


def _slips(state: State, ship: Ship, enemy_name: str) -> Iterator[str]:
    enemy, level = enemy_of(state, ship), ship.technology
    least, most = ship.size * LEAST_HIT_POINTS[level], ship.size * MOST_HIT_POINTS[level]
    if not least <= ship.max_hit_points <= most:
        kind = f"a {rating_name(ship.size)} ship of technology level {level + 1}"
        yield f".max_hit_points = {ship.max_hit_points}: {kind} has {least:,} to {most:,}."
    if not LEAST_HARDNESS[level] <= ship.hardness <= MOST_HARDNESS[level]:
        usual = " to ".join(map(str, sorted({LEAST_HARDNESS[level], MOST_HARDNESS[level]})))
        yield f".hardness = {ship.hardness}: the hulls of technology level {level + 1} have {usual}."
    if not _is_armed(ship):
        yield ": has no weapon that can fire, so it can beat its enemy only by boarding or ramming."
    elif hitting_faces(ship, enemy) == 1:
        yield f": hits {enemy_name} only on a natural 20."
    if ship.crew == Quality.HOPELESS:
        yield ".crew = 'hopeless': one crew hit puts it out of the fight."
    if opposed_chance(maneuver_modifier(ship) - maneuver_modifier(enemy)) == 0:
        yield f": can never win a Maneuver check against {enemy_name}."
    if ship.unaware and not state.hazard:
        yield ".condition.unaware = true: there is no hazard to be unaware of. Set hazard = true."
