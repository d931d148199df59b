"""The round's five phases, as a state machine over decisions."""

from naval_env.core.bits import members
from naval_env.core.events import emit
from naval_env.core.records import clear
from naval_env.core.rule import Mask, rare, rule
from naval_env.core.state import side_of
from naval_env.rules.hybrid.actions import DONE, DUTY, HELMS, IGNORE_HAZARD, RESPOND, TARGET_SECOND, Duty, Helm
from naval_env.rules.hybrid.boarding import cut_lines, fight_crew_battle, is_contested, settle_boardings
from naval_env.rules.hybrid.characters import make_attack
from naval_env.rules.hybrid.damage import burn, hit_hull, save_against_flooding
from naval_env.rules.hybrid.endings import end_phase, remove_beaten
from naval_env.rules.hybrid.events import Cause, Event
from naval_env.rules.hybrid.gunnery import cease_fire, fire_battery, land_hit
from naval_env.rules.hybrid.hazards import legal_responses, present_hazard, respond
from naval_env.rules.hybrid.helm import declare, legal_declarations, next_to_declare, resolve_maneuvers, roll_initiative
from naval_env.rules.hybrid.morale import take_break_tests
from naval_env.rules.hybrid.officers import (
    assign,
    force_break_tests,
    has_free_officer,
    legal_duties,
    resolve_officer_actions,
)
from naval_env.rules.hybrid.orders import (
    give_order,
    is_firing,
    is_offered,
    legal_orders,
    legal_withdrawals,
    unresolved_orders,
    withdraw_order,
)
from naval_env.rules.hybrid.ramming import suffer_ram
from naval_env.rules.hybrid.ships import (
    fires_aboard,
    has_second_enemy,
    holds_out,
    is_boarding,
    is_fighting,
    orders_this_round,
    stands_down,
    take_stock,
    volley_at,
)
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.support import has_rolled_orders, resolve_a_rolled_order, resolve_routine_orders
from naval_env.rules.hybrid.terms import NONE, Blaze, Coordination, Hazard, Phase

HARMLESS = (Helm.HOLD_RANGE, Helm.EVADE, Helm.FIGHT, Helm.NO_MANEUVER, DONE, IGNORE_HAZARD)


@rule
def has_a_beaten_ship(state: State) -> bool:
    for index in range(state.ship_count):
        if is_fighting(state.ships[index]) and not holds_out(state.ships[index]):
            return True
    return False


@rule
def remove_before_the_helm(state: State) -> None:
    if state.phase == Phase.HELM and has_a_beaten_ship(state):
        for index in range(state.ship_count):  # what was declared may have been meant for that ship
            state.ships[index].declared, state.ships[index].helm_target = NONE, 0
        remove_beaten(state)


@rule
def start(state: State) -> None:
    """Take up a position from a sheet."""
    remove_before_the_helm(state)
    if state.phase != Phase.OVER:
        emit(state, Event.ROUND, state.ships[0], state.round, is_boarding(state, state.ships[0]))
        run_on(state)


@rule
def legal(state: State, mask: Mask) -> None:
    ship = state.ships[state.to_move]
    if state.phase == Phase.HELM:
        legal_declarations(state, ship, mask)
    elif ship.hazard != Hazard.NONE:
        legal_responses(ship, mask)
    elif is_offered(ship):
        mask[DONE] = True
        legal_withdrawals(ship, mask)
    else:
        mask[DONE] = True
        mask[TARGET_SECOND] = has_second_enemy(state, ship) and not ship.plan.at_second
        if ship.plan.orders_left > 0:
            legal_orders(state, ship, mask)
        if state.phase == Phase.ORDERS and has_free_officer(state, ship):
            legal_duties(state, ship, mask)


@rule
def harmless(mask: Mask) -> int:
    """In place of an illegal action: no further Order, or the most passive maneuver."""
    for action in HARMLESS:
        if mask[action]:
            return action
    return DONE


@rule
def apply(state: State, action: int) -> None:
    ship = state.ships[state.to_move]
    if action < HELMS:
        declare(state, ship, action)
    elif action == DONE:
        commit(ship)
    elif action == TARGET_SECOND:
        ship.plan.at_second = True
        return
    elif action < RESPOND:
        if action <= DUTY:
            give_order(state, ship, action)
        else:
            assign(state, ship, action)
        if has_more_to_plan(state, ship):
            return
        commit(ship)
    elif action <= IGNORE_HAZARD:
        respond(state, ship, action)
    else:
        withdraw_order(state, ship, action)
        ship.effects.coordination = Coordination.REASSIGNING
        return
    run_on(state)


