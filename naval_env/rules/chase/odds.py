"""The odds of the rules' rolls, for captains and explanations."""

from naval_env.core.dice import ADVANTAGE, DISADVANTAGE, NO_DC, edge_of
from naval_env.core.odds import attack_faces, check_faces, with_edge
from naval_env.core.rule import rule
from naval_env.rules.chase.checks import difficulty, is_hindered, ramming_edge
from naval_env.rules.chase.gunnery import aim_of, finds_weak_spot, is_within, part_attacked, slot_of
from naval_env.rules.chase.orders import CHECK_OF, Order
from naval_env.rules.chase.ships import armor_class, crew_quality, enemy_of
from naval_env.rules.chase.state import Officer, Ship, State
from naval_env.rules.chase.terms import Purpose

D10 = 5.5
FACE = 0.05  # of a d20


@rule
def check_modifier(ship: Ship, officer: Officer, order: int) -> int:
    purpose = CHECK_OF[order]
    if purpose == Purpose.CREW_QUALITY:
        return crew_quality(ship)
    if purpose == Purpose.STRENGTH:
        return ship.strength
    return ship.dexterity if purpose == Purpose.DEXTERITY else officer.modifier


@rule
def check_chance(state: State, ship: Ship, officer: Officer, order: int, detail: int) -> float:
    """That an order passes its own check."""
    purpose, dc = CHECK_OF[order], difficulty(state, ship, order, detail)
    if dc == NO_DC:
        return 1.0
    officer_tired = purpose >= Purpose.ARCANA and officer.exhaustion > 0
    tired = ship.overexerted if purpose == Purpose.CREW_QUALITY else officer_tired
    edge = ramming_edge(state, ship) if order == Order.RAM_THEM else edge_of(False, tired)
    return with_edge(check_faces(check_modifier(ship, officer, order), dc) / 20, edge)


@rule
def hit_chance(modifier: int, armor: int, edge: int) -> float:
    return with_edge(attack_faces(modifier, armor) * FACE, edge)


@rule
def shot_chance(state: State, ship: Ship, order: int, detail: int) -> float:
    """That one weapon hits the enemy ship, once the order's own check is passed."""
    weapon, aim = ship.weapons[slot_of(detail)], aim_of(order, True)
    hindered = aim == DISADVANTAGE or not is_within(state, weapon, order, weapon.normal_range)
    edge = edge_of(aim == ADVANTAGE or finds_weak_spot(ship, order), hindered or is_hindered(state, ship))
    armor = armor_class(enemy_of(state, ship), part_attacked(order, detail, True))
    return hit_chance(crew_quality(ship) + weapon.attack_bonus, armor, edge)


@rule
def damage_through(dice: int, threshold: int) -> float:
    """A rough mean of what this many d10s do against a Damage Threshold."""
    return D10 * dice * min(1.0, max(0.0, 0.65 + (D10 * dice - threshold) / (3 * dice + 9)))
