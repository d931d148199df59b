"""Deck Hazards. Ruling: a ship rolls for one in the round after a critical, a ram or Fire damage."""

from naval_env.core.dice import FLAT, check, die, pick
from naval_env.core.events import emit
from naval_env.core.rule import Mask, rare, rule
from naval_env.rules.hybrid.actions import IGNORE_HAZARD, RESPOND
from naval_env.rules.hybrid.checks import cited_modifier
from naval_env.rules.hybrid.criticals import hit_rigging, random_battery, would_harm
from naval_env.rules.hybrid.damage import catch_fire
from naval_env.rules.hybrid.events import Event, Purpose
from naval_env.rules.hybrid.ships import has, is_boarding
from naval_env.rules.hybrid.state import Officer, Ship, State
from naval_env.rules.hybrid.terms import DIFFICULT_DC, MAX_OVERBOARD, MAX_RELOAD_BOXES, NONE, STATIONS, Critical, Hazard


@rule
def present_hazard(state: State, ship: Ship) -> None:
    if ship.hazard_due and state.hazards and not is_boarding(state, ship):
        ship.hazard = die(state, Purpose.DECK_HAZARD, ship.index, 8)
        emit(state, Event.HAZARD, ship, ship.hazard)
    ship.hazard_due = False


@rule
def can_respond(officer: Officer) -> bool:
    """Steering does not use a character's action, so the helmsperson can too."""
    return officer.hit_points > 0 and not officer.acted


@rare
def legal_responses(ship: Ship, mask: Mask) -> None:
    mask[IGNORE_HAZARD] = True
    for index in range(ship.officer_count):
        mask[RESPOND + index] = can_respond(ship.officers[index])


@rare
def respond(state: State, ship: Ship, action: int) -> None:
    hazard = ship.hazard
    ship.hazard = Hazard.NONE
    if action != IGNORE_HAZARD:
        officer = action - RESPOND
        ship.officers[officer].acted = True
        emit(state, Event.RESPONDS, ship, officer)
        if check(state, Purpose.HAZARD_RESPONSE, ship.index, FLAT, cited_modifier(state, ship, officer), DIFFICULT_DC):
            return
    suffer_hazard(state, ship, hazard)


@rule
def suffer_hazard(state: State, ship: Ship, hazard: int) -> None:
    struck, harms = NONE, True
    if hazard == Hazard.LOOSE_CANNON or hazard == Hazard.CREW_PANIC:
        ship.orders_lost += 1
    elif hazard == Hazard.BURNING_WADDING:
        harms = would_harm(state, ship, Critical.FIRE)
        catch_fire(state, ship)
    elif hazard == Hazard.WHIPPING_LINE:
        harms = would_harm(state, ship, Critical.RIGGING_DAMAGED)
        hit_rigging(state, ship, Critical.RIGGING_DAMAGED)
    elif hazard == Hazard.CREW_OVERBOARD:
        harms = ship.overboard < MAX_OVERBOARD
        ship.overboard += harms
    elif hazard == Hazard.FALLING_SPAR:
        struck = pick(state, Purpose.WHICH_STATION, ship.index, STATIONS)
        harms = not has(ship.blocked_stations, struck)
        ship.blocked_stations |= 1 << struck
    else:
        struck = random_battery(state, ship)
        harms = struck != NONE
        if harms:
            battery = ship.batteries[struck]
            if hazard == Hazard.WOUNDED_GUN_CREW:
                battery.crew_wounded_next = True
            else:
                harms = battery.reload_boxes < MAX_RELOAD_BOXES
                battery.reload_boxes += harms
    index, station = (NONE, struck) if hazard == Hazard.FALLING_SPAR else (struck, NONE)
    emit(state, Event.HAZARD_STRIKES, ship, hazard, index, station, harms)
