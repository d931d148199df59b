"""A round: each officer in turn gives an order, then the crews fight, fires burn, and the tracker moves."""

from naval_env.core.dice import FLAT, NO_DC, d20, pick
from naval_env.core.events import emit
from naval_env.core.rule import compiled_as, rule
from naval_env.core.state import NOBODY
from naval_env.rules.chase.attacks import (
    SPELL_RANGE,
    attacks_unbidden,
    cast_attack_spell,
    make_attack,
    press_charges,
    squadron_attacks,
)
from naval_env.rules.chase.boarding import come_alongside, crew_battle, duel
from naval_env.rules.chase.buffs import buff, end_ruse, resist_spell
from naval_env.rules.chase.checks import d10s, passes_check, rolled_by
from naval_env.rules.chase.damage import burn, end_concentration, founder, lose_hands
from naval_env.rules.chase.endings import ending_of, settle
from naval_env.rules.chase.events import Event
from naval_env.rules.chase.gunnery import fire
from naval_env.rules.chase.movement import maneuver
from naval_env.rules.chase.orders import (
    FIRST_ACTION,
    IS_HOSTILE,
    IS_LASTING,
    IS_STANDARD_ACTION,
    IS_STANDING,
    ORDER_OF,
    Order,
)
from naval_env.rules.chase.repairs import finish_cannibalizing, repair
from naval_env.rules.chase.ships import crew_quality, hands, is_boarded, officer_to_act, orders_a_round, speed
from naval_env.rules.chase.state import Officer, Ship, State
from naval_env.rules.chase.terms import MAX_WEAPONS, NONE, ROLES, TURNS, UNROLLED, Ending, Purpose, Role, Way
from naval_env.rules.chase.tracker import move_tracker


@rule
def precedence(state: State, index: int, role: int) -> int:
    """Ruling: a tie in initiative goes to the senior post, and then to the ship that won the toss."""
    return TURNS * state.ships[index].officers[role].initiative - 2 * role - int(index != max(0, state.wins_ties))


@rule
def has_tie(state: State) -> bool:
    """Between two officers of one post."""
    for role in range(ROLES):
        initiative = state.ships[0].officers[role].initiative
        if initiative != UNROLLED and initiative == state.ships[1].officers[role].initiative:
            return True
    return False


@rule
def sort_initiative(state: State) -> None:
    for index in range(2):
        for role in range(ROLES):
            own, place = precedence(state, index, role), 0
            for other in range(ROLES):
                place += int(precedence(state, 0, other) > own) + int(precedence(state, 1, other) > own)
            state.ships[index].officers[role].place = place
            state.initiative[place] = index * ROLES + role


@rule
def roll_initiative(state: State) -> None:
    """Once a battle, for each officer who has none. One who is down rolls too, and may yet be healed."""
    for seat in range(TURNS):
        index, officer = seat // ROLES, state.ships[seat // ROLES].officers[seat % ROLES]
        if officer.max_hit_points > 0 and officer.initiative == UNROLLED:
            modifier = rolled_by(state, officer, officer.dexterity)
            officer.initiative = d20(state, Purpose.INITIATIVE, index, FLAT, modifier, NO_DC)
    if state.wins_ties == NONE and has_tie(state):
        state.wins_ties = pick(state, Purpose.TIEBREAK, 0, 2)
    sort_initiative(state)


@rule
def start(state: State) -> None:
    if state.ending == Ending.NONE:
        emit(state, Event.ROUND, state.ships[0], state.round)
        if state.turn == NONE:
            roll_initiative(state)
            run_on(state)


@rule
def carry_out(state: State, ship: Ship, officer: Officer, order: int, detail: int) -> bool:
    """Whether the order takes effect."""
    passed = passes_check(state, ship, officer, order, detail)
    if order <= Order.STRAFE_THE_DECKS:
        fire(state, ship, officer, order, detail, passed)
    elif order <= Order.OLD_SEA_BONES:
        return make_attack(state, ship, officer, order, passed)
    elif order <= Order.CONTROL_CURRENTS:
        return maneuver(state, ship, order, detail, passed)
    elif order <= Order.PROTECTION_OF_MAGICS:
        return buff(state, ship, order, detail, passed)
    elif order <= Order.SHIP_MENDING:
        repair(state, ship, officer, order, detail, passed)
    else:
        come_alongside(state, ship, order, detail, passed)
    return passed


def _no_speed(state: State, ship: Ship) -> int:
    return 0


@compiled_as(_no_speed)
def logged_speed(state: State, ship: Ship) -> int:
    """A speed that only the log needs, which a batch does not work out."""
    return speed(state, ship)


