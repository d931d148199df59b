"""Events in words."""

from collections.abc import Callable

from naval_env.core.records import Code
from naval_env.core.table import Happening, Roll
from naval_env.core.wording import counted, describe_roll, listed
from naval_env.rules.spelljammer.events import REPORTS, Event
from naval_env.rules.spelljammer.hexes import HEAD_ON
from naval_env.rules.spelljammer.movement import closing_speed
from naval_env.rules.spelljammer.ramming import tens_of_tons
from naval_env.rules.spelljammer.sheet.models import CLASSES, Sheet
from naval_env.rules.spelljammer.state import FACINGS, Critical, Phase
from naval_env.rules.spelljammer.text.phrases import APPROACHES, hexes, speed_words, turn_words, weapon_name
from naval_env.sheets.base import ship_names

_PASSES = {Phase.FIRE: "holds its fire", Phase.GRAPPLE: "throws no hooks", Phase.MOVE: "ends its turn"}
_RECOILS = (
    "{ship} rammed head-on, so a quarter of the blow comes back on it.",
    "{ship} suffers too: the relative SR + half its full hull points.",
)
_TIEBREAKS = ("", ", by its better crew", ", by its better MC")

# A kind that has no words here is told by its own `sentence`.
_SENTENCES: dict[Code, str] = {
    Event.ROUND: "Round {round}.",
    Event.NOT_LOADING: "{ship} was shaken, and has made no headway with loading.",
    Event.DAMAGED: "{ship} takes {amount} damage, which leaves it {left} of {hull} hull points.",
    Event.BELOW_HALF: "{ship} is below half its hull points, which brings a critical hit.",
    Event.CASUALTIES: "{ship} loses {amount} of its crew, which leaves {left}.",
    Event.SHAKEN: "{ship} is shaken, and will load nothing this round.",
    Event.HOLED: "{ship} is holed, which does not hamper it.",
    Event.SR_LOSS: "{ship} is down to SR {left}.",
    Event.SHOCK_ENDS: "The helmsman of {ship} comes round.",
    Event.CUT_SHORT: "The blow ends the move of {ship}, with {unspent} SR unspent.",
    Event.LINES_BREAK: "Too few of the hooks of {ship} hold, and its lines break.",
    Event.GRAPPLES: "{ship} grapples {enemy}, and neither can move.",
    Event.SURRENDERS: "{ship} is outnumbered 3 to 1, and surrenders.",
    Event.ESCAPES: "{ship} ends its turn {distance} hexes away, and escapes.",
    Event.HAS_KEPT_AWAY: "At the round limit {ship} has fled {hexes} hexes more than {enemy}, and so has escaped.",
}


def _sets_speed(speed: int, change: int) -> str:
    if speed == 0:
        return "{ship} comes to a stop." if change else "{ship} lies still."
    return f"{{ship}} {'goes to' if change else 'holds'} {speed_words(speed)}."


def _moves(q: int, r: int, apart: int, astern: int) -> str:
    where = f"{hexes(apart)} from {{enemy}}" if apart else "the hex of {enemy}"
    return f"{{ship}} {'backs' if astern else 'moves'} to ({q}, {r}), {where}."


def _rams(speed: int, other: int, sides: int, crash: int, counter: int, _: int) -> str:
    added = closing_speed(sides, other)
    share = f"{'half ' * (0 < sides < HEAD_ON)}the other's {speed_words(other)}"
    terms = f"its speed {speed} {'-' if added < 0 else '+'} {abs(added)} for {share}" if other else "its own speed"
    attempt = f"{'answers, and ' * counter}tries to {'crash into' if crash else 'ram'}"
    return f"{{ship}} {attempt} {{enemy}} {APPROACHES[sides]}, at relative SR {speed + added}: {terms}."


def _strikes(closing: int, damage: int, crash: int, _: int) -> str:
    if crash:
        return f"{{ship}} deals {damage}: relative SR {closing} + its {counted(damage - closing, 'hull point')}."
    return f"{{ship}} deals {damage}: relative SR {closing}, times {{tens}} for its {{tons}}."


def _critical(critical: int, passed_on: int) -> str:
    return f"Critical hit on {{ship}}: {Critical(critical).words}{', the next result that applies' * passed_on}."


# Each makes a sentence of the same kind from the event's details.
_WORDED: dict[Code, Callable[..., str]] = {
    Event.INITIATIVE: lambda tiebreak: f"{{ship}} has the initiative{_TIEBREAKS[tiebreak]}.",
    Event.SETS_SPEED: _sets_speed,
    Event.MOVES: _moves,
    Event.TURNS: lambda sides, facing: f"{{ship}} turns {turn_words(sides)}, and faces {FACINGS[facing]}.",
    Event.CREWS_WEAPON: lambda _, hands: f"{{ship}} now has {counted(hands, 'hand')} at {{weapon}}.",
    Event.FIRES: lambda _, apart, __: f"{{ship}} fires {{weapon}} {f'at {hexes(apart)}' if apart else 'point-blank'}.",
    Event.WEAPON_DAMAGED: lambda _: "{ship} loses the use of {weapon}.",
    Event.CRITICAL: _critical,
    Event.MC_LOSS: lambda grade: f"{{ship}} is down to MC {CLASSES[grade]}.",
    Event.SHOCK: lambda rounds: f"The helmsman of {{ship}} is in Shock: SR 0 for {counted(rounds, 'round')}.",
    Event.RAMS: _rams,
    Event.STRIKES: _strikes,
    Event.RECOILS: lambda crash: _RECOILS[crash],
    Event.THROWS_HOOKS: lambda hooks, needed, _: (
        f"{{ship}} throws {counted(hooks, 'hook')}, and needs {needed} to hold."
    ),
    Event.PASSES: lambda phase: f"{{ship}} {_PASSES.get(phase, 'does not ram')}.",
}


def narrate(event: Happening | Roll, sheet: Sheet) -> str:
    names = ship_names(sheet)
    name, enemy = names[event.ship], names[1 - event.ship]
    if isinstance(event, Roll):
        return describe_roll(event, name, REPORTS)
    if event.kind == Event.LOADED:
        loaded = event.kind.read(event.details)["weapons"]
        return f"{name} has loaded {listed([weapon_name(sheet, event.ship, index) for index in loaded])}."
    fields = event.fields
    weapon = weapon_name(sheet, event.ship, fields.pop("weapon")) if "weapon" in fields else ""
    kind, entry = event.kind, sheet.ships[event.ship]
    sentence = _WORDED[kind](*event.details) if kind in _WORDED else _SENTENCES.get(kind, kind.sentence)
    figures = {"hull": entry.max_hull, "tons": counted(entry.tons, "ton"), "tens": tens_of_tons(entry.tons)}
    return sentence.format(**fields, ship=name, enemy=enemy, weapon=weapon, **figures)
