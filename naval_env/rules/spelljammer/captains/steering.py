"""Speeds and courses that serve an Intent. Values are in the units of `contact`."""

from naval_env.core.rule import rule
from naval_env.rules.spelljammer.actions import Action
from naval_env.rules.spelljammer.captains.contact import (
    HOOKS_WORTH,
    best_contact,
    blow,
    fear_of_hooks,
    grapple_chance,
    home_in,
)
from naval_env.rules.spelljammer.captains.courses import (
    COURSE_FACING,
    COURSE_OPENING,
    COURSE_Q,
    COURSE_R,
    FIRST_COURSE,
    WIDEST_ANGLE,
    arrivals,
    course_list,
)
from naval_env.rules.spelljammer.captains.intents import Intent
from naval_env.rules.spelljammer.hexes import HEAD_ON, STEP_Q, STEP_R, length, sides_between
from naval_env.rules.spelljammer.movement import (
    closing_speed,
    fastest,
    opening_turns,
    slowest,
    speed_change,
    top_speed,
    turns_left,
)
from naval_env.rules.spelljammer.ramming import is_fit_to_ram
from naval_env.rules.spelljammer.routes import route
from naval_env.rules.spelljammer.state import NONE, Phase, Ship, State, enemy_of

# What a station gains or loses for each hex, or for each point of SR.
AWAY = 0.023  # from the enemy, in flight
AWAY_NEXT = 0.0073  # and after going straight on next turn
TOO_FAR = 0.016  # from the range to stand off at
TOO_NEAR = 0.0099
ADRIFT = 0.0037  # from that range, after the least that it must move next turn
STEERAGE = 0.0028  # of speed, in standing off
ROUTE = 0.011  # to the hex half a move ahead of the enemy, in closing
PACE = 0.0086  # of speed, in closing

FAR_OFF = 10  # the range that a ship with no weapons stands off at
RUN_UP = 7  # the SR that it takes to leave the enemy's hex and come back
BOWS_ON = 0.36  # the share of a head-on ram's danger that the threat of a counter-ram takes away

# The least that makes contact worth going for.
BAR_CLOSING = 0.018
BAR_STANDING_OFF = 0.073
BAR_FLEEING = 0.2


@rule
def station_value(ship: Ship, enemy: Ship, intent: int, q: int, r: int, facing: int, speed: int) -> float:
    """Of ending the turn with the enemy at this offset."""
    if intent == Intent.FLEE:
        onward = min(speed + speed_change(ship), top_speed(ship))
        return AWAY * length(q, r) + AWAY_NEXT * length(q - onward * STEP_Q[facing], r - onward * STEP_R[facing])
    if intent == Intent.STAND_OFF:
        apart, drift = ship.shortest_range if ship.firepower > 0 else FAR_OFF, max(1, speed - speed_change(ship))
        now, later = length(q, r) - apart, length(q - drift * STEP_Q[facing], r - drift * STEP_R[facing]) - apart
        return STEERAGE * speed - max(TOO_FAR * now, -TOO_NEAR * now) - ADRIFT * abs(later)
    if q == 0 and r == 0 and intent == Intent.RAM:
        return PACE * speed - ROUTE * RUN_UP
    lead = max(0, enemy.speed) >> 1
    cost = route(ship, q + lead * STEP_Q[enemy.facing], r + lead * STEP_R[enemy.facing], facing, opening_turns(ship))
    return PACE * speed - ROUTE * cost


@rule
def danger(state: State, ship: Ship, hooked: float, q: int, r: int, facing: int, speed: int) -> float:
    """Of ending the turn with the enemy at this offset: its best ram, and `hooked`, if it can get there."""
    enemy = enemy_of(state, ship)
    reach = max(0, fastest(state, enemy))
    facings = arrivals(enemy, -q, -r, enemy.facing, opening_turns(enemy), reach)
    if facings == 0:
        return 0.0
    if not is_fit_to_ram(state, enemy) or length(q, r) == 0:  # none rams from the same hex
        return hooked
    sides = WIDEST_ANGLE[6 * facings + (facing if speed >= 0 else (facing + HEAD_ON) % 6)]
    rammed = blow(enemy, ship, reach + closing_speed(sides, abs(speed)))
    return hooked + rammed * (1 - BOWS_ON * (sides == HEAD_ON and speed >= 0 and is_fit_to_ram(state, ship)))


@rule
def parting_value(state: State, ship: Ship, stake: float, speed: int) -> float:
    """Of the hooks that may be thrown once a ship in the enemy's hex has set this speed."""
    enemy = enemy_of(state, ship)
    thrower = ship if stake > 0 else enemy
    if state.distance > 0 or state.phase == Phase.MOVE or thrower.grapplers > 0:
        return 0.0
    closing = speed + closing_speed(sides_between(ship.facing, enemy.facing), enemy.speed)
    return HOOKS_WORTH * stake * grapple_chance(state, thrower, closing)


@rule
def best_course(
    state: State, ship: Ship, intent: int, stake: float, caution: float, low: int, high: int, turns: int
) -> int:
    """The action that begins the best course at any speed from `low` to `high`."""
    enemy, spent = enemy_of(state, ship), abs(ship.speed) - state.sr_left
    hooked, best, chosen, opening, is_safe = fear_of_hooks(state, ship, stake), -1e9, high, 0, False
    for speed in range(high, low - 1, -1):
        way, courses = -1 if speed < 0 else 1, course_list(ship, turns, abs(speed) - spent)
        parting = parting_value(state, ship, stake, speed)
        for at in range(FIRST_COURSE[courses], FIRST_COURSE[courses + 1]):
            q, r = enemy.q - ship.q - way * COURSE_Q[at], enemy.r - ship.r - way * COURSE_R[at]
            value = parting + station_value(ship, enemy, intent, q, r, COURSE_FACING[at], speed)
            if value > best:
                risk = caution * danger(state, ship, hooked, q, r, COURSE_FACING[at], speed)
                if value - risk > best:
                    best, chosen, opening, is_safe = value - risk, speed, COURSE_OPENING[at], risk == 0
        if is_safe and chosen > speed and state.distance > 0:  # slower still is seldom better
            break
    if state.phase != Phase.MOVE:
        return Action.HOLD_SPEED + chosen - ship.speed
    return Action.END_TURN if opening == 0 and state.sr_left == 0 else Action.MOVE + opening


@rule
def steer(state: State, ship: Ship, intent: int, stake: float, caution: float) -> int:
    """Its speed, or its next step. `stake` is what boarding would gain, and `caution` how far it heeds `danger`."""
    if state.phase == Phase.MOVE:
        low, high, turns = ship.speed, ship.speed, turns_left(state, ship)
    else:
        low, high, turns = slowest(state, ship), fastest(state, ship), opening_turns(ship)
    closes = intent == Intent.RAM or intent == Intent.BOARD
    is_near = 0 < state.distance <= (state.sr_left if state.phase == Phase.MOVE else high)
    if is_near and (closes or caution > 0):
        least = BAR_CLOSING if closes else BAR_FLEEING if intent == Intent.FLEE else BAR_STANDING_OFF
        contact = best_contact(state, ship, stake, least, low, high, turns)
        if contact != NONE and state.phase == Phase.MOVE:
            return Action.MOVE + home_in(state, ship, turns, contact % 6)
        if contact != NONE:
            return Action.HOLD_SPEED + contact // 6 - ship.speed
    return best_course(state, ship, intent, stake, caution, low, high, turns)
