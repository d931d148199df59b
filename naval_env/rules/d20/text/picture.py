"""The position as a picture, with no secrets."""

from naval_env import drawing
from naval_env.core.wording import counted
from naval_env.drawing import Card, Scene
from naval_env.rules.d20.gunnery import armament
from naval_env.rules.d20.ratings import crew_levels, maneuver_modifier, speed_modifier
from naval_env.rules.d20.repairs import repair_limit, stopgaps_left
from naval_env.rules.d20.sheet.models import Sheet
from naval_env.rules.d20.state import Ship, State
from naval_env.rules.d20.terms import ARCS, Ending, Fate, Range, Track, Weapon
from naval_env.rules.d20.text.stat_block import conditions, doing, firepower, heading
from naval_env.rules.d20.text.words import RANGES
from naval_env.sheets.base import ship_names
from naval_env.sheets.objectives import objective_name


def scene(state: State, sheet: Sheet) -> Scene:
    cards = [_card(state, sheet, ship) for ship in state.ships]
    return Scene(heading(state), "d20 rules" + "; a hazard lies near" * state.hazard, RANGES, cards)


def _card(state: State, sheet: Sheet, ship: Ship) -> Card:
    torpedoes, parted = ship.weapons[Weapon.TORPEDO], state.ending in (Ending.ESCAPED, Ending.BOTH_ESCAPED)
    return Card(
        ship_names(sheet)[ship.index],
        f"{objective_name(sheet.ships[ship.index])} · AC {ship.armor_class} · hardness {ship.hardness} · "
        f"Maneuver check {maneuver_modifier(ship):+} · Speed check {speed_modifier(ship):+}",
        len(RANGES) - 1 if parted else int(state.range),
        _tracks(ship),
        [_arc(ship, arc) for arc in range(len(ARCS))],
        conditions(ship) + [(counted(torpedoes, "torpedo", "torpedoes"), "good")] * (torpedoes > 0),
        caption=Fate(ship.fate).label if ship.fate else doing(state, ship),
        fleeing=ship.fate == Fate.ESCAPED,
        grappled=state.range == Range.BOARDING and ship.index == 1,
        burning=ship.damage[Track.FIRE] > 0,
        torn_sails=ship.damage[Track.DRIVE] > 0,
        sinking=ship.fate == Fate.SUNK,
        beaten=ship.fate in (Fate.SUNK, Fate.DISABLED, Fate.CAPTURED),
    )


def _tracks(ship: Ship) -> list[drawing.Track]:
    every = [
        ("Hit points", ship.hit_points, ship.max_hit_points),
        ("Crew levels", crew_levels(ship), ship.crew + 1),
        ("Repairs", stopgaps_left(ship), repair_limit(ship)),
        ("Hero", ship.hero_hit_points, ship.max_hero_hit_points),
    ]
    return [
        drawing.Track(label, int(left), int(most), "good" if 3 * left > most else "bad")
        for label, left, most in every
        if most
    ]


def _arc(ship: Ship, arc: int) -> tuple[str, str, drawing.Tone]:
    if not ship.weapons[arc]:
        return ARCS[arc].title(), "no weapons", "plain"
    label = f"{ARCS[arc].title()}: {counted(ship.weapons[arc], 'weapon')}"
    return label, firepower(ship, arc), "good" if armament(ship, arc) else "bad"
