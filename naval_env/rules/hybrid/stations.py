"""Who holds each Officer Station, once officers have fallen."""

from naval_env.core.bits import members
from naval_env.core.events import emit
from naval_env.core.rule import rare, rule
from naval_env.rules.hybrid.events import Event
from naval_env.rules.hybrid.ships import has
from naval_env.rules.hybrid.state import Officer, Ship, State
from naval_env.rules.hybrid.terms import NONE, STATIONS, Station

ROLLING_STATIONS = 1 << Station.HELM | 1 << Station.GUNNERY | 1 << Station.BOSUN  # they roll without using an action


@rule
def holds(officer: Officer, station: int) -> bool:
    return has(officer.holding, station)


@rule
def holders(ship: Ship, station: int) -> int:
    """A bit for each officer standing at the station."""
    return ship.holders[station] if ship.officer_count > 0 else 0


@rule
def holder(ship: Ship, station: int) -> int:
    """The first officer standing at the station, or NONE."""
    for index in members(holders(ship, station)):
        return index
    return NONE


@rule
def stations_held_alone(ship: Ship, index: int) -> int:
    alone = 0
    for station in members(ship.officers[index].holding):
        alone += ship.holders[station] == 1 << index
    return alone


@rare
def freest_officer(ship: Ship, station: int) -> int:
    """Of those standing, the one who holds the fewest stations alone, and then the ablest. Or NONE."""
    best, fewest, highest = NONE, 2 * STATIONS + 1, 0
    for index in range(ship.officer_count):
        officer, held = ship.officers[index], stations_held_alone(ship, index)
        modifier = officer.modifier if officer.hero else ship.crew_quality
        if has(ROLLING_STATIONS, station) and modifier <= ship.crew_quality:
            held += STATIONS  # Ruling: one who is no better than the crew keeps no better officer from these rolls.
        if officer.hit_points > 0 and (held < fewest or (held == fewest and modifier > highest)):
            best, fewest, highest = index, held, modifier
    return best


@rule
def man_stations(ship: Ship) -> None:
    """Ruling: the freest officer adds a vacant station to their own. It follows from who is standing, and no more."""
    listed = ship.fallen = ship.attackers = 0
    for station in range(STATIONS):
        ship.holders[station] = 0
    for index in range(ship.officer_count):
        officer, stands = ship.officers[index], ship.officers[index].hit_points > 0
        listed |= officer.stations
        ship.fallen |= (not stands) << index
        ship.attackers |= (stands and officer.attack_dice > 0) << index
        officer.holding = officer.stations * stands
        for station in members(officer.holding):
            ship.holders[station] |= 1 << index
    for station in members(listed if ship.fallen else 0):
        successor = NONE if ship.holders[station] else freest_officer(ship, station)
        if successor != NONE:
            ship.officers[successor].holding |= 1 << station
            ship.holders[station] = 1 << successor


@rule
def change_stations(state: State, ship: Ship) -> None:
    """Fill the vacant stations in the middle of a battle, and say who has moved."""
    before = 0  # a bit for each Station of each officer
    for index in range(ship.officer_count):
        before |= ship.officers[index].holding << STATIONS * index
    man_stations(ship)
    for index in range(ship.officer_count):
        for station in range(STATIONS):
            if holds(ship.officers[index], station) and not has(before, STATIONS * index + station):
                emit(state, Event.STEPS_IN, ship, index, station)
