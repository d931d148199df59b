"""A captain's rough arithmetic. Harm of every kind is counted in points of Integrity.

The weights here and in the other modules were fitted by play over the suite and generated ships.
"""

import math

from naval_env.core.bits import members
from naval_env.core.objectives import Outcome
from naval_env.core.odds import attack_faces, with_edge
from naval_env.core.rule import rule
from naval_env.rules.hybrid.boarding import crew_battle_modifier
from naval_env.rules.hybrid.checks import modifier_of, roller
from naval_env.rules.hybrid.helm import flees
from naval_env.rules.hybrid.observation import attack_damage
from naval_env.rules.hybrid.ships import HALF_CREW, fires_aboard, has_naval_ram, hull_damage, maneuver_of, ram_blow
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import MAX_HIT_DAMAGE, NONE, ROUTINE_DC, Damage, Range, Station

BREACH = 0.57
LEAK = 0.62  # each open breach, and as much again once Taking Water
BLAZE = 0.21
FAINT_HEART = 0.62  # a ship that may yet break
LAST_STAND = 1.2  # attacks are simultaneous, so even a dying ship fires
DAMAGED_BATTERY = 0.32  # of a sound one
CHARACTER_ATTACK = 0.66  # of its damage, each round
CREW_BATTLE_BONUS = 0.24  # what each point of it adds to the lead in a boarding
NUMBERS = 1.9  # and what the larger crew's share does


@rule
def only_wants_out(ship: Ship) -> bool:
    return ship.objective[Outcome.ESCAPED] >= ship.objective[Outcome.ENEMY_DEFEATED]


@rule
def is_leaving(ship: Ship) -> bool:
    """As far as an enemy can tell."""
    maneuver = maneuver_of(ship)
    return flees(maneuver) if maneuver != NONE else ship.broken or only_wants_out(ship)


@rule
def odds(lead: float) -> float:
    """A lead of any size as a chance: even at 0, and about 85% at 1."""
    return 0.5 + 0.5 * lead / math.sqrt(1 + lead * lead)


@rule
def chance(modifier: int, dc: int) -> float:
    return 0.05 * attack_faces(modifier, dc)


@rule
def hit_chance(ship: Ship, armor_class: int) -> float:
    return chance(modifier_of(ship, roller(ship, Station.GUNNERY)), armor_class)


@rule
def helm_modifier(ship: Ship) -> int:
    """Disadvantage counts as -4."""
    hindered = ship.rigging_disabled | (ship.crewing >= HALF_CREW)
    return modifier_of(ship, roller(ship, Station.HELM)) + ship.handling - 4 * hindered


@rule
def helm_chance(modifier: int) -> float:
    return chance(modifier, ROUTINE_DC)


@rule
def contest_chance(lead: int) -> float:
    """Of winning an opposed check outright."""
    edge = min(max(lead, -19), 20) - 0.5
    return 0.5 + edge * (0.05 - 0.00125 * abs(edge))


@rule
def hull_harm(ship: Ship, index: int, enemy: Ship) -> float:
    """Of one hit."""
    damage = hull_damage(ship.batteries[index], enemy)
    return damage + BREACH * (damage == MAX_HIT_DAMAGE)


@rule
def broadside(ship: Ship, enemy: Ship, band: int) -> float:
    """The harm that the ship could do this round, if everything hit."""
    orders, harm = ship.max_orders, 0.0
    for index in range(ship.battery_count):
        battery = ship.batteries[index]
        if band <= battery.max_range and battery.reload_boxes < orders and battery.damage == Damage.SOUND:
            dealt = hull_harm(ship, index, enemy)
            orders -= (battery.reload_boxes + 1) * (dealt > 0)
            harm += dealt
    return harm


@rule
def firepower(ship: Ship, enemy: Ship, band: int) -> float:
    """The harm that it can keep up each round, Aiming every shot and serving its best battery first."""
    best, best_cost, total, total_cost = 0.0, 1, 0.0, 0
    for index in range(ship.battery_count):
        battery = ship.batteries[index]
        if band <= battery.max_range:
            harm = hull_harm(ship, index, enemy) * (1.0 if battery.damage == Damage.SOUND else DAMAGED_BATTERY)
            total += harm
            total_cost += (2 + battery.reload) * (harm > 0)
            if harm > best:
                best, best_cost = harm, 2 + battery.reload
    power = 0.0
    if best > 0:
        orders = min(ship.max_orders, total_cost)
        power = best * orders / best_cost if orders < best_cost else best
        if orders > best_cost:
            power += (total - best) * (orders - best_cost) / (total_cost - best_cost)
        power *= with_edge(hit_chance(ship, enemy.armor_class), int(band == Range.SHORT))
    for index in members(ship.attackers):
        if band <= ship.officers[index].attack_range:
            power += CHARACTER_ATTACK * attack_damage(ship, index, enemy)
    return power


@rule
def ram_harm(ship: Ship, enemy: Ship) -> float:
    damage = ram_blow(ship, enemy) >> int(enemy.braced)
    return damage + BREACH * (damage >= 2)


@rule
def ram_recoil(ship: Ship) -> float:
    """Losing a Naval Ram counts for as much as the damage that it absorbs."""
    damage = ship.ram_recoil >> int(ship.braced)
    fatal = damage >= ship.integrity + ship.armor_integrity and not has_naval_ram(ship)
    return damage + BREACH * (damage >= 2) + MAX_HIT_DAMAGE * fatal


@rule
def stamina(ship: Ship) -> float:
    """How much more it can take, less what fire, water and fear are likely to do."""
    troubles = LEAK * min(ship.breaches, 2) * (1 + ship.flooding) + BLAZE * fires_aboard(ship)
    troubles += FAINT_HEART * (ship.breaks & (not ship.crippled_tested))
    return LAST_STAND + max(0.5, ship.integrity + ship.armor_integrity - troubles)


@rule
def crew_lead(state: State, ship: Ship, enemy: Ship) -> float:
    """In a boarding, by the crews alone."""
    crew, enemy_crew = ship.active_crew, enemy.active_crew
    bonus = crew_battle_modifier(state, ship, enemy) - crew_battle_modifier(state, enemy, ship)
    return CREW_BATTLE_BONUS * bonus + NUMBERS * (crew - enemy_crew) / (crew + enemy_crew + 1)
