"""What a table may mark, and what follows from it."""

from naval_env.core.marks import Entry, MarkKind, Parts, choice, flag, number, take, take_flag, take_left
from naval_env.core.rule import Mask, rule
from naval_env.rules.chase.damage import free_harpoons, hurt_squadron, lose_hands, strain, wound
from naval_env.rules.chase.endings import settle
from naval_env.rules.chase.movement import change_depth
from naval_env.rules.chase.orders import Order
from naval_env.rules.chase.repairs import mend
from naval_env.rules.chase.sequence import run_on, take_turn
from naval_env.rules.chase.ships import hands, is_underwater, officer_to_act, orders_a_round, works
from naval_env.rules.chase.state import Officer, Ship, State
from naval_env.rules.chase.terms import (
    HEADINGS,
    LARGE_FIRE,
    MARKS,
    MAX_EXHAUSTION,
    MAX_STORES,
    MAX_WEAPONS,
    MOST_ROUNDS,
    MOUNT_HIT_POINTS,
    Ending,
    Hold,
    Part,
    Role,
    Way,
)
from naval_env.rules.chase.tracker import LAST_MARK, mark_of, set_distance

_COMPONENTS = ("hit_points", *(part.name.lower() for part in Part if part != Part.HULL))
OFFICER = Parts("officer", tuple(role.name.lower() for role in Role))


class Mark(MarkKind):
    COMPONENT = number("{part}", parts=Parts("component", _COMPONENTS), name="{part}", at_hand=True)
    CREW = number("Crew", at_hand=True)
    CASUALTIES = number("Casualties", about="All so far.")
    ORDERS_LEFT = number("Orders", at_hand=True)
    FIRE = number("Fire", at_hand=True)
    HOLED = flag("Holed", needs="a hull with hit points")
    SQUADRON = number("Mounts' hit points", needs="mounts")
    HARPOONS = number("Its harpoons in the enemy", needs="a harpoon that has struck")
    SUPPLIES = number("Supplies")
    MEDICAL = number("Medical stores")
    AMMUNITION = number("{part}: shots", parts=Parts.numbered("weapon", MAX_WEAPONS))
    HIT_POINTS = number("{part}: hit points", parts=OFFICER)
    EXHAUSTION = number("{part}: exhaustion", parts=OFFICER)
    STALLED = number("Stalled", about="Rounds left, this one included.")
    HIDDEN = number("Hidden", about="Rounds left, this one included.")
    DISORDERED = flag("Disordered")
    OVEREXERTED = flag("Overexerted")
    SUBMERGED = flag("Submerged", needs="a submersible")
    DISTANCE = choice("Distance in feet", MARKS, at_hand=True, between=True)
    HOLD = choice("Hold", Hold.labels(), between=True, needs="distance = 0")
    HEADING = choice("Heading", HEADINGS, at_hand=True)
    WAY = choice("Speed", Way.labels(), at_hand=True)


@rule
def mark(state: State, entry: Entry, before: State, mask: Mask) -> None:
    ship = state.ships[entry.ship]
    if entry.mark <= Mark.AMMUNITION:
        mark_harm(state, ship, entry)
    elif entry.mark <= Mark.EXHAUSTION:
        mark_officer(state, ship, ship.officers[entry.part], entry)
    else:
        mark_course(state, ship, entry)
    if entry.writes and entry.is_last:
        follow(state)


