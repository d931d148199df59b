"""Events as plain sentences, as a GM would read them aloud."""

from collections.abc import Callable
from dataclasses import dataclass

from naval_env.core.records import Code
from naval_env.core.table import Happening, Roll
from naval_env.core.wording import counted, describe_roll
from naval_env.rules.hybrid.actions import MANEUVER, ONE_BAND, PREPARED, Duty, Helm, Order
from naval_env.rules.hybrid.events import REPORTS, Cause, Event, Purpose, Reason
from naval_env.rules.hybrid.sheet.models import Sheet, ShipSheet
from naval_env.rules.hybrid.terms import (
    FOUNDERING,
    Blaze,
    Critical,
    Damage,
    Ending,
    Fate,
    Hazard,
    Maneuverability,
    Range,
    Stance,
    Station,
)
from naval_env.rules.hybrid.text.names import (
    TITLES,
    battery_name,
    component_name,
    officer_name,
    order_task,
    shot_at,
    titled,
)
from naval_env.rules.hybrid.text.phrases import HAZARDS, duty_words, order_in
from naval_env.sheets.base import ship_names

_ROLLED_AT: dict[Code, Station] = {
    Purpose.INITIATIVE: Station.HELM,
    Purpose.HELM_CHECK: Station.HELM,
    Purpose.HELM_SHOCK_SAVE: Station.HELM,
    Purpose.ATTACK: Station.GUNNERY,
    Purpose.DAMAGE_CONTROL: Station.BOSUN,
    Purpose.EMERGENCY_REPAIR: Station.BOSUN,
}

_DECLARATIONS: dict[int, str] = {
    Helm.CLOSE: "declares Close on {target}",
    Helm.HOLD_RANGE: "declares Hold Range against {target}",
    Helm.RAM: "declares Ram against {target}",
    Helm.GRAPPLE: "declares Grapple against {target}",
    Helm.FIGHT: "fights on",
    Helm.CUT_LINES: "tries to cut the lines",
    Helm.BREAK_AWAY: "tries to break away",
    Helm.SURRENDER: "offers its surrender",
    Helm.NO_MANEUVER: "has nobody at the helm, and makes no maneuver",
}
_STANCES: dict[int, str] = {
    Stance.EVADING: "evades: attacks against it have disadvantage",
    Stance.STEADY: "holds steady: its batteries have advantage, and so have those that fire on it",
    Stance.PARTING: "has its Parting Shot: its batteries have advantage, and so have attacks against it",
}
_REPAIRS: dict[int, str] = {
    Order.EXTINGUISH_FIRE: "puts out a Fire",
    Order.REPAIR_BREACH: "closes a Hull Breach",
    Order.EMERGENCY_REPAIR: "regains 1 Integrity, as Patched Integrity",
    Order.REPAIR_RIGGING: "has its rigging in order again",
    Order.REPAIR_HELM: "repairs one step of the damage to its helm",
    Order.RESCUE: "hauls the sailor aboard, and regains 1 Crew Quality",
}
_CRITICALS: dict[int, str] = {  # the others have events of their own
    Critical.HULL_BREACH: " Its Handling is 1 lower until that is repaired.",
    Critical.KNOCKED_OFF_COURSE: " Its Maneuverability is E at best in the next Helm Phase.",
    Critical.MORALE_SHAKEN: " Its Crew Quality is 1 lower until it Rallies or scores a critical.",
    Critical.SHIP_SHAKEN: " It loses one Order next round.",
}
_BLAZES: dict[int, str] = {
    Blaze.NEW: "A Fire burns uncontained aboard {ship}.",
    Blaze.SPREADING: "A Fire spreads aboard {ship}, and becomes Escalated.",
    Blaze.ESCALATED: "An Escalated Fire burns through {ship}'s hull.",
    Blaze.BURNED_THROUGH: "An Escalated Fire rages on aboard {ship}.",
}
_RIGGING: dict[int, str] = {
    0: "Disabled: its Speed is {speed} ft., and its Helm Checks have disadvantage",
    Critical.RIGGING_DAMAGED: "Damaged: its Speed is {speed} ft., and it gains no Speed Edge",
    Critical.RIGGING_TANGLED: "tangled: its Maneuverability is {rating}",
}
_HELM = ("sound", "shocked", "Damaged: its Handling is 2 lower", "Disabled: its Handling is 2 lower for good")
_FATES: dict[int, str] = {
    Fate.FOUNDERED: "{ship} is Defeated, and sinks.",
    Fate.BURNED: "{ship} is Defeated, and burns out of control.",
    Fate.DISMASTED: "{ship} is Defeated, and lies dismasted.",
    Fate.STRUCK: "{ship} is Defeated, and strikes its colors.",
    Fate.CAPTURED: "{ship} is taken by boarders.",
    Fate.SURRENDERED: "{ship} surrenders.",
    Fate.ESCAPED: "{ship} escapes.",
    Fate.SHAKEN_OFF: "{lone} escapes from {ship}.",
    Fate.PARTED: "{lone} and {ship} both flee, and lose sight of each other.",
}
_ENDINGS: dict[int, str] = {
    Ending.BOTH_BEATEN: "The battle is over, with both sides beaten.",
    Ending.GRAPPLED: "The naval battle is over: roll initiative for the boarding.",
    Ending.ROUND_LIMIT: "The battle is over: the round limit is reached with nothing decided.",
}