@rule
def has_more_to_plan(state: State, ship: Ship) -> bool:
    return ship.plan.orders_left > 0 or (state.phase == Phase.ORDERS and has_free_officer(state, ship))


@rule
def commit(ship: Ship) -> None:
    ship.plan.orders_left = 0
    ship.plan.at_second = False
    ship.effects.committed = True
    if ship.effects.coordination == Coordination.OFFERED and has_rolled_orders(ship):
        ship.effects.coordination = Coordination.READY
    elif ship.effects.coordination >= Coordination.OFFERED:
        ship.effects.coordination = Coordination.NONE


@rule
def run_on(state: State) -> None:
    """Play through dice until a ship must decide, or the battle ends."""
    while state.phase != Phase.OVER:
        if state.phase == Phase.HELM:
            if state.declares_first == NONE:
                roll_initiative(state)
            state.to_move = next_to_declare(state)
            if state.to_move != NONE:
                return
            helm_phase(state)
            continue
        state.to_move = next_to_plan(state)
        if state.to_move == NONE:
            state.to_move = resolve_orders(state)
        if state.to_move != NONE:
            return
        attack_phase(state)
        consequences_phase(state)
        end_phase(state)
        if state.phase != Phase.OVER:
            begin_round(state)


@rule
def take_surrenders(state: State) -> bool:
    """Ruling: a ship that declares its surrender is out before any die is rolled. True if that ends the battle."""
    for index in range(state.ship_count):
        state.ships[index].effects.surrendering |= state.ships[index].declared == Helm.SURRENDER
    return remove_beaten(state)


@rule
def helm_phase(state: State) -> None:
    if take_surrenders(state):
        return
    resolve_maneuvers(state)
    for index in range(state.ship_count):
        if state.ships[index].declared == Helm.CUT_LINES and is_boarding(state, state.ships[index]):
            cut_lines(state, state.ships[index])
    begin_orders(state)


@rule
def begin_orders(state: State) -> None:
    state.phase = Phase.ORDERS
    for index in range(state.ship_count):
        if is_fighting(state.ships[index]):
            open_orders(state, state.ships[index])


@rule
def open_orders(state: State, ship: Ship) -> None:
    ship.budget = ship.plan.orders_left = orders_this_round(state, ship)
    ship.orders_lost = ship.helm_target = 0
    ship.helm_lost = ship.braced = False
    if ship.knocked_off_course:
        ship.knocked_off_course = False
        take_stock(state, ship)
    ship.watching = NONE
    present_hazard(state, ship)


@rule
def in_turn(state: State, turn: int) -> int:
    """The ship whose hazard or rolled Orders come at this turn.

    Ruling: an officer who chooses later has seen more, so with officers it is the declaration order, not the seats'.
    """
    officers = state.ships[0].officer_count + state.ships[1].officer_count + state.ships[2].officer_count
    index = turn + ((officers > 0) & (state.declares_first == 1))
    return index if index < state.ship_count else 0


@rare
def next_to_respond(state: State) -> int:
    turn = 0
    while state.ships[in_turn(state, turn)].hazard == Hazard.NONE:
        turn += 1
    return in_turn(state, turn)


@rule
def next_to_plan(state: State) -> int:
    """Hazards are answered in the open, before anybody gives an Order."""
    for index in range(state.ship_count):
        if state.ships[index].hazard != Hazard.NONE:
            return next_to_respond(state)
    for index in range(state.ship_count):
        ship = state.ships[index]
        if is_fighting(ship) and (not ship.effects.committed or ship.effects.coordination >= Coordination.OFFERED):
            return index
    return NONE


@rule
def resolve_orders(state: State) -> int:
    """Returns the ship whose captain may now Coordinate, or NONE once every Order but Fire is resolved."""
    if state.phase == Phase.ORDERS:
        state.phase = Phase.RESOLUTION
        for index in range(state.ship_count):
            resolve_officer_actions(state, state.ships[index])
        force_break_tests(state)
    for turn in range(state.ship_count):
        ship = state.ships[in_turn(state, turn)]
        # Ruling: the offer follows each rolled Order, or failing that comes once, among those that need no roll.
        while resolve_a_rolled_order(state, ship):
            if ship.effects.coordination == Coordination.READY and unresolved_orders(ship) > 0:
                ship.effects.coordination = Coordination.OFFERED
                return ship.index
        is_ready = ship.effects.coordination == Coordination.READY
        if is_ready and ship.plan.support_orders > 0 and unresolved_orders(ship) > 1:
            ship.effects.coordination = Coordination.LAST_OFFER
            return ship.index
    for index in range(state.ship_count):
        resolve_routine_orders(state, state.ships[index])
    return NONE


