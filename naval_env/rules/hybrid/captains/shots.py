"""What a scripted captain's battery fires at. Worth is in points of the enemy's Integrity."""

from naval_env.core.dice import edge_of
from naval_env.core.objectives import Outcome
from naval_env.core.odds import with_edge
from naval_env.core.rule import rule
from naval_env.core.state import side_of
from naval_env.rules.hybrid.actions import Helm, Shot
from naval_env.rules.hybrid.captains.estimates import hit_chance, hull_harm, is_leaving, only_wants_out
from naval_env.rules.hybrid.captains.styles import Style
from naval_env.rules.hybrid.ships import contact_of, hull_damage, maneuver_of, total_salvo
from naval_env.rules.hybrid.state import Ship, State
from naval_env.rules.hybrid.terms import (
    BATTERED_AT,
    BATTERY_AC,
    CREW_AC,
    HEAVY_SALVO,
    MAX_HIT_DAMAGE,
    RIGGING_AC,
    SALVO_PER_CASUALTY,
    Damage,
    Range,
    Stance,
)

CRITICAL = 0.062  # the chance of one, on any hit
HOLING = 0.52
FINISHING = 2.5
BREAK_TEST = 0.2
HARPOON = 0.12
SILENCING = 0.071  # of the harm in one hit of that battery
DISABLING = 0.74  # likewise, if it is already Damaged
RIGGING = 0.16
RIGGING_IN_CHASE = 0.46
RIGGING_IN_FLIGHT = 1.1
CASUALTIES = 3.6  # for the whole crew
CASUALTIES_TO_BOARD = 6.6
CASUALTIES_GRAPPLED = 6.9


@rule
def wants_prize(ship: Ship) -> bool:
    return ship.objective[Outcome.ENEMY_CAPTURED] > ship.objective[Outcome.ENEMY_DEFEATED]


@rule
def hull_worth(damage: int, enemy: Ship) -> float:
    past_armor = damage - enemy.armor_integrity
    if past_armor >= enemy.integrity:
        return enemy.integrity + enemy.armor_integrity + FINISHING
    tested = enemy.breaks & (past_armor > 0) & (enemy.integrity - past_armor <= BATTERED_AT)
    return CRITICAL + damage + HOLING * (past_armor == MAX_HIT_DAMAGE) + BREAK_TEST * tested


@rule
def choose_shot(state: State, ship: Ship, index: int, enemy: Ship, style: int, care: float) -> int:
    """`care` is what a point of the ship's own Integrity is worth."""
    contact = contact_of(state, ship, enemy)
    if contact.range != Range.SHORT:
        return Shot.HULL
    salvo, aims = total_salvo(ship.batteries[index]), ship.plan.orders_left > 1
    advantage = aims | (ship.effects.stance >= Stance.STEADY) | (enemy.effects.stance >= Stance.STEADY)
    plain, called = edge_of(advantage, enemy.effects.stance == Stance.EVADING), edge_of(advantage, True)

    damage = hull_damage(ship.batteries[index], enemy)
    worth = hull_worth(damage, enemy)
    if ship.batteries[index].harpoon and not (contact.grappled or contact.harpoons[side_of(ship.index)]):
        worth += HARPOON
    best: int = Shot.HULL
    most = worth * with_edge(hit_chance(ship, enemy.armor_class), plain)

    # A heavy Salvo costs Integrity even when it strikes a component.
    heavy = hull_worth(int(damage > 0 and salvo >= HEAVY_SALVO), enemy)
    strikes = with_edge(hit_chance(ship, BATTERY_AC), called)
    for target in range(enemy.battery_count):
        state_of = enemy.batteries[target].damage
        worth = care * hull_harm(enemy, target, ship) * (SILENCING if state_of == Damage.SOUND else DISABLING)
        if state_of != Damage.DISABLED and strikes * (heavy + worth) > most:
            best, most = Shot.BATTERY + target, strikes * (heavy + worth)

    if not (enemy.rigging_disabled or contact.grappled):
        worth = RIGGING_IN_FLIGHT if only_wants_out(ship) else RIGGING_IN_CHASE if is_leaving(enemy) else RIGGING
        flat = hit_chance(ship, RIGGING_AC)
        chain = with_edge(flat, plain) * (worth + (heavy if salvo >= 2 * HEAVY_SALVO else CRITICAL))
        ball = with_edge(flat, called) * (worth + heavy)
        if max(chain, ball) > most:
            best, most = Shot.RIGGING if ball > chain else Shot.RIGGING_CHAIN, max(chain, ball)

    crew = enemy.active_crew
    if crew > 0:
        boards = style == Style.BOARDER or wants_prize(ship) or maneuver_of(ship) == Helm.GRAPPLE
        whole_crew = CASUALTIES_GRAPPLED if contact.grappled else CASUALTIES_TO_BOARD if boards else CASUALTIES
        flat = hit_chance(ship, CREW_AC)
        grape = with_edge(flat, plain) * max(1, salvo // (2 * SALVO_PER_CASUALTY))
        ball = with_edge(flat, called) * max(1, salvo // SALVO_PER_CASUALTY)
        if whole_crew * max(grape, ball) > most * crew:
            best = Shot.CREW if ball > grape else Shot.CREW_GRAPE
    return best
