"""Grappling, and the crew battle that stands in for character combat."""

from naval_env.core.dice import FLAT, NO_DC, d20, edge_of, hits, roll
from naval_env.core.events import because, cite, emit
from naval_env.core.rule import rule
from naval_env.rules.spelljammer.crews import call_hands_away, free_hands, suffer_casualties
from naval_env.rules.spelljammer.events import Event, Purpose, Reason
from naval_env.rules.spelljammer.movement import relative_sr
from naval_env.rules.spelljammer.ramming import tens_of_tons
from naval_env.rules.spelljammer.state import NONE, Fate, Ship, State, enemy_of

GRAPPLE_AC = 8
SURRENDER_ODDS = 3


@rule
def lines_needed(state: State) -> int:
    return tens_of_tons(min(state.ships[0].tons, state.ships[1].tons))


@rule
def grapple_armor_class(state: State) -> int:
    """Ruling: relative SR is that of the ship whose turn it is, and drawing apart is as bad as closing."""
    mover = state.ships[state.turn]
    return GRAPPLE_AC + abs(relative_sr(mover, enemy_of(state, mover)))


@rule
def grapplers_to_be_had(ship: Ship) -> int:
    return min(ship.hooks, free_hands(ship))


@rule
def can_grapple(state: State, ship: Ship) -> bool:
    """Ruling: a ship tries once a round."""
    if state.distance > 0 or state.grappled or ship.grapplers > 0:
        return False
    return grapplers_to_be_had(ship) >= lines_needed(state)


@rule
def grapple(state: State, ship: Ship) -> None:
    """The grapplers are lost to the weapons for the round. They stop rolling once the result is sure."""
    ship.grapplers = grapplers_to_be_had(ship)
    call_hands_away(ship, NONE, False)
    throws, needed, armor_class = ship.grapplers, lines_needed(state), grapple_armor_class(state)
    emit(state, Event.THROWS_HOOKS, ship, throws, needed, 1 - ship.index)
    while 0 < needed <= throws:
        modifier = cite(state, Reason.CREW_QUALITY, ship.quality)
        natural = roll(state, Purpose.GRAPPLE, ship.index, 1, 20, FLAT, modifier, armor_class)
        needed -= hits(natural, modifier, armor_class)
        throws -= 1
    if needed > 0:
        emit(state, Event.LINES_BREAK, ship)
    else:
        lash_together(state, ship)


@rule
def lash_together(state: State, ship: Ship) -> None:
    state.grappled = state.first_clash = True
    state.ships[0].speed = state.ships[1].speed = state.sr_left = 0
    emit(state, Event.GRAPPLES, ship, 1 - ship.index)


@rule
def numbers_bonus(ship: Ship, enemy: Ship) -> int:
    return max(0, ship.crew - enemy.crew) // 10


@rule
def crew_battle_roll(state: State, ship: Ship) -> int:
    """Ruling: groundlings have disadvantage in the first round, when they cross between gravity planes."""
    modifier = cite(state, Reason.CREW_QUALITY, ship.quality)
    modifier += cite(state, Reason.NUMBERS, numbers_bonus(ship, enemy_of(state, ship)))
    edge = edge_of(False, because(state, Reason.GROUNDLINGS, ship.groundlings and state.first_clash))
    return d20(state, Purpose.CREW_BATTLE, ship.index, edge, modifier, NO_DC)


@rule
def fight_crew_battle(state: State) -> None:
    """House rule: the lower roll loses the difference in crew, and a crew that is outnumbered 3 to 1 gives up."""
    lead = crew_battle_roll(state, state.ships[0]) - crew_battle_roll(state, state.ships[1])
    state.first_clash = False
    if lead == 0:
        emit(state, Event.CREWS_HOLD, state.ships[0])
    else:
        suffer_casualties(state, state.ships[int(lead > 0)], abs(lead))
    for index in range(2):
        ship = state.ships[index]
        if ship.fate == Fate.FIGHTING and enemy_of(state, ship).crew >= SURRENDER_ODDS * ship.crew:
            ship.fate = Fate.CAPTURED
            emit(state, Event.SURRENDERS, ship)
