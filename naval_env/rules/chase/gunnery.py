"""The orders that fire a weapon component."""

from naval_env.core.dice import ADVANTAGE, DISADVANTAGE, FLAT, NO_DC, edge_of, roll
from naval_env.core.events import because, cite, emit
from naval_env.core.rule import rule
from naval_env.rules.chase.checks import attack, crew_modifier, d10s, is_hindered
from naval_env.rules.chase.damage import cut_down, damage_crew, hurt_squadron, strike
from naval_env.rules.chase.events import Event, Means, Reason, Target
from naval_env.rules.chase.orders import Order
from naval_env.rules.chase.ships import armor_class, enemy_of, is_boarded, spare_officer
from naval_env.rules.chase.state import Officer, Ship, State, Weapon
from naval_env.rules.chase.terms import MAX_HARPOONS, MAX_WEAPONS, MOUNT_ARMOR_CLASS, Arm, Part, Purpose

IMPROVISED_DICE = 3


@rule
def slot_of(detail: int) -> int:
    return detail % MAX_WEAPONS


@rule
def target_of(detail: int) -> int:
    """The Part that a variant of Target component aims at."""
    return Part.HELM + detail // MAX_WEAPONS


@rule
def is_improvising(weapon: Weapon) -> bool:
    """Ruling: a catapult throws improvised shot once it has no other."""
    return (weapon.ammunition == 0) & (weapon.kind == Arm.CATAPULT)


@rule
def shots(ship: Ship, weapon: Weapon) -> int:
    """How many of a component's weapons have something to fire."""
    return min(weapon.count, ship.improvised_shots if is_improvising(weapon) else weapon.ammunition)


@rule
def dice_of(weapon: Weapon) -> int:
    return IMPROVISED_DICE if is_improvising(weapon) else weapon.damage_dice


@rule
def is_within(state: State, weapon: Weapon, order: int, feet: int) -> bool:
    """Improvised and weighted shot each halve a range."""
    return state.distance * (1 + is_improvising(weapon)) * (1 + (order == Order.WEIGHTED_SHOT)) <= feet


@rule
def shoot(
    state: State, ship: Ship, weapon: Weapon, armor: int, aim: int, helped: bool, distant: bool, extra: int
) -> int:
    """One weapon's attack, and the d10s that it earns. Ruling: an attack with no stated bonus takes Crew Quality."""
    dice = dice_of(weapon) + extra
    if is_improvising(weapon):
        ship.improvised_shots -= 1
    else:
        weapon.ammunition -= 1
    helped |= because(state, Reason.AIM, aim == ADVANTAGE)
    hindered = because(state, Reason.BAD_AIM, aim == DISADVANTAGE) | because(state, Reason.LONG_RANGE, distant)
    edge = edge_of(helped, hindered | is_hindered(state, ship))
    modifier = crew_modifier(state, ship) + cite(state, Reason.WEAPON, weapon.attack_bonus)
    return dice * attack(state, ship, Purpose.ATTACK, edge, modifier, armor)


@rule
def hit_component(state: State, ship: Ship, weapon: Weapon, part: int, dice: int) -> None:
    """Ruling: a harpoon that hits the hull embeds, whatever its damage."""
    strike(state, enemy_of(state, ship), part, d10s(state, Purpose.DAMAGE, ship, dice))
    if weapon.kind == Arm.HARPOON and part == Part.HULL and ship.harpoons < MAX_HARPOONS:
        ship.harpoons += 1
        emit(state, Event.HARPOONED, ship, ship.harpoons)


@rule
def hit_crew(state: State, ship: Ship, order: int, dice: int) -> None:
    """Ruling: strafing hits friends only once the crews are mixed, and the odd casualty is the enemy's."""
    enemy = enemy_of(state, ship)
    if order == Order.KILL_THEM_ALL:
        cut_down(state, enemy, roll(state, Purpose.CASUALTIES, ship.index, 2, 6, FLAT, 0, NO_DC))
    elif order == Order.MAXIMUM_CASUALTIES:
        damage_crew(state, enemy, d10s(state, Purpose.DAMAGE, ship, dice))
    else:
        wounded = d10s(state, Purpose.CASUALTIES, ship, 1)
        friends = wounded // 2 if is_boarded(state) else 0
        cut_down(state, enemy, wounded - friends)
        cut_down(state, ship, friends)


