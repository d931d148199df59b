"""Events in words."""

from collections.abc import Callable

from naval_env.core.records import Code
from naval_env.core.table import Happening, Roll
from naval_env.core.wording import counted, describe_roll
from naval_env.rules.d20.actions import Action
from naval_env.rules.d20.events import REPORTS, Event
from naval_env.rules.d20.sheet.models import Sheet
from naval_env.rules.d20.terms import ARCS, Fate, Option, Range, Weapon
from naval_env.rules.d20.text.words import DAMAGE, JOBS, LEVELS, rating_name
from naval_env.sheets.base import ship_names

_COURSES = {
    Action.CLOSE: "{ship} tries to close.",
    Action.FLEE: "{ship} tries to flee.",
    Action.MELEE: "{ship} fights on.",
    Action.BREAK_OFF: "{ship} tries to break off.",
}
_FATES = {
    Fate.SUNK: "{ship} is destroyed.",
    Fate.DISABLED: "{ship} has too few hands left to work it, and is out of the fight.",
    Fate.CAPTURED: "{ship} is captured.",
    Fate.ESCAPED: "{ship} is lost to sight, and escapes.",
}
_WORKERS = ("The crew of {ship}", "The hero of {ship}")

# A kind that has no words here is told by its own `sentence`.
_SENTENCES: dict[Code, str] = {
    Event.ROUND: "Round {round}.",
    Event.NO_MANEUVER_ROLL: "{ship} cannot steer, so its Maneuver check is its modifier alone: {total}.",
    Event.WINS_MANEUVER: "{ship} wins the Maneuver check by {margin}.",
    Event.NO_VICTOR: "Neither ship wins the Maneuver check, so there is an Exchange of Fire.",
    Event.QUICKER: "{ship} is the quicker.",
    Event.RAMS: "{ship} rams, and both ships take a hit.",
    Event.BOARDS: "{ship} comes alongside and boards.",
    Event.DAMAGED: (
        "{ship} takes ({base} - {hardness} hardness) x {multiplier} = {amount} damage, "
        "which leaves it {left} hit points."
    ),
    Event.UNDAMAGED: "{ship} loses no hit points: {base} damage does not beat its hardness of {hardness}.",
    Event.CRITICAL_HIT: "The hit is critical: one shot strikes a player character, if {ship} has one standing.",
    Event.SHIELDS_CREW: "The hero of {ship} takes the crew hit.",
    Event.STANDS_ASIDE: "The hero of {ship} leaves the hit to the crew.",
    Event.HERO_WOUNDED: "The hero of {ship} takes {amount} damage, and is left with {left}.",
    Event.HERO_FALLS: "The hero of {ship} falls.",
    Event.PATCHED: "{ship} regains {amount}, and has {left} hit points.",
    Event.STOPGAPS_USED_UP: (
        "{ship} has made {repairs} repairs: others are now harder, and its structure can take no more."
    ),
    Event.OPTION_LAPSES: "{ship} loses what is left of its advantage from the Maneuver check.",
}


def _fires(weapon: int, rating: int, dice: int, _: int) -> str:
    what = "launches a torpedo" if weapon == Weapon.TORPEDO else f"fires its {ARCS[weapon]} arc"
    return f"{{ship}} {what}: {rating_name(rating)}, {dice}d6 x {rating}."


def _effects(count: int, rating: int) -> str:
    return f"From a {rating_name(rating)} hit, that is {counted(count, 'special effect') if count else 'none'}."


def _repaired(track: int, level: int) -> str:
    left = f"down to level {level}: {LEVELS[track][level - 1]}" if level else "made good"
    return f"The {DAMAGE[track]} damage of {{ship}} is {left}."


def _range(band: int) -> str:
    return "The ships are now at combat range." if band == Range.COMBAT else "{ship} moves out of combat range."


# These choose their words by the event's details.
_TEMPLATES: dict[Code, Callable[..., str]] = {
    Event.DECLARES: lambda course: _COURSES[course],
    Event.RANGE_CHANGES: _range,
    Event.CHOOSES: lambda option: f"{{ship}} chooses {Option(option).words}.",
    Event.FIRES: _fires,
    Event.ALLOWS: lambda arc: f"{{ship}} lets its enemy answer from the {ARCS[arc]} arc alone.",
    Event.EFFECTS: _effects,
    Event.WORSENS: lambda track, level: f"{{ship}} is at {DAMAGE[track]} damage {level}: {LEVELS[track][level - 1]}.",
    Event.NO_WORSE: lambda track: f"The {DAMAGE[track]} damage of {{ship}} can get no worse.",
    Event.ARC_FAILS: lambda arc: f"The {ARCS[arc]} arc of {{ship}} fails.",
    Event.NO_REPAIR: lambda by_hero: f"{_WORKERS[by_hero]} tries no repair.",
    Event.PATCHES: lambda by_hero: f"{_WORKERS[by_hero]} patches its structure.",
    Event.WORKS_ON: lambda track, by_hero: f"{_WORKERS[by_hero]} sees to the {JOBS[track]}.",
    Event.REPAIRED: _repaired,
    Event.EXTINGUISHED: lambda level: f"The fire on {{ship}} is out, but leaves {counted(level, 'effect')} elsewhere.",
    Event.MEETS_FATE: lambda fate: _FATES[fate],
}


def narrate(event: Happening | Roll, sheet: Sheet) -> str:
    name = ship_names(sheet)[event.ship]
    if isinstance(event, Roll):
        return describe_roll(event, name, REPORTS)
    kind = event.kind
    template = _TEMPLATES[kind](*event.details) if kind in _TEMPLATES else _SENTENCES.get(kind, kind.sentence)
    return template.format(**event.fields, ship=name)
