"""What a captain means to do, and how `veteran` makes up its mind."""

from naval_env.core.objectives import Outcome, worth
from naval_env.core.records import Code
from naval_env.core.rule import rule
from naval_env.rules.spelljammer.boarding import lines_needed, numbers_bonus
from naval_env.rules.spelljammer.endings import ESCAPE_DISTANCE
from naval_env.rules.spelljammer.hexes import distance
from naval_env.rules.spelljammer.movement import top_speed
from naval_env.rules.spelljammer.odds import firepower, ramming_faces
from naval_env.rules.spelljammer.ramming import tens_of_tons, would_crash
from naval_env.rules.spelljammer.state import Boarding, Ship, State, enemy_of

RAMS_A_ROUND = 0.3
HOOKED = 0.5  # the chance that a rammer is grappled
DELAY = 0.3  # the chance that standing off lasts until the round limit
CRITICAL_WORTH = 5  # in hull points
CLASH_EDGE = 0.08  # what +1 in the crew battle adds to the casualties dealt, and takes from those suffered

# What a plan is taken to be worth less than its odds say.
GAMBLE = 0.35  # boarding, which leaves no more room for seamanship
RETREAT = 0.25  # flight, which can as well be tried later
STERN_CHASE = 0.55  # flight again, from an enemy that can keep up


class Intent(Code):
    STAND_OFF = 0
    RAM = 1
    BOARD = 2
    FLEE = 3


@rule
def race(own: float, other: float) -> float:
    """A guess at the chance of winning, from two strengths."""
    return own * own * own / (own * own * own + other * other * other)


@rule
def ram_power(ship: Ship, enemy: Ship) -> float:
    """A guess at the damage that it does in a round by ramming."""
    if would_crash(ship, enemy) or ship.ship_rating == 0:
        return 0.0
    damage = tens_of_tons(ship.tons) * ship.ship_rating + CRITICAL_WORTH
    return RAMS_A_ROUND / 20 * ramming_faces(ship, enemy) * damage


@rule
def melee_chance(ship: Ship, enemy: Ship) -> float:
    """A guess at the chance of winning the crew battle."""
    lead = ship.quality - enemy.quality + numbers_bonus(ship, enemy) - numbers_bonus(enemy, ship)
    edge = max(-0.9, min(CLASH_EDGE * lead, 0.9))
    return race((ship.crew + 4) * (1 + edge), (enemy.crew + 4) * (1 - edge))


@rule
def boarding_value(state: State, ship: Ship, dealt: float, taken: float) -> float:
    """The weapons deal and take this much a round while the crews fight, and may settle it first."""
    if state.boarding == Boarding.ENDS:
        return worth(ship, Outcome.GRAPPLED)
    enemy = enemy_of(state, ship)
    lasts, enemy_lasts = ship.hull / taken, enemy.hull / dealt
    by_crews = race(min(lasts, enemy_lasts), 1 + 0.2 * min(ship.crew, enemy.crew))
    wins = by_crews * melee_chance(ship, enemy) + (1 - by_crews) * race(lasts, enemy_lasts)
    return wins * worth(ship, Outcome.ENEMY_CAPTURED) + (1 - wins) * worth(ship, Outcome.CAPTURED)


@rule
def wrecking_value(ship: Ship, enemy: Ship, dealt: float, taken: float) -> float:
    """Of fighting it out, with this much damage a round each way."""
    wins = race(ship.hull * dealt, enemy.hull * taken)
    return wins * worth(ship, Outcome.ENEMY_SUNK) + (1 - wins) * worth(ship, Outcome.SUNK)


@rule
def shooting_value(ship: Ship, enemy: Ship, dealt: float, taken: float) -> float:
    """Of standing off. The faster ship picks the range, and has less to fear from a ram."""
    rammed = ram_power(enemy, ship)
    if top_speed(ship) > top_speed(enemy):
        taken, rammed = (taken + firepower(enemy, ship, shortest_range(ship)) + 0.1) / 2, rammed / 2
    return wrecking_value(ship, enemy, dealt, taken + rammed) + DELAY * min(0.0, worth(ship, Outcome.ROUND_LIMIT))


@rule
def shortest_range(ship: Ship) -> int:
    shortest = ESCAPE_DISTANCE
    for index in range(ship.weapon_count):
        if ship.weapons[index].hands > 0:
            shortest = min(shortest, ship.weapons[index].range)
    return shortest


@rule
def has_boarders(state: State, ship: Ship) -> bool:
    return min(ship.hooks, ship.crew - ship.sailors) >= lines_needed(state)


@rule
def best_distance(ship: Ship, enemy: Ship) -> int:
    """The range of one of its weapons: the one at which it outshoots the enemy by most."""
    best, most = 1, -1e9
    for index in range(ship.weapon_count):
        apart = ship.weapons[index].range
        if ship.weapons[index].hands > 0:
            lead = firepower(ship, enemy, apart) - firepower(enemy, ship, apart) + 0.01 * apart
            if lead > most:
                best, most = apart, lead
    return best


@rule
def weigh_up(state: State, ship: Ship) -> int:
    """The Intent that is worth most under its objective."""
    enemy = enemy_of(state, ship)
    dealt, taken = firepower(ship, enemy, 1) + 0.1, firepower(enemy, ship, 1) + 0.1
    intent, best = Intent.STAND_OFF, shooting_value(ship, enemy, dealt, taken)
    boarding = boarding_value(state, ship, dealt, taken) - GAMBLE
    if not would_crash(ship, enemy):
        ramming = wrecking_value(ship, enemy, dealt + ram_power(ship, enemy), taken + ram_power(enemy, ship))
        ramming += HOOKED * has_boarders(state, enemy) * min(0.0, boarding - ramming)
        if ramming > best:
            intent, best = Intent.RAM, ramming
    if boarding > best and has_boarders(state, ship):
        intent, best = Intent.BOARD, boarding
    outruns = top_speed(ship) > top_speed(enemy) or (top_speed(ship) == top_speed(enemy) and distance(state) > 8)
    flight = worth(ship, Outcome.ESCAPED) - RETREAT - (0.0 if outruns else STERN_CHASE)
    return Intent.FLEE if flight > best else intent
