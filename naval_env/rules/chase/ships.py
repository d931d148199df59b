"""What follows from a ship's numbers and its condition. Nothing here rolls a die or changes anything."""

from naval_env.core.rule import rule
from naval_env.rules.chase.orders import PACE_OF, Order
from naval_env.rules.chase.state import Officer, Ship, State
from naval_env.rules.chase.terms import MAX_WEAPONS, MOUNT_HIT_POINTS, NONE, PARTS, ROLES, Hold, Part, Way

STEERAGE = 10  # feet a round, when starting or slowed


@rule
def enemy_of(state: State, ship: Ship) -> Ship:
    return state.ships[1 - ship.index]


@rule
def officer_to_act(state: State) -> Officer:
    return state.ships[state.to_move].officers[state.initiative[state.turn] % ROLES]


@rule
def ranking_officer(ship: Ship) -> int:
    """The Role of the most senior who is still up, or NONE."""
    for role in range(ROLES):
        if ship.officers[role].hit_points > 0:
            return role
    return NONE


@rule
def spare_officer(ship: Ship, officer: Officer) -> int:
    """Ruling: the most junior officer who is free helps with Reload!."""
    for role in range(ROLES - 1, -1, -1):
        if role != officer.role and ship.officers[role].hit_points > 0 and not ship.officers[role].busy:
            return role
    return NONE


@rule
def hands(ship: Ship) -> int:
    return ship.crew - ship.casualties - ship.detached


@rule
def mounts_left(ship: Ship) -> int:
    return (ship.squadron + MOUNT_HIT_POINTS - 1) // MOUNT_HIT_POINTS


@rule
def crew_quality(ship: Ship) -> int:
    """House rule: a lasting spell takes 2 from it."""
    given = ship.in_force
    buffs = ship.rally + given[Order.INVIGORATING_TONIC] + given[Order.PROTECTION_OF_MAGICS]
    buffs += 2 * (given[Order.REPEL_BOARDERS] + given[Order.HAVE_AT_EM])
    return ship.crew_quality + buffs - ship.sacrifices - 2 * (ship.lasting_spell > 0)


@rule
def orders_a_round(ship: Ship) -> int:
    return ship.orders + (ship.insanity > 0)


@rule
def armor_class(ship: Ship, part: int) -> int:
    return ship.components[part].armor_class + 2 * ship.in_force[Order.EVASIVE]


@rule
def works(ship: Ship, part: int) -> bool:
    """Ruling: a component does its job until it has no hit points."""
    return ship.components[part].hit_points > 0


@rule
def damage_to(ship: Ship, part: int) -> int:
    return ship.components[part].max_hit_points - ship.components[part].hit_points


@rule
def most_damaged(ship: Ship, spared: int) -> int:
    """The Part besides `spared` that has lost the most hit points, or NONE if none has lost any."""
    worst, most = NONE, 0
    for part in range(PARTS):
        if part != spared and damage_to(ship, part) > most:
            worst, most = part, damage_to(ship, part)
    return worst


@rule
def weapon_of(ship: Ship, kind: int) -> int:
    """The first working weapon component of a kind, or NONE."""
    for slot in range(MAX_WEAPONS):
        if ship.weapons[slot].kind == kind and works(ship, Part.WEAPON_0 + slot):
            return slot
    return NONE


@rule
def can_move(state: State, ship: Ship) -> bool:
    return (state.hold == Hold.FREE) & (ship.stalled == 0) & works(ship, Part.PROPULSION)


@rule
def is_under_way(state: State, ship: Ship) -> bool:
    return (ship.way != Way.STOPPED) & can_move(state, ship)


@rule
def is_yet_to_act(state: State, officer: Officer) -> bool:
    """Whether an officer has an order to give later in this round."""
    return (officer.place > state.turn) & (officer.hit_points > 0) & (not officer.busy)


@rule
def officers_to_act(state: State, ship: Ship) -> int:
    count = 0
    for role in range(ROLES):
        count += is_yet_to_act(state, ship.officers[role])
    return count


@rule
def total_damage(ship: Ship) -> int:
    lost = 0
    for part in range(PARTS):
        lost += damage_to(ship, part)
    return lost


@rule
def added_speed(ship: Ship) -> int:
    given = ship.in_force
    added = PACE_OF[Order.INSANITY] * (ship.insanity > 0) + PACE_OF[Order.RAMMING_SPEED] * (ship.ramming_speed > 0)
    added += PACE_OF[Order.FASTER] * given[Order.FASTER] + PACE_OF[Order.LAUNCH_SCOUT] * given[Order.LAUNCH_SCOUT]
    added += PACE_OF[Order.RIG_FOR_SPEED] * given[Order.RIG_FOR_SPEED] + PACE_OF[Order.WIND] * given[Order.WIND]
    added += PACE_OF[Order.LIGHTEN_THE_LOAD] * given[Order.LIGHTEN_THE_LOAD]
    added += PACE_OF[Order.INVISIBLE_WORKFORCE] * given[Order.INVISIBLE_WORKFORCE]
    added += PACE_OF[Order.READ_THE_WIND] * given[Order.READ_THE_WIND]
    return added + PACE_OF[Order.CONTROL_CURRENTS] * given[Order.CONTROL_CURRENTS]


@rule
def speed(state: State, ship: Ship) -> int:
    """Ruling: each full quarter of its hit points that the propulsion has lost costs 5 feet."""
    if not is_under_way(state, ship):
        return 0
    theirs, drive = enemy_of(state, ship).in_force, ship.components[Part.PROPULSION]
    lost, whole = 4 * damage_to(ship, Part.PROPULSION), drive.max_hit_points
    feet = ship.speed + added_speed(ship) - 5 * (lost >= whole) - 5 * (lost >= 2 * whole) - 5 * (lost >= 3 * whole)
    if ship.way != Way.FULL:
        feet = min(feet, STEERAGE)
    feet -= 5 * theirs[Order.DEBRIS] + 20 * theirs[Order.RAM_THEM] + 20 * ship.in_force[Order.COLLECT_FLOTSAM]
    return max(0, feet - 40 * max(ship.in_force[Order.DRAG_IT_DOWN], theirs[Order.DRAG_IT_DOWN]))


@rule
def is_pursued(state: State, ship: Ship) -> bool:
    return ship.fleeing & (not enemy_of(state, ship).fleeing)


@rule
def is_underwater(state: State) -> bool:
    """Ruling: the underwater tracker applies while either ship is submerged."""
    return state.ships[0].submerged | state.ships[1].submerged


@rule
def is_hidden(state: State) -> bool:
    return state.ships[0].hidden + state.ships[1].hidden > 0


@rule
def is_boarded(state: State) -> bool:
    """Whether the crews are mixed."""
    return state.ships[0].in_force[Order.BOARD] | state.ships[1].in_force[Order.BOARD]


@rule
def can_ram(state: State, ship: Ship) -> bool:
    """Ruling: it must head in at full speed, with a helm, a hull left to lose and no fight on its decks."""
    heads_in = (speed(state, ship) > 0) & (not ship.fleeing) & (ship.way == Way.FULL)
    return heads_in & works(ship, Part.HELM) & works(ship, Part.HULL) & (not is_boarded(state))


@rule
def may_attack(state: State, ship: Ship) -> bool:
    """Ruling: nobody attacks while a ship hides, and a captain who believes false colors holds fire."""
    return not is_hidden(state) and not enemy_of(state, ship).in_force[Order.HOIST_THE_COLORS]