@dataclass(frozen=True)
class _Subject:
    """The ship that an event is about. In a sentence it stands for its name."""

    sheet: ShipSheet
    name: str
    names: list[str]
    ships: list[ShipSheet]

    def __str__(self) -> str:
        return self.name

    def battery(self, index: int) -> str:
        return battery_name(self.sheet, index)

    def officer(self, index: int) -> str:
        return f"Aboard {self.name}, {officer_name(self.sheet, index)}"


def _declares(ship: _Subject, declaration: int, target: int) -> str:
    maneuver = Helm(MANEUVER[declaration])
    words = _DECLARATIONS.get(maneuver, f"declares {titled(maneuver.label)}").format(target=ship.names[target])
    words += ", by one band at most" * ONE_BAND[declaration]
    return f"{ship} {words}{', and spends an Order to Prepare Grapples' * PREPARED[declaration]}."


def _same_roll(ship: _Subject, total: int, enemy: int, dc: int) -> str:
    verdict = f" against DC {dc}, a {'success' if total >= dc else 'failure'}" if dc else ""
    return f"{ship}'s Helm Check stands for {ship.names[enemy]} too: {total}{verdict}."


def _contest(ship: _Subject, loser: int, margin: int) -> str:
    other = ship.names[loser]
    return f"{ship} beats {other} by {margin}." if margin else f"{ship} and {other} tie, and nothing comes of it."


def _moves(ship: _Subject, enemy: int, bands: int, _: int) -> str:
    if bands == 0:
        return f"{ship} makes its move too, but the range can change no further this round."
    way, far = "closer to" if bands < 0 else "farther from", "two bands" if abs(bands) > 1 else "one band"
    return f"{ship} will move {far} {way} {ship.names[enemy]} at the end of the round."


def _ram_damage(ship: _Subject, salvo: int, damage: int, braced: int) -> str:
    if salvo < ship.sheet.damage_threshold:
        return f"{ship} takes Salvo {salvo} from the collision, below its Damage Threshold."
    halved = ", halved by Brace" * braced
    return f"{ship} takes Salvo {salvo} from the collision: {damage or 'no'} Integrity damage{halved}."


def _hazard(ship: _Subject, hazard: int) -> str:
    danger, consequence = HAZARDS[Hazard(hazard)]
    return f"Deck Hazard aboard {ship}: {danger}. Unless an officer deals with it, {consequence}."


def _hazard_strikes(ship: _Subject, hazard: int, battery: int, station: int, harms: int) -> str:
    if not harms:
        return f"The hazard strikes {ship}, but can do it no further harm."
    if hazard in (Hazard.BURNING_WADDING, Hazard.WHIPPING_LINE):
        return ""  # the Fire or the damage has just been told
    consequence = HAZARDS[Hazard(hazard)][1]
    if hazard == Hazard.FALLING_SPAR:
        consequence = consequence.replace("a station", f"the {Station(station).label} station")
    elif hazard == Hazard.WOUNDED_GUN_CREW:
        consequence = f"it cannot Aim or Reload its {ship.battery(battery)} next round"
    elif hazard == Hazard.JAMMED_HOIST:
        consequence = f"a Reload box is added to its {ship.battery(battery)}"
    return f"The hazard strikes {ship}: {consequence}."


def _order_succeeds(ship: _Subject, order: int) -> str:
    if order >= Order.REPAIR_BATTERY:
        return f"{ship} repairs its {ship.battery(order - Order.REPAIR_BATTERY)}."
    return f"{ship} {_REPAIRS[order]}."


def _reloads(ship: _Subject, battery: int, left: int) -> str:
    progress = f"{counted(left, 'Reload box', 'Reload boxes')} left" if left else "fully loaded"
    return f"{ship} reloads its {ship.battery(battery)}: {progress}."


