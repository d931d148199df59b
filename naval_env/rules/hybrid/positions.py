"""What the rules make of a position that is typed in: what may be left unsaid, and what could have come about."""

from naval_env.core.records import overwrite
from naval_env.core.rule import Mask, rule
from naval_env.core.state import side_of
from naval_env.rules.hybrid.actions import ATTACK, DUTY, FIRE, ORDER, SHOTS, Duty, Helm, Order
from naval_env.rules.hybrid.damage import muster
from naval_env.rules.hybrid.endings import is_decided
from naval_env.rules.hybrid.officers import STATION_OF, legal_duties
from naval_env.rules.hybrid.orders import legal_orders
from naval_env.rules.hybrid.ships import (
    has_second_enemy,
    is_boarding,
    is_fighting,
    is_grappled,
    maneuver_of,
    orders_this_round,
    take_stock,
)
from naval_env.rules.hybrid.state import Battery, Contact, Ship, State
from naval_env.rules.hybrid.stations import holds
from naval_env.rules.hybrid.terms import (
    FOUNDERING,
    MAX_BATTERIES,
    NONE,
    Coordination,
    Damage,
    Ending,
    Fate,
    Phase,
    Range,
    Stance,
)


@rule
def sailors_needed(ship: Ship) -> int:
    return max(0, ship.sailing_crew - ship.automation)


@rule
def full_crew(battery: Battery) -> int:
    return battery.count * battery.crew


@rule
def settle_foundering(ship: Ship) -> None:
    if ship.flooding == FOUNDERING or ship.fate == Fate.FOUNDERED:
        ship.flooding, ship.integrity = FOUNDERING, 0


@rule
def is_first_clash(contact: Contact) -> bool:
    return not contact.lines_cut


@rule
def settle_contact(contact: Contact) -> None:
    """Only Grappled crews clash, and damage from a ram shows that there was one."""
    contact.first_clash = contact.first_clash and contact.grappled
    if contact.rammed[0] + contact.rammed[1] == 0:
        contact.rammed[0], contact.rammed[1] = int(contact.ram_damage[0] > 0), int(contact.ram_damage[1] > 0)


@rule
def began_grappled(state: State, enemy: Ship) -> bool:
    """Whether this is a boarding round for one of ship 0's enemies, as far as the rest of the position tells."""
    contact = state.contacts[enemy.index - 1]
    if state.phase == Phase.HELM or contact.lines_cut or not contact.grappled:
        return contact.grappled
    if enemy.declared != NONE:
        return maneuver_of(enemy) >= Helm.FIGHT and maneuver_of(enemy) <= Helm.BREAK_AWAY
    return state.boarding_rounds > 0


@rule
def is_touching(contact: Contact) -> bool:
    struck = contact.harpoons[0] + contact.harpoons[1] + contact.rammed[0] + contact.rammed[1]
    return contact.grappled or contact.boarding or struck > 0


@rule
def usual_range(contact: Contact, stated: int) -> int:
    """For an enemy with no range of its own. `stated` is the whole sheet's, or NONE."""
    if stated != NONE:
        return stated
    return Range.SHORT if is_touching(contact) else Range.LONG


@rule
def settle_ships(state: State, boarding_rounds: int) -> None:
    """Once every ship and contact is in place. A `boarding_rounds` of NONE counts this round alone."""
    for index in range(state.ship_count):
        muster(state, state.ships[index])
    state.boarding_rounds = int(is_boarding(state, state.ships[0])) if boarding_rounds == NONE else boarding_rounds


@rule
def is_enemy(state: State, ship: Ship, other: int) -> bool:
    return other < state.ship_count and side_of(other) != side_of(ship.index)


@rule
def usual_budget(state: State, ship: Ship) -> int:
    return orders_this_round(state, ship) if is_fighting(ship) else 0


@rule
def has_usual_budget(state: State, ship: Ship) -> bool:
    waits = ship.orders_lost > 0 or ship.helm_lost or ship.knocked_off_course or ship.braced
    return ship.budget == usual_budget(state, ship) and not waits


