"""What `veteran` takes things to be worth, as shares of a victory. None of it reads the enemy's objective.

A ship can win by sinking its enemy, by taking it, or by getting away. The quicker a way, the more its steps are worth.
The weights here, in `bids` and in `veteran` were fitted over millions of battles, so most have no reason but that.
"""

from naval_env.core.objectives import Outcome
from naval_env.core.rule import rule
from naval_env.rules.chase.ships import enemy_of, hands, is_boarded, is_underwater, works
from naval_env.rules.chase.state import Ship, State
from naval_env.rules.chase.terms import Part
from naval_env.rules.chase.tracker import mark_of

AFLOAT = 59.0  # the hit points that a ship's saves against sinking are worth
QUALITY = 0.045  # a point of Crew Quality


@rule
def hull_of(ship: Ship) -> int:
    return ship.components[Part.HULL].hit_points


@rule
def dice_in(ship: Ship, slot: int) -> int:
    weapon = ship.weapons[slot]
    return weapon.count * weapon.damage_dice * (works(ship, Part.WEAPON_0 + slot) & (weapon.ammunition > 0))


@rule
def firepower(ship: Ship) -> int:
    """In d10s a round, with a little for what it can do without weapons."""
    return 2 + dice_in(ship, 0) + dice_in(ship, 1) + dice_in(ship, 2)


@rule
def hull_point(ship: Ship) -> float:
    """The share of the way to sinking this ship that a point of damage makes."""
    return 1 / (hull_of(ship) + AFLOAT)


@rule
def hand(ship: Ship, enemy: Ship) -> float:
    """The share of the way to taking this ship that a casualty makes."""
    return 1 / (max(0, hands(ship) - (hands(enemy) >> 3)) + 2.2)


@rule
def sinking_pace(ship: Ship, guns: int) -> float:
    """How fast this much firepower sinks a ship. Paces are squared, so that the quickest way stands out."""
    pace = guns * hull_point(ship)
    return pace * pace


@rule
def taking_pace(state: State, ship: Ship, enemy: Ship) -> float:
    near = 1.4 + 0.34 * (state.distance <= 100) + 0.34 * is_boarded(state)
    pace = near * hand(ship, enemy) * (0.6 if ship.fleeing else 1.0)
    return pace * pace


@rule
def wants_to_flee(ship: Ship, enemy: Ship, guns: int, their_guns: int) -> bool:
    """If escape is worth more than its chances in a fight. To turn costs a round, so it is slow to change its mind."""
    table = ship.objective
    own = guns * (hull_of(ship) + 120) * (2 + (not ship.fleeing))
    theirs = their_guns * (hull_of(enemy) + 120)
    best = max(table[Outcome.ENEMY_SUNK], table[Outcome.ENEMY_CAPTURED])
    return (table[Outcome.ESCAPED] - table[Outcome.SUNK]) * theirs > (best - table[Outcome.ESCAPED]) * own


@rule
def spares_hull(ship: Ship) -> bool:
    return (ship.objective[Outcome.ENEMY_SUNK] < 0) & (ship.objective[Outcome.ENEMY_CAPTURED] > 0)


@rule
def stake(state: State, ship: Ship) -> float:
    """A position on the tracker, which matters more the nearer the quarry is to the last mark."""
    mark = min(7, mark_of(state.distance) + 3 * is_underwater(state))
    return 0.049 + 0.052 * mark if ship.fleeing else 0.03 + 0.018 * mark * mark + 0.052 * (mark == 7)


@rule
def spurt(state: State, ship: Ship, lead: int, feet: int) -> float:
    """The positions that this much speed gains in this round, allowing for the Orders that each ship has left."""
    theirs = enemy_of(state, ship).orders_left
    likely, doubt = lead + 2.0 * (ship.orders_left - 1) - 1.2 * theirs, 3.8 + 2.9 * theirs + 1.6 * ship.orders_left
    return (max(-doubt, min(doubt, likely + feet)) - max(-doubt, min(doubt, likely))) / doubt


@rule
def stride(lead: int) -> float:
    """The positions that 5 feet gain over the rest of the chase, which are few if it is all but won or lost."""
    return 3.2 / (1 + lead * lead * (0.0051 if lead > 0 else 0.0015))