def _duty(ship: _Subject, officer: int, duty: int, target: int) -> str:
    attack = ship.sheet.officers[officer].attack
    if duty == Duty.ATTACK and attack:
        means = f" with {attack.name}" * (attack.name != "Attack")
        return f"{ship.officer(officer)} attacks {ship.names[target]}{means} ({attack.damage} {attack.type})."
    name, aim = duty_words(ship.sheet, duty, ship.names[target])
    return f"{ship.officer(officer)} uses {name} to {aim}."


def _fires(ship: _Subject, battery: int, target: int, shot: int, salvo: int) -> str:
    mark = shot_at(ship.ships[target], ship.names[target], shot)
    return f"{ship} fires its {ship.battery(battery)} at {mark} (Salvo {salvo})."


def _loses_integrity(ship: _Subject, amount: int, left: int, cause: int) -> str:
    if cause in (Cause.FLOODING, Cause.MARK):
        return ""  # the Foundering or the mark has just been told
    return f"{ship} loses {amount} Integrity to {Cause(cause).words}, leaving {left} of {ship.sheet.max_integrity}."


def _critical(ship: _Subject, critical: int, _: int, harms: int) -> str:
    effect = _CRITICALS.get(critical, "") if harms else " That does it no further harm."
    return f"Critical hit on {ship}: {titled(Critical(critical).label)}.{effect}"


def _floods(ship: _Subject, flooding: int, speed: int) -> str:
    effect = "Foundering" if flooding >= FOUNDERING else f"Taking Water, and its Speed is {speed} ft"
    return f"{ship} is at Flooding {flooding}: it is {effect}."


def _rigging_hit(ship: _Subject, result: int, speed: int, rating: int) -> str:
    return f"{ship}'s rigging is {_RIGGING[result].format(speed=speed, rating=Maneuverability(rating).name)}."


def _crippled(ship: _Subject, orders: int, rating: int) -> str:
    left = f"{counted(orders, 'Order')} a round, and its Maneuverability is {Maneuverability(rating).name}"
    return f"{ship} is Crippled: it has {left}."


def _fate(ship: _Subject, fate: int, adrift: int) -> str:
    if fate == Fate.STRUCK and adrift:
        return f"{ship} is Defeated, and drifts with nobody aboard."
    return _FATES[fate].format(ship=ship, lone=ship.names[0])


def _battery_hit(ship: _Subject, battery: int, damage: int) -> str:
    until = "for the rest of the battle" if damage == Damage.DISABLED else "without a repair"
    return f"Weapon {titled(Damage(damage).label)}: {ship} cannot fire its {ship.battery(battery)} {until}."


