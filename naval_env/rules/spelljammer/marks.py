"""What a table may mark, and what follows from it."""

from naval_env.core.marks import Entry, MarkKind, Parts, choice, flag, number, take, take_flag
from naval_env.core.rule import Mask, rule
from naval_env.rules.spelljammer.boarding import lash_together
from naval_env.rules.spelljammer.crews import clear_loading, post_spare_hands, suffer_casualties
from naval_env.rules.spelljammer.damage import is_below_half, lose_hull, put_out_of_action, suffer_criticals
from naval_env.rules.spelljammer.hexes import measure
from naval_env.rules.spelljammer.movement import MOST_ASTERN, slow_to, top_speed
from naval_env.rules.spelljammer.sequence import run_on
from naval_env.rules.spelljammer.state import (
    FACINGS,
    MAX_SHOCK,
    MAX_WEAPONS,
    OPEN_SPACE,
    Fate,
    Maneuverability,
    Ship,
    State,
)

WEAPON = Parts.numbered("weapon", MAX_WEAPONS)
LAST_FACING = len(FACINGS) - 1


class Mark(MarkKind):
    HULL = number("Hull", at_hand=True)
    CREW = number("Crew", at_hand=True)
    CASUALTIES = number("Casualties", about="All so far.")
    SHIP_RATING = number("SR")
    MANEUVERABILITY = choice("MC", Maneuverability.__members__)
    SHOCK = number("Spelljammer Shock", about="Rounds left, this one included.")
    BURNING = flag("On fire", at_hand=True)
    SHAKEN = flag("Shaken")
    HOLED = flag("Holed")
    DAMAGED = flag("{part}: damaged", parts=WEAPON)
    LOADED = flag("{part}: loaded", parts=WEAPON, at_hand=True, needs="such a weapon, undamaged")
    Q = number("Hex, east", at_hand=True)
    R = number("Hex, south-east", at_hand=True)
    FACING = choice("Facing", FACINGS, at_hand=True)
    GRAPPLED = flag("Grappled", between=True, needs="both ships in one hex")
    SPEED = number("Speed", at_hand=True, needs="ships that are not grappled", about="Negative astern.")


@rule
def mark(state: State, entry: Entry, before: State, mask: Mask) -> None:
    ship = state.ships[entry.ship]
    if entry.mark == Mark.DAMAGED or entry.mark == Mark.LOADED:
        if entry.part < ship.weapon_count:
            mark_weapon(state, ship, entry)
    elif Mark.Q <= entry.mark <= Mark.SPEED:
        mark_course(state, ship, entry)
    else:
        mark_harm(state, ship, entry)
    if entry.writes and entry.is_last:
        follow(state, ship, before.ships[entry.ship])


@rule
def follow(state: State, ship: Ship, before: Ship) -> None:
    """The critical hit for falling below half comes last, since it may change anything else that is marked."""
    ship.fate = Fate.DESTROYED if ship.hull == 0 else Fate.CAPTURED if ship.crew == 0 else Fate.FIGHTING
    suffer_criticals(state, ship, int(is_below_half(ship) and not is_below_half(before)))
    run_on(state)


@rule
def mark_harm(state: State, ship: Ship, entry: Entry) -> None:
    if entry.mark == Mark.CREW:
        set_crew(state, ship, take(entry, ship.crew, 0, ship.max_crew))
    elif entry.mark == Mark.CASUALTIES:
        set_crew(state, ship, ship.max_crew - take(entry, ship.max_crew - ship.crew, 0, ship.max_crew))
    elif entry.mark == Mark.SHIP_RATING:
        ship.ship_rating = take(entry, ship.ship_rating, 0, ship.max_ship_rating)
    elif entry.mark == Mark.MANEUVERABILITY:
        ship.maneuverability = take(entry, ship.maneuverability, ship.best_maneuverability, Maneuverability.F)
    elif entry.mark == Mark.SHOCK:
        ship.shock = take(entry, ship.shock, 0, MAX_SHOCK)
    elif entry.mark == Mark.BURNING:
        ship.burning = take_flag(entry, ship.burning)
    elif entry.mark == Mark.SHAKEN:
        ship.shaken = take_flag(entry, ship.shaken)
    elif entry.mark == Mark.HOLED:
        ship.holed = take_flag(entry, ship.holed)
    else:
        hull = take(entry, ship.hull, 0, ship.max_hull)
        if hull < ship.hull:
            lose_hull(state, ship, ship.hull - hull)
        ship.hull = hull
    slow_to(state, ship, top_speed(ship))


@rule
def set_crew(state: State, ship: Ship, crew: int) -> None:
    if crew < ship.crew:
        suffer_casualties(state, ship, ship.crew - crew)
    elif crew > ship.crew:
        ship.crew = crew
        post_spare_hands(ship)


@rule
def mark_weapon(state: State, ship: Ship, entry: Entry) -> None:
    weapon = ship.weapons[entry.part]
    if entry.mark == Mark.LOADED:
        if not weapon.damaged and take_flag(entry, weapon.loaded) != weapon.loaded:
            weapon.loaded, weapon.fired = not weapon.loaded, False
            clear_loading(weapon)
    elif take_flag(entry, weapon.damaged) != weapon.damaged:
        if weapon.damaged:
            weapon.damaged = False
            post_spare_hands(ship)
        else:
            put_out_of_action(state, ship, entry.part)


@rule
def mark_course(state: State, ship: Ship, entry: Entry) -> None:
    """Ruling: ships that are moved apart are no longer grappled, and a new speed changes what is left of the turn."""
    if entry.mark == Mark.Q:
        ship.q = take(entry, ship.q, min(ship.q, -OPEN_SPACE), max(ship.q, OPEN_SPACE))
    elif entry.mark == Mark.R:
        ship.r = take(entry, ship.r, min(ship.r, -OPEN_SPACE), max(ship.r, OPEN_SPACE))
    elif entry.mark == Mark.FACING:
        ship.facing = take(entry, ship.facing, 0, LAST_FACING)
    elif entry.mark == Mark.GRAPPLED and state.distance == 0 and take_flag(entry, state.grappled) != state.grappled:
        if state.grappled:
            state.grappled = state.first_clash = False
        else:
            lash_together(state, ship)
    elif entry.mark == Mark.SPEED and not state.grappled:
        speed = take(entry, ship.speed, -min(MOST_ASTERN, top_speed(ship)), top_speed(ship))
        if ship.index == state.turn:
            state.sr_left = max(0, state.sr_left + abs(speed) - abs(ship.speed))
        ship.speed = speed
    measure(state)
    if state.distance > 0:
        state.grappled = state.first_clash = False