@rule
def is_against_crew(order: int) -> bool:
    return order == Order.KILL_THEM_ALL or order == Order.MAXIMUM_CASUALTIES or order == Order.STRAFE_THE_DECKS


@rule
def finds_weak_spot(ship: Ship, order: int) -> bool:
    """Ruling: Old sea bones waits for a shot at the creature itself, not at its crew or its squadron."""
    return ship.in_force[Order.OLD_SEA_BONES] and not is_against_crew(order)


@rule
def attacks_made(ship: Ship, weapon: Weapon, order: int) -> int:
    """Ruling: an attack on the crew is made with a single weapon."""
    return 1 if order == Order.FOCUS_FIRE or is_against_crew(order) else shots(ship, weapon)


@rule
def part_attacked(order: int, detail: int, passed: bool) -> int:
    """Whose AC an attack must meet."""
    if order == Order.TARGET_COMPONENT and passed:
        return target_of(detail)
    return Part.HELM if order == Order.KILL_THEM_ALL or order == Order.MAXIMUM_CASUALTIES else Part.HULL


@rule
def aim_of(order: int, passed: bool) -> int:
    if order == Order.TARGET_COMPONENT:
        return ADVANTAGE if passed else DISADVANTAGE
    return ADVANTAGE if order == Order.FOCUS_FIRE else FLAT


@rule
def fire(state: State, ship: Ship, officer: Officer, order: int, detail: int, passed: bool) -> None:
    """Ruling: Split your targets turns half of the weapons on the squadron, rounding down."""
    enemy, weapon = enemy_of(state, ship), ship.weapons[slot_of(detail)]
    weapon.volleys += 1
    if order == Order.RELOAD:
        helper = ship.officers[spare_officer(ship, officer)]
        helper.busy = True
        emit(state, Event.HELPS_RELOAD, ship, helper.role)
    count, part = attacks_made(ship, weapon, order), part_attacked(order, detail, passed)
    at_squadron = count if order == Order.TARGET_SQUADRON else count // 2 * (order == Order.SPLIT_YOUR_TARGETS)
    extra = 2 if order == Order.TARGET_SQUADRON else int(order == Order.WEIGHTED_SHOT and passed)
    distant = not is_within(state, weapon, order, weapon.normal_range)
    if at_squadron > 0 and enemy.squadron > 0:
        emit(state, Event.ATTACKS, ship, enemy.index, Target.SQUADRON, Means.WEAPON, slot_of(detail))
    for _ in range(at_squadron):
        dice = shoot(state, ship, weapon, MOUNT_ARMOR_CLASS, FLAT, False, False, extra) if enemy.squadron > 0 else 0
        if dice > 0:
            hurt_squadron(state, enemy, d10s(state, Purpose.DAMAGE, ship, dice))
    if count > at_squadron:
        mark = Target.CREW if is_against_crew(order) else part
        emit(state, Event.ATTACKS, ship, enemy.index, mark, Means.WEAPON, slot_of(detail))
    for _ in range(count - at_squadron):
        bones = because(state, Reason.OLD_SEA_BONES, finds_weak_spot(ship, order))
        ship.in_force[Order.OLD_SEA_BONES] &= not bones
        armor, aim = armor_class(enemy, part), aim_of(order, passed)
        dice = shoot(state, ship, weapon, armor, aim, bones, distant, extra + 2 * bones)
        if dice > 0 and is_against_crew(order):
            hit_crew(state, ship, order, dice)
        elif dice > 0:
            hit_component(state, ship, weapon, part, dice)