# Each takes the ship, and then the event's details.
SENTENCES: dict[Code, Callable[..., str]] = {
    Event.ROUND: lambda _, number, boarding: f"Round {number}{': boarding' * boarding}.",
    Event.DECLARES_FIRST: lambda ship: f"{ship} loses the initiative, so its side declares first each round.",
    Event.DECLARES: _declares,
    Event.DECLARES_AGAIN: lambda ship: f"{ship}'s maneuver lapses, so it declares again.",
    Event.SAME_ROLL: _same_roll,
    Event.CONTEST: _contest,
    Event.MOVES: _moves,
    Event.GETS_AWAY: lambda ship, enemy: (
        f"{ship} will escape from {ship.names[enemy]} at the end of the round, unless it is beaten first."
    ),
    Event.HELD_FAST: lambda ship, helm: f"{ship} is Grappled, so its {titled(Helm(helm).label)} comes to nothing.",
    Event.HOLDS: lambda ship, enemy: f"{ship} keeps {ship.names[enemy]} from carrying out its maneuver.",
    Event.STANCE: lambda ship, stance: f"{ship} {_STANCES[stance]}.",
    Event.RAMS: lambda ship, target, salvo: f"{ship} rams {ship.names[target]} (Salvo {salvo}).",
    Event.RAM_DAMAGE: _ram_damage,
    Event.RAM_DISABLED: lambda ship: f"{ship}'s Naval Ram takes the shock of the collision, and is Disabled.",
    Event.GRAPPLES: lambda ship, target: f"{ship} grapples {ship.names[target]}: the ships are bound together.",
    Event.LINES_CUT: lambda ship: f"{ship} cuts the lines, so that a ship can now try to break away.",
    Event.BREAKS_AWAY: lambda ship, enemy: f"{ship} breaks away from {ship.names[enemy]}.",
    Event.HAZARD: _hazard,
    Event.RESPONDS: lambda ship, officer: f"{ship.officer(officer)} responds to the hazard.",
    Event.HAZARD_STRIKES: _hazard_strikes,
    Event.ORDER: lambda ship, order: f"{ship} spends an Order to {order_task(ship.sheet, order)}.",
    Event.ORDER_SUCCEEDS: _order_succeeds,
    Event.ORDER_LOST: lambda ship, action: f"{ship}'s Order to {order_in(ship.sheet, action)} comes to nothing.",
    Event.RELOADS: _reloads,
    Event.WITHDRAWS: lambda ship: f"{ship}'s captain Coordinates, and takes back an Order to give another.",
    Event.DUTY: _duty,
    Event.DUTY_LOST: lambda ship, officer: f"{ship.officer(officer)}'s action comes to nothing.",
    Event.FIRES: _fires,
    **dict.fromkeys((Event.SHOT_LANDS, Event.ATTACK_LANDS, Event.REGAINS_INTEGRITY), lambda *_: ""),
    Event.CASUALTIES: lambda ship, number, left: f"{ship} loses {number} of its crew, leaving {left}.",
    Event.OFFICER_HURT: lambda ship, officer, damage, _: f"{ship.officer(officer)} takes {damage} damage.",
    Event.OFFICER_FALLS: lambda ship, officer, damage, _: f"{ship.officer(officer)} takes {damage} damage and falls.",
    Event.STEPS_IN: lambda ship, officer, at: f"{ship.officer(officer)} steps into the {Station(at).label} station.",
    Event.HARPOONS: lambda ship, target: f"{ship}'s harpoon holds fast in {ship.names[target]}, to help a Grapple.",
    Event.BELOW_THRESHOLD: lambda ship, salvo: (
        f"Salvo {salvo} is below {ship}'s Damage Threshold of {ship.sheet.damage_threshold}, and costs no Integrity."
    ),
    Event.ARMOR_ABSORBS: lambda ship, amount, left, cause: (
        f"{ship} loses {amount} Armor Integrity to {Cause(cause).words}, leaving {left}."
    ),
    Event.LOSES_INTEGRITY: _loses_integrity,
    Event.CRITICAL: _critical,
    Event.SECURED: lambda ship, part: f"Secure the Ship spares {ship}'s {component_name(ship.sheet, part)}.",
    Event.AMMUNITION_SCATTERED: lambda ship, battery: (
        f"{ship} cannot Fire or Reload its {ship.battery(battery)} until the ammunition is collected."
    ),
    Event.CATCHES_FIRE: lambda ship: f"A Fire breaks out aboard {ship}.",
    Event.BURNS: lambda ship, blaze: _BLAZES[blaze].format(ship=ship),
    Event.HULL_BREACH: lambda ship, breaches: (
        f"{ship} is holed, and has {counted(breaches, 'open Hull Breach', 'open Hull Breaches')}."
    ),
    Event.FLOODS: _floods,
    Event.RIGGING_HIT: _rigging_hit,
    Event.HELM_HIT: lambda ship, steps: f"{ship}'s helm is {_HELM[steps]}.",
    Event.HELM_LOST: lambda ship: f"{ship} loses its next Helm action.",
    Event.BATTERY_HIT: _battery_hit,
    Event.MORALE_RESTORED: lambda ship: f"{ship}'s crew takes heart: its morale is no longer shaken.",
    Event.BATTERED: lambda ship: f"{ship} is Battered.",
    Event.CRIPPLED: _crippled,
    Event.BROKEN: lambda ship: f"{ship}'s crew breaks: from now on it tries only to get away.",
    Event.GIVES_UP: lambda ship: f"{ship}'s crew gives up the fight.",
    Event.OUTNUMBERED: lambda ship: f"{ship}'s crew is outnumbered three to one, and gives up.",
    Event.LEADERLESS: lambda ship: f"{ship}'s crew has lost its captain and ranking officers, and gives up.",
    Event.RANGE: lambda ship, band: f"{ship.names[0]} and {ship} are now at {titled(Range(band).label)} range.",
    Event.FATE: _fate,
    Event.ENDING: lambda _, ending: _ENDINGS.get(ending, "The battle is over."),
}


def _roller(ship: ShipSheet, purpose: Code) -> str:
    """Where the sentence before the roll does not name its officer, the station does."""
    if purpose not in _ROLLED_AT:
        return "the officer"
    station = _ROLLED_AT[purpose]
    holders = [officer.name for officer in ship.officers if station.label in officer.stations]
    return (len(holders) == 1 and holders[0]) or f"the {TITLES[station]}"


def narrate(event: Happening | Roll, sheet: Sheet) -> str:
    names, ship = ship_names(sheet), sheet.ships[event.ship]
    if isinstance(event, Happening):
        return SENTENCES[event.kind](_Subject(ship, names[event.ship], names, sheet.ships), *event.details)
    officer = f"from {_roller(ship, event.purpose)}"
    return describe_roll(event, names[event.ship], REPORTS, {Reason.OFFICER: officer})
