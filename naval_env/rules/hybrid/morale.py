"""Break Conditions. The rulebook names them but lacks their section, so all of this is a house rule."""

from naval_env.core.dice import check, edge_of
from naval_env.core.events import because, cite, emit
from naval_env.core.rule import rare, rule
from naval_env.rules.hybrid.events import Event, Purpose, Reason
from naval_env.rules.hybrid.ships import (
    contact_of,
    crew_quality,
    enemies_of,
    has,
    holds_out,
    is_battered,
    is_crippled,
    is_fighting,
)
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import BATTERED_BREAK_DC, CRIPPLED_BREAK_DC, Coordination


@rule
def contenders(state: State) -> int:
    """A bit for each ship that holds out. Tests that fall together are all judged by it as it was before the first."""
    standing = 0
    for index in range(state.ship_count):
        standing |= holds_out(state.ships[index]) << index
    return standing


@rule
def is_held(state: State, ship: Ship, standing: int) -> bool:
    """Whether it is Grappled by one of the `standing` ships."""
    for index in range(state.ship_count):
        if has(standing & enemies_of(ship), index) and contact_of(state, ship, state.ships[index]).grappled:
            return True
    return False


@rule
def give_up(ship: Ship) -> None:
    ship.effects.surrendering = True
    ship.effects.coordination = Coordination.NONE


@rare
def roll_break_test(state: State, ship: Ship, standing: int, pressed: bool) -> None:
    """A first failure makes the ship run. A second, or one with no way to run, makes it surrender."""
    if not holds_out(ship):
        return
    modifier = cite(state, Reason.CREW_QUALITY, crew_quality(ship))
    edge = edge_of(False, because(state, Reason.ENEMY_CAPTAIN, pressed))
    dc = CRIPPLED_BREAK_DC if is_crippled(ship) else BATTERED_BREAK_DC
    if check(state, Purpose.BREAK_TEST, ship.index, edge, modifier, dc):
        return
    if ship.broken or is_held(state, ship, standing) or ship.present_speed == 0:
        give_up(ship)
        emit(state, Event.GIVES_UP, ship)
    else:
        ship.broken = True
        emit(state, Event.BROKEN, ship)


@rule
def check_thresholds(state: State, ship: Ship, standing: int) -> None:
    """Each threshold tests once a battle, and a drop past both is one test. Nobody fears a beaten enemy."""
    if (is_battered(ship) and not ship.battered_tested) or (is_crippled(ship) and not ship.crippled_tested):
        ship.battered_tested = True
        ship.crippled_tested |= is_crippled(ship)
        if ship.breaks and standing & enemies_of(ship) != 0:
            roll_break_test(state, ship, standing, False)


@rule
def take_break_tests(state: State) -> None:
    standing = contenders(state)
    for index in range(state.ship_count):
        if is_fighting(state.ships[index]):
            check_thresholds(state, state.ships[index], standing)
