"""What a table may mark, and what follows from it."""

from naval_env.core.events import emit
from naval_env.core.marks import Entry, MarkKind, Parts, choice, flag, number, take, take_flag, take_left
from naval_env.core.rule import Mask, rule
from naval_env.rules.d20.chart import disengage, engage
from naval_env.rules.d20.events import Event
from naval_env.rules.d20.hero import settle_crew_hits, wound_hero
from naval_env.rules.d20.ratings import can_steer, is_drifting
from naval_env.rules.d20.repairs import repair_limit, restore_arcs, stopgaps_left
from naval_env.rules.d20.sequence import run_on
from naval_env.rules.d20.special_damage import Cause, detonate, worsen
from naval_env.rules.d20.state import Ship, State
from naval_env.rules.d20.terms import (
    CRIPPLING,
    MAX_TORPEDOES,
    NONE,
    TRACKS,
    WORST,
    Ending,
    Option,
    Phase,
    Range,
    Track,
    Weapon,
)


class Mark(MarkKind):
    HIT_POINTS = number("Hit points", at_hand=True)
    HERO_HIT_POINTS = number("Hero", at_hand=True, needs="a hero")
    REPAIRS_LEFT = number("Repairs", about="Those that are left before they get harder.")
    TORPEDOES = number("Torpedoes")
    UNAWARE = flag("Unaware of the hazard", needs="a hazard")
    RANGE = choice("Range", Range.labels(), at_hand=True, between=True)
    DAMAGE = number("{part} damage", parts=Parts("track", TRACKS), name="{part}", at_hand=True)
    AMMUNITION = number("Rounds of ammunition", needs=f"cargo = {CRIPPLING}")


@rule
def mark(state: State, entry: Entry, before: State, mask: Mask) -> None:
    ship = state.ships[entry.ship]
    mark_ship(state, ship, entry)
    if entry.writes and entry.is_last:
        if ship.damage[Track.CARGO] == WORST and before.ships[entry.ship].damage[Track.CARGO] < WORST:
            detonate(state, ship, Cause.MARK)
        follow(state, state.range != before.range)


@rule
def mark_ship(state: State, ship: Ship, entry: Entry) -> None:
    if entry.mark == Mark.HIT_POINTS:
        ship.hit_points = take(entry, ship.hit_points, 0, ship.max_hit_points)
    elif entry.mark == Mark.HERO_HIT_POINTS:
        hit_points = take_left(entry, ship.hero_hit_points, ship.max_hero_hit_points)
        if hit_points < ship.hero_hit_points:
            wound_hero(state, ship, ship.hero_hit_points - hit_points)
        ship.hero_hit_points = hit_points
    elif entry.mark == Mark.REPAIRS_LEFT:
        ship.repairs = repair_limit(ship) - take(entry, stopgaps_left(ship), 0, repair_limit(ship))
    elif entry.mark == Mark.TORPEDOES:
        ship.weapons[Weapon.TORPEDO] = take(entry, ship.weapons[Weapon.TORPEDO], 0, MAX_TORPEDOES)
    elif entry.mark == Mark.UNAWARE and state.hazard:
        ship.unaware = take_flag(entry, ship.unaware)
    elif entry.mark == Mark.RANGE:
        state.range = take(entry, state.range, Range.BOARDING, Range.OUT)
    elif entry.mark == Mark.DAMAGE:
        set_level(state, ship, entry.part, take(entry, ship.damage[entry.part], 0, WORST))
    elif entry.mark == Mark.AMMUNITION and ship.damage[Track.CARGO] == CRIPPLING:
        ship.ammunition = take(entry, ship.ammunition, 0, 6)


@rule
def set_level(state: State, ship: Ship, track: int, level: int) -> None:
    if track == Track.CARGO and level == WORST and ship.damage[track] < CRIPPLING:
        ship.damage[track] = CRIPPLING  # with no roll for ammunition that is lost at once
    while ship.damage[track] < level:
        worsen(state, ship, track)
    ship.damage[track] = level
    restore_arcs(ship)
    if ship.damage[Track.CARGO] != CRIPPLING:
        ship.ammunition = 0


@rule
def follow(state: State, has_new_range: bool) -> None:
    """Ruling: a new range ends an engagement, and a victor that can no longer steer has an Exchange of Fire."""
    is_engaged = state.phase == Phase.OPTION or state.phase == Phase.ENGAGEMENT
    for index in range(2):
        ship = state.ships[index]
        while has_new_range and ship.crew_hits > 0:
            ship.crew_hits -= 1
            worsen(state, ship, Track.CREW)
        settle_crew_hits(state, ship)
        if has_new_range or is_drifting(ship):
            ship.declared = NONE
    if is_engaged and has_new_range:
        emit(state, Event.OPTION_LAPSES, state.ships[state.victor])
        disengage(state)
        state.phase, state.to_move = Phase.REPAIR, 0
    elif state.phase == Phase.OPTION and not can_steer(state.ships[state.victor]):
        emit(state, Event.OPTION_LAPSES, state.ships[state.victor])
        engage(state, Option.EXCHANGE_OF_FIRE)
    run_on(state)
    if state.ending != Ending.NONE:
        state.ships[0].declared = state.ships[1].declared = NONE
