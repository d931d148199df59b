"""The position as a picture, with no secrets."""

from naval_env.core.wording import counted
from naval_env.drawing import Card, Scene, Track
from naval_env.rules.lite.chase import is_out_of_range, is_slowed
from naval_env.rules.lite.endings import boarding_modifier
from naval_env.rules.lite.gunnery import guns_served
from naval_env.rules.lite.sheet.models import Sheet
from naval_env.rules.lite.state import RANGES, Ending, Fate, Ship, State, Weather
from naval_env.rules.lite.text.narration import RANGE_WORDS
from naval_env.rules.lite.text.stat_block import WEATHER_WORDS, conditions, heading, miles_a_day
from naval_env.sheets.base import ship_names
from naval_env.sheets.objectives import objective_name


def scene(state: State, sheet: Sheet) -> Scene:
    bands = [RANGE_WORDS[name] for name in RANGES[state.ranges]]
    cards = [_card(state, sheet, ship) for ship in state.ships]
    return Scene(heading(state), f"Lite rules; {WEATHER_WORDS[Weather(state.weather)]}", bands, cards)


def _card(state: State, sheet: Sheet, ship: Ship) -> Card:
    main_deck, in_range = guns_served(ship, False), not is_out_of_range(state)
    gun_deck = guns_served(ship, True) - main_deck
    decks = (("Main deck", main_deck, in_range), ("Gun deck", gun_deck, ship.in_position))
    return Card(
        ship_names(sheet)[ship.index],
        f"{objective_name(sheet.ships[ship.index])} · AC {ship.armor_class} · Damage Threshold {ship.damage_threshold}",
        state.range,
        [Track("Hit points", ship.hit_points, ship.max_hit_points, "bad" if is_slowed(ship) else "good")],
        [
            *(
                (f"{deck}: {counted(guns, 'gun')}", "bears" if bears else "does not bear", "good" if bears else "plain")
                for deck, guns, bears in decks
                if guns
            ),
            (f"Speed: {miles_a_day(state, ship)}", f"vehicle checks {ship.helm:+}", "plain"),
            (f"Crew: {ship.crew}", f"boarding {boarding_modifier(ship):+}", "plain"),
        ],
        conditions(state, ship),
        caption=Fate(ship.fate).label if ship.fate else "in position" * ship.in_position,
        fleeing=ship.fate == Fate.ESCAPED,
        grappled=state.ending == Ending.CAPTURED and ship.index == 1,
        torn_sails=is_slowed(ship),
        sinking=ship.fate == Fate.SUNK,
        beaten=ship.fate in (Fate.SUNK, Fate.CAPTURED),
    )
