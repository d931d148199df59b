"""Break Conditions. The rulebook names them but lacks their section, so all of this is a house rule."""

from naval_env.core.dice import check, edge_of
from naval_env.core.events import because, cite, emit
from naval_env.core.rule import rule
from naval_env.rules.hybrid.events import Event, Purpose, Reason
from naval_env.rules.hybrid.ships import (
    crew_quality,
    is_battered,
    is_crippled,
    is_fighting,
    is_grappled,
)
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import BATTERED_BREAK_DC, CRIPPLED_BREAK_DC


@rule
def roll_break_test(state: State, ship: Ship, pressed: bool) -> None:
    """A first failure makes the ship run. A second, or one with no way to run, makes it surrender."""
    if ship.effects.surrendering:
        return
    modifier = cite(state, Reason.CREW_QUALITY, crew_quality(ship))
    edge = edge_of(False, because(state, Reason.ENEMY_CAPTAIN, pressed))
    dc = CRIPPLED_BREAK_DC if is_crippled(ship) else BATTERED_BREAK_DC
    if check(state, Purpose.BREAK_TEST, ship.index, edge, modifier, dc):
        return
    if ship.broken or is_grappled(state, ship) or ship.present_speed == 0:
        ship.effects.surrendering = True
    else:
        ship.broken = True
        emit(state, Event.BROKEN, ship)


@rule
def faces_an_enemy(state: State, ship: Ship) -> bool:
    for index in range(state.ship_count):
        other = state.ships[index]
        if (index == 0) != (ship.index == 0) and is_fighting(other) and other.integrity > 0:
            return True
    return False


@rule
def check_thresholds(state: State, ship: Ship) -> None:
    """Each threshold tests once a battle, and a drop past both is one test."""
    if (is_battered(ship) and not ship.battered_tested) or (is_crippled(ship) and not ship.crippled_tested):
        ship.battered_tested = True
        ship.crippled_tested |= is_crippled(ship)
        if ship.breaks and ship.integrity > 0 and faces_an_enemy(state, ship):
            roll_break_test(state, ship, False)
