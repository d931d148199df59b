"""The rules' tables in words, which the log and the explanations of actions share."""

from naval_env.rules.hybrid.actions import FIRE, ORDER, SHOTS, WITHDRAW, WITHDRAW_FIRE, Duty
from naval_env.rules.hybrid.sheet.models import ShipSheet
from naval_env.rules.hybrid.terms import Component, Hazard
from naval_env.rules.hybrid.text.names import battery_name, component_name, order_task

# What it is, and what comes of it.
HAZARDS = {
    Hazard.LOOSE_CANNON: ("a loose cannon", "one Order is lost next round"),
    Hazard.BURNING_WADDING: ("burning wadding", "a Fire starts"),
    Hazard.WHIPPING_LINE: ("a whipping line", "the rigging is damaged"),
    Hazard.WOUNDED_GUN_CREW: ("a wounded gun crew", "a battery cannot Aim or Reload next round"),
    Hazard.CREW_OVERBOARD: ("a sailor overboard", "Crew Quality is 1 lower until a rescue"),
    Hazard.JAMMED_HOIST: ("a jammed ammunition hoist", "a battery gains a Reload box"),
    Hazard.CREW_PANIC: ("panic among the crew", "one Order is lost next round"),
    Hazard.FALLING_SPAR: ("a falling spar", "a station is blocked until an Order clears it"),
}

# What an officer does, and what that brings. A Duty that names a battery or a component has its first number here.
_DUTIES = {
    Duty.RALLY_CREW_QUALITY: ("Rally", "win back lost Crew Quality"),
    Duty.RALLY_HELM: ("Rally", "add a d6 to a Helm Check"),
    Duty.RALLY_ATTACK: ("Rally", "add a d6 to a battery's attack"),
    Duty.RALLY_CREW: ("Rally", "add a d6 to a Crew Quality check"),
    Duty.RALLY_BREAK: ("Rally", "force a Break test on {target}"),
    Duty.COORDINATE: ("Coordinate", "be free to change one Order once another is resolved"),
    Duty.PRESS_THE_ADVANTAGE: ("Press the Advantage", "force a Break test on {target}"),
    Duty.SPOT_THE_FALL: ("Spot the Fall", "rid the {part} of one disadvantage other than range"),
    Duty.RANGE_THE_GUNS: ("Range the Guns", "let Aim remove a called shot's disadvantage for the {part}"),
    Duty.SECURE_THE_SHIP: ("Secure the Ship", "spare the {part} from the first damage this round"),
    Duty.DRIVE_THE_CREWS: ("Drive the Crews", "clear two Reload boxes from the {part} with one Order"),
    Duty.ASSESS: ("Assess", "gain advantage on the next attack or opposed Helm Check against {target}"),
    Duty.WATCH_THEIR_HELM: ("Watch Their Helm", "add a d4 to the next opposed Helm Check against {target}"),
    Duty.PREPARE_FOR_CONTACT: ("Prepare for Contact", "gain advantage when the crews first clash"),
    Duty.PROTECT_HELM: ("Protect a Station", "give half cover to the helm"),
    Duty.PROTECT_GUNNERY: ("Protect a Station", "give half cover to the gunnery station"),
    Duty.PROTECT_BOSUN: ("Protect a Station", "give half cover to the bosun's station"),
    Duty.MEND: ("mending", "repair the damaged rigging"),
}


def duty_words(ship: ShipSheet, duty: int, target: str) -> tuple[str, str]:
    """The name of any Duty but an attack, and what it is meant to do."""
    first = max(each for each in _DUTIES if each <= duty)
    name, aim = _DUTIES[first]
    if first == Duty.SECURE_THE_SHIP:
        return name, aim.format(part=component_name(ship, duty - first + Component.RIGGING))
    return name, aim.format(target=target, part=battery_name(ship, duty - first) if "{part}" in aim else "")


def order_in(ship: ShipSheet, action: int) -> str:
    """The task of the Order that an action gives or withdraws."""
    if action >= WITHDRAW:
        return order_task(ship, action - WITHDRAW)
    if ORDER <= action < WITHDRAW_FIRE:
        return order_task(ship, action - ORDER)
    return f"Fire the {battery_name(ship, action - WITHDRAW_FIRE if action >= ORDER else (action - FIRE) // SHOTS)}"