@rule
def give(state: State, ship: Ship, officer: Officer, order: int, detail: int) -> None:
    """Ruling: an officer gives one order a turn, and each takes one of the ship's Orders for the round."""
    quality, feet = crew_quality(ship), logged_speed(state, ship)
    ship.orders_left -= 1
    if IS_HOSTILE[order]:
        end_ruse(state, ship)
    if carry_out(state, ship, officer, order, detail) and IS_STANDING[order] + IS_LASTING[order] > 0:
        ship.in_force[order] = True
        officer.standing = order if IS_STANDING[order] else Order.PASS
        emit(state, Event.TAKES_EFFECT, ship, order)
    if crew_quality(ship) != quality:
        emit(state, Event.CREW_QUALITY, ship, crew_quality(ship))
    if logged_speed(state, ship) != feet:
        emit(state, Event.SPEED, ship, logged_speed(state, ship))


@rule
def act(state: State, ship: Ship, officer: Officer) -> None:
    """House rule: a standard action that no order took goes on an attack spell, or on the enemy's officers."""
    has_spell = officer.role == Role.MAGE and ship.attack_spells > 0 and state.distance <= SPELL_RANGE
    if has_spell and attacks_unbidden(state, ship):
        cast_attack_spell(state, ship, officer)
    elif is_boarded(state):
        duel(state, ship, officer)
        settle(state)


@rule
def apply(state: State, action: int) -> None:
    ship, officer, order = state.ships[state.to_move], officer_to_act(state), ORDER_OF[action]
    emit(state, Event.ORDER, ship, officer.role, action)
    if order != Order.PASS:
        give(state, ship, officer, order, action - FIRST_ACTION[order])
        settle(state)
    if state.ending == Ending.NONE and officer.hit_points > 0 and not IS_STANDARD_ACTION[order]:
        act(state, ship, officer)
    run_on(state)


@rule
def take_turn(state: State, ship: Ship, officer: Officer) -> bool:
    """True if the officer has an order to choose. Otherwise the turn is played out."""
    if officer.standing != Order.PASS:
        emit(state, Event.LAPSES, ship, officer.standing)
    ship.in_force[officer.standing] = False
    officer.standing = Order.PASS
    if officer.hit_points == 0:
        return False
    if officer.busy:
        officer.busy = False
        emit(state, Event.BUSY, ship, officer.role)
        if officer.role == Role.BOSUN and ship.cannibalizing != NONE:
            finish_cannibalizing(state, ship)
        return False
    if ship.orders_left == 0:
        act(state, ship, officer)
    return ship.orders_left > 0


@rule
def run_on(state: State) -> None:
    while state.ending == Ending.NONE:
        state.turn += 1
        if state.turn == TURNS:
            state.turn = NONE
            end_round(state)
        else:
            state.to_move = state.initiative[state.turn] // ROLES
            if take_turn(state, state.ships[state.to_move], officer_to_act(state)):
                return
    state.to_move = NOBODY


@rule
def wear_off(state: State, ship: Ship) -> None:
    if ship.insanity == 1:
        emit(state, Event.INSANITY_ENDS, ship)
        lose_hands(state, ship, d10s(state, Purpose.CASUALTIES, ship, 1))
    if ship.concentration == 1:
        end_concentration(state, ship)
    if ship.hidden == 1:
        emit(state, Event.REAPPEARS, ship)
    ship.insanity, ship.concentration = max(0, ship.insanity - 1), max(0, ship.concentration - 1)
    ship.hidden, ship.stalled = max(0, ship.hidden - 1), max(0, ship.stalled - 1)
    if hands(ship) > 0:
        resist_spell(state, ship)


@rule
def make_ready(ship: Ship) -> None:
    ship.way = Way.FULL if ship.way == Way.STARTING else Way.SLOW if ship.way == Way.SLOWING else ship.way
    ship.orders_left = 0 if ship.disordered else orders_a_round(ship)
    ship.disordered = False
    for slot in range(MAX_WEAPONS):
        ship.weapons[slot].volleys = 0


@rule
def end_round(state: State) -> None:
    """A ship gives up as soon as it is beaten, so nothing that comes later in the round can undo that."""
    crew_battle(state)
    settle(state)
    if state.ending != Ending.NONE:
        return
    for index in range(2):
        squadron_attacks(state, state.ships[index])
    for index in range(2):
        burn(state, state.ships[index])
        founder(state, state.ships[index])
    settle(state)
    if state.ending == Ending.NONE:
        move_tracker(state)
        state.ending = ending_of(state)
    if state.ending != Ending.NONE:
        return
    for index in range(2):
        wear_off(state, state.ships[index])
    settle(state)
    if state.ending == Ending.NONE:
        press_charges(state)
    for index in range(2):
        make_ready(state.ships[index])
    if state.ending == Ending.NONE and state.round >= state.round_limit:
        state.ending = Ending.ROUND_LIMIT
        emit(state, Event.ROUND_LIMIT, state.ships[0])
    elif state.ending == Ending.NONE:
        state.round += 1
        emit(state, Event.ROUND, state.ships[0], state.round)


@rule
def redraw(state: State, viewer: int) -> None:
    """Every order is given aloud, so there is nothing to forget."""
