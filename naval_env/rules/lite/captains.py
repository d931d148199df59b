"""The scripted captains. None of them reads the enemy's choice or its objective."""

from naval_env.core.objectives import Outcome, worth
from naval_env.core.odds import opposed_chance
from naval_env.core.records import Worded
from naval_env.core.rule import rule
from naval_env.core.streams import Stream
from naval_env.rules.lite.chase import (
    enemy_of,
    is_long_range,
    is_much_faster,
    is_out_of_range,
    is_slowed,
    outsails,
    speed,
    speed_when,
)
from naval_env.rules.lite.endings import boarding_modifier
from naval_env.rules.lite.odds import mean_damage
from naval_env.rules.lite.state import Course, Ship, State

NEVER = 1000.0  # rounds
HANDICAP = 3.0  # broadsides that a failed dash is taken to cost
PATIENCE = 0.03  # a ship that holds its position can still dash later, unless it is all but lost
IN_FLIGHT = 0.7  # the share of a broadside that tells on a fleeing ship, which is soon out of range


class Style(Worded):
    GUNNER = "Closes until its guns reach, then holds position and fires broadsides."
    BOARDER = "Always closes, and boards."
    RUNNER = "Always opens the range."
    VETERAN = "Weighs broadsides, boarding and flight against its objective."


CAPTAINS = {style.label: style.words for style in Style}


@rule
def sooner(rounds: float, others: float, certainty: int) -> float:
    """A guess at the chance that a thing due in `rounds` comes before one due in `others`."""
    odds = 1.0
    for _ in range(certainty):
        odds *= rounds / others
    return 1 / (1 + odds)


@rule
def blend(chance: float, value: float, otherwise: float) -> float:
    return chance * value + (1 - chance) * otherwise


@rule
def rounds_to_lose(hit_points: float, firer: Ship, broadside: float) -> float:
    return min(NEVER, max(hit_points, 1.0) / (broadside + 1e-3) + 0.5 + (not firer.in_position))


@rule
def contest_chance(state: State, ship: Ship) -> float:
    enemy = enemy_of(state, ship)
    if outsails(state, ship) or outsails(state, enemy):
        return 1.0 * outsails(state, ship)
    return opposed_chance(ship.helm - enemy.helm)


@rule
def dash_chance(state: State, ship: Ship, contests: int, broadside: float) -> float:
    """That a ship wins this many contests before the enemy's broadsides sink it, or slow it enough to hold it."""
    enemy, wins = enemy_of(state, ship), contest_chance(state, ship)
    if wins == 0:
        return 0.0
    held = not is_slowed(ship) and is_much_faster(speed(state, enemy), speed_when(state, ship, True))
    lasts = rounds_to_lose(ship.hit_points - held * ship.max_hit_points / 2, enemy, broadside)
    return sooner(contests / wins, min(lasts, state.round_limit - state.round + 1.0), 3)


@rule
def chase_chance(state: State, quarry: Ship) -> float:
    """That a quarry escapes before it is boarded, with its pursuer always closing: a gambler's ruin."""
    wins, loses = contest_chance(state, quarry), contest_chance(state, enemy_of(state, quarry))
    if wins == 0:
        return 0.0
    behind, whole, term = 0.0, 0.0, 1.0
    for step in range(state.ranges + 1):
        behind += term * (step <= state.range)
        whole += term
        term *= loses / wins
    return behind / whole


@rule
def gun_duel(state: State, ship: Ship, dealt: float, taken: float, handicap: float) -> float:
    """What trading broadsides is worth, after `handicap` more of the enemy's than of its own."""
    enemy = enemy_of(state, ship)
    to_win = rounds_to_lose(enemy.hit_points + min(handicap, 0.0) * dealt, ship, dealt)
    to_lose = rounds_to_lose(ship.hit_points - max(handicap, 0.0) * taken, enemy, taken)
    certainty = 4 if is_long_range(state) else 6  # a few hits either clear the Damage Threshold or do nothing
    fought_out = blend(sooner(to_win, to_lose, certainty), worth(ship, Outcome.ENEMY_SUNK), worth(ship, Outcome.SUNK))
    in_time = sooner(min(to_win, to_lose), state.round_limit - state.round + 1.0, 7)
    return blend(in_time, fought_out, worth(ship, Outcome.ROUND_LIMIT))


@rule
def veteran(state: State, ship: Ship) -> int:
    """Values keeping to each course by the worst that the enemy could do about it, and takes the best."""
    enemy, distant = enemy_of(state, ship), is_long_range(state)
    dealt, taken = mean_damage(ship, enemy, True, distant), mean_damage(enemy, ship, True, distant)
    lead = boarding_modifier(ship) - boarding_modifier(enemy)
    carries = opposed_chance(lead) / (opposed_chance(lead) + opposed_chance(-lead))
    melee = blend(carries, worth(ship, Outcome.ENEMY_CAPTURED), worth(ship, Outcome.CAPTURED))
    if enemy.crew == 0:
        melee = worth(ship, Outcome.ENEMY_CAPTURED)
    away, lost = worth(ship, Outcome.ESCAPED), worth(ship, Outcome.ENEMY_ESCAPED)
    even = gun_duel(state, ship, dealt, taken, 0.0)
    if is_out_of_range(state):
        return Course.CLOSE if max(even, (melee + even) / 2) >= away else Course.OPEN

    inward, outward = state.range + 1, state.ranges - state.range
    near_dealt, near_taken = mean_damage(ship, enemy, True, False), mean_damage(enemy, ship, True, False)
    behind = gun_duel(state, ship, near_dealt, near_taken, HANDICAP)
    ahead = gun_duel(state, ship, near_dealt, near_taken, -HANDICAP)
    stand = min(
        even,
        blend(dash_chance(state, enemy, inward, (dealt + 2 * near_dealt) / 3), melee, ahead),
        blend(dash_chance(state, enemy, outward, dealt * IN_FLIGHT), lost, ahead),
    )
    close = min(
        melee,
        blend(dash_chance(state, ship, inward, (taken + 2 * near_taken) / 3), melee, behind),
        blend(chase_chance(state, enemy), lost, max(melee, even)),
    )
    flee = min(
        blend(dash_chance(state, ship, outward, taken * IN_FLIGHT), away, behind),
        blend(chase_chance(state, ship), away, min(melee, even)),
    )
    stand += PATIENCE * (stand - worth(ship, Outcome.SUNK))
    if flee > max(stand, close) and away > worth(ship, Outcome.SUNK):
        return Course.OPEN
    return Course.CLOSE if close > stand else Course.POSITION


@rule
def script(state: State, style: int, stream: Stream) -> int:
    ship = state.ships[state.to_move]
    if speed(state, ship) == 0:
        return Course.POSITION
    if style == Style.GUNNER:
        return Course.CLOSE if is_out_of_range(state) else Course.POSITION
    if style == Style.BOARDER:
        return Course.CLOSE
    return Course.OPEN if style == Style.RUNNER else veteran(state, ship)
