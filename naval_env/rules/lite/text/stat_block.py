"""Ships and positions as text, with no secrets."""

from collections.abc import Iterator

from naval_env.core.wording import counted
from naval_env.drawing import Tone
from naval_env.rules.lite.chase import SPEED_UNIT, enemy_of, is_long_range, is_out_of_range, is_slowed, outsails, speed
from naval_env.rules.lite.endings import boarding_modifier
from naval_env.rules.lite.gunnery import DAMAGE_DIE, guns_served
from naval_env.rules.lite.odds import mean_damage
from naval_env.rules.lite.sheet.models import Sheet
from naval_env.rules.lite.state import BOARDING_RANGE, RANGES, Course, Ending, Fate, Ship, State, Weather
from naval_env.rules.lite.text.narration import RANGE_WORDS
from naval_env.sheets.base import ship_names
from naval_env.sheets.objectives import objective_name

WEATHER_WORDS = {
    Weather.IDEAL: "ideal weather",
    Weather.POOR: "a poor wind, three-quarter speed",
    Weather.ROUGH: "rough water, half speed",
    Weather.STORM: "a storm, quarter speed",
    Weather.CALM: "a calm, oars only",
}


def miles_a_day(state: State, ship: Ship) -> str:
    return f"{speed(state, ship) / SPEED_UNIT:g} miles a day"


def heading(state: State) -> str:
    if state.ending:
        return f"Over in round {state.round}: {Ending(state.ending).label.replace('-', ' ')}"
    return f"Round {state.round} of {state.round_limit}: {RANGE_WORDS[RANGES[state.ranges][state.range]]}"


def conditions(state: State, ship: Ship) -> list[tuple[str, Tone]]:
    if ship.fate != Fate.FIGHTING:
        return [(Fate(ship.fate).label, "plain" if ship.fate == Fate.ESCAPED else "bad")]
    every: list[tuple[bool, str, Tone]] = [
        (ship.in_position, "in position", "good"),
        (outsails(state, ship) and not state.ending, "wins every contest", "good"),
        (is_slowed(ship), "slowed", "warning"),
        (ship.exhausted, "exhausted", "warning"),
        (speed(state, ship) == 0, "cannot move", "bad"),
    ]
    return [(label, tone) for holds, label, tone in every if holds]


def _condition(state: State, ship: Ship) -> str:
    labels = [label for label, _ in conditions(state, ship)]
    return ", ".join([f"{ship.hit_points}/{ship.max_hit_points} hit points", miles_a_day(state, ship), *labels])


def status(state: State, sheet: Sheet) -> str:
    ships = [f"{name}: {_condition(state, ship)}" for name, ship in zip(ship_names(sheet), state.ships, strict=True)]
    return "\n".join([f"{heading(state)}; {WEATHER_WORDS[Weather(state.weather)]}", *ships])


def stat_block(state: State, sheet: Sheet, index: int) -> str:
    ship = state.ships[index]
    chasing, broadside = (mean_damage(ship, enemy_of(state, ship), bears, False) for bears in (False, True))
    lines = [
        sheet.ships[index].description,
        f"Objective: {objective_name(sheet.ships[index])}",
        f"Hit points {ship.max_hit_points}, AC {ship.armor_class}, Damage Threshold {ship.damage_threshold}",
        f"Top speed {ship.top_speed} miles a day{', oars' * ship.oars}, vehicle checks {ship.helm:+}",
        f"Crew {ship.crew} ({boarding_modifier(ship):+} to boarding), with {counted(ship.gunners, 'gunner')}",
        f"Guns: {ship.main_deck_guns} on the main deck and {ship.guns_per_side} a side on the gun deck, "
        f"{ship.intelligence:+} to hit, d{DAMAGE_DIE} each",
        f"Mean damage to this enemy at its best range: {broadside:.1f} a broadside, {chasing:.1f} out of position",
        f"Now: {_condition(state, ship)}",
    ]
    return "\n  ".join([ship_names(sheet)[index], *filter(None, lines)])


def explain(state: State, sheet: Sheet, action: str) -> str:
    ship, course = state.ships[state.to_move], Course.of(action)
    if course == Course.CLOSE:
        aim = "board the enemy" if state.range == BOARDING_RANGE else "close by one range"
    elif course == Course.OPEN:
        aim = "escape" if is_out_of_range(state) else "open by one range"
    else:
        aim = "hold the range" + " and get into position" * (not ship.in_position and not is_out_of_range(state))
    broadside = ship.in_position and course == Course.POSITION
    if is_out_of_range(state) or not (guns := guns_served(ship, broadside)):
        return f"Try to {aim}."
    damage = mean_damage(ship, enemy_of(state, ship), broadside, is_long_range(state))
    return f"Try to {aim}, firing {counted(guns, 'gun')} for {damage:.1f} damage on average."


def warnings(state: State, sheet: Sheet) -> list[str]:
    """One about a single ship begins with its key, such as `ships[0].gunners`."""
    names, found = ship_names(sheet), []
    harmless = all(_cannot_harm(state, ship) for ship in state.ships)
    if all(speed(state, ship) == 0 for ship in state.ships) and (harmless or is_out_of_range(state)):
        found.append("Nobody can win: neither ship can move, and no gun can do damage from here.")
    for ship in state.ships:
        found += [f"ships[{ship.index}]{slip}" for slip in _slips(state, ship, names[1 - ship.index])]
    return found


def _slips(state: State, ship: Ship, enemy_name: str) -> Iterator[str]:
    enemy, guns = enemy_of(state, ship), ship.main_deck_guns + ship.guns_per_side
    threshold = f"the Damage Threshold of {enemy_name}, {enemy.damage_threshold}"
    if not guns:
        yield ": has no guns, so it can beat its enemy only by boarding."
    elif _cannot_harm(state, ship):
        yield f": its guns cannot reach {threshold}, so it can beat that ship only by boarding."
    elif mean_damage(ship, enemy, True, False) < 1:
        yield f": its broadside does less than 1 damage a round on average, given {threshold}."
    if ship.gunners < guns:
        yield f".gunners = {ship.gunners}: too few for a broadside of {counted(guns, 'gun')}."
    if speed(state, ship) == 0:
        yield ": cannot move, so it has no choice to make."
    elif outsails(state, ship) and not is_slowed(enemy):
        yield f": is at least a third faster than {enemy_name}, so it wins every contest."


def _cannot_harm(state: State, ship: Ship) -> bool:
    return guns_served(ship, True) * DAMAGE_DIE < max(1, enemy_of(state, ship).damage_threshold)