@rule
def attack_phase(state: State) -> None:
    """Attacks are simultaneous: all are rolled before any lands."""
    lone = state.ships[0]
    for index in range(1, state.ship_count):
        if stands_down(lone) or stands_down(state.ships[index]):
            cease_fire(state, lone, state.ships[index])
            cease_fire(state, state.ships[index], lone)
    for index in range(state.ship_count):
        ship = state.ships[index]
        for battery in range(ship.battery_count):
            if is_firing(ship, battery):
                fire_battery(state, ship, battery)
        for officer in members(ship.attackers):
            if ship.plan.tasks[officer].duty == Duty.ATTACK:
                make_attack(state, ship, officer)
    for index in range(1, state.ship_count):
        if is_contested(state.contacts[index - 1]):
            fight_crew_battle(state, state.ships[index])


@rare
def take_heart(state: State, ship: Ship) -> None:
    """A ship's own critical ends Morale Shaken. Ruling: only one from an earlier round."""
    for index in range(2 * ship.battery_count):
        volley = ship.plan.volleys[index]
        if ship.morale_shaken and volley.critical:
            ship.morale_shaken = False
            emit(state, Event.MORALE_RESTORED, ship)


@rule
def land_hits(state: State, ship: Ship, target: Ship) -> None:
    for battery in range(ship.battery_count):
        if volley_at(ship, battery, target.index).hit:
            land_hit(state, ship, battery, target)
    for officer in range(ship.officer_count):
        task = ship.plan.tasks[officer]
        if task.target == target.index:
            if task.damage > 0:
                emit(state, Event.ATTACK_LANDS, ship, officer, target.index)
            hit_hull(state, target, task.damage, Cause.OFFICER)


@rule
def consequences_phase(state: State) -> None:
    """Ruling: rams, hits, older Fires, Flooding, the crews' surrender, and only then Break tests, for every ship."""
    lone = state.ships[0]
    for index in range(state.ship_count):
        ship = state.ships[index]
        ship.effects.older_fires = max(0, ship.fires[Blaze.NEW] - ship.effects.fresh_fires)
        if ship.morale_shaken:
            take_heart(state, ship)
    for index in range(1, state.ship_count):
        contact = state.contacts[index - 1]
        if contact.rammed[0] | contact.rammed[1]:
            suffer_ram(state, contact, lone)
            suffer_ram(state, contact, state.ships[index])
    for index in range(1, state.ship_count):
        land_hits(state, lone, state.ships[index])
        land_hits(state, state.ships[index], lone)
    for index in range(state.ship_count):
        ship = state.ships[index]
        if is_fighting(ship):
            if fires_aboard(ship) > 0:
                burn(state, ship, ship.fires[Blaze.NEW] - ship.effects.older_fires)
            save_against_flooding(state, ship)
    if is_boarding(state, lone):
        settle_boardings(state)
    take_break_tests(state)


@rule
def begin_round(state: State) -> None:
    state.round += 1
    state.phase = Phase.HELM
    for index in range(1, state.ship_count):
        contact = state.contacts[index - 1]
        contact.moves[0] = contact.moves[1] = 0
        contact.boarding = contact.grappled
    state.boarding_rounds += is_boarding(state, state.ships[0])
    for index in range(state.ship_count):
        ship = state.ships[index]
        ship.declared = NONE
        ship.budget = 0
        ship.prepared_for_contact = ship.prepared_for_contact and is_boarding(state, ship)
        clear(ship.effects)
        clear(ship.plan)
        for number in range(ship.battery_count):
            battery = ship.batteries[number]
            battery.crew_wounded = battery.crew_wounded_next
            battery.crew_wounded_next = False
        for number in range(ship.officer_count):
            ship.officers[number].acted = False
    emit(state, Event.ROUND, state.ships[0], state.round, is_boarding(state, state.ships[0]))


@rule
def redraw(state: State, viewer: int) -> None:
    """Take back the other side's plans, so that they are made afresh."""
    for index in range(state.ship_count):
        ship = state.ships[index]
        if state.phase != Phase.HELM and side_of(index) != side_of(viewer):
            clear(ship.plan)
            ship.plan.orders_left = ship.budget
            ship.effects.committed = False
