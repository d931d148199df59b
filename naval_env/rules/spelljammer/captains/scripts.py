"""Four captains with one Intent each, and `veteran`, which chooses among them."""

from naval_env.core.objectives import Outcome, worth
from naval_env.core.rule import rule
from naval_env.core.streams import Stream
from naval_env.rules.spelljammer.actions import Action
from naval_env.rules.spelljammer.captains.intents import (
    Intent,
    best_distance,
    has_boarders,
    melee_chance,
    weigh_up,
)
from naval_env.rules.spelljammer.captains.steering import choose_move, choose_speed
from naval_env.rules.spelljammer.crews import hands_to_be_had, spare_hands
from naval_env.rules.spelljammer.hexes import distance
from naval_env.rules.spelljammer.movement import can_turn
from naval_env.rules.spelljammer.odds import DAMAGE_UNIT, firepower, mean_damage
from naval_env.rules.spelljammer.ramming import ram_damage, recoil, would_crash
from naval_env.rules.spelljammer.state import Phase, Ship, State, enemy_of
from naval_env.rules.spelljammer.weapons import can_fire

# The first four are in the order of their Intents.
CAPTAINS = {
    "gunner": "Keeps to the range that suits its weapons, and fires whenever it can.",
    "rammer": "Makes for the enemy's hex at full speed, and rams.",
    "boarder": "Makes for the enemy's hex, and grapples.",
    "runner": "Makes off, firing as it goes.",
    "veteran": "Weighs shooting, ramming, boarding and flight against its objective, and keeps out of a ram's reach.",
}
VETERAN = 4
CRITICAL_DAMAGE = 5  # that a captain who wants a prize allows for


@rule
def spoils_prize(state: State, ship: Ship, damage: float) -> bool:
    """Whether this much damage might destroy an enemy that is worth far more when taken."""
    wants_prize = worth(ship, Outcome.ENEMY_SUNK) < min(0.0, worth(ship, Outcome.ENEMY_CAPTURED))
    return wants_prize and has_boarders(state, ship) and damage + CRITICAL_DAMAGE >= enemy_of(state, ship).hull


@rule
def volley(state: State, ship: Ship) -> float:
    total = 0
    for index in range(ship.weapon_count):
        if can_fire(state, ship.weapons[index]):
            total += mean_damage(ship, ship.weapons[index], enemy_of(state, ship), distance(state))
    return total / DAMAGE_UNIT


@rule
def choose_ram(state: State, ship: Ship, style: int) -> int:
    enemy = enemy_of(state, ship)
    crash, dealt = would_crash(ship, enemy), ram_damage(ship, enemy)
    if style == VETERAN:
        survives = recoil(state, ship, enemy) < ship.hull
        strikes = survives and (dealt >= enemy.hull or not crash) and not spoils_prize(state, ship, dealt)
    else:
        strikes = style == Intent.RAM
    return (Action.CRASH if crash else Action.RAM) if strikes else Action.PASS


@rule
def is_wary(state: State, ship: Ship, intent: int) -> bool:
    """Whether to keep out of the enemy's reach, which is not worth doing for a ship that loses by waiting."""
    enemy = enemy_of(state, ship)
    threatened = state.crashes or not would_crash(enemy, ship)
    if intent == Intent.STAND_OFF or intent == Intent.FLEE:
        return threatened or (has_boarders(state, enemy) and melee_chance(ship, enemy) < 0.5)
    can_wait = worth(ship, Outcome.ROUND_LIMIT) >= 0 and firepower(ship, enemy, enemy.ship_rating + 1) > 0
    return threatened and can_wait


@rule
def script(state: State, style: int, stream: Stream) -> int:
    ship, is_veteran = state.ships[state.to_move], style == VETERAN
    if state.phase == Phase.FIRE:
        return Action.HOLD_FIRE if is_veteran and spoils_prize(state, ship, 2 * volley(state, ship)) else Action.FIRE
    if state.phase == Phase.RAM or state.phase == Phase.COUNTER_RAM:
        return choose_ram(state, ship, style)
    if state.phase == Phase.MOVE and not can_turn(state, ship):
        return Action.MOVE
    for index in range(ship.weapon_count):
        if state.phase == Phase.ORDERS and hands_to_be_had(ship, index) > 0:
            weapon = ship.weapons[index]
            if spare_hands(ship) > 0 or (weapon.loaded and weapon.hands == 0):
                return Action.CREW + index
    intent = weigh_up(state, ship) if is_veteran else style
    if state.phase == Phase.GRAPPLE:
        return Action.GRAPPLE if intent == Intent.BOARD else Action.PASS
    apart = best_distance(ship, enemy_of(state, ship)) if intent == Intent.STAND_OFF else 0
    wary = is_veteran and is_wary(state, ship, intent)
    if state.phase == Phase.MOVE:
        return choose_move(state, ship, intent, apart, wary)
    return choose_speed(state, ship, intent, apart, wary)