@rule
def mark_harm(state: State, ship: Ship, entry: Entry) -> None:
    which, most_hands = entry.mark, ship.crew - ship.detached
    if which == Mark.COMPONENT:
        component = ship.components[entry.part]
        lost = component.hit_points - take_left(entry, component.hit_points, component.max_hit_points)
        if lost > 0:
            strain(state, ship, entry.part, lost)
        elif lost < 0:
            mend(state, ship, entry.part, -lost)
    elif which == Mark.CREW:
        set_casualties(state, ship, most_hands - take(entry, hands(ship), 0, most_hands))
    elif which == Mark.CASUALTIES:
        set_casualties(state, ship, take(entry, ship.casualties, 0, most_hands))
    elif which == Mark.ORDERS_LEFT:
        ship.orders_left = take(entry, ship.orders_left, 0, orders_a_round(ship))
    elif which == Mark.FIRE:
        ship.fire = take(entry, ship.fire, 0, LARGE_FIRE)
    elif which == Mark.HOLED and works(ship, Part.HULL):
        ship.holed = take_flag(entry, ship.holed)
    elif which == Mark.SQUADRON:
        squadron = take_left(entry, ship.squadron, ship.mounts * MOUNT_HIT_POINTS)
        if squadron < ship.squadron and ship.in_force[Order.LAUNCH_ATTACK]:
            hurt_squadron(state, ship, ship.squadron - squadron)
        ship.squadron = squadron
    elif which == Mark.HARPOONS:
        harpoons = take_left(entry, ship.harpoons, ship.harpoons)
        if harpoons == 0:
            free_harpoons(state, ship)
        ship.harpoons = harpoons
    elif which == Mark.SUPPLIES:
        ship.supplies = take(entry, ship.supplies, 0, MAX_STORES)
    elif which == Mark.MEDICAL:
        ship.medical = take(entry, ship.medical, 0, MAX_STORES)
    elif which == Mark.AMMUNITION and ship.weapons[entry.part].count > 0:
        ship.weapons[entry.part].ammunition = take(entry, ship.weapons[entry.part].ammunition, 0, MAX_STORES)


@rule
def set_casualties(state: State, ship: Ship, casualties: int) -> None:
    if casualties > ship.casualties:
        lose_hands(state, ship, casualties - ship.casualties)
    ship.casualties = casualties


@rule
def mark_officer(state: State, ship: Ship, officer: Officer, entry: Entry) -> None:
    if officer.max_hit_points == 0:
        return
    if entry.mark == Mark.EXHAUSTION:
        officer.exhaustion = take(entry, officer.exhaustion, 0, MAX_EXHAUSTION)
        return
    hit_points = take(entry, officer.hit_points, 0, officer.max_hit_points)
    if hit_points < officer.hit_points:  # which takes any temporary hit points first
        wound(state, ship, officer, officer.temporary_hit_points + officer.hit_points - hit_points)
    officer.hit_points = hit_points


@rule
def mark_course(state: State, ship: Ship, entry: Entry) -> None:
    which = entry.mark
    if which == Mark.STALLED:
        ship.stalled = take(entry, ship.stalled, 0, MOST_ROUNDS)
        if entry.writes and ship.stalled > 0:
            ship.way = Way.STOPPED
    elif which == Mark.HIDDEN:
        ship.hidden = take(entry, ship.hidden, 0, MOST_ROUNDS)
    elif which == Mark.DISORDERED:
        ship.disordered = take_flag(entry, ship.disordered)
    elif which == Mark.OVEREXERTED:
        ship.overexerted = take_flag(entry, ship.overexerted)
    elif which == Mark.SUBMERGED and ship.submersible:
        if take_flag(entry, ship.submerged) != ship.submerged:
            change_depth(state, ship, True)
            state.hold = Hold.FREE
    elif which == Mark.DISTANCE:
        entry.barred = 0 if is_underwater(state) else 0b10  # the surface tracker has no 10 feet
        set_distance(state, MARKS[take(entry, mark_of(state.distance), 0, LAST_MARK)])
        if state.distance > 0:
            state.hold = Hold.FREE
    elif which == Mark.HOLD and state.distance == 0:
        state.hold = take(entry, state.hold, Hold.FREE, Hold.LOCKED)
        if entry.writes and state.hold != Hold.FREE:
            state.ships[0].way = state.ships[1].way = Way.STOPPED
    elif which == Mark.HEADING:
        ship.fleeing = take_flag(entry, ship.fleeing)
    elif which == Mark.WAY:
        ship.way = take(entry, ship.way, Way.FULL, Way.STOPPED)


@rule
def follow(state: State) -> None:
    """The officer whose turn it is goes on with it, unless they are down or the ship has no Orders left."""
    settle(state)
    ship, officer = state.ships[state.to_move], officer_to_act(state)
    if state.ending != Ending.NONE or not take_turn(state, ship, officer):
        run_on(state)
