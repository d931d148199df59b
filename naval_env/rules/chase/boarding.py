"""The boarding orders, the officers' own fights, and the crew battle."""

from naval_env.core.dice import FLAT, NO_DC, d20, roll
from naval_env.core.events import cite, emit
from naval_env.core.rule import rule
from naval_env.rules.chase.checks import attack, crew_edge, crew_modifier, outpulls, rolled_by
from naval_env.rules.chase.damage import cut_down, wound
from naval_env.rules.chase.events import Event, Means, Reason, Target
from naval_env.rules.chase.orders import Order
from naval_env.rules.chase.ships import enemy_of, hands, is_boarded, mounts_left, ranking_officer
from naval_env.rules.chase.state import Officer, Ship, State
from naval_env.rules.chase.terms import NONE, ROLES, Fate, Hold, Purpose, Role, Way

PROTECTORS = 2
OFFICER_DICE = 3  # d6s


@rule
def guards_left(ship: Ship) -> int:
    """Ruling: the ship's guard are among its crew, and are the last to fall."""
    return min(ship.guards, hands(ship))


@rule
def protect(state: State, ship: Ship, officer: Officer) -> None:
    """Ruling: an order assigns two hands, guards first, who leave the crew battle for good."""
    guards = min(PROTECTORS, guards_left(ship))
    ship.guards -= guards
    ship.detached += PROTECTORS
    officer.temporary_hit_points = 10 * (PROTECTORS + guards)
    emit(state, Event.PROTECTED, ship, officer.role, PROTECTORS, officer.temporary_hit_points, hands(ship))


@rule
def come_alongside(state: State, ship: Ship, order: int, detail: int, passed: bool) -> None:
    """Ruling: Pull away breaks a grapple, and ships that were held must then be got moving."""
    if order == Order.GRAPPLE and passed:
        state.hold = Hold.GRAPPLED
        ship.way = enemy_of(state, ship).way = Way.STOPPED
        emit(state, Event.GRAPPLES, ship, 1 - ship.index)
    elif order == Order.PULL_AWAY and (passed if state.hold == Hold.LOCKED else outpulls(state, ship)):
        state.hold = Hold.FREE
        emit(state, Event.PULLS_AWAY, ship)
    elif order == Order.PROTECT:
        protect(state, ship, ship.officers[detail])


@rule
def duel(state: State, ship: Ship, officer: Officer) -> None:
    """House rule: an officer attacks the enemy in the same post, or else the ranking one, for 3d6."""
    enemy = enemy_of(state, ship)
    role = officer.role if enemy.officers[officer.role].hit_points > 0 else ranking_officer(enemy)
    emit(state, Event.DUELS, ship, officer.role, role, enemy.index)
    emit(state, Event.ATTACKS, ship, enemy.index, Target.OFFICER, Means.OFFICER, NONE)
    modifier, armor = rolled_by(state, officer, officer.modifier), enemy.officers[role].armor_class
    dice = OFFICER_DICE * attack(state, ship, Purpose.ATTACK, FLAT, modifier, armor)
    if dice > 0:
        wound(state, enemy, enemy.officers[role], roll(state, Purpose.DAMAGE, ship.index, dice, 6, FLAT, 0, NO_DC))


@rule
def officers_down(ship: Ship) -> int:
    """The crew battle's penalty: 3 for the captain, and 1 for each of the others."""
    penalty = 0
    for role in range(ROLES):
        down = (ship.officers[role].hit_points == 0) & (ship.officers[role].max_hit_points > 0)
        penalty += down * (3 if role == Role.CAPTAIN else 1)
    return penalty


@rule
def battle_bonus(state: State, ship: Ship) -> int:
    """What a crew adds to its quality in the crew battle. Ruling: the enemy's deck is unfamiliar ground."""
    bonus = cite(state, Reason.NUMBERS, max(0, hands(ship) - hands(enemy_of(state, ship))) // 10)
    bonus += cite(state, Reason.GUARDS, guards_left(ship) // 10)
    bonus += cite(state, Reason.MOUNTS, mounts_left(ship) // 5 * ship.in_force[Order.LAUNCH_ATTACK])
    bonus += cite(state, Reason.UNFAMILIAR_GROUND, -2 * ship.in_force[Order.BOARD])
    return bonus + cite(state, Reason.OFFICERS_DOWN, -officers_down(ship))


@rule
def battle_roll(state: State, ship: Ship) -> int:
    modifier = crew_modifier(state, ship) + battle_bonus(state, ship)
    return d20(state, Purpose.CREW_BATTLE, ship.index, crew_edge(state, ship), modifier, NO_DC)


@rule
def crew_battle(state: State) -> None:
    if is_boarded(state):
        emit(state, Event.CREW_BATTLE, state.ships[0])
        margin = battle_roll(state, state.ships[0]) - battle_roll(state, state.ships[1])
        cut_down(state, state.ships[int(margin > 0)], abs(margin))


@rule
def surrender(state: State, ship: Ship) -> None:
    """Ruling: numbers count only once the crews are mixed, but a ship with no hands is lost at any distance."""
    if ship.fate != Fate.FIGHTING:
        return
    outnumbered = is_boarded(state) and hands(enemy_of(state, ship)) > 3 * hands(ship)
    if ship.undead and ship.officers[Role.MAGE].hit_points == 0:
        ship.fate = Fate.CAPTURED
        emit(state, Event.COLLAPSES, ship)
    elif outnumbered or hands(ship) == 0 or ranking_officer(ship) == NONE:
        ship.fate = Fate.CAPTURED
        emit(state, Event.SURRENDERS, ship, hands(ship), hands(enemy_of(state, ship)), ranking_officer(ship) != NONE)
