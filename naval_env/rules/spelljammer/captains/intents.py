"""What a captain means to do, and the guesses by which `veteran` makes up its mind. Values are payoffs.

The numbers here, in `contact` and in `steering` were tuned by playing `veteran` against itself and the other scripts.
"""

from naval_env.core.objectives import Outcome, worth
from naval_env.core.records import Code
from naval_env.core.rule import rule
from naval_env.rules.spelljammer.boarding import numbers_bonus
from naval_env.rules.spelljammer.captains.contact import grapple_chance
from naval_env.rules.spelljammer.movement import top_speed
from naval_env.rules.spelljammer.odds import ramming_faces
from naval_env.rules.spelljammer.ramming import tens_of_tons, would_crash
from naval_env.rules.spelljammer.state import Boarding, Ship, State, enemy_of

AGILITY = (6, 4, 4, 2, 2, 1)  # by MC
RAMS_A_ROUND = 0.4  # between equals
RAMS_BY_SPEED = 0.1  # more, for each point of SR that it has over the enemy
RAMS_BY_AGILITY = 0.032
RAM_CRITICAL = 2.7  # what a ram's critical hit adds, less what the target saves by running
STAMINA = 3.0  # added to each hull, since part of the last blow is wasted
CLASH_EDGE = 0.094  # what +1 in the crew battle adds to the casualties dealt, and takes from those suffered
CLASH_ROUNDS = 0.21  # that the crew battle lasts, for each of the smaller crew
CLASH_STAMINA = 3.7  # added to each crew, since a large swing beats any small one

OUTRANGE = 0.32  # the share of the enemy's fire that each step of a longer range saves the faster ship
OUTRANGE_SLOW = 0.08
ALOOF = 0.7  # the share of the enemy's rams that a ship which stands off still suffers
DELAY = 0.2  # the chance that standing off lasts until the round limit
ONSET = 1.2  # the edge of the ship that forces the pace
HOOKED = 0.61  # how much of the enemy's chance to grapple a rammer reckons with
GAMBLE = 0.04  # what boarding costs, for leaving no more room for seamanship
CAUTION_BY_GUNS = 0.43
HASTE = 0.4  # the caution that a ship gives up if it loses at the round limit

# How much less than an escape flight is worth, by whether the enemy is slower, as fast or faster.
RETREAT = 0.057
RETREAT_EVEN = 0.27
RETREAT_SLOW = 0.8
HEAD_START = 0.015  # and how much more, for each hex
CLEAN_AWAY = 12  # up to this many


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
    rams = RAMS_A_ROUND + RAMS_BY_SPEED * (top_speed(ship) - top_speed(enemy))
    rams += RAMS_BY_AGILITY * (AGILITY[ship.maneuverability] - AGILITY[enemy.maneuverability])
    damage = tens_of_tons(ship.tons) * ship.ship_rating + RAM_CRITICAL
    return max(0.05, min(rams, 0.8)) * 0.05 * ramming_faces(ship, enemy) * damage


@rule
def melee_chance(ship: Ship, enemy: Ship) -> float:
    """A guess at the chance of winning the crew battle."""
    lead = ship.quality - enemy.quality + numbers_bonus(ship, enemy) - numbers_bonus(enemy, ship)
    edge = max(-0.9, min(CLASH_EDGE * lead, 0.9))
    return race((ship.crew + CLASH_STAMINA) * (1 + edge), (enemy.crew + CLASH_STAMINA) * (1 - edge))


@rule
def guns(ship: Ship) -> float:
    """Never 0, so that there is always a race."""
    return ship.firepower + 0.1


@rule
def wrecking_chance(ship: Ship, enemy: Ship, dealt: float, taken: float) -> float:
    """With this much damage a round each way."""
    return race((ship.hull + STAMINA) * dealt, (enemy.hull + STAMINA) * taken)


@rule
def wrecking_value(ship: Ship, enemy: Ship, dealt: float, taken: float) -> float:
    wins = wrecking_chance(ship, enemy, dealt, taken)
    return wins * worth(ship, Outcome.ENEMY_SUNK) + (1 - wins) * worth(ship, Outcome.SUNK)


@rule
def impatience(ship: Ship) -> float:
    """From 0 to 1: what it loses at the round limit."""
    return min(max(0.0, -worth(ship, Outcome.ROUND_LIMIT)), 1.0)


@rule
def shooting_value(ship: Ship, enemy: Ship) -> float:
    """Of standing off. It outranges some or all of the enemy's weapons, the more surely if it is the faster."""
    outranged = int(ship.shortest_range > enemy.shortest_range) + int(ship.shortest_range > enemy.longest_range)
    spared = outranged * (OUTRANGE if top_speed(ship) > top_speed(enemy) else OUTRANGE_SLOW)
    taken = guns(enemy) - spared * enemy.firepower + ALOOF * ram_power(enemy, ship)
    return wrecking_value(ship, enemy, guns(ship), taken) - DELAY * impatience(ship)


@rule
def ramming_value(state: State, ship: Ship, boarding: float) -> float:
    """`boarding` is what being grappled is worth."""
    enemy = enemy_of(state, ship)
    dealt, taken = ONSET * (guns(ship) + ram_power(ship, enemy)), guns(enemy) + ram_power(enemy, ship)
    value = wrecking_value(ship, enemy, dealt, taken)
    return value + HOOKED * grapple_chance(state, enemy, 1) * min(0.0, boarding - value)


@rule
def boarding_value(state: State, ship: Ship) -> float:
    """The weapons work on while the crews fight, and may settle it first."""
    if state.boarding == Boarding.ENDS:
        return worth(ship, Outcome.GRAPPLED) - GAMBLE
    enemy = enemy_of(state, ship)
    dealt, taken, clash = guns(ship), guns(enemy), 1 + CLASH_ROUNDS * min(ship.crew, enemy.crew)
    by_crews = race(min(ship.hull * dealt, enemy.hull * taken), clash * dealt * taken)
    wins = by_crews * melee_chance(ship, enemy) + (1 - by_crews) * wrecking_chance(ship, enemy, dealt, taken)
    return wins * worth(ship, Outcome.ENEMY_CAPTURED) + (1 - wins) * worth(ship, Outcome.CAPTURED) - GAMBLE


@rule
def flight_value(state: State, ship: Ship) -> float:
    lead = top_speed(ship) - top_speed(enemy_of(state, ship))
    doubt = RETREAT if lead > 0 else RETREAT_EVEN if lead == 0 else RETREAT_SLOW
    return worth(ship, Outcome.ESCAPED) - doubt + HEAD_START * min(CLEAN_AWAY, state.distance)


@rule
def caution(ship: Ship, enemy: Ship) -> float:
    """About 1. A ship that is winning with its weapons can afford more, and one that loses by waiting less."""
    lead = 2 * wrecking_chance(ship, enemy, guns(ship), guns(enemy)) - 1
    return (1 + CAUTION_BY_GUNS * lead) * (1 - HASTE * impatience(ship))
