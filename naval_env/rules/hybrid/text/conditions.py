"""A ship's condition in short labels, for the status, the stat block and the picture. None of it is secret."""

from collections.abc import Mapping

from naval_env.core.wording import counted
from naval_env.drawing import Tone
from naval_env.rules.hybrid.actions import MANEUVER, Helm
from naval_env.rules.hybrid.sheet.models import ShipSheet
from naval_env.rules.hybrid.ships import (
    FULL_CREW,
    has,
    is_adrift,
    is_battered,
    is_crippled,
    is_defeated,
    is_fighting,
    is_grappled,
)
from naval_env.rules.hybrid.state import Battery, Ship, State
from naval_env.rules.hybrid.terms import (
    FOUNDERING,
    NONE,
    Blaze,
    Damage,
    Ending,
    Fate,
    Hazard,
    Phase,
    RallyDie,
    Stance,
    Station,
)
from naval_env.rules.hybrid.text.names import officer_name, titled
from naval_env.rules.hybrid.text.phrases import HAZARDS

_HELM = ("", "Helm shocked", "Helm Damaged", "Helm Disabled")
_STANCES = ("", "Evading", "Holding steady", "Parting Shot")
_FATES: dict[int, str] = {Fate.STRUCK: "Struck its colors", Fate.SHAKEN_OFF: "Left behind", Fate.PARTED: "Out of sight"}


def moment(state: State) -> str:
    if state.ending:
        return f"Round {state.round}, battle over: {Ending(state.ending).label.replace('-', ' ')}"
    return f"Round {state.round}, {'Helm' if state.phase == Phase.HELM else 'Orders'} Phase"


def doing(state: State, ship: Ship) -> str:
    """Its fate, or else the maneuver that it has declared."""
    if ship.fate == Fate.STRUCK and is_adrift(ship):
        return "Adrift"
    if not is_fighting(ship):
        return _FATES.get(ship.fate, titled(Fate(ship.fate).label))
    return "" if ship.declared == NONE or state.ending else titled(Helm(MANEUVER[ship.declared]).label)


def readiness(ship: Ship, battery: Battery) -> tuple[str, Tone]:
    if battery.damage == Damage.DISABLED:
        return "Disabled", "bad"
    crewed = battery.crewed_weapons
    faults = {
        "Damaged": battery.damage == Damage.DAMAGED,
        "no crew": crewed == 0,
        "ammunition scattered": battery.scattered,
    }
    delays = {
        counted(battery.reload_boxes, "Reload box", "Reload boxes"): battery.reload_boxes > 0,
        f"{crewed} of {battery.count} crewed": 0 < crewed < battery.count,
        "crew wounded": battery.crew_wounded or battery.crew_wounded_next,
    }
    labels = [label for label, holds in (faults | delays).items() if holds]
    return ", ".join(labels) or "ready", "bad" if any(faults.values()) else "warning" if labels else "good"


def conditions(state: State, ship: Ship, entry: ShipSheet) -> list[tuple[str, Tone]]:
    """The worst come first."""
    small = ship.fires[Blaze.NEW] + ship.fires[Blaze.SPREADING]
    escalated = ship.fires[Blaze.ESCALATED] + ship.fires[Blaze.BURNED_THROUGH]
    officers = list(enumerate(ship.officers[: ship.officer_count]))
    bad = {
        "Defeated": is_defeated(ship),
        "Crippled": is_crippled(ship) and not is_defeated(ship),
        "Battered": is_battered(ship) and not is_crippled(ship),
        "Broken": ship.broken,
        counted(escalated, "Escalated Fire"): escalated,
        counted(small, "Fire"): small,
        "Rigging Disabled": ship.rigging_disabled,
    }
    water = {
        "Foundering" if ship.flooding == FOUNDERING else "Taking Water": ship.flooding,
        counted(ship.breaches, "Hull Breach", "Hull Breaches"): ship.breaches,
    }
    warning = {
        "Grappled": is_grappled(state, ship),
        f"Hazard: {HAZARDS[Hazard(ship.hazard)][0]}" if ship.hazard else "": ship.hazard,
        "Rigging Damaged": ship.rigging_damaged and not ship.rigging_disabled,
        "Rigging Tangled": ship.rigging_tangled and not ship.rigging_disabled,
        _HELM[ship.helm_damage]: ship.helm_damage,
        "No Helm action": ship.helm_lost,
        "Knocked off Course": ship.knocked_off_course,
        "Morale Shaken": ship.morale_shaken,
        "Undercrewed": ship.crewing != FULL_CREW,
        f"{ship.overboard} overboard": ship.overboard,
        f"{counted(ship.orders_lost, 'Order')} lost": ship.orders_lost,
        "Naval Ram Disabled": ship.ram_disabled,
        **{f"{titled(at.label)} station blocked": has(ship.blocked_stations, at) for at in Station},
        **{f"{officer_name(entry, at, '')} down": officer.hit_points == 0 for at, officer in officers},
    }
    good = {
        _STANCES[ship.effects.stance]: ship.effects.stance != Stance.NONE,
        "Braced": ship.braced,
        "Deck Nets up": ship.nets_raised,
        "Patched": ship.patched,
        "Rally die": ship.rally_die != RallyDie.NONE,
        "Assess": ship.assessed != NONE,
        "Watch Their Helm": ship.watching != NONE,
        **{
            f"{officer_name(entry, at, '')} covers {station.label}": has(officer.holding & ~officer.stations, station)
            for at, officer in officers
            for station in Station
        },
    }
    groups: dict[Tone, Mapping[str, int]] = {"bad": bad, "water": water, "warning": warning, "good": good}
    return [(label, tone) for tone, group in groups.items() for label, holds in group.items() if holds]
