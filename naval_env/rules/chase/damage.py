"""Harm to components, crew, officers and mounts; fire; and sinking."""

from naval_env.core.dice import check, edge_of
from naval_env.core.events import because, cite, emit
from naval_env.core.rule import rule
from naval_env.rules.chase.checks import d10s
from naval_env.rules.chase.events import Event, Reason
from naval_env.rules.chase.orders import Order
from naval_env.rules.chase.ships import hands, mounts_left, weapon_of, works
from naval_env.rules.chase.state import Officer, Ship, State
from naval_env.rules.chase.terms import LARGE_FIRE, NONE, ROLES, Arm, Fate, Part, Purpose, Role

DAMAGE_A_HAND = 5
FIRE_DC = 10
SINKING_DC = 15


@rule
def strain(state: State, ship: Ship, part: int, damage: int) -> None:
    """Ruling: fire, and what a ship does to itself, ignore the Damage Threshold."""
    component = ship.components[part]
    component.hit_points = max(0, component.hit_points - damage)
    emit(state, Event.DAMAGED, ship, part, damage, component.hit_points)
    if not works(ship, Part.HULL):
        ship.holed = True
    if ship.harpoons > 0 and weapon_of(ship, Arm.HARPOON) == NONE:
        free_harpoons(state, ship)


@rule
def strike(state: State, ship: Ship, part: int, damage: int) -> None:
    if damage < ship.components[part].damage_threshold:
        emit(state, Event.BELOW_THRESHOLD, ship, part, damage, ship.components[part].damage_threshold)
    else:
        strain(state, ship, part, damage)


@rule
def cut_short(ship: Ship, order: int) -> None:
    """End a standing order before its officer's next turn."""
    ship.in_force[order] = False
    for role in range(ROLES):
        if ship.officers[role].standing == order:
            ship.officers[role].standing = Order.PASS


@rule
def free_harpoons(state: State, ship: Ship) -> None:
    """With no line between the ships, nothing drags."""
    if ship.harpoons > 0:
        ship.harpoons = 0
        cut_short(ship, Order.DRAG_IT_DOWN)
        emit(state, Event.HARPOONS_FREE, ship)


@rule
def lose_hands(state: State, ship: Ship, count: int) -> None:
    lost = min(count, hands(ship))
    ship.casualties += lost
    emit(state, Event.CASUALTIES, ship, lost, hands(ship))


@rule
def damage_crew(state: State, ship: Ship, damage: int) -> None:
    """Ruling: Brace! counts every casualty as 5 damage, which is the rate of Maximum casualties."""
    if ship.in_force[Order.BRACE]:
        damage -= d10s(state, Purpose.BRACE, ship, 2)
    lose_hands(state, ship, max(0, damage) // DAMAGE_A_HAND)


@rule
def cut_down(state: State, ship: Ship, count: int) -> None:
    if count > 0:
        damage_crew(state, ship, count * DAMAGE_A_HAND)


@rule
def end_concentration(state: State, ship: Ship) -> None:
    if ship.in_force[Order.WIND] or ship.in_force[Order.INVISIBLE_WORKFORCE]:
        ship.in_force[Order.WIND] = ship.in_force[Order.INVISIBLE_WORKFORCE] = False
        ship.concentration = 0
        emit(state, Event.CONCENTRATION_ENDS, ship)


@rule
def wound(state: State, ship: Ship, officer: Officer, damage: int) -> None:
    """Ruling: an officer at 0 hit points is down until healed, and any wound breaks the mage's concentration."""
    shielded = min(damage, officer.temporary_hit_points)
    officer.temporary_hit_points -= shielded
    officer.hit_points = max(0, officer.hit_points - damage + shielded)
    emit(state, Event.WOUNDED, ship, officer.role, damage, officer.hit_points)
    if officer.role == Role.MAGE and damage > shielded:
        end_concentration(state, ship)


@rule
def hurt_squadron(state: State, ship: Ship, damage: int) -> None:
    ship.squadron = max(0, ship.squadron - damage)
    ship.in_force[Order.LAUNCH_ATTACK] = ship.squadron > 0
    emit(state, Event.SQUADRON_HIT, ship, damage, mounts_left(ship))


@rule
def set_alight(state: State, ship: Ship, levels: int) -> None:
    ship.fire = min(LARGE_FIRE, ship.fire + levels)
    emit(state, Event.FIRE, ship, ship.fire)


@rule
def saves(state: State, ship: Ship, purpose: int, advantage: bool, dc: int) -> bool:
    modifier = cite(state, Reason.CONSTITUTION, ship.constitution)
    return check(state, purpose, ship.index, edge_of(advantage, False), modifier, dc)


@rule
def burn(state: State, ship: Ship) -> None:
    """Ruling: a fire does a d10 to the hull each round for each of its levels, and a Constitution save halves that."""
    if ship.fire > 0:
        damage = d10s(state, Purpose.FIRE_DAMAGE, ship, ship.fire)
        wet = because(state, Reason.WET_THAT, ship.in_force[Order.WET_THAT])
        strain(state, ship, Part.HULL, damage // 2 if saves(state, ship, Purpose.FIRE_SAVE, wet, FIRE_DC) else damage)


@rule
def founder(state: State, ship: Ship) -> None:
    """Ruling: a ship whose hull was at 0 at any time in a round makes a Constitution save, or sinks."""
    if ship.holed:
        ship.holed = not works(ship, Part.HULL)
        pumping = because(state, Reason.BUCKET_CHAIN, ship.in_force[Order.BUCKET_CHAIN])
        if not saves(state, ship, Purpose.SINKING_SAVE, pumping, SINKING_DC):
            ship.fate = Fate.SUNK
            emit(state, Event.SINKS, ship)
