"""What rams and hooks are worth, and how to bring them to bear. A value of 1 is that of a whole ship."""

from math import comb

from naval_env.core.objectives import Outcome
from naval_env.core.odds import attack_faces
from naval_env.core.rule import rule
from naval_env.rules.spelljammer.boarding import GRAPPLE_AC, lines_needed
from naval_env.rules.spelljammer.captains.courses import arrivals
from naval_env.rules.spelljammer.hexes import HEAD_ON, STEP_Q, STEP_R, sides_between, turned
from naval_env.rules.spelljammer.movement import TURNS_PER_HEX, closing_speed, turns_freely
from naval_env.rules.spelljammer.odds import ramming_faces
from naval_env.rules.spelljammer.ramming import is_fit_to_ram, ram_damage, recoil
from naval_env.rules.spelljammer.state import NONE, Ship, State, enemy_of

CRITICAL_WORTH = 7.3  # in hull points
LAST_LEGS = 5.8  # hull points that a ship is as good as having, for being in one piece
HOOKS_WORTH = 0.5  # of a grapple, for each 1 of payoff that it puts at stake
LINGERING = 0.42  # how much of its fear of hooks holds back a ship that could ram

_MOST_LINES = 10
# By the lines needed, then by the hooks to spare, up to 3, then by the faces of a d20 that hit.
HOLDING = tuple(
    round(1000 * sum(comb(hooks, hits) * faces**hits * (20 - faces) ** (hooks - hits) for hits in held) / 20**hooks)
    for needed in range(_MOST_LINES + 1)
    for hooks in range(needed, needed + 4)
    for held in [range(needed, hooks + 1)]
    for faces in range(20)
)


@rule
def spare_hooks(state: State, ship: Ship) -> int:
    """Negative for a ship that cannot grapple."""
    return min(ship.hooks, ship.crew - ship.sailors) - lines_needed(state)


@rule
def grapple_chance(state: State, ship: Ship, closing: int) -> float:
    spare, faces = spare_hooks(state, ship), attack_faces(ship.quality, GRAPPLE_AC + abs(closing))
    return 0.0 if spare < 0 else 0.001 * HOLDING[(4 * lines_needed(state) + min(spare, 3)) * 20 + faces]


@rule
def fear_of_hooks(state: State, ship: Ship, stake: float) -> float:
    """Of lying within the reach of an enemy that can all but match its speed. `stake` is what boarding would gain."""
    return -HOOKS_WORTH * stake * grapple_chance(state, enemy_of(state, ship), 1) if stake < 0 else 0.0


@rule
def harm(ship: Ship, damage: float) -> float:
    return 1.0 if damage >= ship.hull else damage * (1 / (ship.hull + LAST_LEGS))


@rule
def blow(ship: Ship, target: Ship, closing: int) -> float:
    """The mean harm of an attempt to ram at this relative SR."""
    hit = harm(target, ram_damage(ship, target, closing) + CRITICAL_WORTH)
    return 0.05 * ramming_faces(ship, target) * hit * (closing >= 0)


@rule
def wants_prize(ship: Ship) -> bool:
    return ship.objective[Outcome.ENEMY_SUNK] < min(0, ship.objective[Outcome.ENEMY_CAPTURED])


@rule
def spoils_prize(state: State, ship: Ship, damage: float) -> bool:
    """Whether this much damage might destroy an enemy that is worth far more when taken."""
    return wants_prize(ship) and spare_hooks(state, ship) >= 0 and damage + CRITICAL_WORTH >= enemy_of(state, ship).hull


@rule
def ram_value(state: State, ship: Ship, closing: int, head_on: bool) -> float:
    enemy = enemy_of(state, ship)
    if closing < 0 or spoils_prize(state, ship, ram_damage(ship, enemy, closing)):
        return 0.0
    chance = 0.05 * ramming_faces(ship, enemy)
    value = blow(ship, enemy, closing) - chance * harm(ship, recoil(ship, enemy, closing, head_on))
    if head_on and ship.index == state.turn and enemy.speed >= 0 and is_fit_to_ram(state, enemy):
        value -= (1 - chance) * blow(enemy, ship, closing)
    return value


@rule
def contact_value(state: State, ship: Ship, stake: float, speed: int, facing: int) -> float:
    """Of entering the enemy's hex with this speed and facing."""
    enemy, value = enemy_of(state, ship), 0.0
    sides = sides_between(facing, enemy.facing)
    closing = speed + closing_speed(sides, enemy.speed)
    if state.may_ram and is_fit_to_ram(state, ship):
        value = max(0.0, ram_value(state, ship, closing, sides == HEAD_ON))
    if stake > 0 and ship.grapplers == 0:
        value += HOOKS_WORTH * stake * grapple_chance(state, ship, closing)
    return value


@rule
def best_contact(state: State, ship: Ship, stake: float, least: float, low: int, high: int, turns: int) -> int:
    """The speed from `low` to `high` and the facing that are worth most, as 6 * speed + facing.

    NONE, unless that is over `least`. The SR already spent on this turn comes off the speed.
    """
    enemy, spent, best = enemy_of(state, ship), abs(ship.speed) - state.sr_left, NONE
    for speed in range(high, max(low, 0) - 1, -1):
        facings = arrivals(ship, enemy.q - ship.q, enemy.r - ship.r, ship.facing, turns, speed - spent)
        if facings == 0:
            break
        if speed == high:
            least += LINGERING * fear_of_hooks(state, ship, stake)
        for facing in range(6):
            if facings >> facing & 1:
                value = contact_value(state, ship, stake, speed, facing)
                if value > least:
                    least, best = value, 6 * speed + facing
        if stake <= 0:  # only hooks gain by going slower
            break
    return best


@rule
def home_in(state: State, ship: Ship, turns: int, facing: int) -> int:
    """The sides to turn now, so as to enter the enemy's hex with this facing."""
    enemy, free = enemy_of(state, ship), turns_freely(ship)
    q, r, per_hex = enemy.q - ship.q, enemy.r - ship.r, TURNS_PER_HEX[ship.maneuverability]
    onward = arrivals(ship, q - STEP_Q[ship.facing], r - STEP_R[ship.facing], ship.facing, per_hex, state.sr_left - 1)
    if not onward >> facing & 1:
        for sides in range(-2 if free else -1, 4 if free else 2):
            left = state.sr_left - (not free)
            if sides != 0 and arrivals(ship, q, r, turned(ship.facing, sides), turns - 1, left) >> facing & 1:
                return sides
    return 0
