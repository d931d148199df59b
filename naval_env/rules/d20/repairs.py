"""Damage control, and its limits."""

from naval_env.core.dice import FLAT, NO_DC, d20
from naval_env.core.events import cite, emit
from naval_env.core.odds import check_faces
from naval_env.core.rule import rule
from naval_env.rules.d20.events import Event, Purpose, Reason
from naval_env.rules.d20.ratings import crew_rating
from naval_env.rules.d20.special_damage import PRIMARY_FAILURE, SECONDARY_FAILURE, Cause, suffer_effects
from naval_env.rules.d20.state import Ship, State
from naval_env.rules.d20.terms import CRIPPLING, NONE, TRACK_COUNT, WORST, Track

REPAIR_DCS = (0, 25, 25, 30, 35)  # by level. Ruling: the fifth has none, and so cannot be repaired.
INSTRUMENTS_COUNT_AS = 2
MUTUAL_ASSISTANCE = 10
MOST_CREW_REPAIRS = 2
HARDER = 5  # Ruling: what "things start getting harder" adds to the DC.


@rule
def repair_limit(ship: Ship) -> int:
    """Ruling: Ship Size is the multiplier of its hit points, from 1 to 5."""
    return 2 * ship.size + 2


@rule
def stopgaps_left(ship: Ship) -> int:
    return repair_limit(ship) - ship.repairs


@rule
def repair_modifier(ship: Ship, by_hero: bool) -> int:
    return ship.hero_repair if by_hero else MUTUAL_ASSISTANCE + crew_rating(ship)


@rule
def repair_dc(ship: Ship, track: int) -> int:
    level = INSTRUMENTS_COUNT_AS if track == Track.INSTRUMENTS else ship.damage[track]
    return REPAIR_DCS[level] + (0 if stopgaps_left(ship) > 0 else HARDER)


@rule
def is_blocked(ship: Ship) -> bool:
    return ship.damage[Track.WRECKAGE] >= CRIPPLING


@rule
def repairing_faces(ship: Ship, track: int, by_hero: bool) -> int:
    """How many of a d20's faces would repair a level. Ruling: a repair that no roll could make is not attempted."""
    level = ship.damage[track]
    if level == 0 or track == Track.CARGO or (level == WORST and track != Track.INSTRUMENTS):
        return 0
    if track == Track.CREW and ship.crew_repairs == MOST_CREW_REPAIRS:
        return 0
    if is_blocked(ship) and track != Track.WRECKAGE:
        return 0
    return check_faces(repair_modifier(ship, by_hero), repair_dc(ship, track))


@rule
def can_patch(ship: Ship) -> bool:
    """Ruling: structural repairs count toward the limit and stop at it, or they would outpace light guns for ever."""
    return ship.hit_points < ship.max_hit_points and stopgaps_left(ship) > 0 and not is_blocked(ship)


@rule
def can_repair(ship: Ship, by_hero: bool) -> bool:
    if can_patch(ship):
        return True
    for track in range(TRACK_COUNT):
        if repairing_faces(ship, track, by_hero) > 0:
            return True
    return False


@rule
def repair_roll(state: State, ship: Ship, by_hero: bool, dc: int) -> int:
    if by_hero:
        modifier = cite(state, Reason.HERO, ship.hero_repair)
    else:
        modifier = cite(state, Reason.MUTUAL_ASSISTANCE, MUTUAL_ASSISTANCE)
        modifier += cite(state, Reason.CREW, crew_rating(ship))
    return d20(state, Purpose.REPAIR, ship.index, FLAT, modifier, dc)


@rule
def count_repair(state: State, ship: Ship) -> None:
    if stopgaps_left(ship) == 1:
        emit(state, Event.STOPGAPS_USED_UP, ship, repair_limit(ship))
    ship.repairs += stopgaps_left(ship) > 0


@rule
def patch(state: State, ship: Ship, by_hero: bool) -> None:
    """A structural repair cannot fail, and restores as many hit points as were rolled."""
    emit(state, Event.PATCHES, ship, by_hero)
    regained = min(repair_roll(state, ship, by_hero, NO_DC), ship.max_hit_points - ship.hit_points)
    ship.hit_points += regained
    emit(state, Event.PATCHED, ship, regained, ship.hit_points)
    count_repair(state, ship)


@rule
def extinguish(state: State, ship: Ship) -> None:
    """Ruling: each level of the fire becomes a special effect elsewhere."""
    level = ship.damage[Track.FIRE]
    ship.damage[Track.FIRE] = 0
    emit(state, Event.EXTINGUISHED, ship, level)
    suffer_effects(state, ship, level, Cause.EXTINGUISHED_FIRE)


@rule
def repair(state: State, ship: Ship, track: int, by_hero: bool) -> None:
    """Ruling: a success removes one level."""
    emit(state, Event.WORKS_ON, ship, track, by_hero)
    dc = repair_dc(ship, track)
    if repair_roll(state, ship, by_hero, dc) < dc:
        return
    if track == Track.FIRE:
        extinguish(state, ship)
    else:
        ship.damage[track] -= 1
        emit(state, Event.REPAIRED, ship, track, ship.damage[track])
    ship.crew_repairs += track == Track.CREW
    restore_arcs(ship)
    count_repair(state, ship)


@rule
def restore_arcs(ship: Ship) -> None:
    if ship.damage[Track.WEAPONS] < SECONDARY_FAILURE:
        ship.failed_secondary = NONE
    if ship.damage[Track.WEAPONS] < PRIMARY_FAILURE:
        ship.failed_primary = NONE
