"""Who rolls for the ship: the officer at a station, or the crew."""

from naval_env.core.bits import members
from naval_env.core.dice import FLAT, check, die
from naval_env.core.events import cite
from naval_env.core.rule import rule
from naval_env.rules.hybrid.events import Purpose, Reason
from naval_env.rules.hybrid.ships import crew_quality, has
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.stations import holders
from naval_env.rules.hybrid.terms import NONE, RallyDie, Station


@rule
def rolls_for(ship: Ship, index: int, station: int) -> bool:
    """Ruling: one who has stepped into a station leaves its rolls to the crew, unless better than they."""
    return has(ship.officers[index].stations, station) or modifier_of(ship, index) > crew_quality(ship)


@rule
def roller(ship: Ship, station: int) -> int:
    """The officer who makes a station's rolls, the best if there are several, or NONE for the crew."""
    best = NONE
    for index in members(holders(ship, station)):
        if rolls_for(ship, index, station) and (best == NONE or modifier_of(ship, index) > modifier_of(ship, best)):
            best = index
    return NONE if has(ship.blocked_stations, station) else best


@rule
def gunner_of(ship: Ship, battery: int) -> int:
    """Ruling: Gunnery Officers take the batteries in turn, but one with no modifier takes none from a better hero."""
    best = roller(ship, Station.GUNNERY)
    if best == NONE or holders(ship, Station.GUNNERY) == 1 << best:
        return best
    turns = battery + 1
    while True:
        for index in members(holders(ship, Station.GUNNERY)):
            able = ship.officers[index].hero or modifier_of(ship, index) >= modifier_of(ship, best)
            turns -= able and rolls_for(ship, index, Station.GUNNERY)
            if turns == 0:
                return index


@rule
def modifier_of(ship: Ship, officer: int) -> int:
    """A hero rolls their own modifier. Anybody else rolls the current Crew Quality."""
    if officer != NONE and ship.officers[officer].hero:
        return ship.officers[officer].modifier
    return crew_quality(ship)


@rule
def cited_modifier(state: State, ship: Ship, officer: int) -> int:
    is_hero = officer != NONE and ship.officers[officer].hero
    return cite(state, Reason.OFFICER if is_hero else Reason.CREW_QUALITY, modifier_of(ship, officer))


@rule
def station_modifier(state: State, ship: Ship, officer: int, station: int) -> int:
    """For a roll that the station makes, which the log must not credit to a fallen officer."""
    if officer != NONE and not has(ship.officers[officer].stations, station):
        return cite(state, Reason.STAND_IN, modifier_of(ship, officer))
    return cited_modifier(state, ship, officer)


@rule
def repairer(ship: Ship) -> int:
    """Ruling: the better of the crew and the Bosun, whose action it does not use."""
    bosun = roller(ship, Station.BOSUN)
    return bosun if modifier_of(ship, bosun) > crew_quality(ship) else NONE


@rule
def rally_bonus(state: State, ship: Ship, kind: int) -> int:
    if ship.rally_die != kind:
        return 0
    ship.rally_die = RallyDie.NONE
    return die(state, Purpose.RALLY_DIE, ship.index, 6)


@rule
def crew_check(state: State, ship: Ship, purpose: int, officer: int, dc: int) -> bool:
    # Rally's die is for a Crew Quality check, which an officer's own is not.
    rally = rally_bonus(state, ship, RallyDie.CREW) if officer == NONE else 0
    modifier = station_modifier(state, ship, officer, Station.BOSUN) + cite(state, Reason.RALLY, rally)
    return check(state, purpose, ship.index, FLAT, modifier, dc)