@rule
def resume_round(state: State, ship: Ship, budget: int) -> None:
    """A `budget` of NONE is the usual, and spends what waited for this round. Any other leaves that for the next."""
    ship.budget = usual_budget(state, ship) if budget == NONE else budget
    if not is_fighting(ship):
        return
    if budget == NONE:
        ship.orders_lost, ship.helm_lost, ship.knocked_off_course, ship.braced = 0, False, False, False
        take_stock(state, ship)
    if state.phase == Phase.ORDERS:
        ship.watching = NONE
    else:
        ship.effects.committed = True


@rule
def possible_endings(state: State, trial: State) -> int:
    """A bit for each Ending that fits the ships' fates. Any of the enemies may have been the last to leave."""
    endings = 0
    for enemy in range(1, state.ship_count):
        if is_fighting(state.ships[0]) and is_fighting(state.ships[enemy]):
            grappled = int(is_grappled(state, state.ships[0]))
            return 1 << Ending.NONE | 1 << Ending.ROUND_LIMIT | grappled << Ending.GRAPPLED
        overwrite(trial, state)
        trial.phase = Phase.HELM
        if is_decided(trial, state.ships[enemy].fate):
            endings |= 1 << trial.ending
    return endings


@rule
def stance_from(maneuver: int) -> int:
    """The Stance that a maneuver gives if it succeeds."""
    if maneuver == Helm.EVADE:
        return Stance.EVADING
    if maneuver == Helm.HOLD_STEADY:
        return Stance.STEADY
    return Stance.PARTING if maneuver == Helm.PARTING_SHOT else Stance.NONE


@rule
def could_move(maneuver: int, bands: int) -> bool:
    """A move is positive when it is away."""
    if bands > 0:
        return maneuver == Helm.FLEE or maneuver == Helm.PARTING_SHOT
    return bands == 0 or maneuver == Helm.CLOSE


@rule
def giving_order(action: int) -> int:
    """Sorts Orders so that each comes after those that it depends on."""
    aims = action >= ORDER + Order.AIM and action < ORDER + Order.BRACE
    return action + 1000 * (action < ORDER) + 2000 * aims


@rule
def could_order(state: State, ship: Ship, action: int, trial: Ship, mask: Mask) -> bool:
    """Whether this Order can be in the ship's plan. `trial` and an empty `mask` are to work in, here and below."""
    overwrite(trial, ship)
    # Dice and Coordinate may since have made an Order moot, so ask only whether it could ever have been given.
    if state.phase == Phase.RESOLUTION:
        order = action - ORDER
        if order < 0:
            battery = trial.batteries[(action - FIRE) // SHOTS]
            battery.reload_boxes, battery.scattered = 0, False
            battery.damage = Damage.SOUND if battery.damage == Damage.DAMAGED else battery.damage
        elif order < Order.REPAIR_BATTERY or order == Order.CONTAIN_FIRE or order == Order.CLEAR_STATION:
            return True
        elif order < Order.BRACE:
            return (order - Order.REPAIR_BATTERY) % MAX_BATTERIES < ship.battery_count
    legal_orders(state, trial, mask)
    return bool(mask[action])


@rule
def settle_plan(ship: Ship, given: int) -> bool:
    """Count what is left after `given` Orders. False if they leave none for Coordinate to reassign."""
    reassigning = int(ship.effects.coordination == Coordination.REASSIGNING)
    ship.plan.orders_left = reassigning if ship.effects.committed else ship.budget - given
    return given + reassigning <= ship.budget


@rule
def could_act(state: State, ship: Ship, index: int, trial: Ship, mask: Mask) -> bool:
    """Whether this officer can have been given the task that the ship's plan has."""
    duty, target, officer = ship.plan.tasks[index].duty, ship.plan.tasks[index].target, ship.officers[index]
    able = officer.mending if duty == Duty.MEND else duty == Duty.ATTACK or holds(officer, STATION_OF[duty])
    if not (able and is_enemy(state, ship, target) and is_fighting(state.ships[target])):
        return False
    if state.phase == Phase.RESOLUTION and duty != Duty.ATTACK:
        return duty >= Duty.DRIVE_THE_CREWS and duty < Duty.ASSESS
    overwrite(trial, ship)
    trial.plan.tasks[index].duty = Duty.NONE
    trial.plan.at_second = target == 2 and has_second_enemy(state, ship)
    legal_duties(state, trial, mask)
    return bool(mask[ATTACK + index if duty == Duty.ATTACK else DUTY + duty]) and not officer.acted
